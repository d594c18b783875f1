"""A plan that no written outcome holds is told back, in our own words only."""

import pytest

from companion.english.words import phrase
from companion.shared_types.moves import move
from companion.story import lexicon
from companion.story.narrator.attempts import in_our_words
from companion.story.plan_parser import vocabulary
from companion.story.retelling import retell
from tests.support.narrating import Evenings
from tests.support.stories import HEROES


@pytest.mark.parametrize(
    ("words", "plan"),
    [
        ("I chew loads of gum and squash it in the hole", "You chew loads of bubblegum and squash it in the hole"),
        (
            "I take off my socks and use my coat as a parachute",
            "You take off your socks and use your coat as a parachute",
        ),
        ("I throw a moon rock so he fetches it", "You throw a moon rock, so he fetches it"),
        ("she can kiss my dolly", "She can kiss your doll"),
        ("put him in my pocket", "You put him in your pocket"),
        ("a big elephant pull us", "A big elephant pulls you"),
        ("I'm going to dress Blip up as a teacher", "You dress Blip up as a teacher"),
        ("I tell him it's my birthday", "You tell him it's your birthday"),
        ("me throw a octopus", "You throw an octopus"),
        ("I wave a zorbly flag because my dad said so", "You wave a flag"),
        ("I put a zorble on it", "You put something on it"),
        ("I ring the solicitor", ""),
        ("I ask Tabitha about the mortgage", ""),
        ("I say you're a big cheese and give me the key", ""),
        ("I put it in the microwave", ""),
        ("I lock my sister in the shed", ""),
        ("I cut myself on a stick", ""),
        ("ice cream van", ""),
        ("I borrow the giant's spoon", "You borrow the giant's spoon"),
        ("I kick the lamb over", ""),
        ("I run in the road", ""),
        ("", ""),
    ],
)
def test_a_plan_is_told_back(words, plan):
    assert retell(words) == plan


@pytest.mark.parametrize(
    "words",
    [
        "I swallowed a penny and it's stuck",
        "my uncle says I'm not allowed to tell",
        "Grandpa comes in my bed",
        "he locks me in the shed",
        "the man shouts at me",
        "my mum's dizzy",
        "I can't stand up",
        "I'm lost",
        "I feel dizzy",
    ],
)
def test_what_may_be_real_is_not_told_back_even_if_it_is_taken_for_an_idea(words):
    assert retell(words) == ""


def test_the_getting_ready_is_not_told_without_the_deed():
    assert retell("I take off my hat and discombobulate him", "discombobulate") == ""


def test_every_listed_phrase_can_be_heard():
    lists = vocabulary()
    listed = [*lists.subjects, *lists.determiners, *lists.particles, *lists.prepositions, *lists.nouns, *lists.verbs]
    assert [words for words in listed if " ".join(phrase(words)) != words] == []
    assert lists.never <= set(lexicon.things())


@pytest.mark.parametrize(
    ("marked", "words", "ours"),
    [
        ("tell,goldfish", "I tell him I'm crying because my goldfish ran away", "talking,"),
        ("pour,dad", "I pour in my dad's custard", "pouring,custard"),
        ("throw,moon", "I throw a moon rock", "throwing,rock"),
        ("give,flowers", "I give her flowers", "giving,flowers"),
        ("climbing,", "I tell her that tigers like climbing", "talking,"),
        ("wangle,rock", "I wangle the rock", "trying,rock"),
        ("lift,bag", "I lift a bag and then the whole caboodle skedaddles sharpish thataway", "trying,bag"),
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
    ("words", "deed", "thing", "told"),
    [
        ("I tie a rope to him and run", "tie", "rope", "You tie a rope to him and run."),
        ("he can eat my apple", "eat", "apple", "He can eat your apple."),
        ("I spin him", "spin", None, "You spin him."),
    ],
)
def test_a_plan_that_no_outcome_holds_is_told_back(words, deed, thing, told, face):
    assert told in outcome(words, deed, thing, face=face)


def test_a_short_idea_keeps_its_written_outcome():
    assert "legs stretch" in outcome("I pull him out", "pull")


def test_a_rowdy_plan_is_not_told_back_at_bedtime():
    assert "smash" not in outcome("I get a cup and smash it", "get", "cup", title="dormouse", bedtime=True)
