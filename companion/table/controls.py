"""The commands that are about the companion, and no part of any game."""

from collections.abc import Callable, Mapping

from companion.seams.events import Refused, Unconfirmed, event
from companion.seams.moves import CORRECT, Move
from companion.table import second_thoughts, switching
from companion.table.table import Table

_VOLUMES = (0.25, 0.35, 0.5, 0.7, 1.0, 1.4, 2.0)


def pause(table: Table, move: Move) -> None:
    table.household.paused = True
    table.tell("paused")


def resume(table: Table, move: Move) -> None:
    table.household.paused = False
    table.tell("resumed")
    table.events += table.open_question


def switch_game(table: Table, move: Move) -> None:
    table.household.paused = False
    switching.switch_game(table, move)


def change_volume(table: Table, move: Move) -> None:
    now, louder = table.household.volume, move.intent == "louder"
    further = [volume for volume in _VOLUMES if (volume > now if louder else volume < now)]
    if not further:
        raise Refused("loudest" if louder else "quietest")
    table.household.volume = min(further) if louder else max(further)
    table.tell("volume_changed", louder=louder)


def repeat(table: Table, move: Move) -> None:
    """What to say if nothing has been said since starting. Otherwise the last reply is given word for word."""
    table.events += table.open_question or [event("nothing_to_repeat")]


def switch_off(table: Table, move: Move) -> None:
    if not move.has("confirmed"):
        raise Unconfirmed("really_switch_off")
    table.tell("switching_off")


CONTROLS: Mapping[str, Callable[[Table, Move], None]] = {
    "undo": second_thoughts.undo,
    "redo": second_thoughts.redo,
    CORRECT: second_thoughts.correct,
    "correct_roller": second_thoughts.correct_roller,
    "more_faces": second_thoughts.more_faces,
    "switch_game": switch_game,
    "new_game": switching.new_game,
    "new_story": switching.new_story,
    "switch_story": switching.switch_story,
    "unknown_story": switching.unknown_story,
    "list_stories": switching.list_stories,
    "pause": pause,
    "resume": resume,
    "louder": change_volume,
    "quieter": change_volume,
    "repeat": repeat,
    "switch_off": switch_off,
    "goodbye": lambda table, move: table.tell("goodbye"),
    "stop": lambda table, move: table.tell("stopped"),
}
