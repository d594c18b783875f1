"""An idea reaches the right deed and thing however it was marked, and its turn is short and suits the hour."""

import re
from statistics import median

import pytest

from companion.rules import games
from companion.shared_types.moves import move
from companion.story import lexicon
from companion.story.narrator.attempts import in_our_words
from companion.story.narrator.turns import without_question
from tests.support.narrating import Evenings
from tests.support.stories import HEROES, LIBRARY

DEEDS = [doing for family in lexicon.families().values() for doing in family.verbs]
THINGS = sorted(lexicon.things())


@pytest.mark.parametrize(
    ("marked", "words", "ours"),
    [
        ("give,push", "", "pushing,,"),
        ("tell,joke", "", "joking,,"),
        ("give,bath", "", "washing,bath,"),
        ("make,friend", "", "friendliness,friend,"),
        ("make friends", "", "friendliness,friends,"),
        ("make,bridge", "", "making,bridge,"),
        ("tuck in", "", "soothing,,"),
        ("tell off", "", "telling off,,"),
        ("tell", "I tell him off", "telling off,,"),
        ("turn,,light", "I turn the light on", "switching on,,lamp"),
        ("ask,,dinosaur", "I ask my dinosaur", "asking,dinosaur,"),
        ("put,pocket", "I put him in my pocket", "packing,pocket,"),
        (",,rhino", "the rhino runs at it", "running,rhino,"),
        ("play,tune", "I play him a tune on my ukulele", "music,ukulele,"),
        ("blow,bubbles", "", "blowing,bubbles,"),
        (",blanket", "I put a blanket on it", "putting,blanket,"),
        ("licks", "my dog licks it", "licking,dog,"),
        ("get", "I get him to dance", "dancing,,"),
        ("take,hat", "I take his hat", "taking,,hat"),
        ("push", "I push the rock", "pushing,,rock"),
        ("", "I ring the solicitor", "calling,,"),
    ],
)
def test_an_idea_is_put_in_our_words_and_stays_so(marked, words, ours):
    slots = dict(zip(("deed", "thing", "target"), marked.split(","), strict=False), words=words)
    idea = in_our_words(move("attempt", **{slot: text for slot, text in slots.items() if text}), [])
    assert ",".join(idea.text(slot) for slot in ("deed", "thing", "target")) == ours
    assert in_our_words(idea, []) == idea and not idea.has("words")


def first_outcome(**idea):
    night = Evenings(face=5)
    night.start(title="dragon")
    night("attempt", **idea)
    return night.progress.adventure.last_outcome.lower()


@pytest.mark.parametrize(
    ("idea", "told"),
    [
        ({"deed": "clap", "thing": "hands"}, "clap"),
        ({"deed": "knock"}, "knocking"),
        ({"deed": "wait"}, "waiting"),
        ({"deed": "show", "thing": "spoon"}, "you show"),
        ({"deed": "play", "target": "violin"}, "violin"),
    ],
)
def test_a_plain_verb_has_its_outcome(idea, told):
    assert told in first_outcome(**idea)


def test_nothing_is_fierce_or_loud_at_bedtime():
    night, told = Evenings(), []
    for deed in ["hit", "smash", "roar", "scare", "shoot", "wake", None]:
        for thing in ["hammer", "lion", "trumpet", None]:
            night.start(title="dormouse", bedtime=True)
            night("attempt", deed=deed, thing=thing)
            told.append(night.progress.adventure.last_outcome.lower())
    assert [text for text in told if LIBRARY.properties.rowdy & set(re.findall("[a-z]+", text))] == []
    assert all("hammer" in text for text in told[::4])


def test_turns_are_short_and_the_last_story_is_recalled():
    night, turns, openings = Evenings(), [], []
    for _ in range(12):
        openings.append(night.start(another=True))
        while night.progress.adventure:
            turns.append(night.answer(deed=night.random.choice(DEEDS), thing=night.random.choice(THINGS)))
    lengths = [len(turn.split()) for turn in (*openings, *turns)]
    assert median(lengths) <= 45 and max(lengths) <= 60
    assert sum(opening.startswith("Last time") for opening in openings) >= 10


@pytest.mark.parametrize("game", games.NAMES)
def test_a_prize_is_one_of_the_heros_items(game):
    night = Evenings(HEROES[:1], game=game)
    night.start(title="dragon", bedtime=True)
    night.answer("bold")
    assert night.story_context.state.heroes["Pip"].items == ["jar of jam"]


def test_a_sound_before_the_question_stays_with_the_scene():
    assert without_question("A bee! [buzz] What now?") == ("A bee! [buzz]", "What now?")
