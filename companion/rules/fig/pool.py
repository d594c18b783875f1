"""How many dice a roll gets, and what their faces mean."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.english.nouns import is_plural
from companion.english.persons import third_person
from companion.rules.fig import friends
from companion.rules.fig.state import Critical, FigHero, FigState
from companion.rules.naming import folded, meant
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move

MOST_DICE = 10


@dataclass(frozen=True)
class FigPool:
    """The number of dice for a roll, with the reasons for it."""

    dice: int
    reasons: list[Event]
    shift: int = 0
    """What the carry adds to the result under the pip rule (FIG-22)."""


def gather(state: FigState, move: Move, roller: str | None) -> FigPool:
    """Count a roll's dice from what helps, the carry and the roller's injuries (FIG-16 to FIG-20)."""
    stated = move.number("count")
    if stated is not None and move.has("exactly"):
        return FigPool(clamp(stated, MOST_DICE), [event("because_exactly")])
    hero = state.heroes[roller] if roller else None
    if stated is None:
        things, helpers = _things(state, move, hero), _helpers(state, move, roller)
        base = 1 + len(things) + len(helpers)
        reasons = [event("because_start"), *(event("because_thing", thing=third_person(thing)) for thing in things)]
        if helpers:
            reasons.append(event("because_help", helpers=helpers))
    else:
        base, reasons = stated, [event("because_stated", count=stated)]
    if extra := sum(move.all("extra")):
        base += extra
        reasons.append(event("because_extra", count=extra))
    if fewer := sum(move.all("fewer")):
        base -= fewer
        reasons.append(event("because_fewer", count=fewer))
    pips = state.house_rules["carry"] == "pip"
    carry, injuries = 0 if pips else state.carry, hero.injuries if hero else 0
    if carry:
        reasons.append(event("because_carry", good=carry > 0))
    if injuries:
        reasons.append(event("because_injuries", count=injuries))
    dice = clamp(unclamped := base + carry - injuries, MOST_DICE)
    if dice != unclamped:
        reasons.append(event("because_limit", most=dice == MOST_DICE))
    return FigPool(dice, reasons, shift=state.carry if pips else 0)


def read(faces: Sequence[int], *, shift: int = 0, criticals: bool = False) -> tuple[int, Critical | None]:
    """Return the result, which is the highest die (FIG-15) unless there is a critical (FIG-23), and the critical."""
    sixes, ones = faces.count(6) >= 2, faces.count(1) >= 2
    if criticals and sixes != ones:
        return (6, "success") if sixes else (1, "failure")
    return clamp(max(faces) + shift, 6), None


def clamp(number: int, most: int) -> int:
    return max(1, min(number, most))


def _things(state: FigState, move: Move, hero: FigHero | None) -> list[str]:
    """What adds a die: descriptors, items, circumstances and friends, each once. A title adds none (FIG-7)."""
    descriptors = vars(hero.descriptors) if hero else {}
    own = [text for text in (*descriptors.values(), *([*hero.items, hero.bag] if hero else ())) if text]
    things = {folded(descriptors.get(key) or key): descriptors.get(key) or key for key in move.texts("descriptor")}
    pals = friends.named(state, [*move.texts("pal"), *state.helping_friends])
    things |= {folded(pal): pal for pal in pals}
    own += pals
    for said in move.texts("thing"):
        thing = meant(said, own)
        if hero and not thing:
            if meant(said, [hero.title]):
                continue
            for other in state.party:
                if item := meant(said, other.items):
                    raise Refused("someone_else_has", hero=other.name, item=item, many=is_plural(item))
        things.setdefault(folded(thing or said), said)
    return list(things.values())


def _helpers(state: FigState, move: Move, roller: str | None) -> list[str]:
    waiting = [name for name in state.helpers if not state.is_out(state.heroes[name])]
    return [name for name in dict.fromkeys([*move.texts("helper"), *waiting]) if name != roller]
