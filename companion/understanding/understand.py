"""Decide what an utterance asks for."""

from dataclasses import dataclass
from typing import Literal

from companion.understanding.commands import NearMiss, Understood
from companion.understanding.grammar import Grammar
from companion.understanding.heard import Heard
from companion.understanding.reading import read


@dataclass(frozen=True)
class Manner:
    """How a family wants to be listened to."""

    sensitivity: Literal["low", "normal", "high"] = "normal"
    wake_word: str = ""


def understand(
    heard: Heard, grammar: Grammar, manner: Manner = Manner(), *, follow_up: bool = False
) -> Understood | NearMiss | None:
    return read(heard.free, grammar)
