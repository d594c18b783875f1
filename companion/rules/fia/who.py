"""Whom a move is about. The slots `hero` and `foe` act; `friend` and `rival` are acted on."""

from companion.rules.fia.state import Character, FiaFoe, FiaHero, FiaState
from companion.rules.foes import find_foe
from companion.rules.game import Play
from companion.seams.events import Event, Refused, event


def named(who: Character) -> Event | str:
    """As it is spoken: "Mimo", "the wolf", "wolf two"."""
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
    """The one named; or else whoever has the turn, or the only hero."""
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
    """Everyone present, after "everyone"."""
    state, heroes = play.state, play.move.texts("hero")
    if play.move.has("everyone") and not state.present:
        raise Refused("nobody_here" if state.party else "no_heroes")
    group = state.present if play.move.has("everyone") else [state.heroes[name] for name in heroes]
    return [*group] or [someone(play)]


def must_be_able(who: Character) -> None:
    """FIA-14 and FIA-27."""
    must_not_be_an_obstacle(who)
    if who.down:
        raise Refused("is_down" if isinstance(who, FiaHero) else "foe_is_down", who=named(who))


def must_not_be_an_obstacle(who: Character) -> None:
    if is_obstacle(who):
        raise Refused("only_an_obstacle", who=named(who))


def must_be_here(who: Character) -> None:
    """FIA-29."""
    if isinstance(who, FiaHero) and who.away:
        raise Refused("is_away", who=who.name)


def _in_slots(play: Play[FiaState], hero_slot: str, foe_slot: str) -> Character | None:
    if hero := play.move.text(hero_slot):
        return play.state.heroes[hero]
    if not (said := play.move.text(foe_slot)):
        return None
    name = numbered(said, play.move.number(f"{foe_slot}_number", 1))
    if not (foe := find_foe(play.state, name)):
        raise Refused("no_such_foe", foe=name)
    return foe
