"""Decide what one utterance gets: silence, a question, or its moves played."""

from companion import limits
from companion.dialogue import attention, clarifications, misunderstood, pronouns, quoting, real_trouble
from companion.dialogue.playing import CLEARING_UP, attempt
from companion.dialogue.replying import Answer, ask, reply
from companion.dialogue.signals import Decided, Say
from companion.dialogue.state import Turn
from companion.rules import engine
from companion.shared_types.events import event
from companion.shared_types.moves import CORRECT, Move
from companion.shared_types.verdict import Understood, Verdict
from companion.story.narrator import dispatch

_ABOUT_THE_LAST_REPLY = ("repeat", "why", "stop", "louder", "slower")


def answer(turn: Turn, verdict: Verdict) -> Answer:
    if not turn.state.hushed and (report := real_trouble.report_in(verdict)):
        turn.attention.clarification = turn.attention.last_meant = None
        return attempt(turn, (report,))
    if turn.state.hushed and not real_trouble.asks_for_the_game(verdict):
        return (
            reply(turn, "refuse", None, [event("keeping_quiet")]) if verdict.called else (overhear(turn, verdict), None)
        )
    if verdict.decision == "ignore" or not verdict.understood:
        return _miss(turn, verdict)
    if pronouns.is_about_someone_else(turn, verdict, moves := clarifications.moves_in(verdict.understood)):
        return overhear(turn, verdict), None
    doubtful = verdict.decision == "ask"
    if _may_be_overheard(turn, verdict.understood) and not verdict.called:
        if clarifications.has_unknown_name(moves) or engine.is_query(turn.state.campaign.game, moves[0].intent):
            return overhear(turn, verdict), None
        doubtful = True
    moves = pronouns.resolved(turn, verdict, moves)
    too_late = moves[0].intent in CLEARING_UP and not turn.attention.clarification
    if too_late or attention.is_repeat(turn, moves):
        return Decided("ignore"), None
    if len(moves) > limits.COMMANDS:
        return reply(turn, "refuse", moves[-1].intent, [event("too_much_at_once")])
    if moves[0].intent in dispatch.FREE_ANSWERS and attention.has_wandered_off(turn):
        return overhear(turn, verdict), None
    if _answers_a_stale_question(turn, moves[0]):
        return reply(turn, "ask", moves[0].intent, [event("as_i_was_saying"), *turn.state.campaign.open_question])
    if moves[0].intent not in (*CLEARING_UP, *_ABOUT_THE_LAST_REPLY):
        before = turn.attention.last_meant if moves[0].intent == CORRECT else None
        turn.attention.last_meant = Understood(moves, (before or verdict.understood).sentence)
    if doubtful and not clarifications.unclear_name(moves):
        return ask(turn, clarifications.did_you_say(verdict.understood, moves, turn.state.active_grammar))
    return attempt(turn, moves)


def overhear(turn: Turn, verdict: Verdict) -> Decided:
    pronouns.note_talk(turn, verdict.mention)
    turn.attention.request = misunderstood.request_in(verdict)
    return attention.overhear(turn)


def _may_be_overheard(turn: Turn, understood: Understood) -> bool:
    """However sure the reader is, words that we didn't write are said and kept only after a yes."""
    return understood.in_passing and quoting.first_foreign_word(understood, turn.state.active_grammar) is not None


def _miss(turn: Turn, verdict: Verdict) -> Answer:
    if not misunderstood.is_meant_for_it(turn, verdict):
        return overhear(turn, verdict), Say((), "near_miss") if verdict.near_miss and not turn.state.resting else None
    events, clarification = misunderstood.apology(turn, verdict)
    said, guessing = turn.attention.last_said, clarification not in (None, turn.attention.clarification)
    answered = reply(
        turn, "ask", clarification.moves[-1].intent if clarification else None, events, clarification=clarification
    )
    turn.attention.asked, turn.attention.request = guessing, misunderstood.request_in(verdict)
    turn.attention.last_said = said  # "say that again" is not after the apology
    return answered


def _answers_a_stale_question(turn: Turn, move: Move) -> bool:
    if move.intent in dispatch.FREE_ANSWERS:
        return attention.has_drifted(turn)
    if not (attention.has_drifted(turn) and move.has("text")):
        return False
    question = turn.state.campaign.state.question
    return question is not None and question.free_text and engine.is_answer(turn.state.campaign.game, move.intent)
