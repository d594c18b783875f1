"""The commands that are about the companion, and no part of any game."""

from collections.abc import Callable, Mapping

from companion.seams.events import Refused, Unconfirmed, event
from companion.seams.moves import CORRECT, Move
from companion.table import amending, second_thoughts, switching
from companion.table.kit import KIT
from companion.table.table import Table

_VOLUMES = (0.25, 0.35, 0.5, 0.7, 1.0, 1.4, 2.0)
_PACES = (0.7, 0.85, 1.0, 1.15, 1.3)


def pause(table: Table, move: Move) -> None:
    table.household.paused = True
    table.tell("paused")


def resume(table: Table, move: Move) -> None:
    table.household.paused = False
    table.tell("resumed")
    table.events += table.open_question


def stop_for_trouble(table: Table, move: Move) -> None:
    table.household.hushed = True
    table.tell("fetch_a_grown_up", frightened=move.text("trouble") == "fright")


def switch_game(table: Table, move: Move) -> None:
    table.household.paused = False
    switching.switch_game(table, move)


def change_volume(table: Table, move: Move) -> None:
    louder = move.intent == "louder"
    if not (volume := _next_notch(_VOLUMES, table.household.volume, up=louder)):
        raise Refused("loudest" if louder else "quietest")
    table.household.volume = volume
    table.tell("volume_changed", louder=louder)


def set_volume(table: Table, move: Move) -> None:
    if not 1 <= (notch := move.number("notch", 0)) <= len(_VOLUMES):
        raise Refused("no_such_volume", most=len(_VOLUMES))
    table.household.volume = _VOLUMES[notch - 1]
    table.tell("volume_set", notch=notch, most=len(_VOLUMES))


def change_pace(table: Table, move: Move) -> None:
    faster = move.intent == "faster"
    if pace := _next_notch(_PACES, table.household.pace, up=faster):
        table.household.pace = pace
        table.tell("pace_changed", faster=faster)
    else:
        table.tell("fastest" if faster else "slowest")


def _next_notch(notches: tuple[float, ...], now: float, *, up: bool) -> float | None:
    if up:
        return min((notch for notch in notches if notch > now), default=None)
    return max((notch for notch in notches if notch < now), default=None)


def repeat(table: Table, move: Move) -> None:
    """What to say if nothing has been said since starting. Otherwise the last reply is given word for word."""
    table.events += table.open_question or [event("nothing_to_repeat")]


def goodbye(table: Table, move: Move) -> None:
    table.under_way = False
    table.tell("goodbye")


def switch_off(table: Table, move: Move) -> None:
    if not move.has("confirmed"):
        raise Unconfirmed("really_switch_off")
    table.tell("switching_off")


CONTROLS: Mapping[str, Callable[[Table, Move], None]] = {
    **KIT,
    "undo": second_thoughts.undo,
    "redo": second_thoughts.redo,
    CORRECT: second_thoughts.correct,
    "amend_note": amending.amend,
    "creation_correct": amending.correct_answer,
    "correct_roller": second_thoughts.correct_roller,
    "more_faces": second_thoughts.more_faces,
    "pick_die": second_thoughts.pick_die,
    "switch_game": switch_game,
    "new_game": switching.new_game,
    "new_story": switching.new_story,
    "switch_story": switching.switch_story,
    "unknown_story": switching.unknown_story,
    "list_stories": switching.list_stories,
    "real_trouble": stop_for_trouble,
    "pause": pause,
    "resume": resume,
    "louder": change_volume,
    "quieter": change_volume,
    "set_volume": set_volume,
    "faster": change_pace,
    "slower": change_pace,
    "repeat": repeat,
    "switch_off": switch_off,
    "goodbye": goodbye,
    "stop": lambda table, move: table.tell("stopped"),
}
