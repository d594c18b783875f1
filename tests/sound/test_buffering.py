"""Speech has no gaps: a simulated synthesiser, on a simulated clock, feeds a simulated speaker."""

import random

import numpy
import pytest

from companion.speech.buffering import Sentence, buffered

RATE = 22_050
PIECE = 24 * 256


def played(seconds, cost, *, buffer=buffered, seed=0):
    """Return when a sentence starts, and the seconds of silence inside it. `cost` is for each second of sound."""
    samples, chance, now = int(seconds * RATE), random.Random(seed), 0.0

    def synthesise():
        nonlocal now
        for count, start in enumerate(range(0, samples, PIECE)):
            size = min(PIECE, samples - start)
            # As measured of Piper: its first stage runs for the first two pieces, and then for every third.
            share = 1.25 if count == 0 else 1.4 if count % 3 == 1 else 0.8
            now += size / RATE * cost * share * chance.uniform(0.93, 1.07)
            yield numpy.ones(size, "f")

    began, ends, total = None, 0.0, 0
    for piece in buffer(Sentence(samples, synthesise()), RATE, lambda: now):
        if len(piece):
            began = now if began is None else began
            ends, total = max(ends, now) + len(piece) / RATE, total + len(piece)
    assert total == samples
    return began, ends - began - samples / RATE


@pytest.mark.parametrize("cost", [0.05, 0.3, 0.5, 0.6, 0.7, 0.77, 0.9, 1, 1.1, 1.5, 3])
def test_a_sentence_has_no_gap_however_slow_the_synthesiser(cost):
    for seed, seconds in enumerate(numpy.arange(0.1, 13, 0.13)):
        assert played(seconds, cost, seed=seed)[1] < 1e-9, seconds


def test_a_slow_synthesiser_would_leave_gaps_without_it():
    assert played(5, 1.5, buffer=lambda sentence, *_: sentence.pieces)[1] > 2


@pytest.mark.parametrize("cost", [0.05, 0.3, 0.45])
def test_a_synthesiser_that_keeps_up_starts_with_its_first_piece(cost):
    assert played(10, cost)[0] == played(10, cost, buffer=lambda sentence, *_: sentence.pieces)[0]
