"""Blocks of fresh 16 kHz sound from a microphone."""

import threading
import time
from collections import deque
from typing import NamedTuple

import numpy

from companion.audio.blocks import RATE, Block, Converter, Samples
from companion.audio.child import TIMESTAMP
from companion.audio.supervisor import Supervisor
from companion.errors import CompanionError

SILENT_SECONDS = 30.0
"""No room is perfectly silent for this long, so the microphone is muted or stuck."""

_BACKLOG_CAPTURES = 300  # of 32 ms each
_BLOCK_CAPTURES = 5


class _Capture(NamedTuple):
    raw: bytes
    end: float
    converter: Converter


class Microphone(Supervisor):
    """A microphone that reopens itself, and keeps the last ten seconds that nobody has read."""

    def __init__(self, name: str | None) -> None:
        super().__init__("microphone", name)
        self.silent = False
        self._last_sound = time.monotonic()
        self._backlog: deque[_Capture] = deque(maxlen=_BACKLOG_CAPTURES)
        self._arrival = threading.Condition()

    @property
    def backlog(self) -> bool:
        return bool(self._backlog)

    def read(self, timeout: float) -> Block | None:
        """Return the next block, or None if none comes in time."""
        with self._arrival:
            backlog = self._backlog
            if not self._arrival.wait_for(lambda: backlog, timeout):
                return None
            taken = [backlog.popleft()]
            while backlog and len(taken) < _BLOCK_CAPTURES and backlog[0].converter is taken[0].converter:
                taken.append(backlog.popleft())
        return Block(taken[0].converter.convert(b"".join(capture.raw for capture in taken)), taken[-1].end)

    def _opened(self, rate: int, channels: int) -> None:
        self._converter = Converter(rate, channels)
        self._last_sound = time.monotonic()

    def _received(self, body: bytes) -> None:
        (end,), raw = TIMESTAMP.unpack_from(body), body[TIMESTAMP.size :]
        if raw != bytes(len(raw)):
            self._last_sound, self.silent = end, False
        elif end - self._last_sound > SILENT_SECONDS:
            self.silent = True
            self.reopen()
        with self._arrival:
            self._backlog.append(_Capture(raw, end, self._converter))
            self._arrival.notify()


def record(name: str | None, seconds: float) -> Samples:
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
