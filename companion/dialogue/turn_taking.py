"""When to speak, when to wait, and when to stop."""

from dataclasses import replace

from companion.dialogue.signals import Decided, Heard, Say, SetTimer
from companion.dialogue.state import Turn
from companion.shared_types.events import event
from companion.shared_types.moves import Move
from companion.story import lexicon
from companion.story.narrator.dispatch import FREE_ANSWERS

_CONTINUATION_SECONDS = 0.4
"""After called-out dice, the words wait this long for "and a five". The result's sound fills the time."""
_LONGEST_HOLD_SECONDS = 3.0
_LAST_SYLLABLE_SECONDS = 0.2
"""People let go of a button a little before they stop speaking."""


def is_beside_the_point(turn: Turn, heard: Heard) -> bool:
    """Into a silence, "stop" is said to a child or a dog. Over its voice, only a command or a plain answer counts."""
    verdict = heard.verdict
    first = verdict.understood.moves[0] if verdict.understood else None
    if first and first.intent == "stop":
        return not (turn.turn_taking.speaking or (turn.state.setup.headset and turn.attention.replied))
    if not turn.turn_taking.speaking or heard.held or verdict.called:
        return False
    if not first or verdict.decision == "ignore":
        return True
    return first.intent in FREE_ANSWERS and not (first.has("hero") or first.has("fits") or _has_a_deed(first))


def respond(turn: Turn, heard: Heard, decided: Decided, reply: Say | None) -> None:
    turn_taking = turn.turn_taking
    if not (reply and reply.events):
        release(turn)
        if reply and not turn_taking.speaking:
            say(turn, reply)
        return
    # An amended roll replaces the one that was held. A command that came before the reply began waits its turn.
    butts_in = turn_taking.held_since is None and heard.ended >= turn_taking.speaking_since
    if turn_taking.speaking and (butts_in or decided.intent in ("more_faces", "stop")):
        _stop(turn)
    say(turn, replace(reply, held=turn.state.setup.microphone and turn.state.amendable and not heard.held))
    if turn_taking.speech_began_at > heard.ended:
        _wait_for_more(turn)
    turn_taking.switching_off |= decided == Decided("act", "switch_off")


def say(turn: Turn, reply: Say) -> None:
    release(turn)
    turn.do(reply)
    turn.turn_taking.speaking, turn.turn_taking.speaking_since = True, turn.now
    if reply.held:
        turn.turn_taking.held_since = turn.now
        turn.do(SetTimer("continuation", turn.now + _CONTINUATION_SECONDS))


def volunteer(turn: Turn, reply: Say) -> None:
    """Say what nobody asked for, unless there has been real trouble."""
    if not turn.state.hushed:
        say(turn, reply)


def release(turn: Turn) -> None:
    if turn.turn_taking.held_since is not None:
        turn.turn_taking.held_since = None
        turn.do("release")


def speech_began(turn: Turn) -> None:
    turn.turn_taking.speech_began_at = turn.now
    _wait_for_more(turn)


def finished_speaking(turn: Turn) -> None:
    turn.turn_taking.speaking, turn.turn_taking.held_since = False, None
    if turn.turn_taking.switching_off:
        turn.turn_taking.switching_off = False
        turn.do("switch_off")


def press(turn: Turn) -> None:
    turn.turn_taking.interrupted = turn.turn_taking.speaking
    _stop(turn)
    turn.do("hold_utterance", SetTimer("last_syllable", None))


def let_go(turn: Turn) -> None:
    turn.do(SetTimer("last_syllable", turn.now + _LAST_SYLLABLE_SECONDS))


def end_utterance(turn: Turn) -> None:
    turn.do("end_utterance")


def tap(turn: Turn) -> None:
    """A tap that stopped no reply asks for the last one again."""
    turn.do("drop_utterance")
    if not turn.turn_taking.interrupted:
        say(turn, turn.attention.last_said or Say((event("nothing_to_repeat"),), "ask"))


def _has_a_deed(idea: Move) -> bool:
    return not lexicon.idea_in(idea.text("deed")).is_plain


def _stop(turn: Turn) -> None:
    turn.turn_taking.speaking, turn.turn_taking.held_since = False, None
    turn.do("stop_speaking")


def _wait_for_more(turn: Turn) -> None:
    if turn.turn_taking.held_since is not None:
        turn.do(SetTimer("continuation", turn.turn_taking.held_since + _LONGEST_HOLD_SECONDS))
