"""The interface that both speech recognisers implement."""

from collections.abc import Iterator
from typing import Protocol

import numpy
from numpy.typing import NDArray

from companion.errors import CompanionError
from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance

RATE = 16_000

Samples = NDArray[numpy.float32]
"""Mono, at `RATE`, between -1 and 1."""


class Recognizer(Protocol):
    def prepare(self, expectation: Expectation) -> None:
        """Do now, while somebody is still speaking, whatever needs no sound."""

    def hear(self, samples: Samples, expectation: Expectation) -> Iterator[Utterance]:
        """Decode in passes, each slower and more accurate than the last. A pass runs only when it is asked for."""


class RecognizerFailed(CompanionError):
    """One utterance is lost. The next one gets a fresh engine."""
