"""Undo, redo, and putting the last roll right."""

from companion.rules import engine
from companion.seams.events import Event, Refused, event
from companion.seams.moves import Move
from companion.table import switching
from companion.table.table import Table


def undo(table: Table, move: Move) -> None:
    if table.left_story is not None:
        switching.go_to_story(table, table.left_story, undoing=True)
        return
    if not table.history.can_undo:
        raise Refused("nothing_to_undo")
    table.tell("undone", step=_step_name(table))
    table.history.cursor -= 1
    table.mid_step = False
    table.events += table.open_question


def redo(table: Table, move: Move) -> None:
    if not table.history.can_redo:
        raise Refused("nothing_to_redo")
    table.history.cursor += 1
    table.mid_step = False
    table.tell("redone", step=_step_name(table))
    table.events += table.open_question


def correct(table: Table, move: Move) -> None:
    """Play the last step again, as the players meant it."""
    if not (move.has("move") and table.history.can_undo):
        raise Refused("what_to_correct", faces=any(made.has("face") for made in table.history.now.moves))
    table.tell("corrected")
    _replay(table, move.all("move"))


def correct_roller(table: Table, move: Move) -> None:
    """Play the last roll again as another hero's. The same dice come up."""
    moves, hero = list(table.history.now.moves), move.text("hero")
    actions = [index for index, made in enumerate(moves) if not engine.is_answer(table.game, made.intent)]
    if not table.just_rolled or not actions:
        raise Refused("no_roll_yet")
    action = moves[actions[-1]]
    mistaken = action.text("hero") or (table.state.last_roll and table.state.last_roll.hero)
    for index in range(actions[-1], len(moves)):
        slots = moves[index].slots
        swapped = tuple((n, hero if n in ("hero", "roller") and v == mistaken else v) for n, v in slots)
        moves[index] = Move(moves[index].intent, swapped)
    if not action.has("hero"):
        moves[actions[-1]] = action.plus(hero=hero)
    _replay(table, moves)


def more_faces(table: Table, move: Move) -> None:
    """Add the dice of a child who paused: "I got a two... and a five"."""
    *earlier, last = table.history.now.moves or [move]
    if last is move or not table.history.can_undo:
        raise Refused("no_roll_yet")
    side = "against" if last.has("against") else "face"
    more = tuple((side if slot == "face" else slot, value) for slot, value in move.slots)
    _replay(table, [*earlier, Move(last.intent, last.slots + more)])


def pick_die(table: Table, move: Move) -> None:
    """Play the last roll again with another of its dice picked. The same dice come up."""
    moves = list(table.history.now.moves)
    actions = [index for index, made in enumerate(moves) if not engine.is_answer(table.game, made.intent)]
    rollers = [told.facts.get("hero") for told in table.history.now.events if told.kind == "outcome"]
    if not (rollers and actions and table.history.can_undo):
        raise Refused("no_roll_yet")
    if (picker := move.text("hero") or rollers[-1]) not in rollers:
        raise Refused("not_their_roll", hero=picker)
    moves[actions[-1]] = moves[actions[-1]].plus(pick=move.number("pick"), picker=picker)
    _replay(table, moves)


def _replay(table: Table, moves: list[Move]) -> None:
    """Replace the last step. Nothing is said of the moves that are the same, or of a question that has its answer."""
    said_before, heard = list(table.events), table.history.now.moves
    table.history.cursor -= 1
    table.mid_step = False
    for index, move in enumerate(moves):
        answers = engine.is_answer(table.game, move.intent)
        if table.state.question or not answers:
            if answers or tuple(moves[:index]) == heard[:index]:
                table.events = list(said_before)
            table.play(move)


def _step_name(table: Table) -> Event:
    step = table.history.now
    rollers = [told.facts.get("hero") for told in step.events if told.kind == "outcome"]
    if rollers:
        return event("roll_name", hero=rollers[-1])
    first = step.moves[0]
    return event("move_name", intent=first.intent, hero=first.text("hero") or first.text("name") or None)
