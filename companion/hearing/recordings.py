"""Read sound files as a microphone would deliver them."""

import contextlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy
import soundfile
import soxr

from companion import limits
from companion.errors import CompanionError
from companion.hearing.recognizer import RATE, Samples

_BLOCK_VALUES = 65_536
_RATES = range(4_000, 384_001)


def check_recordings(paths: Iterable[str | Path]) -> None:
    """Raise for the first file that can't be played to its end. Decoding costs little beside recognising."""
    for path in paths:
        with _opened(path) as file:
            for _ in _decoded(file, path):
                pass


def read_blocks(path: str | Path) -> Iterator[Samples]:
    with _opened(path) as file:
        resampler = soxr.ResampleStream(file.samplerate, RATE, 1)
        for block in _decoded(file, path):
            yield resampler.resample_chunk(block)
        yield resampler.resample_chunk(numpy.zeros(0, numpy.float32), last=True)


@contextlib.contextmanager
def _opened(path: str | Path) -> Iterator[soundfile.SoundFile]:
    try:
        if not Path(path).is_file():
            raise CompanionError(f"there is no recording {path}; check the path")
        if (size := Path(path).stat().st_size) > limits.RECORDING_BYTES:
            raise CompanionError(f"{path} is over {limits.RECORDING_BYTES:,} bytes; cut it into shorter recordings")
        if not size:
            raise CompanionError(f"{path} is empty; record it again")
        with Path(path).open("rb") as raw:
            with _hushed():
                file = soundfile.SoundFile(raw.fileno(), closefd=False)
            with file:
                yield file
    except OSError as error:
        raise CompanionError(f"can't read {path}: {error.strerror}; check the path and its permissions") from error
    except soundfile.SoundFileError as error:
        raise CompanionError(f"{path} is broken or not sound; save it again as WAV, FLAC, OGG or MP3") from error


def _decoded(file: soundfile.SoundFile, path: str | Path) -> Iterator[Samples]:
    if file.samplerate not in _RATES:
        raise CompanionError(f"{path} has {file.samplerate:,} samples a second; save it again at 16,000 or 48,000")
    frames = 0
    while True:
        with _hushed():
            block = file.read(_BLOCK_VALUES // file.channels, dtype="float32", always_2d=True)
        if not len(block):
            break
        if (frames := frames + len(block)) > limits.RECORDING_SECONDS * file.samplerate:
            minutes = limits.RECORDING_SECONDS // 60
            raise CompanionError(f"{path} is over {minutes} minutes long; cut it into shorter recordings")
        yield numpy.nan_to_num(block).clip(-1, 1).mean(axis=1)
    if not frames:
        raise CompanionError(f"{path} holds no sound; record it again")


@contextlib.contextmanager
def _hushed() -> Iterator[None]:
    """The MP3 decoder writes its own complaints to stderr, where a failure must be one line."""
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
