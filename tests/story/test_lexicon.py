from collections import Counter

import pytest

from companion.english.words import phrase
from companion.story import lexicon


@pytest.mark.parametrize(
    ("words", "family", "thing"),
    [
        ("I give the cat my sandwich", "give", "a sandwich"),
        ("I get the birds to eat it", "eat", "birds"),
        ("me throwed mice at him", "throw", "mice"),
        ("I'm tickling it with a big hedgie", "tickle", "a hedgehog"),
        ("I fly over on a broom", "fly", "a broom"),
        ("I spread jam on it", "pour", "jam"),
        ("can I duck", "hide", None),
        ("I watch and wait", "wait", None),
        ("I get him to dance", "dance", None),
        ("I call a duck", "call", "a duck"),
        ("I tell him a joke", "joke", None),
        ("me give cat a carrot", "give", "a carrot"),
        ("I call my friend who's a hippo and the hippo sits on it", "call", "a hippo"),
        ("I pull his nose", "pull", None),
        ("I ride a rocket elephant", "ride", "an elephant"),
        ("I'll move some out of the overdraft", "take", None),
        ("", None, None),
    ],
)
def test_an_idea_is_a_family_and_a_thing(words, family, thing):
    idea = lexicon.idea_in(words)
    assert (idea.family, idea.thing and idea.thing.spoken) == (family, thing)


def test_a_hero_is_no_thing():
    assert lexicon.idea_in("I ask Badger", heroes=["Badger"]).thing is None


def test_every_thing_is_found_by_what_is_saved_of_it():
    assert len(lexicon.things()) >= 1500
    assert [name for name in lexicon.things() if lexicon.thing_in(name).name != name] == []


def test_every_verb_finds_its_own_family():
    verbs = [
        (verb, name) for name, family in lexicon.families().items() for ways in family.verbs.values() for verb in ways
    ]
    assert len(verbs) > 300 and Counter(phrase(verb) for verb, _ in verbs).most_common(1)[0][1] == 1
    assert [verb for verb, name in verbs if lexicon.idea_in(verb).family != name] == []
