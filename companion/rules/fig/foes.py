"""Track which foes are in the scene, and how many. They have no scores of their own (FIG-2)."""

from collections.abc import Iterator

from companion import limits
from companion.english.nouns import is_plural, plural
from companion.rules.counts import A_FEW
from companion.rules.fig import tally
from companion.rules.fig.state import FigFoe, FigState
from companion.rules.foes import add_foe, find_foe, foe_name
from companion.rules.game import Play
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move


def appear(play: Play[FigState]) -> None:
    """Add foes to the scene. They join any conflict, and leave its difficulty as it is."""
    state, arrivals = play.state, list(_mentions(play.move))
    for said, count in arrivals:
        foe = _enter(state, said, count, more=True)
        if (conflict := state.conflict) and conflict.against and foe.name not in conflict.against:
            conflict.other_foes.append(foe.name)
    groups = [_counted(foe_name(said), count) for said, count in arrivals]
    play.tell("foes_appear", groups=groups, count=sum(count for _, count in arrivals))


def opponents(play: Play[FigState]) -> list[str]:
    """The foes for a new conflict: those named, who are added to the scene, or else all who are standing."""
    named = [_enter(play.state, said, count, more=False) for said, count in _mentions(play.move)]
    return list(dict.fromkeys(foe.name for foe in named or standing(play.state)))


def give_way(play: Play[FigState]) -> None:
    """Count foes who flee, give up or make friends as beaten. When the last is, the heroes win."""
    conflict = play.state.conflict
    if not conflict or conflict.against:
        _leave(play, beaten=True)
    if conflict and not conflict.against:
        tally.win(play, conflict)


def dismiss(play: Play[FigState]) -> None:
    """Remove foes from the scene. A conflict with no foes left ends with no winner."""
    conflict = play.state.conflict if play.state.conflict and play.state.conflict.against else None
    _leave(play, beaten=False)
    if conflict and not conflict.against:
        play.state.conflict = None
        play.tell("conflict_called_off")


def list_foes(play: Play[FigState]) -> None:
    state = play.state
    asked = [foe for said in play.move.texts("foe") if (foe := find_foe(state, said))]
    if asked and asked[0].beaten:
        play.tell("foe_is_beaten", who=_the(asked[0].name, asked[0].count), count=asked[0].count)
    elif foes := asked or standing(state):
        play.tell("foes_are", groups=[_counted(foe.name, foe.count) for foe in foes])
    elif not state.conflict:
        play.tell("no_foes")


def standing(state: FigState) -> list[FigFoe]:
    return [foe for foe in state.foes.values() if not foe.beaten]


def _mentions(move: Move) -> Iterator[tuple[str, int]]:
    """Yield each foe that the move names, with how many of them."""
    many = None
    for slot, value in move.slots:
        if slot == "many":
            many = value
        elif slot == "foe":
            yield value, many if many is not None else A_FEW if is_plural(value) else 1
            many = None


def _enter(state: FigState, said: str, count: int, *, more: bool) -> FigFoe:
    if not count:
        raise Refused("at_least_one")
    known = find_foe(state, said, arriving=more)
    here = known.count if known and not known.beaten else 0
    if (count := here + count if more else max(here, count)) > limits.FOES:
        raise Refused("too_many_foes", most=limits.FOES)
    return add_foe(state, FigFoe(known.name if known else foe_name(said), count=count))


def _leave(play: Play[FigState], *, beaten: bool) -> None:
    """Take the named foes out of play. A plural with no number is all of them, and no name is every foe."""
    state, mentions = play.state, list(_mentions(play.move))
    for said, count in mentions or [(foe.name, foe.count) for foe in standing(state)]:
        if not (foe := find_foe(state, said)) or (foe.beaten and beaten):
            raise Refused("no_such_foe", name=foe_name(said))
        if is_plural(said) and not play.move.has("many"):
            count = foe.count
        if not 1 <= count <= foe.count:
            raise Refused("not_so_many", group=_counted(foe.name, foe.count))
        who = _the(foe.name, count) if count == foe.count else _counted(foe.name, count)
        play.tell("foes_beaten" if beaten else "foes_gone", who=who, count=count)
        if count < foe.count:
            foe.count -= count
        else:
            _remove(state, foe, beaten=beaten)
    if not play.events:
        raise Refused("no_foes")


def _remove(state: FigState, foe: FigFoe, *, beaten: bool) -> None:
    foe.beaten = True
    if not beaten:
        del state.foes[foe.name]
    if state.conflict:
        state.conflict.set_against([name for name in state.conflict.against if name != foe.name])


def _counted(name: str, count: int) -> Event:
    return event("group", word=plural(name) if count > 1 else name, count=count, many=count > 1)


def _the(name: str, count: int) -> Event:
    return event("the", item=plural(name) if count > 1 else name)
