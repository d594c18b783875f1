"""Answer one utterance: doubt it or play it, and say what happened."""

from companion import limits
from companion.dialogue import attention, doubts, egg_timer, misses, pronouns
from companion.dialogue.doubts import Doubt
from companion.dialogue.signals import Decided, Decision, Save, Say
from companion.dialogue.state import Turn
from companion.rules import engine
from companion.rules.state import FACES
from companion.seams.events import Event, Refused, Unconfirmed, event
from companion.seams.grammar import TALK
from companion.seams.moves import CORRECT, Move
from companion.seams.verdict import Stranger, Understood, Verdict
from companion.story.narrator import plays
from companion.table.controls import CONTROLS
from companion.table.sayable import sayable_at
from companion.table.table import Table

Answer = tuple[Decided, Say | None]

_SOUNDS = {"act": "done", "ask": "ask", "refuse": "refuse"}
_CLEARING_UP = ("yes", "no", "pick_name")
_REPLAYING = ("correct_roller", "more_faces")
_WAKING = ("resume", "switch_game")


def handlers(table: Table) -> dict[str, object]:
    """What deals with each intent, for the catalogue to check."""
    own = {**dict.fromkeys(_CLEARING_UP, _clear_up), "are_you_there": _play, FACES: engine.apply, TALK: answer}
    own |= dict.fromkeys(egg_timer.INTENTS, egg_timer.told)
    return {**engine.handlers(table.game), **plays.INTENTS, **table.shelf.storyteller.intents, **CONTROLS, **own}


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
        return _miss(turn, verdict)
    if pronouns.is_about_someone_else(turn, verdict, moves := doubts.moves_in(verdict.understood)):
        return overhear(turn, verdict), None
    moves = pronouns.resolved(turn, verdict, moves)
    too_late = moves[0].intent in _CLEARING_UP and not turn.attention.doubt
    if too_late or attention.is_repeat(turn, moves):
        return Decided("ignore"), None
    if len(moves) > limits.COMMANDS:
        return _reply(turn, "refuse", moves[-1].intent, [event("too_much_at_once")])
    if moves[0].intent in plays.FREE_ANSWERS and attention.has_wandered_off(turn):
        return overhear(turn, verdict), None
    if _answers_a_stale_question(turn, moves[0]):
        return _reply(turn, "ask", moves[0].intent, [event("as_i_was_saying"), *turn.state.table.open_question])
    if moves[0].intent not in _CLEARING_UP:
        before = turn.attention.last_meant if moves[0].intent == CORRECT else None
        turn.attention.last_meant = Understood(moves, (before or verdict.understood).sentence)
    if verdict.decision == "ask" and not doubts.unclear_name(moves):
        return _ask(turn, doubts.did_you_say(verdict.understood, moves))
    return _attempt(turn, moves)


def overhear(turn: Turn, verdict: Verdict) -> Decided:
    pronouns.note_talk(turn, verdict.mention)
    turn.attention.request = misses.request_in(verdict)
    return attention.overhear(turn)


def _miss(turn: Turn, verdict: Verdict) -> Answer:
    if not misses.is_meant_for_it(turn, verdict):
        return overhear(turn, verdict), Say((), "near_miss") if verdict.near_miss and not turn.state.resting else None
    events, doubt = misses.apology(turn, verdict)
    said, guessing = turn.attention.last_said, doubt not in (None, turn.attention.doubt)
    answer = _reply(turn, "ask", doubt.moves[-1].intent if doubt else None, events, doubt=doubt)
    turn.attention.asked, turn.attention.request = guessing, misses.request_in(verdict)
    turn.attention.last_said = said  # "say that again" is not after the apology
    return answer


def speak_up(turn: Turn, move: Move) -> Say:
    """Play a move that nobody asked for."""
    draft = turn.state.table.draft()
    draft.play(move)
    _keep(turn, draft, (move,))
    return _reply(turn, "ask", move.intent, draft.events, done=(move,))[1]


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
    correcting = moves[0].intent == CORRECT
    for index, made in enumerate(moves[:1] if correcting else moves):
        try:
            _play(turn, draft, made.plus(move=list(moves[1:])) if correcting else made)
        except Unconfirmed as drastic:
            confirmed = (*moves[:index], made.plus(confirmed=True), *moves[index + 1 :])
            return _ask(turn, Doubt("really", drastic.event, confirmed))
        except Refused as refusal:
            if not correcting and (lacking := doubts.missing_name(refusal.event, moves, index)):
                return _ask(turn, lacking)
            events = [refusal.event, event("did_none")] if len(moves) > 1 and not correcting else [refusal.event]
            return _reply(turn, "refuse", made.intent, events)
    _keep(turn, draft, moves)
    return _reply(turn, "act", moves[-1].intent, [*draft.events, *_heed(turn, moves[-1], draft.events)], done=moves)


def _clear_up(doubt: Doubt, answer: Move, draft: Table) -> tuple[Move, ...]:
    if answer.intent == "pick_name":
        if isinstance(doubt.unclear, Stranger):
            draft.household.aliases[doubt.unclear.lower()] = answer.text("hero")
        moves = doubt.on_name(answer.text("hero") or answer.text("name"))
        return (Move("play_as").plus(hero=answer.text("hero")), *moves) if answer.has("mine") else moves
    if answer.intent == "yes":
        draft.household.aliases.update(doubt.spellings)
        return doubt.on_yes()
    return ()


def _play(turn: Turn, draft: Table, move: Move) -> None:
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
    played = moves[-1].intent not in CONTROLS or moves[-1].intent in _REPLAYING
    if played and draft.history.now is not state.table.history.now:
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


def _answers_a_stale_question(turn: Turn, move: Move) -> bool:
    if move.intent in plays.FREE_ANSWERS:
        return attention.has_drifted(turn)
    if not (attention.has_drifted(turn) and move.has("text")):
        return False
    question = turn.state.table.state.question
    return question is not None and question.free_text and engine.is_answer(turn.state.table.game, move.intent)


def _ask(turn: Turn, doubt: Doubt) -> Answer:
    return _reply(turn, "ask", doubt.moves[-1].intent, [doubt.prompt], doubt=doubt)


def _reply(
    turn: Turn,
    decision: Decision,
    intent: str | None,
    events: list[Event],
    done: tuple[Move, ...] = (),
    doubt: Doubt | None = None,
) -> tuple[Decided, Say]:
    attention.note_reply(turn, done, doubt)
    turn.attention.asked = bool(doubt) or any(question in events for question in turn.state.table.open_question)
    turn.state.seed += 1
    say = Say(tuple(events), _SOUNDS[decision], turn.state.seed)
    if intent == "repeat" and decision == "act":
        say = turn.attention.last_said or say
    if intent != "stop":
        turn.attention.last_said = say
    return Decided(decision, intent), say
