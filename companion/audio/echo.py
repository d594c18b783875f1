"""Keep the companion from answering its own voice."""

import math

from rapidfuzz import fuzz, utils

TAIL_SECONDS = 0.35
"""The room, and a wireless speaker, go on sounding after the last sample has left."""

_ALREADY_UNDER_WAY_SECONDS = 0.15
_LIKENESS = 85
_HEADSET_WORDS = 3  # fewer could well be a player's, such as "stop"


class EchoGuard:
    """The microphone is ignored while a reply plays. What comes later, or leaks from a headset, is known by its words.

    All times are by time.monotonic.
    """

    def __init__(self, *, headset: bool) -> None:
        self._headset = headset
        self._said = ""
        self._audible_until = -math.inf

    def saying(self, text: str, now: float) -> None:
        """Call for as long as the reply is playing."""
        self._said, self._audible_until = text, now + TAIL_SECONDS

    def is_deaf(self, moment: float) -> bool:
        return not self._headset and moment < self._audible_until

    def is_echo(self, heard: str, start: float) -> bool:
        if start > self._audible_until + _ALREADY_UNDER_WAY_SECONDS:
            return False
        words, said = utils.default_process(heard).split(), utils.default_process(self._said).split()
        if not self._headset:
            said = said[-len(words) - 1 :]  # only the end can outlast the deaf spell
        elif len(words) < _HEADSET_WORDS:
            return False
        # Padding keeps a short reply from matching inside a longer sentence of a player's.
        return fuzz.partial_ratio(" ".join(words), " ".join(said).ljust(len(heard), "_")) >= _LIKENESS
