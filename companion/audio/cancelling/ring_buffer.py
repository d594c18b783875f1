"""The last few seconds of a stream of sound, which can be read from between its samples."""

import math

import numpy

from companion.audio.blocks import RATE, Samples

_LENGTH = 16 * RATE
_HALF_WIDTH, _PHASES = 8, 256
_DISTANCES = numpy.arange(1 - _HALF_WIDTH, _HALF_WIDTH + 1) - numpy.arange(_PHASES)[:, None] / _PHASES
_KERNELS = (numpy.sinc(_DISTANCES) * numpy.cos(numpy.pi * _DISTANCES / (2 * _HALF_WIDTH)) ** 2).astype(numpy.float32)


class RingBuffer:
    """Sixteen seconds of sound, by position since the stream began. Anything outside them reads as silence."""

    def __init__(self) -> None:
        self._samples = numpy.zeros(_LENGTH, numpy.float32)
        self.end = 0

    @property
    def start(self) -> int:
        return self.end - _LENGTH

    def add(self, samples: Samples) -> None:
        self._samples.put(numpy.arange(len(samples)) + self.end % _LENGTH, samples, mode="wrap")
        self.end += len(samples)

    def read(self, start: int, count: int) -> Samples:
        first, last = max(start, self.start), min(start + count, self.end)
        samples = numpy.zeros(count, numpy.float32)
        if first < last:
            places = numpy.arange(last - first) + first % _LENGTH
            samples[first - start : last - start] = self._samples.take(places, mode="wrap")
        return samples

    def resample(self, start: float, count: int, step: float) -> Samples:
        places = start % 1 + step * numpy.arange(count)
        whole = places.astype(int)
        around = self.read(math.floor(start) + 1 - _HALF_WIDTH, whole[-1] + 2 * _HALF_WIDTH)
        neighbours = numpy.lib.stride_tricks.sliding_window_view(around, 2 * _HALF_WIDTH)[whole]
        return numpy.asarray(numpy.einsum("ij,ij->i", neighbours, _KERNELS[((places - whole) * _PHASES).astype(int)]))
