"""Work out whom a move names. The slots `hero` and `foe` act; `friend` and `rival` are acted on."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from companion.english.nouns import is_plural, plural
from companion.rules.fia.state import Character, FiaFoe, FiaHero, FiaState
from companion.rules.foes import find_foe, foe_name
from companion.rules.game import Play
from companion.rules.party import but_excepted
from companion.shared_types.events import Event, Refused, event


def named(who: Character) -> Event | str:
    """A character's name as it is spoken: "Mimo", "the wolf", "wolf two"."""
    if isinstance(who, FiaHero):
        return who.name
    kind, _, number = who.name.rpartition(" ")
    return event("numbered", kind=kind, number=int(number)) if is_numbered(who.name) else event("the", item=who.name)


def numbered(kind: str, number: int) -> str:
    """The key of one of several foes of a kind: "wolf", "wolf 2", "wolf 3"."""
    return kind if number == 1 else f"{kind} {number}"


def is_numbered(name: str) -> bool:
    return " " in name and name.split()[-1].isdecimal()


def is_obstacle(who: Character) -> bool:
    return isinstance(who, FiaFoe) and who.obstacle


def actor(play: Play[FiaState]) -> Character | None:
    """Who is acting: the one named, or else whoever has the turn, or the only hero."""
    if who := _in_slots(play, "hero", "foe"):
        return who
    name = play.state.whose_turn or play.actor()
    return play.state[name] if name else None


def someone(play: Play[FiaState]) -> Character:
    if not (who := actor(play)):
        raise Refused("which_hero")
    return who


def target(play: Play[FiaState]) -> Character | None:
    return _in_slots(play, "friend", "rival")


def all_named(play: Play[FiaState]) -> list[Character]:
    """Everyone that a move is about: the heroes or foes named, all present for "everyone", or else the actor."""
    state, heroes = play.state, play.move.texts("hero")
    if play.move.has("everyone") and not state.present:
        raise Refused("nobody_here" if state.party else "no_heroes")
    group = (
        but_excepted(play.move, state.present) if play.move.has("everyone") else [state.heroes[name] for name in heroes]
    )
    return [*group] or [*foes_named(play)] or [someone(play)]


def foes_named(play: Play[FiaState]) -> list[FiaFoe]:
    """The foes that a move names. "The wolves" are those who are still a threat, or `many` of them."""
    found: list[FiaFoe] = []
    before: dict[str, int] = {}
    for slot, value in play.move.slots:
        if slot in ("many", "foe_number"):
            before[slot] = value
        elif slot == "foe":
            foe = _foe(play.state, value, before.get("foe_number", 1))
            several = is_plural(value) and "foe_number" not in before
            group = (pack(play.state, foe.name, threats=True) or pack(play.state, foe.name)) if several else [foe]
            if not 1 <= (many := before.get("many", len(group))) <= len(group):
                raise Refused("not_so_many", count=len(group))
            found += [each for each in group[-many:] if each not in found]
            before = {}
    return found


def pack(state: FiaState, kind: str, *, threats: bool = False) -> list[FiaFoe]:
    """All the foes of one kind, or only those who are still a threat."""
    return [foe for foe in (state.threats if threats else state.foes.values()) if kind_of(foe.name) == kind]


def kind_of(name: str) -> str:
    return name.rpartition(" ")[0] if is_numbered(name) else name


def together(foes: Sequence[FiaFoe]) -> list[Event | str]:
    """Foes' names as they are spoken, with several of a kind counted: "three wolves and the ogre"."""
    kinds = Counter(kind_of(foe.name) for foe in foes)
    firsts = {kind_of(foe.name): foe for foe in reversed(foes)}
    return [
        event("several", count=count, word=plural(kind)) if count > 1 else named(firsts[kind])
        for kind, count in kinds.items()
    ]


def must_be_able(who: Character) -> None:
    """Refuse the move if the character is an obstacle, or is down (FIA-14 and FIA-27)."""
    must_not_be_an_obstacle(who)
    if who.down:
        raise Refused("is_down" if isinstance(who, FiaHero) else "foe_is_down", who=named(who))


def must_not_be_an_obstacle(who: Character) -> None:
    if is_obstacle(who):
        raise Refused("only_an_obstacle", who=named(who))


def must_be_here(who: Character) -> None:
    """Refuse the move if the hero is away from the party (FIA-29)."""
    if isinstance(who, FiaHero) and who.away:
        raise Refused("is_away", who=who.name)


def _in_slots(play: Play[FiaState], hero_slot: str, foe_slot: str) -> Character | None:
    if hero := play.move.text(hero_slot):
        return play.state.heroes[hero]
    if not (said := play.move.text(foe_slot)):
        return None
    state, number = play.state, play.move.number(f"{foe_slot}_number")
    foe = _foe(state, said, number or 1)
    if number or not (is_plural(said) or (foe_slot == "rival" and foe not in state.threats)):
        return foe
    # Of "the wolves", the one whose turn has come acts. Once the wolf is down, "the wolf" to attack is the next one.
    others = pack(state, foe.name, threats=True) or [foe]
    combat = state.combat if foe_slot == "foe" else None
    due = [*([] if combat.acted else [combat.turn]), *chain(*combat.waiting)] if combat else []
    return next((other for name in due for other in others if other.name == name), others[0])


def _foe(state: FiaState, said: str, number: int) -> FiaFoe:
    name = said if number == 1 else numbered(foe_name(said), number)
    if not (foe := find_foe(state, name)):
        raise Refused("no_such_foe", foe=name)
    return foe
