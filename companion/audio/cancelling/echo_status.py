"""How the echo stands, judged a quarter of a second of the companion's voice at a time."""

from collections import deque
from enum import Enum, auto

_REMEMBERED = 40
_PROOF = 2
_FAIR_TRIAL = 24
_TRUSTED, _DISTRUSTED = 0.4, 0.1  # shares of successes; people talking over it spoil the rest


class Echo(Enum):
    UNKNOWN = auto()
    ABSENT = auto()
    CANCELLED = auto()
    STUBBORN = auto()


class EchoMonitor:
    def __init__(self) -> None:
        self.echo = Echo.UNKNOWN
        self._successes: deque[bool] = deque(maxlen=_REMEMBERED)
        self._proofs = 0

    def note_silence(self) -> None:
        """The microphone caught nothing of the voice."""
        self.echo, self._proofs = Echo.ABSENT, 0
        self._successes.clear()

    def note_leak(self) -> None:
        """Its voice came through, so the filter must prove itself again."""
        self._proofs = 0
        if self.echo is Echo.CANCELLED:
            self.echo = Echo.UNKNOWN

    def note_echo(self, *, removed: bool) -> None:
        self._successes.append(removed)
        self._proofs += removed
        share = sum(self._successes) / len(self._successes)
        if len(self._successes) >= _FAIR_TRIAL and share < _DISTRUSTED:
            self.echo = Echo.STUBBORN
        elif self.echo is not Echo.STUBBORN or share > _TRUSTED:
            self.echo = Echo.CANCELLED if self._proofs >= _PROOF else Echo.UNKNOWN
