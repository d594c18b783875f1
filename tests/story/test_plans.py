"""A plan with many parts gets an outcome that tells no deed of its own."""

import pytest

from companion.shared_types.moves import move
from companion.story.narrator.attempts import in_our_words
from companion.story.script import open_script
from tests.support.narrating import Evenings
from tests.support.stories import HEROES


@pytest.mark.parametrize(
    ("words", "involved"),
    [
        ("I chew loads of gum and squash it in the hole", True),
        ("I take off my socks and use my coat as a parachute", True),
        ("she can kiss my dolly", True),
        ("I hide her", True),
        ("I hide", False),
        ("I get a rope and climb it", False),
        ("I give the cat my sandwich", False),
        ("I sing because my dog likes dancing", False),
    ],
)
def test_which_plans_are_involved(words, involved):
    idea = in_our_words(move("attempt", words=words), [])
    assert idea.has("involved") == involved and in_our_words(idea, []) == idea


@pytest.mark.parametrize(
    ("marked", "words", "ours"),
    [
        ("tell,goldfish", "I tell him I'm crying because my goldfish ran away", "talking,"),
        ("pour,dad", "I pour in my dad's custard", "pouring,custard"),
        ("throw,moon", "I throw a moon rock", "throwing,rock"),
        ("give,flowers", "I give her flowers", "giving,flowers"),
        ("climbing,", "I tell her that tigers like climbing", "talking,"),
        ("wangle,rock", "I wangle the rock", "trying,rock"),
    ],
)
def test_what_is_only_mentioned_is_no_deed_or_thing(marked, words, ours):
    deed, thing = marked.split(",")
    idea = in_our_words(move("attempt", deed=deed, thing=thing or None, words=words), [])
    assert f"{idea.text('deed')},{idea.text('thing')}" == ours and in_our_words(idea, []) == idea


def outcome(words, deed, thing=None, *, face=5, title="dragon", **options):
    night = Evenings(HEROES[:1], face=face)
    night.start(title=title, **options)
    reply = night("attempt", deed=deed, thing=thing, words=words)
    assert len(reply.split()) <= 60
    return reply


@pytest.mark.parametrize("face", [2, 5])
@pytest.mark.parametrize(
    ("words", "deed", "thing", "named"),
    [
        ("I chew an apple and squash it on him", "chew", "apple", ("munching", "apple")),
        ("he can kiss my doll", "kiss", "doll", ("kissing", "doll")),
        ("I spin him", "spin", None, ("twirling",)),
    ],
)
def test_an_involved_plan_has_its_deed_and_thing_named(words, deed, thing, named, face):
    told = outcome(words, deed, thing, face=face)
    assert all(part in told for part in named), told


def test_a_short_idea_keeps_its_written_outcome():
    assert "legs stretch" in outcome("I pull him out", "pull")


def test_a_rowdy_plan_is_not_named_at_bedtime():
    assert "smash" not in outcome("I get a cup and smash it", "get", "cup", title="dormouse", bedtime=True)


def test_two_deeds_are_named_in_their_order():
    told = outcome("I freeze it and then smash it with a hammer", "freeze", "hammer")
    assert told.index("freezing") < told.index("smashing") and "hammer" in told


def test_an_idea_in_place_of_an_activity_is_followed_and_not_rolled():
    night = Evenings(HEROES[:1], face=5)
    night.start(title="dragon")
    while not (script := open_script(night.library, night.story_context)).activity or script.problem.answer:
        night.answer()
    rolled = night.story_context.state.last_roll
    reply = night("attempt", approach="kind", deed="give", thing="sandwich", words="I give it a sandwich")
    assert "sandwich" in reply and night.story_context.state.last_roll == rolled
