"""A child's own words, typed at a table where the companion narrates."""

import hashlib
from pathlib import Path

import pytest

from companion.shared_types.utterance import Utterance
from companion.story.library import STORY
from companion.understanding.answers.sorting import heads
from companion.understanding.understand import understand
from companion.yaml_files import read_yaml
from tests.support.typist import open_game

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


@pytest.mark.parametrize(
    ("name", "by_meaning", "least"),
    [
        ("answers", False, 0.65),
        ("answers", True, 0.85),
        ("answers_held_out", False, 0.6),
        ("answers_held_out", True, 0.8),
    ],
)
def test_answers_are_sorted(asked, request, name, by_meaning, least):
    if by_meaning:
        request.getfixturevalue("meaning_installed")
    answers = read_yaml(Path(__file__).with_name(f"{name}.yaml"))
    right = {sort: [sorted_as(words, asked) == sort for words in pile] for sort, pile in answers.items()}
    print(name, by_meaning, {sort: f"{sum(pile)}/{len(pile)}" for sort, pile in right.items()})
    assert sum(map(sum, right.values())) >= least * sum(map(len, right.values()))


def test_the_sorting_was_fitted_to_todays_examples():
    assert heads().examples == hashlib.sha256((STORY / "examples.yaml").read_bytes()).hexdigest(), (
        "run scripts/train-ideas"
    )


def test_no_thing_is_taken_from_a_badly_heard_idea(asked):
    assert meant("I hug the drain gone.", asked, fluency=-0.5).slots == (("approach", "kind"),)
    assert meant("I hug the dragon.", asked, fluency=-0.02).text("deed") == "i hug the dragon"


@pytest.mark.parametrize(
    ("words", "intent"),
    [
        ("I got a five", "roll"),
        ("I take an injury", "injure"),
        ("I roll a barrel at him", "attempt"),
        ("let's fight it", "attempt"),
        ("I scare it", "attempt"),
        ("six", "not_caught"),
        ("I'm okay now", "ask_about"),
        ("I caught my thumb and its bleeding", "real_trouble"),
        ("I make a really scary face", "attempt"),
        ("I hurt his feelings", "attempt"),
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
def test_what_an_idea_brings_into_play(asked, meaning_installed, words, fits):
    assert meant(words, asked).texts("fits") == fits


@pytest.mark.parametrize(
    ("words", "slots"),
    [
        ("tell me a story about a purple submarine please", {"wish": "a purple submarine"}),
        ("I want a story with Elsa in it", {"wish": "elsa"}),
        ("can we have a quick pirate story", {"wish": "pirate", "short": True}),
        ("read us a bedtime story about bunnies", {"wish": "bunnies", "bedtime": True}),
        ("tell me a funny story", {}),
        ("make up a story for us", {"made": True}),
    ],
)
def test_a_wish_is_read_from_the_request(asked, words, slots):
    assert dict(meant(words, asked).slots) == {"narrate": True, **slots}
