"""When the narrator's question meets silence, it offers a choice once, and then waits quietly."""

from companion.dialogue import playing, turn_taking
from companion.dialogue.signals import SetTimer
from companion.dialogue.state import Turn
from companion.shared_types.moves import move

_SILENCE_SECONDS = 12
_BUSY_AFTER = 3
"""So many utterances that were not for the narrator mean that the family is doing something else."""
_HUSHING = ("comfort", "stop", "goodbye")


def wait_for_an_answer(turn: Turn) -> None:
    """The silence is counted from the last sound: the end of the question, or of any talk since."""
    if _may_nudge(turn):
        turn.do(SetTimer("silence", turn.now + _SILENCE_SECONDS))


def nudge(turn: Turn) -> None:
    if _may_nudge(turn):
        turn_taking.say(turn, playing.speak_up(turn, move("nudge")))


def _may_nudge(turn: Turn) -> bool:
    state, mind = turn.state, turn.attention
    done = {made.intent for made in mind.last_done}
    free = state.setup.microphone and not (state.resting or turn.turn_taking.speaking or mind.clarification)
    return free and state.narrator_asks and not done & {"nudge", *_HUSHING} and mind.unrelated < _BUSY_AFTER
