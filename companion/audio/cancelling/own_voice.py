"""Whether a sound is the companion's own voice, by the rise and fall of its harmonics.

Delay, drift, reverberation and distortion hardly change that, so it works where the filter has failed.
"""

import numpy
from numpy.lib.stride_tricks import sliding_window_view

from companion.audio.blocks import RATE, Samples

_FRAME, _HOP = 512, 192
_BAND = slice(150 * _FRAME // RATE, 3_000 * _FRAME // RATE)
_ENVELOPE = 9  # bins: wider than the gap between two harmonics


def resemblance(heard: Samples, played: Samples) -> float:
    """Return the best correlation with any stretch of `played`, which is longer: 1 is the same sound."""
    one, other = _harmonics(heard), _harmonics(played)
    pairs, frames = one @ other.T, numpy.arange(len(one))
    matches = pairs[frames, numpy.arange(len(other) - len(one) + 1)[:, None] + frames].sum(axis=1)
    strengths = sliding_window_view((other**2).sum(axis=1), len(one)).sum(axis=1)
    return float((matches / numpy.sqrt(strengths * (one**2).sum() + 1e-9)).max())


def _harmonics(samples: Samples) -> Samples:
    frames = sliding_window_view(samples, _FRAME)[::_HOP] * numpy.hanning(_FRAME).astype(numpy.float32)
    loudness = numpy.sqrt(abs(numpy.fft.rfft(frames)[:, _BAND]))
    around = sliding_window_view(loudness, _ENVELOPE, axis=1)
    return numpy.asarray(around[..., _ENVELOPE // 2] - around.mean(axis=2))
