"""Where sound goes: a speaker, or a WAV file in its place."""

import contextlib
import threading
import time
import wave
from collections import deque
from pathlib import Path
from typing import Protocol, Self

import numpy
import soxr
from numpy.typing import NDArray

from companion.audio.blocks import Block, Converter
from companion.audio.child import PROGRESS
from companion.audio.process import Kind
from companion.audio.supervisor import Supervisor
from companion.errors import CompanionError

RATE = 22_050
"""Of all sound on its way out. Both voices speak at this rate."""

Sound = NDArray[numpy.float32]

_KEPT_REPORTS = 400  # ten seconds of a reply
_REPORT_TIMEOUT_SECONDS = 0.3


class Output(Protocol):
    """Anything that replies can be played to."""

    live: bool
    """Somebody is waiting to hear it."""

    def play(self, sound: Sound) -> None:
        """Queue sound behind what is playing, and return at once."""

    def finish(self) -> None:
        """Mark the end of a stretch of sound, so that none of it is held back."""

    def cut(self) -> None:
        """Drop what has not been played."""

    @property
    def playing(self) -> bool: ...

    @property
    def queued_seconds(self) -> float: ...


class Speaker(Supervisor):
    """A speaker that reopens itself. Sound sent while it is missing is dropped."""

    live = True

    def __init__(self, name: str | None) -> None:
        super().__init__("speaker", name)
        self._sending = threading.Lock()
        self._sent = self._played = 0
        self._heard_by = self._taken_at = 0.0
        self._taken: deque[Block] = deque(maxlen=_KEPT_REPORTS)
        self._reported = threading.Condition()

    def play(self, sound: Sound) -> None:
        self._send(sound, last=False)

    def finish(self) -> None:
        self._send(numpy.zeros(0, numpy.float32), last=True)

    def cut(self) -> None:
        with self._sending:
            if self.working and self._child:
                self._resampler.clear()
                self._child.send(Kind.CUT)

    @property
    def playing(self) -> bool:
        return self.working and (self._played < self._sent or time.monotonic() < self._heard_by)

    @property
    def queued_seconds(self) -> float:
        return (self._sent - self._played) / self._bytes_a_second if self.working else 0.0

    def played(self, until: float) -> list[Block]:
        """Hand over, once, exactly what the device has played. On a busy machine, news of it can trail its echo."""
        with self._reported:
            self._reported.wait_for(lambda: self._taken_at >= until or not self.playing, _REPORT_TIMEOUT_SECONDS)
            blocks = list(self._taken)
            self._taken.clear()
        return blocks

    def _send(self, sound: Sound, *, last: bool) -> None:
        with self._sending:
            if self.working and self._child:
                body = to_pcm(self._resampler.resample_chunk(sound, last).repeat(self._channels))
                if last:
                    self._resampler.clear()
                self._sent += len(body)
                self._child.send(Kind.SOUND, body)

    def _opened(self, rate: int, channels: int) -> None:
        with self._sending:
            self._resampler = soxr.ResampleStream(RATE, rate, 1, quality="LQ")  # the finer hold back 40 ms
            self._channels, self._converter = channels, Converter(rate, channels)
            self._sent = self._played = 0
            self._bytes_a_second = 2 * rate * channels

    def _received(self, body: bytes) -> None:
        with self._reported:
            self._played, self._heard_by, self._taken_at = PROGRESS.unpack_from(body)
            self._taken.append(Block(self._converter.convert(body[PROGRESS.size :]), self._taken_at))
            self._reported.notify()


class WavFile:
    """An output to a WAV file, which is valid after every write since the program may be killed at any moment."""

    live = playing = False
    queued_seconds = 0.0

    def __init__(self, path: Path) -> None:
        self._path = path

    def __enter__(self) -> Self:
        try:
            self._file = self._path.open("wb")
        except OSError as error:
            raise self._unwritable(error) from error
        self._wav = wave.Wave_write(self._file)
        self._wav.setparams((1, 2, RATE, 0, "NONE", ""))
        return self

    def __exit__(self, *_: object) -> None:
        for opened in (self._wav, self._file):
            with contextlib.suppress(OSError):  # `play` has reported it
                opened.close()

    def play(self, sound: Sound) -> None:
        try:
            self._wav.writeframes(to_pcm(sound))
            self._file.flush()
        except OSError as error:
            raise self._unwritable(error) from error

    def finish(self) -> None:
        """Nothing is held back."""

    def cut(self) -> None:
        """Nothing is waiting."""

    def _unwritable(self, error: OSError) -> CompanionError:
        return CompanionError(f"can't write {self._path}: {error.strerror}; choose another file for --speak-to")


def to_pcm(sound: Sound) -> bytes:
    return numpy.asarray(sound.clip(-1, 1) * 32_767, "<i2").tobytes()


def from_pcm(pcm: bytes) -> Sound:
    return numpy.asarray(numpy.frombuffer(pcm, "<i2") / 32_767, numpy.float32)
