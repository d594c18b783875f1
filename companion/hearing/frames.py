"""Cut sound into frames, each marked as speech or not."""

import statistics
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy

from companion.hearing.activity import FRAME, FRAME_SECONDS, VoiceActivity
from companion.hearing.background import SILENT, Background
from companion.hearing.recognizer import Samples

_CLOSING_SILENCE = numpy.zeros(5 * FRAME, numpy.float32)
_OFFSET_FRAMES = 15
_LEAST_OFFSET = 0.001  # less is left in, so that an ordinary microphone's sound is not touched


class Frame(NamedTuple):
    samples: Samples
    speech: bool
    end: float
    loudness: float = 0.0
    near: float = SILENT
    """The loudness that a voice must have, by what is now known of the background. Both are in decibels."""


class Framer:
    def __init__(self) -> None:
        self.activity, self.clock = VoiceActivity(), 0.0
        self._spare = numpy.zeros(0, numpy.float32)
        self._means: deque[float] = deque(maxlen=_OFFSET_FRAMES)

    def cut(self, samples: Samples) -> Iterator[Frame]:
        """Take a block of any size."""
        self._spare = numpy.concatenate([self._spare, samples], dtype=numpy.float32)
        while len(self._spare) >= FRAME:
            frame, self._spare = self._spare[:FRAME], self._spare[FRAME:]
            self.clock += FRAME_SECONDS
            self._means.append(float(frame.sum()) / FRAME)
            frame = frame - self._offset
            speech = self.activity.is_speech(frame)
            yield Frame(frame, speech, self.clock, self.activity.loudness, self.activity.background.near)

    def recording(self, blocks: Iterable[Samples]) -> Iterator[Frame]:
        """Sound that follows nothing, and is followed by silence."""
        self.restart(self.clock)
        self.activity.background = Background()
        for block in blocks:
            yield from self.cut(block)
        yield from self.cut(_CLOSING_SILENCE + self._offset)

    def restart(self, now: float) -> None:
        """Begin again after a gap."""
        self.clock, self._spare = now, self._spare[:0]
        self._means.clear()
        self.activity.reset()

    @property
    def _offset(self) -> numpy.float32:
        """An I2S microphone's silence is not at zero, and can be far above a quiet voice."""
        offset = statistics.median(self._means or [0])
        return numpy.float32(offset if abs(offset) >= _LEAST_OFFSET else 0)
