"""Estimate the echo's delay, and track it as the two devices' clocks drift apart."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy

from companion.audio.blocks import RATE, Samples

_BAND = (200, 5_000)  # Hz: what any speaker plays
_PEAK_TO_RMS = 7.0
_MAX_DRIFT = 0.002
_TOLERANCE = 1.0  # samples
_MIN_AGREEING = 3
# How far the offset and the drift may wander, as variances for each sample that passes.
_PROCESS_NOISE = numpy.diag([1e-8, 3e-15])
_MEASUREMENT_NOISE = 0.3


class DelayEstimate(NamedTuple):
    """At this position in what was heard, the echo was of this position in what was played."""

    heard: int
    played: float


def locate(heard: Samples, played: Samples) -> float | None:
    """Return where in a longer stretch of playing this echo starts, if it is there. The method is GCC-PHAT."""
    size = 1 << len(played).bit_length()
    cross = numpy.fft.rfft(played, size) * numpy.fft.rfft(heard * numpy.hanning(len(heard)), size).conj()
    hertz = numpy.fft.rfftfreq(size, 1 / RATE)
    cross *= ((hertz > _BAND[0]) & (hertz < _BAND[1])) / (abs(cross) + 0.02 * abs(cross).mean() + 1e-12)
    match = abs(numpy.fft.irfft(cross, size)[: len(played) - len(heard)])
    peak = int(match[1:-1].argmax()) + 1
    if match[peak] <= _PEAK_TO_RMS * numpy.sqrt(numpy.mean(match**2)):
        return None
    before, at, after = match[peak - 1 : peak + 2]
    return peak + float((before - after) / (before - 2 * at + after - 1e-12) / 2)


class Alignment:
    """A linear map from positions heard to positions played, which a Kalman filter updates."""

    def __init__(self, through: DelayEstimate, drift: float) -> None:
        self._heard, self._played = through
        self.drift = drift
        self._covariance = numpy.diag([0.01, 1e-9])

    def played_at(self, heard: int) -> float:
        return self._played + (heard - self._heard) * (1 + self.drift)

    def follow(self, heard: int, echo: Samples, rest: Samples) -> None:
        """Update from one frame: a small error in the delay leaves a residual proportional to the echo's slope."""
        transition = numpy.array([[1.0, heard - self._heard], [0.0, 1.0]])
        self._covariance = transition @ self._covariance @ transition.T + _PROCESS_NOISE * abs(heard - self._heard)
        self._heard, self._played = heard, self.played_at(heard)
        slope = numpy.gradient(echo)
        steepness = float(slope @ slope) + 1e-12
        noise = _MEASUREMENT_NOISE * float(rest @ rest) / steepness + 1e-5
        gain = self._covariance[0] / (self._covariance[0, 0] + noise)
        error = float(rest @ slope) / steepness
        self._played += gain[0] * error
        self.drift = float(numpy.clip(self.drift + gain[1] * error, -_MAX_DRIFT, _MAX_DRIFT))
        self._covariance -= numpy.outer(gain, self._covariance[0])


def align(estimates: Sequence[DelayEstimate]) -> Alignment | None:
    """Fit a line through the latest estimate, if enough others lie on it. One alone may be noise or a reflection."""
    *earlier, latest = estimates
    best: list[DelayEstimate] = []
    for other in earlier:
        step = (latest.played - other.played) / (latest.heard - other.heard)
        on_line = [s for s in estimates if abs(latest.played + (s.heard - latest.heard) * step - s.played) < _TOLERANCE]
        if abs(step - 1) < _MAX_DRIFT and len(on_line) > len(best):
            best = on_line
    if len(best) < _MIN_AGREEING:
        return None
    steps = [(b.played - a.played) / (b.heard - a.heard) for a, b in combinations(best, 2)]
    return Alignment(latest, float(numpy.median(steps)) - 1)
