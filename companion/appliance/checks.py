"""Checks of the machine itself. Each returns what it found, or raises CompanionError with the cure."""

import os
import shutil
from pathlib import Path

import numpy
from numpy.typing import NDArray

from companion.errors import CompanionError

LEAST_FREE_BYTES = 50_000_000

_LOUD_ROOM_DB = -30
_FAINT_VOICE_DB = -45
_CLIPPED_SHARE = 0.01
_MIXER = "`alsamixer` or `wpctl set-volume`"


class Advice(CompanionError):
    """Play will work, but could be better."""


def disk(save: Path) -> str:
    folder = next(folder for folder in save.absolute().parents if folder.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK | os.X_OK):
        raise CompanionError(f"can't write in {folder}; make it a writable folder, or choose another --save")
    free = shutil.disk_usage(folder).free
    if free < LEAST_FREE_BYTES:
        raise CompanionError(f"only {free / 1e6:.0f} MB free in {folder}; delete something, or saving will stop")
    return f"{free / 1e9:.1f} GB free in {folder}"


def room_level(samples: NDArray[numpy.float32]) -> str:
    """Judge a recording in which nobody was asked to speak."""
    _require_signal(samples)
    level = _decibels(samples)
    if level > _LOUD_ROOM_DB:
        raise Advice(f"the room is loud ({level:.0f} dB); if it is really quiet, lower the gain with {_MIXER}")
    return f"the room is at {level:.0f} dB"


def voice_level(samples: NDArray[numpy.float32]) -> str:
    """Judge a recording of someone speaking, by its loudest part."""
    _require_signal(samples)
    level = max(_decibels(part) for part in numpy.array_split(samples, min(8, len(samples))))
    if level < _FAINT_VOICE_DB:
        raise Advice(f"the voice is faint ({level:.0f} dB); come closer, or raise the gain with {_MIXER}")
    return f"the voice is at {level:.0f} dB"


def _require_signal(samples: NDArray[numpy.float32]) -> None:
    if not samples.any():
        raise CompanionError(
            f"the microphone sends pure silence; unmute it, on its own switch or with {_MIXER}, "
            "or, if it silences a quiet room by design, test it with --loop"
        )
    if numpy.mean(abs(samples) > 0.98) > _CLIPPED_SHARE:
        raise CompanionError(f"the microphone is overloaded; lower its gain with {_MIXER}")


def _decibels(samples: NDArray[numpy.float32]) -> float:
    """Against full scale."""
    return float(10 * numpy.log10(numpy.mean(numpy.square(samples)) + 1e-12))
