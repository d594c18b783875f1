"""Play a breath's moves on a draft of the table, and keep it if none is refused."""

from companion.dialogue import doubts, egg_timer, pronouns, trouble
from companion.dialogue.doubts import Doubt
from companion.dialogue.replying import Answer, ask, reply
from companion.dialogue.signals import Save, Say
from companion.dialogue.state import Turn
from companion.rules import engine
from companion.rules.state import FACES
from companion.seams.events import Event, Refused, Unconfirmed, event
from companion.seams.grammar import TALK
from companion.seams.moves import CORRECT, Move
from companion.seams.verdict import Stranger, Understood
from companion.story.memory import WHICH_WORD
from companion.story.narrator import plays
from companion.table.controls import CONTROLS
from companion.table.sayable import sayable_at
from companion.table.table import Table

CLEARING_UP = ("yes", "no", "pick_name")

_TRAVELLING = ("undo", "redo", "switch_game", "new_game", "new_story", "switch_story")
"""These change which step is in force, and make none that could be put right."""
_WAKING = ("resume", "switch_game")


def handlers(table: Table) -> dict[str, object]:
    """What deals with each intent, for the catalogue to check."""
    own: dict[str, object] = {
        **dict.fromkeys(CLEARING_UP, _clear_up),
        "are_you_there": _play,
        FACES: engine.apply,
        TALK: None,
    }
    own |= dict.fromkeys(egg_timer.INTENTS, egg_timer.told)
    return {**engine.handlers(table.game), **plays.INTENTS, **table.shelf.storyteller.intents, **CONTROLS, **own}


def attempt(turn: Turn, moves: tuple[Move, ...]) -> Answer:
    draft, doubt, first = turn.state.table.draft(), turn.attention.doubt, moves[0]
    if doubt and first.intent in (*CLEARING_UP, "undo"):
        if not (moves := (*_clear_up(doubt, first, draft), *moves[1:])):
            return reply(turn, "act", first.intent, [event("never_mind"), *draft.open_question])
    elif doubt and first.intent == "repeat":
        return reply(turn, "act", first.intent, [doubt.prompt], doubt=doubt)
    elif doubt and doubt.kind == WHICH_WORD and first.has("old") and not first.has("new"):
        moves = (first.plus(new=doubt.moves[0].text("new") or doubt.moves[0].text("text")),)
    if unclear := doubts.unclear_name(moves, amid_answers=bool(turn.state.sayable.context["leading"])):
        return ask(turn, unclear)
    moves = _with_second_thoughts(draft, moves)
    correcting = moves[0].intent == CORRECT
    for index, made in enumerate(moves[:1] if correcting else moves):
        try:
            _play(turn, draft, made.plus(move=list(moves[1:])) if correcting else made)
        except Unconfirmed as drastic:
            confirmed = (*moves[:index], made.plus(confirmed=True), *moves[index + 1 :])
            return ask(turn, Doubt("confirm" if made.intent in plays.INTENTS else "really", drastic.event, confirmed))
        except Refused as refusal:
            if refusal.event.kind == WHICH_WORD:
                return ask(turn, Doubt(WHICH_WORD, refusal.event, (made,)))
            if not correcting and (lacking := doubts.missing_name(refusal.event, moves, index)):
                return ask(turn, lacking)
            events = [refusal.event, event("did_none")] if len(moves) > 1 and not correcting else [refusal.event]
            return reply(turn, "refuse", made.intent, events)
    _keep(turn, draft, moves)
    return reply(turn, "act", moves[-1].intent, [*draft.events, *_heed(turn, moves[-1], draft.events)], done=moves)


def speak_up(turn: Turn, move: Move) -> Say:
    """Play a move that nobody asked for."""
    draft = turn.state.table.draft()
    draft.play(move)
    _keep(turn, draft, (move,))
    return reply(turn, "ask", move.intent, draft.events, done=(move,))[1]


def _with_second_thoughts(table: Table, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """A correction plays the last step again. Another kind of move undoes it aloud, and a mere request leaves it."""
    rest = tuple(made for made in moves if made.intent != CORRECT)
    if len(rest) in (0, len(moves)):
        return moves
    if rest[-1].intent in (made.intent for made in table.history.now.moves):
        return (Move(CORRECT), *rest)
    return (Move("undo"), *rest) if rest[-1].intent in table.game.moves else rest


def _clear_up(doubt: Doubt, answer: Move, draft: Table) -> tuple[Move, ...]:
    if answer.intent == "pick_name":
        if isinstance(doubt.unclear, Stranger) and doubt.prompt.facts["name"]:
            draft.household.aliases[doubt.unclear.lower()] = answer.text("hero")
        moves = doubt.on_name(answer.text("hero") or answer.text("name"))
        return (Move("play_as").plus(hero=answer.text("hero")), *moves) if answer.has("mine") else moves
    if answer.intent == "yes":
        draft.household.aliases.update(doubt.spellings)
        return doubt.on_yes()
    return ()


def _play(turn: Turn, draft: Table, move: Move) -> None:
    if move.intent in trouble.ASKING_FOR_THE_GAME:
        draft.household.hushed = False
    if move.intent == "are_you_there":
        draft.tell("here_but_resting" if draft.household.paused or turn.attention.asleep else "here")
    elif move.intent in egg_timer.INTENTS:
        draft.events.append(egg_timer.told(turn, move))
    elif move.intent == "switch_off" and not turn.state.rig.may_switch_off:
        raise Refused("may_not_switch_off")
    else:
        CONTROLS.get(move.intent, Table.play)(draft, move)


def _keep(turn: Turn, draft: Table, moves: tuple[Move, ...]) -> None:
    state, mind = turn.state, turn.attention
    if draft.differs_from(state.table):
        turn.do(Save(draft))
    sentence = mind.last_meant.sentence if mind.last_meant else ""
    if moves[-1].intent not in _TRAVELLING and draft.history.now is not state.table.history.now:
        mind.last_meant = Understood((Move(CORRECT), *draft.history.now.moves), sentence)
    state.table, state.sayable = draft, sayable_at(draft, state.sayable)
    pronouns.note_moves(turn, moves, draft.events)
    for made in moves:
        egg_timer.heed(turn, made)


def _heed(turn: Turn, move: Move, told: list[Event]) -> list[Event]:
    """Fall asleep or wake, and end a lesson once its roll is made."""
    mind, events = turn.attention, []
    if mind.teaching and any(each.kind == "outcome" for each in told):
        mind.teaching = False
        events.append(event("lesson"))
    if move.intent == "how_to_play":
        mind.teaching = True
    elif move.intent in _WAKING:
        mind.asleep = False
    elif move.intent == "goodbye" and turn.state.rig.microphone:
        mind.asleep = True
        events.append(event("asleep"))
    return events
