"""Two proposers that read the templates, near misses and all."""

import math
from collections.abc import Iterator

from companion.english.words import phrase
from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import UnknownName
from companion.understanding.corrections import read_or_correct
from companion.understanding.proposals import Proposal, Transcript

_RIVALS_WITHIN = 6.0  # a reading further behind raises no doubt, so it is not worth reading


def from_guided_readings(utterance: Utterance, expectation: Expectation) -> Iterator[Proposal]:
    cheapest = math.inf
    for reading in utterance.readings:
        if reading.cost > cheapest + _RIVALS_WITHIN:
            return
        yield Proposal(understood := read_or_correct(reading.text, expectation), reading)
        cheapest = min(cheapest, reading.cost) if understood else cheapest


def from_transcript(utterance: Utterance, expectation: Expectation) -> Iterator[Proposal]:
    if understood := read_or_correct(utterance.free, expectation):
        narration = max(len(phrase(utterance.free)) - len(phrase(understood.sentence)), 0)
        strangers = sum(isinstance(value, UnknownName) for move in understood.moves for _, value in move.slots)
        yield Proposal(understood, Transcript(narration, strangers + len(understood.spellings)))
