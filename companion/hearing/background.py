"""Track the level of background noise, and so how loud a near voice must be."""

import functools
import math
from collections import deque

import numpy

from companion.hearing.recognizer import RATE, Samples

SILENT = -85.0

_VOICE_HERTZ = (200, 3500)  # wind and traffic are mostly below, and cutlery above
_FRAME = 512
_CLEAR = 30.0
_FRAMES = 48  # a second and a half
_AUDIBLE = 2.0
_LEAST_LEAD, _MOST_LEAD = 4.0, 6.0
_MURMUR, _CROWDED = 0.12, 0.2  # in a crowd, this share of the background is at least that like speech
_window = functools.cache(numpy.hanning)


def decibels(frame: Samples) -> float:
    """The loudness of a frame at the frequencies of a voice, where 0 is full scale."""
    lowest, highest = (hertz * len(frame) // RATE for hertz in _VOICE_HERTZ)
    band = numpy.fft.rfft(frame * _window(len(frame)))[lowest:highest]
    power = numpy.vdot(band, band).real * 16 / 3 / len(frame) ** 2
    return max(10 * math.log10(power + 1e-12), SILENT)


def is_noisy(utterance: Samples) -> bool:
    """Whether the voice stands less than `_CLEAR` above the background, which the pause at its end shows best."""
    frames = utterance[len(utterance) % _FRAME :].reshape(-1, _FRAME)
    levels = [decibels(frame) for frame in frames]
    ranked = sorted(levels)
    return ranked[-1] - max(ranked[len(ranked) // 10], min(levels[-4:])) < _CLEAR


class Background:
    def __init__(self) -> None:
        self._pauses = deque([SILENT] * _FRAMES, _FRAMES)
        self._recent = deque([SILENT] * _FRAMES, _FRAMES)
        self._murmurs: deque[bool] = deque(maxlen=2 * _FRAMES)
        self.audible = self.near = SILENT + _AUDIBLE
        """A sound stands out at `audible`. To be somebody at the table, a voice must reach `near`."""
        self.crowded = False

    def note(self, loudness: float, chance: float | None, *, speech: bool) -> None:
        """`chance` is how like speech the frame was, if that was asked."""
        self._recent.append(loudness)
        if not speech:
            self._pauses.append(loudness)
            if chance is not None:
                self._murmurs.append(chance > _MURMUR)
        pauses = sorted(self._pauses)
        low, high = pauses[_FRAMES // 4], pauses[_FRAMES * 3 // 4]
        # A crowd can pass for speech without a pause. Even so, one voice has dips and a crowd has none.
        floor = sorted(self._recent)[_FRAMES // 10]
        self.audible = self.near = max(high, floor + _AUDIBLE) + _AUDIBLE
        # Only loudness tells a crowd from a player. The more that it wavers, the further its own peaks reach.
        self.crowded = sum(self._murmurs) > _CROWDED * len(self._murmurs)
        if self.crowded:
            self.near += min(max(high - low, _LEAST_LEAD), _MOST_LEAD)
