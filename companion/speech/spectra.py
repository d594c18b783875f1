"""Filter a sound by changing its spectrum, a short frame at a time."""

from collections.abc import Callable
from typing import Any

import numpy
from numpy.typing import NDArray

_OVERLAP = 4


def filtered(sound: NDArray[Any], size: int, change: Callable[[NDArray[Any]], NDArray[Any]]) -> NDArray[numpy.float32]:
    """`change` is given the spectra of overlapping frames of `size` samples, one in each row."""
    hop, window = size // _OVERLAP, numpy.hanning(size + 1)[:-1]
    frames = numpy.lib.stride_tricks.sliding_window_view(numpy.pad(sound, size), size)[::hop]
    changed = numpy.fft.irfft(change(numpy.fft.rfft(frames * window))) * window
    joined = numpy.zeros((len(frames) + _OVERLAP, hop), numpy.float32)
    for part, samples in enumerate(numpy.split(changed, _OVERLAP, axis=1)):
        joined[part : part + len(frames)] += samples
    return joined.ravel()[size : size + len(sound)] / numpy.float32((window**2).sum() / hop)
