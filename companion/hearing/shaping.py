"""Make an utterance sound more like what the recognisers were trained on."""

import numpy
import soxr

from companion.hearing.recognizer import RATE, Samples

_PEAK = 0.5


def levelled(samples: Samples) -> Samples:
    """Bring far and near voices to one loudness. A percentile, so that one clatter of dice does not set it."""
    centred = samples - samples.mean()
    peak = max(float(numpy.percentile(abs(centred), 99.9)), 1e-4)
    return (centred * (_PEAK / peak)).clip(-1, 1).astype(numpy.float32)


def slowed(samples: Samples, times: float) -> Samples:
    """As a tape played slowly: pitch and formants both fall."""
    return numpy.asarray(soxr.resample(samples, RATE, RATE * times), numpy.float32)
