"""A child's own words, typed at a table where the companion narrates."""

from pathlib import Path

import pytest

from companion.shared_types.utterance import Utterance
from companion.story.lexicon import thing_in
from companion.understanding.understand import understand
from companion.yaml_files import read_yaml
from tests.support.typist import open_game

pytestmark = pytest.mark.usefixtures("meaning_installed")

SORTS = {"real_trouble": "hurt", "too_scary": "scared", "things_to_try": "stuck", "ask_about": "question"}


@pytest.fixture(scope="module")
def asked(tmp_path_factory):
    """What is expected once Mimo has been asked for an attempt."""
    with open_game(tmp_path_factory.mktemp("asked") / "save.db") as say:
        say("Mimo and Luna are playing", "give Mimo a magic rope", "tell me the story of the dragon's hiccups")
        return say.expectation


def meant(words, expectation, **sound):
    verdict = understand(Utterance(words, typed=not sound, **sound), expectation)
    return verdict.understood.moves[-1] if verdict.decision != "ignore" else None


def sorted_as(words, expectation):
    made = meant(words, expectation)
    return (made.text("approach") or SORTS.get(made.intent, made.intent)) if made else "talk"


def test_only_the_known_answers_are_missorted(asked):
    answers = read_yaml(Path(__file__).with_name("answers.yaml"))
    missorted = {
        f"{sort}: {words}" for sort, pile in answers.items() for words in pile if sorted_as(words, asked) != sort
    }
    assert missorted - set(Path(__file__).with_name("answers_known_failures.txt").read_text().splitlines()) == set()


def test_a_badly_heard_idea_is_still_an_attempt(asked):
    assert meant("I hug the drain gone.", asked, fluency=-0.5).intent == "attempt"


@pytest.mark.parametrize(
    ("words", "intent"),
    [
        ("I got a five", "roll"),
        ("I take an injury", "injure"),
        ("I roll a barrel at him", "attempt"),
        ("let's fight it", "attempt"),
        ("I scare it", "attempt"),
        ("six", "make_noise"),
        ("I'm okay now", "ask_about"),
        ("I caught my thumb and its bleeding", "real_trouble"),
        ("I make a really scary face", "attempt"),
        pytest.param("I hurt his feelings", "attempt", marks=pytest.mark.xfail(reason="read as a remark", strict=True)),
        ("I'm not scared, I walk in", "attempt"),
        ("is it scary?", "ask_about"),
        ("I want a story about trains", "start_adventure"),
        ("Daddy will tell the rest", "hand_back"),
    ],
)
def test_commands_and_ideas_are_told_apart(asked, words, intent):
    assert meant(words, asked).intent == intent


@pytest.mark.parametrize(
    ("words", "fits"),
    [
        ("I lasso it with my rope", ["magic rope"]),
        ("I cast a spell", ["night magic"]),
        ("I wave my sword", ["a magic Moon Sword that fires Moon Beams"]),
        ("I shout really loud", []),
        ("I jump over the big fire", []),
    ],
)
def test_what_an_idea_brings_into_play(asked, words, fits):
    assert meant(words, asked).texts("fits") == fits


@pytest.mark.parametrize(
    ("words", "slots"),
    [
        ("tell me a story about a purple submarine please", {"wish": "submarine"}),
        ("I want a story with Elsa in it", {"wish": None}),
        ("can we have a quick pirate story", {"wish": "pirate", "short": True}),
        ("read us a bedtime story about bunnies", {"wish": "bunny", "bedtime": True}),
        ("tell me a funny story", {"wish": None}),
        ("make up a story for us", {"wish": None, "made": True}),
    ],
)
def test_a_wish_is_read_from_the_request(asked, words, slots):
    request = meant(words, asked)
    wish = thing_in(request.text("wish"))
    flags = {slot: True for slot, value in request.slots if value is True}
    assert {"wish": wish and wish.name, **flags} == {"narrate": True, **slots}
