"""Hold back the start of a sentence until the rest is sure to be synthesised in time."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy
from numpy.typing import NDArray

_SLOWDOWN = 1.25
"""The rest of a sentence may take this much longer than its start did, and still leave no gap."""
_SLOWEST_PIECE = 1.3
"""And any one piece may take this much longer again."""


class Sentence(NamedTuple):
    """Sound whose length is known before it is synthesised."""

    samples: int
    pieces: Iterable[NDArray[numpy.float32]]


def buffered(
    sentence: Sentence, samples_a_second: float, clock: Callable[[], float] = time.monotonic
) -> Iterator[NDArray[numpy.float32]]:
    """A fast machine waits for nothing, and a slow one pauses between sentences instead of inside them.

    Each piece that is held back yields an empty one, as a sign of life.
    """
    pieces, held, began = iter(sentence.pieces), [], clock()
    for piece in pieces:
        held.append(piece)
        made = sum(map(len, held))
        cost = _SLOWDOWN * (clock() - began) / made * samples_a_second  # of each second of sound
        left = sentence.samples - made
        step = min(len(piece), left)
        # The likeliest to be late are the next piece and the last.
        if step * cost * _SLOWEST_PIECE <= made and left * cost <= sentence.samples - step:
            break
        yield piece[:0]
    if held:
        yield numpy.concatenate(held)
    yield from pieces
