"""Answer one utterance: doubt it or play it, and say what happened."""

from companion import limits
from companion.dialogue import attention, doubts
from companion.dialogue.doubts import Doubt
from companion.dialogue.signals import Decided, Decision, Save, Say
from companion.dialogue.state import Turn
from companion.rules import engine
from companion.rules.state import FACES
from companion.seams.events import Event, Refused, Unconfirmed, event
from companion.seams.grammar import TALK
from companion.seams.moves import Move
from companion.seams.verdict import Stranger, Verdict
from companion.table.controls import CONTROLS
from companion.table.sayable import sayable_at
from companion.table.table import Table

Answer = tuple[Decided, Say | None]

_SOUNDS = {"act": "done", "ask": "ask", "refuse": "refuse"}
_CLEARING_UP = ("yes", "no", "pick_name")
_WAKING = ("resume", "switch_game")


def handlers(table: Table) -> dict[str, object]:
    """What deals with each intent, for the catalogue to check."""
    own = {**dict.fromkeys(_CLEARING_UP, _clear_up), "are_you_there": _play, FACES: engine.apply, TALK: answer}
    return {**engine.handlers(table.game), **table.shelf.storyteller.intents, **CONTROLS, **own}


def greet(turn: Turn) -> Say:
    table = turn.state.table
    if table.household.paused:
        events = [event("hello_paused")]
    elif table.history.cursor == 0:
        events = [event("hello", game=table.game.name)]
    else:
        recap = table.shelf.storyteller.recap(table.draft().stage())
        events = [event("hello_again", game=table.game.name), *recap, *table.open_question]
    attention.note_reply(turn)
    turn.attention.last_said = Say(tuple(events), "hello", turn.state.seed)
    return turn.attention.last_said


def answer(turn: Turn, verdict: Verdict) -> Answer:
    if verdict.decision == "ignore" or not verdict.understood:
        return attention.overhear(turn), Say((), "near_miss") if verdict.near_miss and not turn.state.resting else None
    moves = doubts.moves_in(verdict.understood)
    too_late = moves[0].intent in _CLEARING_UP and not turn.attention.doubt
    if too_late or attention.is_repeat(turn, moves):
        return Decided("ignore"), None
    if len(moves) > limits.COMMANDS:
        return _reply(turn, "refuse", moves[-1].intent, [event("too_much_at_once")])
    if _answers_a_stale_question(turn, moves[0]):
        return _reply(turn, "ask", moves[0].intent, [event("as_i_was_saying"), *turn.state.table.open_question])
    if verdict.decision == "ask" and not doubts.unclear_name(moves):
        return _ask(turn, doubts.did_you_say(verdict.understood))
    return _attempt(turn, moves)


def _attempt(turn: Turn, moves: tuple[Move, ...]) -> Answer:
    """The moves are played on a draft of the table, which is kept only if none of them is refused."""
    draft, doubt, first = turn.state.table.draft(), turn.attention.doubt, moves[0]
    if doubt and first.intent in (*_CLEARING_UP, "undo"):
        if not (moves := (*_clear_up(doubt, first, draft), *moves[1:])):
            return _reply(turn, "act", first.intent, [event("never_mind"), *draft.open_question])
    elif doubt and first.intent == "repeat":
        return _reply(turn, "act", first.intent, [doubt.prompt], doubt=doubt)
    if unclear := doubts.unclear_name(moves):
        return _ask(turn, unclear)
    for index, move in enumerate(moves):
        try:
            _play(turn, draft, move)
        except Unconfirmed as drastic:
            confirmed = (*moves[:index], move.plus(confirmed=True), *moves[index + 1 :])
            return _ask(turn, Doubt("really", drastic.event, confirmed))
        except Refused as refusal:
            events = [refusal.event, event("did_none")] if len(moves) > 1 else [refusal.event]
            return _reply(turn, "refuse", move.intent, events)
    _keep(turn, draft)
    return _reply(turn, "act", moves[-1].intent, [*draft.events, *_heed(turn, moves[-1], draft.events)], done=moves)


def _clear_up(doubt: Doubt, answer: Move, draft: Table) -> tuple[Move, ...]:
    if answer.intent == "pick_name":
        if isinstance(doubt.unclear, Stranger):
            draft.household.aliases[doubt.unclear.lower()] = answer.text("hero")
        return doubt.on_name(answer.text("hero"))
    if answer.intent == "yes":
        draft.household.aliases.update(doubt.spellings)
        return doubt.on_yes()
    return ()


def _play(turn: Turn, draft: Table, move: Move) -> None:
    if move.intent == "are_you_there":
        draft.tell("here_but_resting" if draft.household.paused or turn.attention.asleep else "here")
    elif move.intent == "switch_off" and not turn.state.rig.may_switch_off:
        raise Refused("may_not_switch_off")
    else:
        CONTROLS.get(move.intent, Table.play)(draft, move)


def _keep(turn: Turn, draft: Table) -> None:
    state = turn.state
    if draft.differs_from(state.table):
        turn.do(Save(draft))
    state.table, state.sayable = draft, sayable_at(draft, state.sayable)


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


def _answers_a_stale_question(turn: Turn, move: Move) -> bool:
    if not (attention.has_drifted(turn) and move.has("text")):
        return False
    question = turn.state.table.state.question
    return question is not None and question.free_text and engine.is_answer(turn.state.table.game, move.intent)


def _ask(turn: Turn, doubt: Doubt) -> Answer:
    return _reply(turn, "ask", doubt.moves[-1].intent, [doubt.prompt], doubt=doubt)


def _reply(
    turn: Turn,
    decision: Decision,
    intent: str,
    events: list[Event],
    done: tuple[Move, ...] = (),
    doubt: Doubt | None = None,
) -> Answer:
    attention.note_reply(turn, done, doubt)
    turn.state.seed += 1
    say = Say(tuple(events), _SOUNDS[decision], turn.state.seed)
    if intent == "repeat" and decision == "act":
        say = turn.attention.last_said or say
    if intent != "stop":
        turn.attention.last_said = say
    return Decided(decision, intent), say
