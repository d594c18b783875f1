"""Listen through the companion's own voice where that is safe, and never answer it."""

import math
from collections import deque

import numpy
from rapidfuzz import fuzz, utils

from companion.audio.blocks import RATE, Block
from companion.audio.cancelling.canceller import Canceller
from companion.audio.cancelling.standing import Echo

TAIL_SECONDS = 0.35
"""The room, and a wireless speaker, go on sounding after the last sample has left."""

_LATE_SECONDS = 0.6
"""How much longer the slowest speaker's echo can last."""
_KEPT_SECONDS = 12.0
_JUDGED_SECONDS = 4.0
_SAME_SOUND, _SIMILAR_SOUND = 0.45, 0.3
_SAME_WORDS = 60


class EchoGuard:
    """Three defences: the echo is cancelled; failing that, it takes turns; and what slips by is known for its own."""

    def __init__(self, *, headset: bool = False) -> None:
        self._headset, self._canceller = headset, Canceller()
        self._said: deque[str] = deque(maxlen=2)
        self._passed: deque[Block] = deque()
        self._audible_until = self._deaf_until = -math.inf

    @property
    def echo(self) -> Echo:
        return self._canceller.echo

    def begin(self, text: str) -> None:
        self._said.append(text)

    def sounding(self, now: float) -> None:
        """Call for as long as the reply is playing."""
        self._audible_until = now + TAIL_SECONDS

    def is_deaf(self, moment: float) -> bool:
        takes_turns = self.echo is Echo.STUBBORN or (self.echo is Echo.UNKNOWN and not self._headset)
        return takes_turns and moment < self._audible_until

    def clean(self, heard: Block, played: list[Block]) -> Block | None:
        """Return what is worth listening to, if anything is."""
        for block in played:
            self._canceller.play(block)
        heard = self._canceller.hear(heard)
        if self.is_deaf(heard.start):
            self._deaf_until = heard.end
            return None
        self._passed.append(heard)
        while self._passed[0].end < heard.end - _KEPT_SECONDS:
            self._passed.popleft()
        return heard

    def is_echo(self, words: str, start: float, end: float) -> bool:
        """Words alone prove nothing, since a player may well repeat what it has just told them to say."""
        if end < self._deaf_until + _LATE_SECONDS and 0 <= start - self._deaf_until + 0.05 < 0.2:
            return True
        blocks = [block for block in self._passed.copy() if block.end > start and block.start < end]
        samples = numpy.concatenate([numpy.zeros(RATE // 10, numpy.float32), *(block.samples for block in blocks)])
        sound = Block(samples[-int(_JUDGED_SECONDS * RATE) :], blocks[-1].end if blocks else end)
        alike = self._canceller.resemblance(sound)
        return alike > _SAME_SOUND or (alike > _SIMILAR_SOUND and self._has_said(words))

    def _has_said(self, words: str) -> bool:
        return fuzz.partial_ratio(words, " ".join(self._said.copy()), processor=utils.default_process) >= _SAME_WORDS
