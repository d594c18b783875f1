"""Tell every running game that what it hears just now is a sound check, and not meant for it."""

import contextlib
import time
from collections.abc import Iterator
from pathlib import Path

from companion import folders

_LONGEST_SECONDS = 180.0
"""If the sound check is killed, games listen again after this."""
_AFTERWARDS_SECONDS = 1.0


def _marker() -> Path:
    return folders.data() / "sound-check"


@contextlib.contextmanager
def mark_sound_check() -> Iterator[None]:
    """Write the check's span of time to a file, so that even a slow or newly started game ignores it."""
    start = time.time()
    _marker().parent.mkdir(parents=True, exist_ok=True)
    _marker().write_text(f"{start} {start + _LONGEST_SECONDS}")
    try:
        yield
    finally:
        _marker().write_text(f"{start} {time.time() + _AFTERWARDS_SECONDS}")


def is_during_sound_check(start: float, end: float) -> bool:
    """Whether any of this span, by time.monotonic, fell in a sound check."""
    try:
        first, last = (float(moment) - time.time() + time.monotonic() for moment in _marker().read_text().split())
    except (OSError, ValueError):
        return False
    return start < last and end > first
