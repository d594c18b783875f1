"""Choose the pause that ends an utterance, from what has been heard of it."""

from typing import NamedTuple

from companion.english.language import language
from companion.english.words import phrase
from companion.shared_types.utterance import Tail
from companion.shared_types.verdict import Verdict

_AFTER_NOISE = 0.0
_AFTER_A_COMMAND = {Tail.CLOSED: 0.22, Tail.WORD: 0.25, Tail.SLOT: 0.45, Tail.NUMBER: 0.8}
_AFTER_TWO_WORDS = 0.45  # "no", "help" and "Luna rolls" are often only the beginning
_AFTER_A_LONE_NUMBER = 1.2  # dice are read out one at a time
_BEFORE_DETAILS = 0.8
_AFTER_A_DOUBT = 0.6
_AFTER_TALK = 0.7
_AFTER_AN_IDEA = 1.0  # a child makes it up as they go
_MID_SENTENCE = 1.5  # a child is thinking


class PauseLimit(NamedTuple):
    seconds: float
    story: bool = False
    """Nothing so far is part of a command, so it need not be decoded again."""


def pause_limit(verdict: Verdict) -> PauseLimit:
    """How long a pause may last before the utterance is over."""
    utterance, reading, words = verdict.utterance, verdict.reading, phrase(verdict.utterance.free)
    if not words:
        return PauseLimit(_AFTER_NOISE)
    if words[-1] in language().joiners or words[-1] in language().hesitations:
        return PauseLimit(_MID_SENTENCE)
    if verdict.decision == "act" and verdict.understood and reading:
        words = phrase(reading.text)  # the free transcript may have made three words of two
        if reading.tail is Tail.NUMBER and len(words) <= 2:
            return PauseLimit(_AFTER_A_LONE_NUMBER)
        waits = [_AFTER_A_COMMAND[reading.tail]]
        if verdict.understood.lingers and reading.tail is not Tail.CLOSED:
            waits.append(_BEFORE_DETAILS)
        if len(set(words)) <= (1 if reading.tail is Tail.CLOSED else 2):
            waits.append(_AFTER_TWO_WORDS)
        if utterance.unfinished:
            waits.append(_AFTER_A_DOUBT)
        return PauseLimit(max(waits))
    if utterance.unfinished:
        return PauseLimit(_MID_SENTENCE)
    if verdict.understood and verdict.understood.lingers and not reading:
        return PauseLimit(_AFTER_AN_IDEA)
    if verdict.decision == "ignore" and not verdict.near_miss:
        return PauseLimit(_AFTER_TALK, story=True)
    return PauseLimit(_AFTER_A_DOUBT)
