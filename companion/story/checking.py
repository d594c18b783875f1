"""Find the mistakes that would stop a story file from playing, in ours and a family's alike."""

import difflib
import re
from collections.abc import Collection, Iterable, Iterator

from companion.story import lexicon, matching, placeholders, voices
from companion.story.library import Library
from companion.story.placeholders import OUTCOME_PLACEHOLDERS, PLACEHOLDERS, texts, wanted
from companion.story.schema import Adventure, Outcome, Problem

Mistakes = Iterator[tuple[str, str]]
"""Each is the text at fault, and the cause with its cure."""

_ABOUT_THE_THING = {"thing", "the_thing", "thing:", "noise"}
_ONLY_IN_THEMES = ("pal", "wish", "the_wish")


def problems_of(adventure: Adventure) -> Iterator[Problem]:
    """All but the forks themselves."""
    for beat in adventure.beats:
        for problem in beat.choice or [beat]:
            yield from filter(None, (problem, problem.then))


def in_adventure(library: Library, adventure: Adventure, *, in_theme: bool = False) -> Mistakes:
    problems = list(problems_of(adventure))
    yield from in_problems(library, problems, in_theme=in_theme, whole=adventure)


def in_problems(library: Library, problems: list[Problem], *, in_theme: bool, whole: object) -> Mistakes:
    """`whole` holds the problems, and whatever else is to be checked with them."""
    known = (*PLACEHOLDERS, *(_ONLY_IN_THEMES if in_theme else ()))
    outcomes = [outcome for problem in problems for outcome in problem.outcomes]
    theirs = set(texts(outcomes))
    yield from placeholders.mistakes([text for text in texts(whole) if text not in theirs], known)
    yield from in_outcomes(library, outcomes, known)
    for problem in problems:
        yield from _unknown(problem.properties, library.properties.problems, "property of a problem")
        if bool(problem.answer) != (problem.ask == "riddle"):
            yield problem.text, "`ask: riddle` and `answer:` go together; add the other"


def in_outcomes(library: Library, outcomes: Iterable[Outcome], known: Iterable[str] = ()) -> Mistakes:
    families, things = lexicon.families(), lexicon.things()
    deeds = {matching.NO_VERB, *families, *(doing for family in families.values() for doing in family.verbs)}
    of_things = {matching.ALIVE, matching.OBJECT, *things, *(name for it in things.values() for name in it.properties)}
    of_problems = {matching.SOMEONE, matching.SOMETHING, *library.properties.problems}
    for outcome in outcomes:
        lines = (*outcome.success, *outcome.failure)
        yield from _unknown(outcome.deeds, deeds, "deed")
        yield from _unknown(outcome.thing, of_things, "thing, or property of one,")
        yield from _unknown(outcome.problem, of_problems, "property of a problem")
        yield from _unknown(outcome.unless, of_things | of_problems, "thing or property")
        yield from placeholders.mistakes(lines, (*known, *OUTCOME_PLACEHOLDERS))
        for line in lines:
            if not (outcome.deeds or outcome.thing or matching.follows_a_plan(outcome)):
                yield line, "this would be told of any idea; add `deeds:` or `thing:`"
            if wanted(line) & _ABOUT_THE_THING and not outcome.thing:
                yield line, "this names the thing, so it needs `thing:`; add one"


def in_marks(content: object) -> Mistakes:
    """A family's square brackets may be only brackets, so for them these are doubts."""
    for text in texts(content):
        if mark := re.search(r"\[\w+\]", voices.unmarked(text)):
            yield text, f"{mark[0]} is no sound, nor a voice before quoted speech, so it is read out"


def _unknown(words: Iterable[str], known: Collection[str], what: str) -> Mistakes:
    for written in words:
        for word in (word for word in written.split("+") if word not in known):
            likely = difflib.get_close_matches(word[:50], known, n=3, cutoff=0)
            yield written, f'there is no {what} "{word[:50]}"; the nearest are {", ".join(likely)}'
