"""Make an utterance sound more like what the recognisers were trained on."""

import numpy
import soxr

from companion.hearing.recognizer import RATE, Samples

_PEAK = 0.5


def levelled(samples: Samples) -> Samples:
    """Bring far and near voices to one loudness. A percentile, so that one clatter of dice does not set it."""
    centred = samples - samples.mean()
    rank = len(centred) * 999 // 1000
    peak = max(float(numpy.partition(abs(centred), rank)[rank]), 1e-4)
    return numpy.asarray((centred * (_PEAK / peak)).clip(-1, 1), numpy.float32)


def slowed(samples: Samples, times: float) -> Samples:
    """As a tape played slowly: pitch and formants both fall."""
    return numpy.asarray(soxr.resample(samples, RATE, RATE * times), numpy.float32)
