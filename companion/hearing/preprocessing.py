"""Make an utterance sound more like what the recognisers were trained on."""

import numpy
import soxr

from companion.hearing.recognizer import RATE, Samples

_PEAK = 0.5
_FRAME = 640
_PERIODS = slice(RATE // 420, RATE // 75)
_STRETCHES = {110: 0.9, 150: 0.94, 170: 1.06, 210: 1.12, 260: 1.22}  # by pitch in Hz


def levelled(samples: Samples) -> Samples:
    """Bring far and near voices to one loudness. A percentile, so that one clatter of dice does not set it."""
    centred = samples - samples.mean()
    rank = len(centred) * 999 // 1000
    peak = max(float(numpy.partition(abs(centred), rank)[rank]), 1e-4)
    return numpy.asarray((centred * (_PEAK / peak)).clip(-1, 1), numpy.float32)


def pitch_normalised(samples: Samples) -> Samples:
    """Play a high voice slower and a deep one faster, like a tape, so that pitch and formants both move."""
    stretch = numpy.interp(pitch(samples), list(_STRETCHES), list(_STRETCHES.values()))
    return numpy.pad(numpy.asarray(soxr.resample(samples, RATE, RATE * stretch), numpy.float32), (0, RATE // 8))


def pitch(samples: Samples) -> float:
    """In Hz: the median over the loudest frames, each by its autocorrelation."""
    frames = samples[: len(samples) - len(samples) % _FRAME].reshape(-1, _FRAME)
    loudest = frames[frames.std(axis=1).argsort()[-len(frames) // 4 :]]
    echoes = numpy.fft.irfft(abs(numpy.fft.rfft(loudest, 2 * _FRAME)))
    periods = numpy.sort(echoes[:, _PERIODS].argmax(axis=1)) + _PERIODS.start
    return RATE / float(periods[len(periods) // 2])
