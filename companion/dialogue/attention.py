"""What counts as spoken to the companion, and for how long."""

from companion.dialogue.clarifications import Clarification
from companion.dialogue.signals import Decided, Heard, SetTimer
from companion.dialogue.state import Turn
from companion.rules import engine
from companion.shared_types.moves import Move

_REPEAT_SECONDS = 5
_FOLLOW_UP_SECONDS = 20
_QUIET_SECONDS = 60
_GONE_SECONDS = 300
_UNRELATED_UTTERANCES = 2
_SAID_OVER_AND_OVER = ("more_faces", "louder", "quieter", "faster", "slower")


def is_addressed(turn: Turn, heard: Heard) -> bool:
    """Where there is a wake word, the button stands for it; and a typed line, or an answer, needs none."""
    if not turn.state.setup.wake_word or heard.verdict.called or heard.held or heard.verdict.utterance.typed:
        return True
    return turn.attention.replied or (turn.state.view()["awaiting"] is not None and not has_drifted(turn))


def has_drifted(turn: Turn) -> bool:
    """So long since the last reply that talk is unlikely to be an answer to it."""
    return turn.since_reply > _QUIET_SECONDS


def has_wandered_off(turn: Turn) -> bool:
    """So much longer that the story was left, and an idea is only the family's talk."""
    return turn.since_reply > _GONE_SECONDS


def is_repeat(turn: Turn, moves: tuple[Move, ...]) -> bool:
    """Excited children say things twice. But two answers in a row may well be the same: "six", and then "six"."""
    intent = moves[0].intent
    if intent in _SAID_OVER_AND_OVER or engine.is_answer(turn.state.campaign.game, intent):
        return False
    recent = turn.attention.replied_at is not None and turn.since_reply <= _REPEAT_SECONDS
    return recent and moves == turn.attention.last_done and not any(move.has("another") for move in moves)


def overhear(turn: Turn) -> Decided:
    mind = turn.attention
    mind.unrelated, mind.replied = mind.unrelated + 1, False
    if mind.unrelated >= _UNRELATED_UTTERANCES:
        mind.clarification = mind.last_meant = None
    return Decided("ignore")


def note_reply(turn: Turn, done: tuple[Move, ...] = (), clarification: Clarification | None = None) -> None:
    mind = turn.attention
    mind.clarification, mind.last_done, mind.request = clarification, done, frozenset()
    mind.replied, mind.replied_at, mind.unrelated = True, turn.now, 0
    turn.do(SetTimer("follow_up", turn.now + _FOLLOW_UP_SECONDS))


def lapse(turn: Turn) -> None:
    mind = turn.attention
    mind.clarification, mind.last_meant, mind.replied = None, None, False


def stop_the_clock(turn: Turn) -> None:
    turn.attention.replied_at = None
    turn.do(SetTimer("follow_up", None))
