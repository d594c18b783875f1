"""Timed blocks of sound, and their conversion to the 16 kHz mono that listening uses."""

from typing import NamedTuple

import numpy
import soxr
from numpy.typing import NDArray

RATE = 16_000

_HALF_WIDTH, _BANDWIDTH = 16, 0.92  # of the low-pass filter: a millisecond each way, and up to 7.4 kHz

Samples = NDArray[numpy.float32]


class Block(NamedTuple):
    samples: Samples
    end: float
    """Roughly when its last sample passed, on a clock that the microphone and the speaker share."""

    @property
    def start(self) -> float:
        return self.end - len(self.samples) / RATE


class Converter:
    """Converts a device's raw bytes, at its own rate and channels."""

    def __init__(self, rate: int, channels: int) -> None:
        self._mix = numpy.full(channels, 1 / (32_768 * channels), numpy.float32)
        self._step = rate // RATE
        # soxr holds back a block, which every answer would wait for, so it is kept for rates that need it.
        self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="LQ") if rate % RATE else None
        reach = numpy.arange(-_HALF_WIDTH * self._step, _HALF_WIDTH * self._step + 1)
        low_pass = numpy.sinc(_BANDWIDTH * reach / max(self._step, 1)) * numpy.kaiser(len(reach), 6)
        self._low_pass = (low_pass / low_pass.sum()).astype(numpy.float32)
        self._spare = numpy.zeros(len(reach) - 1, numpy.float32)

    def convert(self, raw: bytes) -> Samples:
        mono = numpy.frombuffer(raw, numpy.int16).reshape(-1, len(self._mix)) @ self._mix
        if self._resampler:
            return numpy.asarray(self._resampler.resample_chunk(mono))
        if self._step == 1:
            return numpy.asarray(mono)
        samples = numpy.concatenate([self._spare, mono])
        count = len(range(0, len(samples) - len(self._low_pass) + 1, self._step))
        self._spare = samples[count * self._step :]
        return numpy.convolve(samples, self._low_pass, "valid")[:: self._step][:count]
