"""Decide what an utterance asks for: act on it, ask about it, or let it pass."""

from dataclasses import dataclass, replace
from typing import Literal

from companion.seams.grammar import Grammar
from companion.seams.utterance import Utterance
from companion.understanding.agreement import weigh
from companion.understanding.commands import NearMiss, Understood
from companion.understanding.reading import read
from companion.understanding.wake_word import after_wake_word

_LEEWAY = {"low": -2.0, "normal": 0.0, "high": 2.0}
_ADDRESSED_LEEWAY = 2.0  # after the wake word, it is surely not story

# How far a reading may stretch belief, in the natural logarithms that gaps are in.
_ACT, _ASK, _NEAR_MISS = 0.0, 2.0, 3.5
_MARGIN, _NUMBER_MARGIN = 1.1, 1.4


@dataclass(frozen=True)
class Manner:
    """How a family wants to be listened to."""

    sensitivity: Literal["low", "normal", "high"] = "normal"
    wake_word: str = ""


_OPEN_MICROPHONE = Manner()


def understand(
    heard: Utterance, grammar: Grammar, manner: Manner = _OPEN_MICROPHONE, *, follow_up: bool = False
) -> Understood | NearMiss | None:
    """A typed line is taken at its word, and needs no wake word; nor does a `follow_up`."""
    leeway = _LEEWAY[manner.sensitivity]
    if manner.wake_word:
        if addressed := after_wake_word(heard, manner.wake_word):
            heard, leeway = addressed, leeway + _ADDRESSED_LEEWAY
        elif not follow_up and heard.readings is not None:
            return None
    if heard.readings is None:
        return read(heard.free, grammar)
    verdict = weigh(heard, grammar)
    if not verdict or verdict.talk_margin < 0 or (stretch := verdict.stretch - leeway) > _NEAR_MISS:
        return None
    if stretch > _ASK:
        return NearMiss()
    clear = stretch <= _ACT and verdict.margin >= _MARGIN and verdict.number_margin >= _NUMBER_MARGIN
    return replace(verdict.understood, sure=verdict.understood.sure and clear)
