"""What to do with an utterance that was not understood. A child can't tell silence from deafness."""

from companion.dialogue import clarifications
from companion.dialogue.clarifications import Clarification
from companion.dialogue.state import Turn
from companion.english.words import phrase
from companion.shared_types.events import Event, event
from companion.shared_types.verdict import Verdict

_ALIKE = 0.7


def is_meant_for_it(turn: Turn, verdict: Verdict) -> bool:
    """It was called by name, or has just spoken and hears a request, or hears the same request again."""
    mind, words = turn.attention, phrase(verdict.utterance.free)
    if turn.state.resting or not (words or verdict.called):
        return False
    if verdict.called:
        return True
    if mind.replied and (
        verdict.request == "plain" or (mind.asked and verdict.request and not turn.state.narrator_asks)
    ):
        return True
    request = request_in(verdict)
    return bool(request) and len(request & mind.request) >= _ALIKE * max(len(request), len(mind.request))


def request_in(verdict: Verdict) -> frozenset[str]:
    """Its words, to know it by if the next utterance is the same."""
    words = phrase(verdict.utterance.free)
    return frozenset(words) if verdict.request or _has_guess(verdict) else frozenset()


def apology(turn: Turn, verdict: Verdict) -> tuple[list[Event], Clarification | None]:
    """Its best guess; or else the question again; or else something to say."""
    clarification, campaign = turn.attention.clarification, turn.state.campaign
    if clarification and turn.attention.replied:
        return [event("not_understood"), clarification.prompt], clarification
    if verdict.understood and _has_guess(verdict):
        guess = clarifications.did_you_mean(verdict.understood, turn.state.active_grammar)
        return [guess.prompt], guess
    if campaign.open_question:
        return [event("not_understood"), *campaign.open_question], None
    if verdict.called and len(phrase(verdict.utterance.free)) <= 2:  # "hey, companion!"
        return [event("here"), event("try_saying")], None
    return [event("not_understood"), event("try_saying")], None


def _has_guess(verdict: Verdict) -> bool:
    """A recogniser finds some sentence in any sound, so its best is a guess only if it came close."""
    return verdict.understood is not None and (verdict.near_miss or verdict.reading is None)
