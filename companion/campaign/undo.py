"""Undo, redo, and putting the last roll right."""

from companion.campaign import earlier_steps, switching
from companion.campaign.campaign import Campaign
from companion.rules import engine
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move


def undo(campaign: Campaign, move: Move) -> None:
    if campaign.left_story is not None:
        switching.go_to_story(campaign, campaign.left_story, undoing=True)
        return
    if not campaign.history.can_undo:
        raise Refused("nothing_to_undo")
    campaign.tell("undone", step=_step_name(campaign))
    campaign.history.cursor -= 1
    campaign.mid_step = False
    campaign.events += campaign.open_question


def redo(campaign: Campaign, move: Move) -> None:
    if not campaign.history.can_redo:
        raise Refused("nothing_to_redo")
    campaign.history.cursor += 1
    campaign.mid_step = False
    campaign.tell("redone", step=_step_name(campaign))
    campaign.events += campaign.open_question


def correct(campaign: Campaign, move: Move) -> None:
    """Play the last step again, as the players meant it."""
    if not (move.has("move") and campaign.history.can_undo):
        raise Refused("what_to_correct", faces=any(made.has("face") for made in campaign.history.now.moves))
    campaign.tell("corrected")
    _replay(campaign, move.all("move"))


def correct_roller(campaign: Campaign, move: Move) -> None:
    """Play the last roll again as another hero's. The same dice come up."""
    moves, hero = list(campaign.history.now.moves), move.text("hero")
    actions = [index for index, made in enumerate(moves) if not engine.is_answer(campaign.game, made.intent)]
    if not campaign.just_rolled or not actions:
        raise Refused("no_roll_yet")
    action = moves[actions[-1]]
    mistaken = action.text("hero") or (campaign.state.last_roll and campaign.state.last_roll.hero)
    for index in range(actions[-1], len(moves)):
        slots = moves[index].slots
        swapped = tuple((n, hero if n in ("hero", "roller") and v == mistaken else v) for n, v in slots)
        moves[index] = Move(moves[index].intent, swapped)
    if not action.has("hero"):
        moves[actions[-1]] = action.plus(hero=hero)
    _replay(campaign, moves)


def more_faces(campaign: Campaign, move: Move) -> None:
    """Add the dice of a child who paused: "I got a two... and a five"."""
    *earlier, last = campaign.history.now.moves or [move]
    if last is move or not campaign.history.can_undo:
        raise Refused("no_roll_yet")
    side = "against" if last.has("against") else "face"
    more = tuple((side if slot == "face" else slot, value) for slot, value in move.slots)
    _replay(campaign, [*earlier, Move(last.intent, last.slots + more)])


def pick_die(campaign: Campaign, move: Move) -> None:
    """Play the last roll again with another of its dice picked. The same dice come up."""
    moves = list(campaign.history.now.moves)
    actions = [index for index, made in enumerate(moves) if not engine.is_answer(campaign.game, made.intent)]
    rollers = [told.facts.get("hero") for told in campaign.history.now.events if told.kind == "outcome"]
    if not (rollers and actions and campaign.history.can_undo):
        raise Refused("no_roll_yet")
    if (picker := move.text("hero") or rollers[-1]) not in rollers:
        raise Refused("not_their_roll", hero=picker)
    moves[actions[-1]] = moves[actions[-1]].plus(pick=move.number("pick"), picker=picker)
    _replay(campaign, moves)


def _replay(campaign: Campaign, moves: list[Move]) -> None:
    """Replace the last step. Nothing is said of the moves that are the same, or of a question that has its answer."""
    said_before, heard = list(campaign.events), campaign.history.now.moves
    campaign.history.cursor -= 1
    campaign.mid_step = False
    for index, move in enumerate(moves):
        answers = engine.is_answer(campaign.game, move.intent)
        if campaign.state.question or not answers:
            if answers or tuple(moves[:index]) == heard[:index]:
                campaign.events = list(said_before)
            (earlier_steps.extra_die if move.intent == "extra_die" else Campaign.play)(campaign, move)


def _step_name(campaign: Campaign) -> Event:
    step = campaign.history.now
    rollers = [told.facts.get("hero") for told in step.events if told.kind == "outcome"]
    if rollers and step.moves[0].intent != "extra_die":
        return event("roll_name", hero=rollers[-1])
    first = step.moves[0]
    return event("move_name", intent=first.intent, hero=first.text("hero") or first.text("name") or None)
