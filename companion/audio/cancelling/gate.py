"""Suppress the residual echo, which is faint but still words to a recogniser."""

from collections import deque

import numpy
from numpy.typing import NDArray

from companion.audio.blocks import RATE, Samples
from companion.audio.cancelling.speex import FRAME

_HOP = FRAME // 2
_WINDOW = numpy.sin(numpy.pi * (numpy.arange(FRAME) + 0.5) / FRAME).astype(numpy.float32)
_SPEECH = slice(200 * FRAME // RATE, 4_000 * FRAME // RATE)
_REVERB = 0.7  # of a room's echo, from one hop to the next
_LOOK_BACK = round(0.4 * RATE / FRAME)
_HANGOVER, _MAX_UNVOICED = round(0.2 * RATE / _HOP), round(0.8 * RATE / _HOP)
_MIN_VOICED = 2  # hops
_PERIODS = slice(RATE // 500, RATE // 80)
_PITCHED = 0.4
_TAPER = numpy.correlate(_WINDOW, _WINDOW, "full")[FRAME - 1 :] / (_WINDOW @ _WINDOW)  # or a deep voice has none
_ABOVE_RESIDUE = 3.0
_UNEXPLAINED = 4.0  # times the whole echo expected at a pitch
_MIN_EXCESS = 0.02  # of the echo's loudness must be unexplained
_POWER_FLOOR = 1e-3

Powers = NDArray[numpy.float32]


def power(frames: Samples) -> Powers:
    """Return the power spectrum of each frame."""
    return numpy.asarray(abs(numpy.fft.rfft(frames * _WINDOW)) ** 2)


def _smoothed(powers: Powers) -> Powers:
    return numpy.convolve(powers, numpy.array([0.25, 0.5, 0.25], numpy.float32), "same")


def _has_pitch(powers: Powers) -> bool:
    """Whether a frame is voiced, by autocorrelation. The spectrum is flattened, or any thud would pass."""
    flattened = numpy.zeros_like(powers)
    flattened[_SPEECH] = powers[_SPEECH] ** 0.75
    echoes = numpy.fft.irfft(flattened)
    return bool((echoes / _TAPER)[_PERIODS].max() > _PITCHED * echoes[0])


class ResidualGate:
    """A noise gate that opens only for a voice that is louder than the echo could be.

    Open, it changes nothing, since taking pitches out of a child's words ruins them. Shut, it gives comfort noise,
    and holds a little back, so that a soft first syllable is not lost.
    """

    def __init__(self) -> None:
        self._echo = self._played = numpy.zeros(_HOP + 1, numpy.float32)
        self._usual = numpy.full((3, _HOP + 1), 1e-12, numpy.float32)
        """The rest, the echo and what was played, while nobody spoke."""
        self._loudness = 0.0
        self._voiced: deque[bool] = deque(maxlen=2 * _MIN_VOICED)
        self._open_for, self._since_voice = 0, _MAX_UNVOICED
        self._random = numpy.random.default_rng(0)
        self._held: deque[Samples] = deque()
        self._before = numpy.zeros((3, _HOP), numpy.float32)

    def take(self, rest: Samples, echo: Samples, played: Samples, noise: Powers) -> Samples:
        sounds = numpy.concatenate([self._before, [rest, echo, played]], axis=1)
        self._before = sounds[:, FRAME:]
        for at in (0, _HOP):
            self._update(power(sounds[:, at : at + FRAME]), noise)
        self._held.append(rest)
        # Holding a pause back would delay the answer.
        just_heard = self._open_for or self._since_voice < _MAX_UNVOICED
        return self._release(noise, keeping=0 if just_heard else _LOOK_BACK)

    def bypass(self, heard: Samples, noise: Powers) -> Samples:
        """The echo has died away, so hand over what was held, and then this."""
        held = self._release(noise, keeping=0)
        self._open_for, self._since_voice = 0, _MAX_UNVOICED
        return numpy.concatenate([held, heard])

    def _update(self, powers: Powers, noise: Powers) -> None:
        """A voice opens it, where a clap does not. Then anything above the usual residue holds it open for a while."""
        rest, echo, played = powers
        self._echo = numpy.maximum(_smoothed(echo), _REVERB * self._echo)
        self._played = numpy.maximum(_smoothed(played), _REVERB * self._played)
        usual_rest, usual_echo, usual_played = map(_smoothed, self._usual)
        expected = numpy.maximum(self._echo, self._played * usual_echo / usual_played)[_SPEECH]
        residue = numpy.minimum(usual_rest / usual_echo, 1)[_SPEECH] * expected + noise[_SPEECH]
        self._loudness = max(0.98 * self._loudness, 0.8 * self._loudness + 0.2 * float(expected.sum()))

        excess = self._exceeds_echo(rest[_SPEECH], expected, noise[_SPEECH])
        self._voiced.append(excess and _has_pitch(rest))
        self._since_voice = 0 if self._voiced[-1] and sum(self._voiced) >= _MIN_VOICED else self._since_voice + 1
        goes_on = self._since_voice < _MAX_UNVOICED and rest[_SPEECH].sum() > _ABOVE_RESIDUE * residue.sum()
        self._open_for = _HANGOVER if goes_on or not self._since_voice else max(self._open_for - 1, 0)
        if not (self._open_for or excess):
            self._usual = 0.99 * self._usual + numpy.array([rest, self._echo, self._played]) + 1e-12

    def _exceeds_echo(self, rest: Powers, expected: Powers, noise: Powers) -> bool:
        strongest = expected.argpartition(-20)[-20:]
        turned_up = numpy.sort(rest[strongest] / (expected[strongest] + noise[strongest] + 1e-15))[10]
        excess = rest[rest > _UNEXPLAINED * (min(max(turned_up, 1), 16) * expected + 2 * noise)].sum()
        return bool(excess > _MIN_EXCESS * self._loudness + noise.sum() + _POWER_FLOOR)

    def _release(self, noise: Powers, keeping: int) -> Samples:
        frames = [numpy.zeros(0, numpy.float32)]
        while len(self._held) > keeping:
            frame = self._held.popleft()
            frames.append(frame if self._open_for else self._comfort_noise(noise))
        return numpy.concatenate(frames, dtype=numpy.float32)

    def _comfort_noise(self, noise: Powers) -> Samples:
        white = self._random.standard_normal(2 * len(noise), numpy.float32).view(numpy.complex64)
        return numpy.asarray(numpy.fft.irfft(white * numpy.sqrt(noise)), numpy.float32)
