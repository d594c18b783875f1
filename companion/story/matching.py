"""Choose the written outcome that best fits a child's idea."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from companion.english.nouns import is_plural
from companion.story import lexicon
from companion.story.deck import Deck
from companion.story.english import english
from companion.story.lexicon import NamedThing
from companion.story.placeholders import Cast, agreeing, can_fill
from companion.story.schema import Outcome, Problem

NO_VERB = "use"
"""What an outcome's `deeds` calls an idea with no verb that we know."""
ALIVE, OBJECT = "alive", "object"
SOMEONE, SOMETHING = "someone", "something"
HUSHED = "hushed"
"""What an outcome's `problem` calls a rowdy idea at bedtime."""
PLANNED = "planned"
"""And what it calls a plan whose deed and thing have just been named."""
_ASKED_FOR = lexicon.LIVING | {ALIVE, "body", "place"}
"""A thing of these kinds fits only an outcome that asks for its kind, so no cat is thrown and no castle eaten."""
_YOUR_DEED = re.compile(r"\b[Yy]ou (\w+)")
_REST = 40
"""A line is heard again only after so many others, while a less particular one will do."""

Rank = tuple[bool, int, int, int]


@dataclass(frozen=True)
class Situation:
    """An idea, and what it is tried on."""

    idea: lexicon.Idea
    target: str
    problem: frozenset[str]
    """The problem's properties."""
    pet: str = ""
    """The thing's own name, if it was given one."""
    rowdy: frozenset[str] = frozenset()
    """At bedtime, the deeds, properties, sounds and words that are too fierce or loud."""

    @property
    def is_rowdy(self) -> bool:
        idea = self.idea
        return not self.rowdy.isdisjoint({idea.family, idea.doing, *(tags_of(idea.thing) if idea.thing else ())})

    def allows(self, line: str) -> bool:
        return self.rowdy.isdisjoint(re.findall("[a-z]+", line.lower()))

    @property
    def cast(self) -> Cast:
        head = self.target.partition(" of ")[0].rpartition(" ")[2]
        many = "many" in self.problem or (head.islower() and is_plural(head))
        target = {"target": self.target or english().stand_ins["target"], **agreeing("target", many=many)}
        doing = {"doing": self.idea.doing} if self.idea.doing else {}
        return {**target, **doing, **(self.idea.thing.cast("thing", self.pet) if self.idea.thing else {})}


def properties_of(problem: Problem, who: str) -> frozenset[str]:
    kind = {SOMEONE} if who else {SOMETHING} if problem.what or problem.sort else set()
    return frozenset({*problem.properties, *kind})


def tags_of(thing: NamedThing) -> frozenset[str]:
    """All the words by which an outcome may ask for this thing."""
    kind = {ALIVE} if thing.is_alive else set() if thing.entry.properties & _ASKED_FOR else {OBJECT}
    return thing.entry.properties | {thing.name, *kind}


def choose(
    deck: Deck, situation: Situation, own: Sequence[Outcome], general: Sequence[Outcome], *, success: bool
) -> str:
    """The most particular line that has not been heard lately, or nothing where none fits."""
    piles: dict[Rank, list[str]] = {}
    cast = situation.cast
    if situation.is_rowdy:
        general = [outcome for outcome in general if HUSHED in outcome.problem]
        situation = replace(situation, problem=situation.problem | {HUSHED})
    for is_own, outcomes in ((True, own), (False, general)):
        for outcome in outcomes:
            if fit := _fit(outcome, situation):
                lines = filter(situation.allows, outcome.lines(success=success))
                lines = filter(lambda line: not (is_own and _tells_another_deed(line, outcome, situation.idea)), lines)
                lines = filter(lambda line: can_fill(line, cast, besides=("hero", "pal")), lines)
                has_deed, detail, has_problem = fit
                comes_first = is_own and bool(outcome.thing or not situation.idea.thing)  # the thing counts for more
                piles.setdefault((comes_first, has_deed, detail, has_problem + 2 * is_own), []).extend(lines)
    best_first = [pile for _, pile in sorted(piles.items(), reverse=True) if pile]
    rested = (deck.draw(pile, rest=_REST) for pile in best_first)
    return next(filter(None, rested), None) or deck.draw(best_first[0] if best_first else []) or ""


def follows_a_plan(outcome: Outcome) -> bool:
    return any(PLANNED in need for need in _needs(outcome.problem))


def fits(outcome: Outcome, situation: Situation) -> bool:
    return _fit(outcome, situation) is not None


def _fit(outcome: Outcome, situation: Situation) -> tuple[int, int, bool] | None:
    """How particular the outcome is about the deed, the thing and the problem. None if it doesn't fit."""
    idea = situation.idea
    tags = tags_of(idea.thing) if idea.thing else frozenset()
    has_deed = bool({idea.family or NO_VERB, idea.doing} & set(outcome.deeds))
    only_uses = idea.is_plain and NO_VERB in outcome.deeds and bool(outcome.thing)
    if (outcome.deeds and not (has_deed or only_uses)) or (tags | situation.problem) & set(outcome.unless):
        return None
    if outcome.problem and not any(need <= situation.problem for need in _needs(outcome.problem)):
        return None
    if not outcome.thing:  # "You gobble it up" is wrong when the birds were to eat it.
        return None if ALIVE in tags else (has_deed, idea.doing in outcome.deeds, bool(outcome.problem))
    met = [need for need in _needs(outcome.thing) if need <= tags]
    if idea.thing and OBJECT not in tags:
        met = [need for need in met if need & (_ASKED_FOR | {idea.thing.name})]
    if not (met and idea.thing):
        return None
    by_name = "body" not in tags and any(idea.thing.name in need for need in met)
    if outcome.deeds and not (has_deed or by_name or lexicon.families()[idea.family or ""].takes_thing):
        return None  # to clap your hands is not just to use them
    detail = max(len(need - {ALIVE, OBJECT}) + 2 * (idea.thing.name in need) for need in met)
    return has_deed or (only_uses and by_name), 2 + detail + (idea.doing in outcome.deeds), bool(outcome.problem)


def _tells_another_deed(line: str, outcome: Outcome, idea: lexicon.Idea) -> bool:
    """An outcome for riding or pushing may say "you steer", which is true of only one."""
    told = {lexicon.idea_in(verb).family for verb in _YOUR_DEED.findall(line)}
    return bool(idea.family and idea.family not in told and told & set(outcome.deeds))


def _needs(words: Iterable[str]) -> list[set[str]]:
    """ "food+sweet" needs both."""
    return [set(word.split("+")) for word in words]
