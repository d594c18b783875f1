"""The way from the speaker to the microphone: how long it takes, and what it does to a sound."""

from collections import deque

from companion.audio.blocks import RATE, Samples
from companion.audio.cancelling.alignment import Alignment, DelayEstimate, align
from companion.audio.cancelling.ring_buffer import RingBuffer
from companion.audio.cancelling.speex import FRAME, EchoFilter

_HEAD_START = 96  # samples that the filter sees before the loudest echo, which need not be the first
_ASTRAY = 1.5  # samples
_LESSON, _REVISION = 2 * RATE // FRAME, RATE * 3 // 4 // FRAME  # frames
_REHEARSALS = 3


class EchoPath:
    """Speex needs its two sounds in step to within a fraction of a sample, so the played one is resampled to fit."""

    def __init__(self, played: RingBuffer, heard: RingBuffer) -> None:
        self._played, self._heard = played, heard
        self._sightings: deque[DelayEstimate] = deque(maxlen=8)
        self._found: tuple[Alignment, EchoFilter] | None = None

    @property
    def found(self) -> bool:
        return self._found is not None

    def played_at(self, heard: int) -> float:
        assert self._found
        return self._found[0].played_at(heard)

    def split(self, at: int) -> tuple[Samples, Samples, Samples]:
        """Return one frame of what was heard as the echo and the rest, and then what was played."""
        assert self._found
        line, room = self._found
        played = self._played.resample(line.played_at(at) + _HEAD_START, FRAME, 1 + line.drift)
        echo, rest = room.split(self._heard.read(at, FRAME), played)
        line.follow(at, echo, rest)
        return echo, rest, played

    def confirm(self) -> None:
        self._sightings.clear()

    def sight(self, seen: DelayEstimate, now: int) -> None:
        """Once sightings agree on where the echo is, go there. A device that hiccups moves it, but not the room."""
        self._sightings.append(seen)
        if self._found and abs(seen.played - self.played_at(seen.heard)) < _ASTRAY:
            return
        if not (line := align(self._sightings)):
            return
        self._sightings.clear()
        lesson = _REVISION if self._found else _LESSON
        self._found = line, self._found[1] if self._found else EchoFilter()
        for _ in range(_REHEARSALS):  # going over the last moments again saves waiting for more of them
            for at in range(now - lesson * FRAME, now, FRAME):
                self.split(at)
