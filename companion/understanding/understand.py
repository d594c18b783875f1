"""Decide what an utterance asks for."""

from companion.understanding.commands import NearMiss, Understood
from companion.understanding.grammar import Grammar
from companion.understanding.heard import Heard
from companion.understanding.reading import read


def understand(heard: Heard, grammar: Grammar) -> Understood | NearMiss | None:
    return read(heard.free, grammar)
