"""A family's own words are bent to fit, or left out."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.rules.state import Descriptors, Hero
from companion.story.cast import cast_of
from companion.story.english import activity, feature, noun, turned, with_article
from tests.support.stories import Telling


@pytest.mark.parametrize(
    ("bend", "said", "bent"),
    [
        (noun, "a magic fork that makes anything edible", "magic fork"),
        (noun, "her red and gold cape", "red and gold cape"),
        (noun, "a sword and a shield", "sword"),
        (noun, "a pet dog named Rex", "pet dog"),
        (noun, "nothing at all", ""),
        (noun, "it is a secret", ""),
        (feature, "a hidden extra ear atop her head, for echolocation", "hidden extra ear"),
        (feature, "a giant body and tiny hands", "giant body and tiny hands"),
        (feature, "very tall", ""),
        (feature, "looks like a cat", ""),
        (activity, "being the most famous dance fighter", "being the most famous dance fighter"),
        (activity, "to find my cat", "finding their cat"),
        (activity, "she wants to swim", "swimming"),
        (activity, "tame a dragon", "taming a dragon"),
        (activity, "be a vet", "being a vet"),
        (activity, "sing", "singing"),
        (activity, "really strong", "being really strong"),
        (activity, "Explorer", "being an explorer"),
        (activity, "candy magic", "candy magic"),
        (activity, "he is fast", ""),
        (activity, "", ""),
        (with_article, "orc", "the orc"),
        (with_article, "the orc", "the orc"),
        (with_article, "Captain Pinch", "Captain Pinch"),
        (turned, "We lost my hat", "you lost your hat"),
        (turned, "I am Ivy's friend", "you are Ivy's friend"),
        (turned, "the gold mine is shut", "the gold mine is shut"),
    ],
)
def test_words_are_bent(bend, said, bent):
    assert bend(said) == bent


@pytest.mark.parametrize(
    ("note", "cast"),
    [
        ("the old troll is called bob", {"someone": "Bob"}),
        ("the witch's name is Matilda", {"someone": "Matilda"}),
        ("Fang is our dog", {"someone": "Fang"}),
        ("the village is called Puddleby", {"place": "Puddleby"}),
        ("we are in an old mill", {"place": "the old mill"}),
        ("we are in trouble", {"note": "you are in trouble"}),
        ("the sword is called Sting", {"note": "the sword is called Sting"}),
        ("he is a troll", {"note": "he is a troll"}),
    ],
)
def test_a_note_is_read_for_people_and_places(note, cast):
    assert cast_of(Telling(notes=[note]).story_context, None) == cast


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(["to", "a", "the", ",", "of", "is", "called", "{hero}", "İ", "'", "", "\n"])))
def test_any_words_make_a_twist(words):
    text = " ".join(words)
    telling = Telling([Hero("Pip", "", Descriptors(text, text, text, text))], notes=[text])
    assert telling.roll("good", hero="Pip", foe=text)
    assert telling("start_adventure", dreams=True)
