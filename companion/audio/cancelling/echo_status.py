"""Decide whether the echo is absent, cancelled or not, from a check every quarter of a second of a reply."""

from collections import deque
from enum import Enum, auto

_HISTORY = 40
_MIN_SUCCESSES = 2
_MIN_TRIALS = 24
_RECOVERED_SHARE, _FAILED_SHARE = 0.4, 0.1  # shares of successes; people talking over it spoil the rest


class Echo(Enum):
    """The state of the echo. Players can talk over a reply only while it is absent or cancelled."""

    UNKNOWN = auto()
    ABSENT = auto()
    CANCELLED = auto()
    UNCANCELLED = auto()


class EchoMonitor:
    """Keeps that state, from the recent checks."""

    def __init__(self) -> None:
        self.echo = Echo.UNKNOWN
        self._successes: deque[bool] = deque(maxlen=_HISTORY)
        self._successes_since_leak = 0

    def note_silence(self) -> None:
        """The microphone caught nothing of the voice."""
        self.echo, self._successes_since_leak = Echo.ABSENT, 0
        self._successes.clear()

    def note_leak(self) -> None:
        """Its voice came through, so the filter must prove itself again."""
        self._successes_since_leak = 0
        if self.echo is Echo.CANCELLED:
            self.echo = Echo.UNKNOWN

    def note_echo(self, *, removed: bool) -> None:
        self._successes.append(removed)
        self._successes_since_leak += removed
        share = sum(self._successes) / len(self._successes)
        if len(self._successes) >= _MIN_TRIALS and share < _FAILED_SHARE:
            self.echo = Echo.UNCANCELLED
        elif self.echo is not Echo.UNCANCELLED or share > _RECOVERED_SHARE:
            self.echo = Echo.CANCELLED if self._successes_since_leak >= _MIN_SUCCESSES else Echo.UNKNOWN
