"""How long a pause may last before the utterance is over."""

from typing import NamedTuple

from companion.english.language import language
from companion.english.words import phrase
from companion.seams.grammar import Grammar
from companion.seams.utterance import Tail, Utterance
from companion.understanding.agreement import weigh
from companion.understanding.commands import Understood
from companion.understanding.understand import understand

_AFTER_A_COMMAND = {Tail.CLOSED: 0.22, Tail.WORD: 0.25, Tail.SLOT: 0.45, Tail.NUMBER: 0.8}
_AFTER_TWO_WORDS = 0.45  # "no", "help" and "Luna rolls" are often only the beginning
_AFTER_A_LONE_NUMBER = 1.2  # dice are read out one at a time
_BEFORE_DETAILS = 0.8
_AFTER_A_DOUBT = 0.6
_AFTER_TALK = 0.7
_MID_SENTENCE = 1.5  # a child is thinking


class Patience(NamedTuple):
    seconds: float
    story: bool = False
    """Nothing so far is part of a command, so it need not be decoded again."""


def patience(heard: Utterance, grammar: Grammar) -> Patience:
    understood, words = understand(heard, grammar), phrase(heard.free)
    if words and (words[-1] in language().joiners or words[-1] in language().hesitations):
        return Patience(_MID_SENTENCE)
    if isinstance(understood, Understood) and understood.sure and (verdict := weigh(heard, grammar)):
        words = phrase(verdict.reading.text)  # the free transcript may have made three words of two
        if verdict.reading.tail is Tail.NUMBER and len(words) <= 2:
            return Patience(_AFTER_A_LONE_NUMBER)
        seconds = _AFTER_A_COMMAND[verdict.reading.tail]
        if understood.lingers and verdict.reading.tail is not Tail.CLOSED:
            seconds = max(seconds, _BEFORE_DETAILS)
        brief = len(set(words)) <= (1 if verdict.reading.tail is Tail.CLOSED else 2)
        return Patience(max(seconds, _AFTER_TWO_WORDS * brief, _AFTER_A_DOUBT * heard.unfinished))
    if heard.unfinished:
        return Patience(_MID_SENTENCE)
    return Patience(_AFTER_A_DOUBT) if understood else Patience(_AFTER_TALK, story=True)
