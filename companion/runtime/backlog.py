"""Sound that waits to be decoded. A machine that falls behind does less for each utterance, but skips none."""

import itertools
import threading
import time
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from companion.hearing.frames import Frame
from companion.hearing.recognizer import Recognizer, RecognizerFailed, Samples
from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance

_BREATH_SECONDS = 0.1
_HURRIED_SECONDS = 3.0
_MOST_SOUNDS = 4_000  # two minutes or more
_STUCK_SECONDS = 30.0


class Sound(NamedTuple):
    frames: list[Frame]
    held: bool
    after_gap: bool = False
    last: bool = False


class Backlog:
    """A queue of sound. It also wraps the recogniser, to leave out work while the queue is long."""

    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._sounds: deque[Sound] = deque()
        self._arrival = threading.Condition()
        self._reached = self._latest = 0.0
        self._taken_at = time.monotonic()

    @property
    def is_stuck(self) -> bool:
        return bool(self._sounds) and time.monotonic() - self._taken_at > _STUCK_SECONDS

    def put(self, sound: Sound) -> None:
        with self._arrival:
            self._sounds.append(sound)
            self._latest = sound.frames[-1].end if sound.frames else self._latest
            self._arrival.notify()

    def take(self) -> Sound:
        with self._arrival:
            self._arrival.wait_for(lambda: self._sounds)
            sound, self._taken_at = self._sounds.popleft(), time.monotonic()
            self._reached = sound.frames[-1].end if sound.frames else self._reached
            return sound

    def speech_resumes(self) -> bool:
        """Shed first: a pause that is already known to be only a breath needs no decoding."""
        with self._arrival:
            later = [frame for each in itertools.islice(self._sounds, 12) for frame in each.frames]
        return any(frame.speech and frame.end <= self._reached + _BREATH_SECONDS for frame in later)

    def prepare(self, expectation: Expectation) -> None:
        self._recognizer.prepare(expectation)

    def hear(self, samples: Samples, expectation: Expectation) -> Iterator[Utterance]:
        """Shed next: the second pass over an unclear utterance, which is then asked about or missed."""
        for heard in self._recognizer.hear(samples, expectation):
            yield heard
            if self._latest - self._reached > _HURRIED_SECONDS:
                return

    def drop_if_overfull(self) -> None:
        """Memory is finite, so a machine that can't keep up at all starts afresh, and says so."""
        with self._arrival:
            if len(self._sounds) > _MOST_SOUNDS:
                self._sounds.clear()
                raise RecognizerFailed("this machine fell minutes behind the talk; close other programs")
