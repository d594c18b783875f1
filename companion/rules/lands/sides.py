"""Work out whom a move names: who acts, and on whom.

A creature is named by a slot in `_ROLES`, after any of the slots `many` (both orcs), `which` (the second orc), `fresh`
(an orc) and `fresh_many` (three orcs). In "the orc attacks Loogie" the hero keeps the slot `hero`, because it is still
Loogie's roll.
"""

import copy
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

from companion import limits
from companion.rules.counts import A_FEW
from companion.rules.foes import add_foe, find_foe, foe_name
from companion.rules.game import Play
from companion.rules.lands import creatures, figures
from companion.rules.lands.figures import Figure, Side, about
from companion.rules.lands.state import Group, LandsState, Sheet
from companion.rules.party import but_excepted
from companion.shared_types.events import Refused
from companion.shared_types.moves import Move

_ROLES = {
    "foe": ("foe", False),
    "ally": ("ally", False),
    "attacker": ("attacker", False),
    "foes": ("foe", True),
    "allies": ("ally", True),
    "attackers": ("attacker", True),
}


@dataclass(frozen=True)
class NamedFigure:
    """A creature as a move names it, such as "the second orc" or "three wolves"."""

    role: str
    name: str
    several: bool
    many: int | None = None
    which: int | None = None
    fresh: bool = False

    @property
    def count(self) -> int:
        """How many creatures the words imply."""
        return self.many if self.many is not None else A_FEW if self.several else 1


def mentions(move: Move, *roles: str) -> Iterator[NamedFigure]:
    before: dict[str, Any] = {}
    for slot, value in move.slots:
        if slot in ("many", "which", "fresh"):
            before[slot] = value
        elif slot == "fresh_many":
            before |= {"fresh": True, "many": value}
        elif slot in _ROLES:
            role, several = _ROLES[slot]
            if role in roles or not roles:
                yield NamedFigure(role, foe_name(value), several, **before)
            before = {}


def group_of(state: LandsState, mention: NamedFigure) -> Group | None:
    foe = find_foe(state, mention.name, arriving=mention.fresh)
    foe = foe or state.foes.get(creatures.SAME_CREATURE.get(mention.name, ""))
    ally = state.allies.get(mention.name)
    return (ally or foe) if mention.role == "ally" else (foe or ally)


def enter(state: LandsState, name: str, count: int, *, ally: bool = False, like: Sheet | None = None) -> Group:
    """Add creatures. They are like the rest of their group, or else as the book has them (LFF-40)."""
    if not (group := (state.allies if ally else state.foes).get(name)):
        if ally and len(state.allies) >= limits.FOES:
            raise Refused("too_many_foes", most=limits.FOES)
        group = state.allies.setdefault(name, Group(name)) if ally else add_foe(state, Group(name))
    if count < 1:
        raise Refused("at_least_one")
    if len(group.members) + count > limits.FOES:
        raise Refused("too_many_foes", most=limits.FOES)
    like = like or (Sheet(group.members[-1].ratings) if group.members else creatures.creature(name))
    group.members += [copy.deepcopy(like) for _ in range(count)]
    return group


def bring_on(state: LandsState, move: Move) -> None:
    """Add to the scene any creature that an action names and that is not there yet."""
    for mention in mentions(move):
        if group := group_of(state, mention):
            missing = mention.count - len(group.standing) if mention.fresh else 0
            if missing > 0:
                enter(state, group.name, missing, ally=state.allies.get(group.name) is group)
        elif mention.name == creatures.ALLY:
            raise Refused("no_ally")
        else:
            group = enter(state, mention.name, mention.count, ally=mention.role == "ally")
        if state.foes.get(group.name) is group:
            state.facing = group.name


def lacks_actor(play: Play[LandsState]) -> bool:
    return not (play.actor() or play.move.has("everyone") or any(mentions(play.move, "attacker", "ally")))


def actors(play: Play[LandsState], ability: str) -> list[Figure]:
    side = _creatures(play, ability, "attacker") or _heroes(play) + _creatures(play, ability, "ally")
    if not side:
        if not (name := play.actor()):
            raise Refused("which_hero")
        side = [figures.of_hero(play.state.heroes[name])]
    must_be_standing(side)
    return side


def targets(play: Play[LandsState], ability: str) -> list[Figure]:
    """The figures that a move acts on, beaten or not. There are none if it names none."""
    side = [figures.of_hero(play.state.heroes[name]) for name in play.move.texts("friend")]
    if any(mentions(play.move, "attacker")):
        side += _heroes(play) + _creatures(play, ability, "ally")
    side += _creatures(play, ability, "foe")
    if play.move.has("them"):
        foes = (figure for group in play.state.foes.values() for figure in figures.members(play.state, group))
        side += _readiest(list(foes), ability)
    if not side and (play.move.has("it") or play.move.has("them")):
        side = nearest_foe(play.state, ability)
        if not side:
            raise Refused("which_foe")
    return list({figure.key: figure for figure in side}.values())


def with_helpers(play: Play[LandsState], side: Side, others: Side) -> list[Figure]:
    """The heroes' side, with those who offered to help on this roll or just before it."""
    state = play.state
    if not any(figure.friendly for figure in side):
        return list(side)
    must_be_standing([figures.of_hero(state.heroes[name]) for name in play.move.texts("helper")])
    names, state.helpers = dict.fromkeys([*play.move.texts("helper"), *state.helpers]), []
    taken = {figure.key for figure in (*side, *others)}
    helpers = (figures.of_hero(state.heroes[name]) for name in names)
    return [*side, *(helper for helper in helpers if helper.key not in taken and not helper.sheet.beaten)]


def opponents(play: Play[LandsState], side: Side, ability: str) -> list[Figure]:
    others = targets(play, ability)
    if {figure.key for figure in side} & {figure.key for figure in others}:
        raise Refused("against_self")
    must_be_standing(others)
    return others


def named(play: Play[LandsState], ability: str) -> list[Figure]:
    """The figures that a move with no opposing sides is about, if it names any."""
    if play.move.has("them"):
        return targets(play, ability)
    if not play.move.has("mount"):
        return _heroes(play, beaten_too=True) + _creatures(play, ability, "foe", "ally")
    hero = play.state.heroes[play.move.text("hero")]
    if not (mount := figures.of_hero(hero).mount):
        raise Refused("not_riding", hero=hero.name)
    return [mount]


def nearest_foe(state: LandsState, ability: str) -> list[Figure]:
    groups = [group for group in state.foes.values() if group.standing]
    groups = [group for group in groups if group.name == state.facing] or groups
    return _readiest(figures.members(state, groups[0]), ability)[:1] if len(groups) == 1 else []


def must_be_standing(side: Side) -> None:
    """Refuse the move if any of the side is beaten (LFF-10)."""
    if beaten := [figure for figure in side if figure.sheet.beaten]:
        refuse("is_resting" if beaten[0].kind == "hero" else "is_beaten", beaten)


def refuse(kind: str, side: Side, /, **facts: Any) -> NoReturn:
    raise Refused(kind, **about(kind, side, **facts).facts)


def _heroes(play: Play[LandsState], *, beaten_too: bool = False) -> list[Figure]:
    if not play.move.has("everyone"):
        return [figures.of_hero(play.state.heroes[name]) for name in play.move.texts("hero")]
    if not (party := [figures.of_hero(hero) for hero in but_excepted(play.move, play.state.party)]):
        raise Refused("no_heroes")
    return [figure for figure in party if beaten_too or not figure.sheet.beaten] or party


def _creatures(play: Play[LandsState], ability: str, *roles: str) -> list[Figure]:
    side: dict[str, Figure] = {}
    for mention in mentions(play.move, *roles):
        if not (group := group_of(play.state, mention)):
            raise Refused("no_such_foe", noun=figures.noun(mention.name))
        everyone = figures.members(play.state, group)
        if mention.which is None:
            unnamed = [figure for figure in everyone if figure.key not in side] or everyone
            chosen = _readiest(unnamed, ability)[: mention.many if mention.several else 1]
        else:
            chosen = everyone[mention.which - 1 : mention.which]
        if not chosen:
            raise Refused("not_so_many", count=len(everyone), noun=figures.noun(group.name, len(everyone)))
        side |= {figure.key: figure for figure in chosen}
    return list(side.values())


def _readiest(side: list[Figure], ability: str) -> list[Figure]:
    """Leave out the beaten and the won over, while there are others. Those with dice to roll come first."""
    standing = [figure for figure in side if not figure.sheet.beaten] or side
    willing = [figure for figure in standing if not figure.sheet.won_over] or standing
    return sorted(willing, key=lambda figure: not figure.dice(ability))
