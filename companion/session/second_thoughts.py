"""Undo, redo, and putting the last roll right."""

from companion.rules import engine
from companion.rules.events import Event, Refused, event
from companion.rules.moves import Move
from companion.session import switching
from companion.session.sitting import Sitting


def undo(sitting: Sitting, move: Move) -> None:
    if sitting.left_story is not None:
        return switching.go_to_story(sitting, sitting.left_story, undoing=True)
    if not sitting.history.can_undo:
        raise Refused("nothing_to_undo")
    sitting.tell("undone", step=_step_name(sitting))
    sitting.history.cursor -= 1
    sitting.mid_step = False
    return _ask_again(sitting)


def redo(sitting: Sitting, move: Move) -> None:
    if not sitting.history.can_redo:
        raise Refused("nothing_to_redo")
    sitting.history.cursor += 1
    sitting.mid_step = False
    sitting.tell("redone", step=_step_name(sitting))
    _ask_again(sitting)


def correct_roller(sitting: Sitting, move: Move) -> None:
    """Play the last roll again as another hero's. The same dice come up."""
    moves, hero = list(sitting.history.now.moves), move.text("hero")
    actions = [index for index, made in enumerate(moves) if not engine.is_answer(sitting.game, made.intent)]
    if not sitting.just_rolled or not actions:
        raise Refused("no_roll_yet")
    action = moves[actions[-1]]
    mistaken = action.text("hero") or (sitting.state.last_roll and sitting.state.last_roll.hero)
    for index in range(actions[-1], len(moves)):
        slots = moves[index].slots
        swapped = tuple((n, hero if n in ("hero", "roller") and v == mistaken else v) for n, v in slots)
        moves[index] = Move(moves[index].intent, swapped)
    if not action.has("hero"):
        moves[actions[-1]] = action.plus(hero=hero)
    _replay(sitting, moves)


def more_faces(sitting: Sitting, move: Move) -> None:
    """Add the dice of a child who paused: "I got a two... and a five"."""
    *earlier, last = sitting.history.now.moves or [move]
    if last is move or not sitting.history.can_undo:
        raise Refused("no_roll_yet")
    side = "against" if last.has("against") else "face"
    more = tuple((side if slot == "face" else slot, value) for slot, value in move.slots)
    _replay(sitting, [*earlier, Move(last.intent, last.slots + more)])


def _replay(sitting: Sitting, moves: list[Move]) -> None:
    """Replace the last step. Only its last move is spoken, since the rest has been heard."""
    said_before = list(sitting.events)
    sitting.history.cursor -= 1
    sitting.mid_step = False
    for move in moves:
        if sitting.state.question or not engine.is_answer(sitting.game, move.intent):
            sitting.events = list(said_before)
            sitting.play(move)


def _step_name(sitting: Sitting) -> Event:
    step = sitting.history.now
    rollers = [told.facts.get("hero") for told in step.events if told.kind == "outcome"]
    if rollers:
        return event("roll_name", hero=rollers[-1])
    first = step.moves[0]
    return event("move_name", intent=first.intent, hero=first.text("hero") or first.text("name") or None)


def _ask_again(sitting: Sitting) -> None:
    if question := sitting.state.question:
        sitting.events.append(question.prompt)
