"""Keep the companion from answering its own voice."""

import math

from rapidfuzz import fuzz, utils

from companion.audio.microphone import Block

TAIL_SECONDS = 0.35
"""The room, and a wireless speaker, go on sounding after the last sample has left."""

_ALREADY_UNDER_WAY_SECONDS = 0.15
_PROBE_SECONDS = 0.6
_SILENCE = 0.0005
_LIKENESS, _FAINT_LIKENESS = 85, 60
_HEADSET_WORDS = 3  # fewer could well be a player's, such as "stop"


class EchoGuard:
    """The microphone is ignored while a reply plays. What comes later, or leaks from a headset, is known by its words.

    All times are by time.monotonic.
    """

    def __init__(self, *, headset: bool) -> None:
        self._headset = headset
        self._said = ""
        self._audible_until = self._probe_ends = -math.inf
        self._apart = False

    def probe(self, now: float) -> None:
        """A chime starts now. If the microphone misses it, it can stay open for the rest of this reply."""
        self._probe_ends, self._apart = now + _PROBE_SECONDS, True

    def is_probing(self, moment: float) -> bool:
        return moment < self._probe_ends

    def observe(self, block: Block) -> None:
        if self.is_probing(block.start) and len(block.samples) and block.samples.std() > _SILENCE:
            self._apart = False

    def begin(self, text: str) -> None:
        self._said, self._apart = text, False

    def sounding(self, now: float) -> None:
        """Call for as long as the reply is playing."""
        self._audible_until = now + TAIL_SECONDS

    def is_deaf(self, moment: float) -> bool:
        is_open = self._headset or (self._apart and not self.is_probing(moment))
        return not is_open and moment < self._audible_until

    def is_echo(self, heard: str, start: float) -> bool:
        if start > self._audible_until + _ALREADY_UNDER_WAY_SECONDS:
            return False
        words, said = utils.default_process(heard).split(), utils.default_process(self._said).split()
        if self._headset:
            return len(words) >= _HEADSET_WORDS and _likeness(words, said) >= _LIKENESS
        if self._apart:  # unless the speaker merely swallowed the chime
            self._apart = _likeness(words, said) < _FAINT_LIKENESS
            return not self._apart
        return _likeness(words, said[-len(words) - 1 :]) >= _LIKENESS  # only the end can outlast the deaf spell


def _likeness(words: list[str], said: list[str]) -> float:
    """Padding keeps a short reply from matching inside a longer sentence of a player's."""
    heard = " ".join(words)
    return fuzz.partial_ratio(heard, " ".join(said).ljust(len(heard), "_"))
