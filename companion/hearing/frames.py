"""Cut sound into frames, each marked as speech or not."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy

from companion.hearing.activity import FRAME, FRAME_SECONDS, VoiceActivity
from companion.hearing.recognizer import Samples

_CLOSING_SILENCE = numpy.zeros(5 * FRAME, numpy.float32)


class Frame(NamedTuple):
    samples: Samples
    speech: bool
    end: float


class Framer:
    def __init__(self) -> None:
        self.activity, self.clock = VoiceActivity(), 0.0
        self._spare = numpy.zeros(0, numpy.float32)

    def cut(self, samples: Samples) -> Iterator[Frame]:
        """Take a block of any size."""
        self._spare = numpy.concatenate([self._spare, samples], dtype=numpy.float32)
        while len(self._spare) >= FRAME:
            frame, self._spare = self._spare[:FRAME], self._spare[FRAME:]
            self.clock += FRAME_SECONDS
            yield Frame(frame, self.activity.is_speech(frame), self.clock)

    def recording(self, blocks: Iterable[Samples]) -> Iterator[Frame]:
        """Sound that follows nothing, and is followed by silence."""
        self.restart(self.clock)
        for block in blocks:
            yield from self.cut(block)
        yield from self.cut(_CLOSING_SILENCE)

    def restart(self, now: float) -> None:
        """Begin again after a gap."""
        self.clock, self._spare = now, self._spare[:0]
        self.activity.reset()
