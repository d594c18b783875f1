"""The short chime that opens a reply, made from sine waves."""

import functools
from collections.abc import Iterable
from typing import NamedTuple

import numpy

from companion.audio.speaker import RATE, Sound

LONGEST_SECONDS = 0.47
"""Of all a reply's chimes together, so that they cover little of its words."""
_AHEAD_SECONDS = 0.06
"""So much of a chime is sent to the speaker before it is due. The words can wait no longer than this."""
_UNDER_WORDS, _FADE_SECONDS = 0.5, 0.03

_Timbre = tuple[tuple[float, float], ...]
"""Each partial's multiple of the pitch, and its strength."""
_WOOD: _Timbre = ((1, 1), (4, 0.25), (10, 0.04))
_BELL: _Timbre = ((1, 1), (2, 0.35), (3, 0.15), (5.4, 0.05))
_SOFT: _Timbre = ((1, 1), (2, 0.1))


class _Note(NamedTuple):
    """One struck note, `at` so many seconds into a tune."""

    at: float
    pitch: int
    """A MIDI number: 72 is the C above middle C. Small speakers lose whatever is far below that."""
    timbre: _Timbre = _WOOD
    slide: float = 0
    """Semitones that it moves by as it fades."""


class _Tune(NamedTuple):
    seconds: float
    loudness: float
    notes: tuple[_Note, ...]


# A result is two notes, falling for failure and rising for success, and then its twist: a slump or a sparkle.
# They lie above a voice's pitch, because lower down the voice detector takes their echo for speech.
_FAILURE = (_Note(0, 79), _Note(0.08, 74))
_SUCCESS = (_Note(0, 79), _Note(0.07, 86))
_SLUMP = (_Note(0.16, 77, _SOFT, slide=-3),)
_SPARKLE = (_Note(0.14, 91, _BELL), _Note(0.18, 95, _BELL), _Note(0.22, 98, _BELL))

_TUNES = {
    "result1": _Tune(0.33, 0.4, _FAILURE + _SLUMP),
    "result2": _Tune(0.3, 0.4, _FAILURE),
    "result3": _Tune(0.33, 0.4, _FAILURE + _SPARKLE),
    "result4": _Tune(0.33, 0.4, _SUCCESS + _SLUMP),
    "result5": _Tune(0.3, 0.4, _SUCCESS),
    "result6": _Tune(0.33, 0.5, (*_SUCCESS, _Note(0.035, 83), *_SPARKLE, _Note(0.22, 79, _BELL))),
    "done": _Tune(0.2, 0.3, (_Note(0, 79, _BELL),)),
    "ask": _Tune(0.26, 0.3, (_Note(0, 74, _SOFT), _Note(0.09, 78, _SOFT, slide=3))),
    "refuse": _Tune(0.26, 0.3, (_Note(0, 64), _Note(0.11, 64))),
    "near_miss": _Tune(0.2, 0.12, (_Note(0, 69, _SOFT, slide=2),)),
    "hello": _Tune(0.4, 0.35, (_Note(0, 72, _BELL), _Note(0.09, 76, _BELL), _Note(0.18, 79, _BELL))),
    "undo": _Tune(0.26, 0.3, (_Note(0, 84, _SOFT), _Note(0.05, 79, _SOFT), _Note(0.1, 74, _SOFT))),
    "timer": _Tune(0.46, 0.5, tuple(_Note(0.075 * n, (88, 93)[n % 2], _BELL) for n in range(5))),
    "tick": _Tune(0.08, 0.2, (_Note(0, 81),)),
}

NAMES = ("rattle", *_TUNES)


class ChimeMixer:
    """Hands out a chime little by little until the words are ready, and mixes the rest beneath them."""

    def __init__(self, sound: Sound, starts_at: float) -> None:
        self._sound, self._starts_at = sound, starts_at
        self._sent = 0
        self._words_from: int | None = None

    @property
    def over(self) -> bool:
        return self._sent >= len(self._sound)

    def due(self, now: float) -> Sound:
        """What the speaker needs by now, to go on playing."""
        return self._take(max(int((now + _AHEAD_SECONDS - self._starts_at) * RATE) - self._sent, 0))

    def under(self, words: Sound) -> Sound:
        if self._words_from is None:
            self._words_from = self._sent
        ringing = self._take(len(words))
        return words + numpy.pad(ringing, (0, len(words) - len(ringing))) if len(ringing) else words

    def rest(self) -> Sound:
        return self._take(len(self._sound))

    def _take(self, samples: int) -> Sound:
        start, part = self._sent, self._sound[self._sent : self._sent + samples]
        self._sent += len(part)
        if self._words_from is None:
            return part
        since = (numpy.arange(start, self._sent) - self._words_from) / RATE
        return part * numpy.interp(since, (0, _FADE_SECONDS), (1, _UNDER_WORDS)).astype(numpy.float32)


def opening_chime(names: Iterable[str]) -> Sound:
    """Join the named chimes, as many as there is time for. Any other name, such as "silence", is silent."""
    joined = numpy.zeros(0, numpy.float32)
    for name in names:
        if name in NAMES and len(joined) + len(chime(name)) <= LONGEST_SECONDS * RATE:
            joined = numpy.concatenate([joined, chime(name)])
    return joined


@functools.cache
def chime(name: str) -> Sound:
    if name == "rattle":
        return _finish(_rattle(), 0.35)
    tune = _TUNES[name]
    mix = numpy.zeros(int(tune.seconds * RATE), numpy.float32)
    for note in tune.notes:
        start = int(note.at * RATE)
        mix[start:] += _strike(note, len(mix) - start)
    return _finish(mix, tune.loudness)


def _strike(note: _Note, length: int) -> Sound:
    time = numpy.arange(length) / RATE
    hertz = 440 * 2 ** ((note.pitch - 69 + numpy.linspace(0, note.slide, length)) / 12)
    phase = 2 * numpy.pi * numpy.cumsum(hertz) / RATE
    ring = numpy.zeros(length, numpy.float32)
    for multiple, strength in note.timbre:
        if multiple * hertz.max() < RATE / 2:
            ring += strength * numpy.sin(multiple * phase) * numpy.exp(-time * (9 + 3 * multiple))
    ring *= numpy.minimum(time / 0.004, 1)
    return ring


def _rattle() -> Sound:
    """Dice knocking on a table: brief wooden clicks, closer together as they settle."""
    mix = numpy.zeros(int(0.13 * RATE), numpy.float32)
    for at, hertz, strength in (
        (0, 1900, 1),
        (0.034, 2500, 0.7),
        (0.062, 1600, 0.9),
        (0.086, 2800, 0.5),
        (0.104, 2100, 0.4),
    ):
        time = numpy.arange(len(mix) - int(at * RATE)) / RATE
        knock = sum(numpy.sin(2 * numpy.pi * hertz * mode * time) / mode for mode in (0.4, 1, 1.73, 2.61))
        mix[-len(time) :] += strength * knock * numpy.exp(-time * 260)
    return mix


def _finish(mix: Sound, loudness: float) -> Sound:
    """Set the peak, and fade the end so that it doesn't click."""
    fade = numpy.minimum(numpy.arange(len(mix))[::-1] / (0.05 * RATE), 1)
    return numpy.asarray(mix * fade * loudness / abs(mix).max(), numpy.float32)
