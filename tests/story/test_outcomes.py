"""Every outcome reads well with every kind of thing that can fill it, and the right one is chosen."""

import functools
import re
from itertools import product
from random import Random

import pytest

from companion.story import lexicon, matching
from companion.story.checking import problems_of
from companion.story.deck import Deck
from companion.story.lexicon import Idea, NamedThing
from companion.story.placeholders import can_fill, fill
from companion.story.schema import Outcome
from companion.story.voices import unmarked
from tests.support.stories import LIBRARY

TARGETS = ["the fluffy cat", "the geese", "Captain Nan", "the heap of socks"]
CLUMSY = re.compile(
    r"[{}\[\]/]|  | [,.!?]|\b(?i:a|an|the|your) (?i:a|an|the|your)\b|(^|[.!?] )[a-z]|\b[Aa] (?!one|eu|ewe)[aeio]"
)
SUBJECT = re.compile(
    r"(?:^|[.!?,] |\] |(?<![Yy]ou )\b(?:and|but|that|until|as) )\{(?:the_thing|thing|target)\} (\w+(?:'t)?)"
)
SAME_FOR_MANY = {"can", "can't", "could", "would", "will", "won't", "must", "might", "should", "got", "had", "did"}
SAME_FOR_MANY |= {"saw", "only"}


@functools.cache
def kinds_of_thing():
    """Each thing with its grammar: a, an, several, a mass, a plural and a name."""
    things = [NamedThing(name, entry) for name, entry in lexicon.things().items()]
    things += [NamedThing(thing.name, thing.entry, several=True) for thing in things if thing.is_one]
    grammars = [(thing, (thing.entry.form, thing.several, thing.name[0] in "aeiou")) for thing in things]
    return [(thing, grammar, matching.tags_of(thing)) for thing, grammar in grammars]


def own_outcomes():
    stories = [*LIBRARY.adventures.values(), *(plot for theme in LIBRARY.themes.values() for plot in theme.plots)]
    scenes = [each for theme in LIBRARY.themes.values() for scene in theme.scenes for each in (scene, scene.then)]
    problems = [*filter(None, scenes), *(problem for story in stories for problem in problems_of(story))]
    return [outcome for problem in problems for outcome in problem.outcomes]


@functools.cache
def things_for(words, unless):
    wanting, parts = Outcome(thing=words, unless=unless), "+".join(words).split("+")
    fitting = {
        kind: thing
        for thing, kind, tags in kinds_of_thing()
        if not tags.isdisjoint(parts)
        and matching.fits(wanting, matching.Situation(Idea(None, "", thing), "", frozenset()))
    }
    return list(fitting.values())


def faults(outcome):
    things = things_for(outcome.thing, outcome.unless) if outcome.thing else [None]
    if not things:
        yield f"nothing is {outcome.thing}"
    for line in (*outcome.success, *outcome.failure):
        yield from (f"{verb} doesn't agree: {line}" for verb in SUBJECT.findall(line) if verb not in SAME_FOR_MANY)
        yield from (f"two forms are needed: {line}" for forms in re.findall(r"\{\w+:(.*?)\}", line) if "/" not in forms)
        told = []
        for thing, target in product(things, TARGETS):
            cast = matching.Situation(Idea("dig", "digging", thing), target, frozenset()).cast
            cast = {**cast, "hero": "Pip", "pal": "Inky", "wish": "an owl", "the_wish": "the owl"}
            if can_fill(line, cast):
                told.append(unmarked(fill(line, cast)).replace('"', ""))
        yield from [text for text in told if CLUMSY.search(text)][:1] if told else [f"never told: {line}"]


@pytest.mark.parametrize("outcomes", [lambda: LIBRARY.outcomes, own_outcomes], ids=["general", "own"])
def test_every_outcome_reads_well_with_every_kind_of_thing(outcomes):
    assert [fault for outcome in outcomes() for fault in faults(outcome)] == []


@pytest.mark.parametrize("line", ["{the_thing} hops.", "Take a {thing}.", "{thing:hops} away.", "Oh. a {nose}."])
def test_a_clumsy_outcome_is_found(line):
    assert list(faults(Outcome(thing=("alive",), success=(line,))))


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("an owl", "An owl! The owl hops."),
        ("mice", "Mice! The mice hop."),
        ("jam", "Jam! The jam hops."),
        ("scissors", "Scissors! The scissors hop."),
        ("my gran", "Grandma! Grandma hops."),
        ("tail", "A tail! Your tail hops."),
    ],
)
def test_articles_and_verbs_agree(words, told):
    assert fill("{thing}! {the_thing} {thing:hops/hop}.", lexicon.thing_in(words).cast("thing")) == told


@pytest.mark.parametrize("success", [True, False])
def test_every_family_has_outcomes_that_need_nothing_else(success):
    plain = [each for each in LIBRARY.outcomes if not (each.thing or each.problem or each.unless)]
    counts = {
        name: sum(len(it.lines(success=success)) for it in plain if name in it.deeds) for name in lexicon.families()
    }
    assert len(counts) >= 40 and [name for name, count in counts.items() if count < 2] == []


def chosen(words, general, own=(), problem=(), decks=None):
    situation = matching.Situation(lexicon.idea_in(words), "the troll", frozenset(problem))
    return matching.choose(Deck({} if decks is None else decks, "", Random(0)), situation, own, general, success=True)


GENERAL = [
    Outcome(deeds=("give",), success=("family",)),
    Outcome(deeds=("give", "use"), thing=("food",), success=("food",)),
    Outcome(deeds=("give",), thing=("food",), problem=("hungry",), success=("hungry",)),
    Outcome(deeds=("throw",), thing=("small",), success=("thrown",)),
    Outcome(thing=("alive",), success=("helper",)),
]


@pytest.mark.parametrize(
    ("words", "problem", "line"),
    [
        ("I give it a hammer", (), "family"),
        ("I give it a pie", (), "food"),
        ("I give it a pie", ("hungry",), "hungry"),
        ("a pie", (), "food"),
        ("I give it honey", ("hungry",), "own"),
        ("I throw a kitten", (), "helper"),
        ("I dance", (), ""),
    ],
)
def test_the_most_particular_outcome_wins(words, problem, line):
    assert chosen(words, GENERAL, [Outcome(deeds=("give",), thing=("honey",), success=("own",))], problem) == line


def test_a_line_just_heard_gives_way_to_the_next_best():
    decks = {}
    heard = [chosen("I give it a pie", GENERAL, problem=["hungry"], decks=decks) for _ in range(4)]
    assert heard == ["hungry", "food", "family", "hungry"]
