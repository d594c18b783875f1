"""Where sound goes: a speaker, or a WAV file in its place."""

import contextlib
import threading
import time
import wave
from pathlib import Path
from typing import Protocol, Self

import numpy
import soxr
from numpy.typing import NDArray

from companion.audio.child import PROGRESS
from companion.audio.process import Kind
from companion.audio.supervisor import Supervisor
from companion.errors import CompanionError

RATE = 22_050
"""Of all sound on its way out. Both voices speak at this rate."""

Sound = NDArray[numpy.float32]


class Output(Protocol):
    def play(self, sound: Sound) -> None:
        """Queue sound behind what is playing, and return at once."""

    def finish(self) -> None:
        """Mark the end of a stretch of sound, so that none of it is held back."""

    def cut(self) -> None:
        """Drop what has not been played."""

    @property
    def playing(self) -> bool: ...


class Speaker(Supervisor):
    """Sound sent while the device is away is lost; nobody waits for it."""

    def __init__(self, name: str | None) -> None:
        super().__init__("speaker", name)
        self._sending = threading.Lock()
        self._sent = self._played = 0
        self._heard_by = 0.0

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

    def _send(self, sound: Sound, *, last: bool) -> None:
        with self._sending:
            if self.working and self._child:
                body = _pcm(self._resampler.resample_chunk(sound, last).repeat(self._channels))
                if last:
                    self._resampler.clear()
                self._sent += len(body)
                self._child.send(Kind.SOUND, body)

    def _opened(self, rate: int, channels: int) -> None:
        with self._sending:
            self._resampler = soxr.ResampleStream(RATE, rate, 1)
            self._channels = channels
            self._sent = self._played = 0

    def _received(self, body: bytes) -> None:
        self._played, self._heard_by = PROGRESS.unpack(body)


class WavFile:
    """A playable file after every write, since the program may be killed at any moment."""

    playing = False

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
            self._wav.writeframes(_pcm(sound))
            self._file.flush()
        except OSError as error:
            raise self._unwritable(error) from error

    def finish(self) -> None:
        """Nothing is held back."""

    def cut(self) -> None:
        """Nothing is waiting."""

    def _unwritable(self, error: OSError) -> CompanionError:
        return CompanionError(f"can't write {self._path}: {error.strerror}; choose another file for --speak-to")


def _pcm(sound: Sound) -> bytes:
    return numpy.asarray(sound.clip(-1, 1) * 32_767, "<i2").tobytes()
