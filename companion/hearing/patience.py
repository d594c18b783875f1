"""How long a pause may last before the utterance is over."""

from typing import NamedTuple

from companion.understanding.grammar import Grammar
from companion.understanding.heard import Heard


class Patience(NamedTuple):
    seconds: float
    story: bool = False
    """Nothing so far is part of a command, so it need not be decoded again."""


def patience(heard: Heard, grammar: Grammar) -> Patience:
    return Patience(0.6)
