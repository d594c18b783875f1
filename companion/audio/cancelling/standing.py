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


class Standing:
    def __init__(self) -> None:
        self.echo = Echo.UNKNOWN
        self._successes: deque[bool] = deque(maxlen=_REMEMBERED)

    def note_silence(self) -> None:
        """The microphone caught nothing of the voice."""
        self.echo = Echo.ABSENT
        self._successes.clear()

    def note_echo(self, *, removed: bool) -> None:
        self._successes.append(removed)
        successes, tries = sum(self._successes), len(self._successes)
        if self.echo in (Echo.UNKNOWN, Echo.ABSENT):
            self.echo = Echo.CANCELLED if successes >= _PROOF else Echo.UNKNOWN
        if tries >= _FAIR_TRIAL and successes < _DISTRUSTED * tries:
            self.echo = Echo.STUBBORN
        elif tries >= _FAIR_TRIAL and successes > _TRUSTED * tries:
            self.echo = Echo.CANCELLED
