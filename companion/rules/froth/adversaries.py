"""Foes, obstacles and long challenges (FRO-25, FRO-28, FRO-30 and FRO-31)."""

import copy
from itertools import count, pairwise

from companion.english.nouns import is_plural
from companion.rules.counts import how_many
from companion.rules.foes import add_foe, find_foe, foe_name, foe_wordings, group_wordings
from companion.rules.froth.state import RANKS, Creature, FrothFoe, FrothState
from companion.rules.game import Play
from companion.rules.party import named_or_everyone
from companion.shared_types.events import Refused
from companion.shared_types.moves import Move

READY_MADE = {
    foe.name: foe
    for foe in (
        FrothFoe("goblin", bonuses={"chainmail": 1, "short sword": 1}),
        FrothFoe("goblin minion", type="minion", bonuses={"short sword": 1}),
        FrothFoe("orc", level=2, bonuses={"leather armor": 1, "melee": 3, "falchion": 1}),
        FrothFoe("troll", type="nemesis", bonuses={"club": 1, "thick skin": 1}),
        FrothFoe("dragon", level=4, type="nemesis"),
        FrothFoe("locked door", level=3, harmless=True),
    )
}


def appear(play: Play[FrothState]) -> None:
    for kind in _each_kind(play.move):
        _appear(play, kind)


def _each_kind(move: Move) -> list[Move]:
    """Split "two goblins and an orc" into a move for each name. What follows the last name belongs to it."""
    ends = [index + 1 for index, (slot, _) in enumerate(move.slots) if slot == "foe"][:-1]
    return [Move(move.intent, move.slots[start:end]) for start, end in pairwise([0, *ends, len(move.slots)])]


def _appear(play: Play[FrothState], move: Move) -> None:
    """Add foes of one kind. Each replaces a beaten foe of its name, or gets a number beside a standing one."""
    state, species, wanted = play.state, _said(move), how_many(move)
    standing = {foe.name: foe for foe in state.foes.values() if foe.hp and foe.species == species}
    if standing and move.has("definite"):
        raise Refused("here_already", who=next(iter(standing.values())).called, species=species)
    like = next(iter(standing.values()), None)
    numbers = (number for number in count(1) if _name(species, number) not in standing)
    foes = [add_foe(state, _made(move, species, next(numbers), like)) for _ in range(wanted)]
    first = foes[0]
    kind = "foes_appear" if wanted > 1 else "foe_appears"
    facts = {"level": first.level, "type": first.type, "hp": first.hp, "harmless": first.harmless}
    play.tell(kind, who=first.called, everyone=[foe.called for foe in foes], **facts)


def bring_on(play: Play[FrothState]) -> None:
    """Add the foe that an attack names, if it is new. Unless it is ready-made it may be misheard, so ask first."""
    species = _said(play.move)
    if species and not _find(play.state, species) and not play.move.has("nth"):
        if species not in READY_MADE and not play.move.has("level"):
            play.confirm("is_it_a_foe", name=species)
        add_foe(play.state, _made(play.move, species))
        play.tell("foe_met", name=species)


def named(state: FrothState, move: Move, *, beaten_too: bool = False) -> FrothFoe:
    """The foe that a move names. Once the goblin is beaten, "the goblin" is the next one standing."""
    if not (foe := _find(state, said := _said(move))):
        raise Refused("no_such_foe", name=said)
    others = (other for other in state.foes.values() if other.hp and other.species == foe.species)
    return foe if foe.hp or beaten_too or move.has("nth") or foe.name == said != foe.species else next(others, foe)


def all_named(state: FrothState, move: Move) -> list[FrothFoe]:
    """The foes that a move names. A plural is all of that kind standing, or `many`; no name is all standing."""
    standing, found = [foe for foe in state.foes.values() if foe.hp], dict[str, FrothFoe]()
    for kind in _each_kind(move) if move.has("foe") else ():
        foe = named(state, kind)
        several = is_plural(kind.text("foe")) and not kind.has("nth")
        group = [other for other in standing if several and other.species == foe.species] or [foe]
        if not 1 <= (many := kind.number("many", len(group))) <= len(group):
            raise Refused("not_so_many", count=len(group))
        found |= {each.name: each for each in group[-many:]}
    if not (found or standing):
        raise Refused("no_foes")
    return list(found.values()) or standing


def faced(state: FrothState, move: Move) -> FrothFoe | None:
    """The adversary of a check. A bare "attacks" goes on with the last one, or takes the only one."""
    if said := _said(move):
        only_asked_about = said in READY_MADE and not _find(state, said)
        return _made(move, said) if only_asked_about else named(state, move)
    if not move.has("fighting"):
        return None
    standing = {foe.name: foe for foe in state.foes.values() if foe.hp}
    if state.last_roll and state.last_roll.foe in standing:
        return standing[state.last_roll.foe]
    if len(standing) != 1:
        raise Refused("which_foe" if standing else "no_foes")
    return next(iter(standing.values()))


def foe_or_heroes(play: Play[FrothState]) -> list[Creature]:
    return [*all_named(play.state, play.move)] if play.move.has("foe") else named_or_everyone(play)


def wordings(state: FrothState) -> dict[str, str]:
    """The ways to name each foe in the scene. With no plain goblin about, "the goblin" is the goblin minion."""
    firsts = {foe.name.split()[0]: foe.name for foe in reversed(state.foes.values()) if foe.type != "regular"}
    numbered = {foe.name: foe.name for foe in state.foes.values() if foe.number > 1}
    species = {foe.species: foe.species for foe in state.foes.values()}
    groups = group_wordings({foe.species for foe in state.foes.values() if foe.number > 1})
    return foe_wordings(name for name in state.foes if name not in numbered) | firsts | species | numbered | groups


def change(play: Play[FrothState]) -> None:
    """Change a foe's level or type. It keeps its lost hearts but stays standing, and drops excess Conditions."""
    for foe in all_named(play.state, play.move):
        lost = foe.max_hp - foe.hp
        foe.level, foe.type = level_in(play.move, foe.level), [*play.move.all("type"), foe.type][0]
        foe.hp = max(1, foe.max_hp - lost) if foe.hp else 0
        by_rank = ([each for each in foe.conditions if each.rank == rank] for rank in RANKS)
        foe.conditions = [each for held in by_rank for each in held[: foe.conditions_per_rank]]
        play.tell("foe_changed", who=foe.called, level=foe.level, type=foe.type, hp=foe.hp)


def set_harmless(play: Play[FrothState]) -> None:
    for foe in all_named(play.state, play.move):
        foe.harmless = play.move.has("harmless")
        play.tell("harmless" if foe.harmless else "dangerous", who=foe.called)


def dismiss(play: Play[FrothState]) -> None:
    leaving = [play.state.foes.pop(foe.name) for foe in all_named(play.state, play.move)]
    play.tell("foe_gone", who=[foe.called for foe in leaving], many=len(leaving) > 1)


def give_up(play: Play[FrothState]) -> None:
    """Count foes who give up as beaten (FRO-30)."""
    for foe in (losers := all_named(play.state, play.move)):
        foe.hp = 0
    play.tell("foes_give_up", who=[foe.called for foe in losers])


def level_in(move: Move, default: int) -> int:
    """The level said last (FRO-5)."""
    level = int([default, *move.all("level")][-1])
    if level < 1:
        raise Refused("level_too_low")
    return level


def _find(state: FrothState, said: str) -> FrothFoe | None:
    """Find a foe by name or species, so that with the first goblin gone, "the goblin" is the second."""
    return find_foe(state, said) or next((foe for foe in state.foes.values() if foe.species == said), None)


def _said(move: Move) -> str:
    """The foe named last, as in "rat", "rat minion" or "the second rat"."""
    species = foe_name(" ".join([*move.all("foe")[-1:], *move.texts("suffix")]))
    return _name(species, move.number("nth", 1))


def _name(species: str, number: int) -> str:
    return species if number == 1 else f"{species} {number}"


def _made(move: Move, species: str, number: int = 1, like: FrothFoe | None = None) -> FrothFoe:
    foe = copy.deepcopy(like or READY_MADE.get(species) or FrothFoe(species))
    foe.name, foe.number, foe.level = _name(species, number), number, level_in(move, foe.level)
    foe.type, foe.harmless = [*move.all("type"), foe.type][0], foe.harmless or move.has("harmless")
    foe.hp, foe.conditions = foe.max_hp, []
    return foe
