"""Model the echo path from speaker to microphone: a delay, and an adaptive filter for the room."""

from collections import deque

from companion.audio.blocks import RATE, Samples
from companion.audio.cancelling.alignment import Alignment, DelayEstimate, align
from companion.audio.cancelling.ring_buffer import RingBuffer
from companion.audio.cancelling.speex import FRAME, EchoFilter

_PRE_DELAY = 96  # samples that the filter sees before the loudest echo, which need not be the first
_MAX_ERROR = 1.5  # samples
_FIRST_TRAINING, _RETRAINING = 2 * RATE // FRAME, RATE * 3 // 4 // FRAME  # frames
_TRAINING_PASSES = 3


class EchoPath:
    """Resamples what was played for Speex, which needs it in step with the microphone to a fraction of a sample."""

    def __init__(self, played: RingBuffer, heard: RingBuffer) -> None:
        self._played, self._heard = played, heard
        self._estimates: deque[DelayEstimate] = deque(maxlen=8)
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
        alignment, room = self._found
        played = self._played.resample(alignment.played_at(at) + _PRE_DELAY, FRAME, 1 + alignment.drift)
        echo, rest = room.split(self._heard.read(at, FRAME), played)
        alignment.follow(at, echo, rest)
        return echo, rest, played

    def confirm(self) -> None:
        """The present delay works, so forget the estimates of any other."""
        self._estimates.clear()

    def add_estimate(self, estimate: DelayEstimate, now: int) -> None:
        """Adopt a new delay once several estimates agree on it. The filter is kept, since the room is the same."""
        self._estimates.append(estimate)
        if self._found and abs(estimate.played - self.played_at(estimate.heard)) < _MAX_ERROR:
            return
        if not (alignment := align(self._estimates)):
            return
        self._estimates.clear()
        frames = _RETRAINING if self._found else _FIRST_TRAINING
        self._found = alignment, self._found[1] if self._found else EchoFilter()
        for _ in range(_TRAINING_PASSES):  # going over the last moments again saves waiting for more of them
            for at in range(now - frames * FRAME, now, FRAME):
                self.split(at)
