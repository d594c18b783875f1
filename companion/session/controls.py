"""The commands that are about the companion, and no part of any game."""

from collections.abc import Callable, Mapping

from companion.rules.events import Refused, Unconfirmed
from companion.rules.moves import Move
from companion.session import second_thoughts, switching
from companion.session.sitting import Sitting

_VOLUMES = (0.25, 0.35, 0.5, 0.7, 1.0, 1.4, 2.0)


def pause(sitting: Sitting, move: Move) -> None:
    sitting.household.paused = True
    sitting.tell("paused")


def resume(sitting: Sitting, move: Move) -> None:
    sitting.household.paused = False
    sitting.tell("resumed")
    if question := sitting.state.question:
        sitting.events.append(question.prompt)


def switch_game(sitting: Sitting, move: Move) -> None:
    sitting.household.paused = False
    switching.switch_game(sitting, move)


def change_volume(sitting: Sitting, move: Move) -> None:
    now, louder = sitting.household.volume, move.intent == "louder"
    further = [volume for volume in _VOLUMES if (volume > now if louder else volume < now)]
    if not further:
        raise Refused("loudest" if louder else "quietest")
    sitting.household.volume = min(further) if louder else max(further)
    sitting.tell("volume_changed", louder=louder)


def repeat(sitting: Sitting, move: Move) -> None:
    """What to say if nothing has been said since starting. Otherwise the last reply is given word for word."""
    if question := sitting.state.question:
        sitting.events.append(question.prompt)
    else:
        sitting.tell("nothing_to_repeat")


def switch_off(sitting: Sitting, move: Move) -> None:
    if not move.has("confirmed"):
        raise Unconfirmed("really_switch_off")
    sitting.tell("switching_off")


CONTROLS: Mapping[str, Callable[[Sitting, Move], None]] = {
    "undo": second_thoughts.undo,
    "redo": second_thoughts.redo,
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
    "goodbye": lambda sitting, move: sitting.tell("goodbye"),
    "stop": lambda sitting, move: sitting.tell("stopped"),
}
