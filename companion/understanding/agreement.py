"""Weigh a recogniser's readings against its free transcript, and against each other."""

import functools
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from companion.understanding.commands import Stranger, Understood
from companion.understanding.grammar import Grammar
from companion.understanding.heard import Heard, Reading, Tail
from companion.understanding.language import language
from companion.understanding.reading import read
from companion.understanding.sounds import skeleton
from companion.understanding.words import phrase

_UNGUIDED_LIBERTY = 6.0  # the grammar explains a sound better than a transcript that only happens to parse
_STRANGER_LIBERTY = 2.0
_RIVALS_WITHIN = 5.0


@dataclass(frozen=True)
class Verdict:
    """The likeliest commands, and the evidence for them."""

    understood: Understood
    reading: Reading
    sounds: int
    """How much of the sentence is the grammar's own words: the longer, the less likely by accident."""
    agreement: float
    """The share of those sounds that the free transcript has too, less any that it adds."""
    contradicted: bool
    """The free transcript has a "not" or an "if" that the reading lacks."""
    margin: float
    """The lead over the likeliest reading with other commands."""
    number_margin: float
    """The lead over the likeliest with other numbers."""
    talk_margin: float
    """The lead over the likeliest that is not meant as a command."""


@functools.lru_cache(maxsize=1)  # asked at a pause, and again when the pause has lasted
def weigh(heard: Heard, grammar: Grammar) -> Verdict | None:
    ranked = sorted(_candidates(heard, grammar), key=lambda candidate: candidate[0].cost)
    commands = [(reading, understood) for reading, understood in ranked if understood]
    if not commands:
        return None
    best, understood = commands[0]
    rivals = [r for r, other in commands if r.fixed and r.fixed != best.fixed and other.commands != understood.commands]
    sounds = len(skeleton(best.fixed or best.text))

    def lead(readings: Iterable[Reading]) -> float:
        return min((reading.cost for reading in readings), default=math.inf) - best.cost

    return Verdict(
        understood,
        best,
        sounds,
        agreement=1 - Indel.distance(skeleton(best.text), skeleton(heard.free)) / max(2 * sounds, 1),
        contradicted=bool(_cautions(heard.free) - _cautions(best.text)),
        margin=lead(rivals),
        number_margin=lead(rival for rival in rivals if _numbers(rival) != _numbers(best)),
        talk_margin=lead(reading for reading, meant in ranked if not meant),
    )


def _candidates(heard: Heard, grammar: Grammar) -> Iterator[tuple[Reading, Understood | None]]:
    cheapest = math.inf
    for reading in heard.readings or ():
        if reading.cost > cheapest + _RIVALS_WITHIN:
            break
        yield reading, (understood := read(reading.text, grammar))
        cheapest = min(cheapest, reading.cost) if understood else cheapest
    if phrase(heard.free) and (understood := read(heard.free, grammar)):
        strangers = sum(isinstance(value, Stranger) for command in understood.commands for _, value in command.slots)
        narration = max(len(phrase(heard.free)) - len(phrase(understood.sentence)), 0)
        liberties = _UNGUIDED_LIBERTY + _STRANGER_LIBERTY * strangers + 3 * min(narration, 2)
        yield Reading(heard.free, liberties=liberties, tail=Tail.SLOT), understood


def _numbers(reading: Reading) -> list[str]:
    return [word for word in phrase(reading.fixed) if word.isdigit()]


def _cautions(text: str) -> set[str]:
    spoken = f" {' '.join(phrase(text))} ".replace(" n't ", " not ")
    wordings = ("not", *language().negations, *language().unreal)
    return {wording for wording in wordings if f" {' '.join(phrase(wording))} " in spoken}
