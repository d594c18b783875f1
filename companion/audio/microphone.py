"""Blocks of fresh 16 kHz sound from a microphone."""

import contextlib
import queue
import time
from typing import NamedTuple

import numpy
import soxr
from numpy.typing import NDArray

from companion.audio.child import MOMENT
from companion.audio.supervisor import Supervisor
from companion.errors import CompanionError

RATE = 16_000
STALE_SECONDS = 2.5
"""Talk that has waited this long is dropped: an answer to it would come too late."""
SILENT_SECONDS = 30.0
"""No room is perfectly silent for this long, so the microphone is muted or stuck."""

_FRESH_SECONDS = 0.3
_BACKLOG_BLOCKS = 200


class Block(NamedTuple):
    samples: NDArray[numpy.float32]
    end: float
    """When its last sample was captured, by time.monotonic."""

    @property
    def start(self) -> float:
        return self.end - len(self.samples) / RATE


class Microphone(Supervisor):
    def __init__(self, name: str | None) -> None:
        super().__init__("microphone", name)
        self.silent = False
        self._blocks: queue.Queue[Block] = queue.Queue(_BACKLOG_BLOCKS)

    def read(self, patience: float) -> Block | None:
        """Return the next block, or None if none comes in time. A reader that is far behind skips to the present."""
        try:
            block = self._blocks.get(timeout=patience)
            if block.end < time.monotonic() - STALE_SECONDS:
                while block.end < time.monotonic() - _FRESH_SECONDS:
                    block = self._blocks.get_nowait()
        except queue.Empty:
            return None
        return block

    def _opened(self, rate: int, channels: int) -> None:
        self._mix = numpy.full(channels, 1 / (32_768 * channels), numpy.float32)
        # The finer qualities hold back tens of milliseconds, which every answer would wait for.
        self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="LQ")
        self._last_sound = time.monotonic()

    def _received(self, body: bytes) -> None:
        (end,) = MOMENT.unpack_from(body)
        frames = numpy.frombuffer(body, numpy.int16, offset=MOMENT.size).reshape(-1, len(self._mix))
        if frames.any():
            self._last_sound, self.silent = end, False
        elif end - self._last_sound > SILENT_SECONDS:
            self.silent = True
            self.reopen()
        if self._blocks.full():
            with contextlib.suppress(queue.Empty):
                self._blocks.get_nowait()
        self._blocks.put(Block(self._resampler.resample_chunk(frames @ self._mix), end))


def record(name: str | None, seconds: float) -> NDArray[numpy.float32]:
    """Return the next few seconds from a microphone."""
    wanted = int(seconds * RATE)
    samples = numpy.zeros(0, numpy.float32)
    with Microphone(name) as microphone:
        microphone.require()
        while len(samples) < wanted:
            if (block := microphone.read(3.0)) is None:
                raise CompanionError("the microphone stopped sending sound; check its cable")
            samples = numpy.concatenate([samples, block.samples])
    return samples[:wanted]
