"""Listen through the companion's own voice where that is safe, and never answer it."""

import math
from collections import deque

import numpy
from rapidfuzz import fuzz, utils

from companion.audio.blocks import RATE, Block
from companion.audio.cancelling.canceller import Canceller
from companion.audio.cancelling.echo_status import Echo

TAIL_SECONDS = 0.35
"""The room, and a wireless speaker, go on sounding after the last sample has left."""

_LATE_SECONDS = 0.6
"""How much longer the slowest speaker's echo can last."""
_KEPT_SECONDS = 12.0
_JUDGED_SECONDS = 4.0
_SAME_SOUND, _SIMILAR_SOUND = 0.45, 0.3
_SAME_WORDS, _SIMILAR_WORDS = 80, 60
_RECITAL_WORDS = 7
_ONSET_SECONDS = 0.15
_PADDING = numpy.zeros(RATE // 20, numpy.float32)


class EchoGuard:
    """Cancels the echo, or else ignores the microphone during replies, and rejects utterances that are its own."""

    def __init__(self, *, headset: bool = False) -> None:
        self._headset, self._canceller = headset, Canceller()
        self._said: deque[str] = deque(maxlen=2)
        self._recent: deque[tuple[Block, int]] = deque()
        self._sound_spans: deque[tuple[float, float]] = deque(maxlen=50)
        """When the speaker has lately been audible."""
        self._audible_until = self._deaf_until = -math.inf

    @property
    def echo(self) -> Echo:
        return self._canceller.echo

    def change_speaker(self) -> None:
        """Take turns again, until the new speaker's echo is known to be cancelled or absent."""
        self._canceller.reset_status()

    def begin(self, text: str) -> None:
        """Remember the words of a reply that is starting."""
        self._said.append(text)

    def sounding(self, now: float) -> None:
        """Call for as long as the reply is playing."""
        self._audible_until = now + TAIL_SECONDS

    def is_deaf(self, moment: float) -> bool:
        takes_turns = self.echo is Echo.UNCANCELLED or (self.echo is Echo.UNKNOWN and not self._headset)
        return takes_turns and moment < self._audible_until

    def clean(self, heard: Block, played: list[Block]) -> Block | None:
        """Return the block without its echo, or None while the microphone must be ignored."""
        for block in played:
            self._canceller.play(block)
            if block.samples.any():
                self._note_sound(block)
        heard = self._canceller.hear(heard)
        if self.is_deaf(heard.start):
            self._deaf_until = heard.end
            return None
        self._recent.append((heard, self._canceller.position(heard.start)))
        while self._recent[0][0].end < heard.end - _KEPT_SECONDS:
            self._recent.popleft()
        return heard

    def _note_sound(self, block: Block) -> None:
        if self._sound_spans and block.start < self._sound_spans[-1][1]:
            self._sound_spans[-1] = self._sound_spans[-1][0], block.end + _LATE_SECONDS
        else:
            self._sound_spans.append((block.start, block.end + _LATE_SECONDS))

    def is_echo(self, words: str, start: float, end: float) -> bool:
        """Whether an utterance is its own voice. A few like words prove nothing: a player may repeat a prompt."""
        if not any(start < last + _LATE_SECONDS and end > first for first, last in self._sound_spans.copy()):
            return False
        if end < self._deaf_until + _LATE_SECONDS and abs(start - self._deaf_until) < _ONSET_SECONDS:
            return True
        alike = self._resemblance(max(start, end - _JUDGED_SECONDS), end)
        said = fuzz.partial_ratio(words, " ".join(self._said.copy()), processor=utils.default_process)
        recited = len(words.split()) >= _RECITAL_WORDS and said >= _SAME_WORDS
        return recited or alike > _SAME_SOUND or (alike > _SIMILAR_SOUND and said >= _SIMILAR_WORDS)

    def _resemblance(self, start: float, end: float) -> float:
        """Compare with what was played, a second at a time since the delay may jump. Too old to check counts as 1."""
        recent = [(block, at) for block, at in self._recent.copy() if block.end > start and block.start < end]
        if not recent or not self._canceller.remembers(recent[0][1]):
            return 1.0
        alike, weights = [], []
        for part in numpy.array_split(range(len(recent)), min(max(int(end - start), 1), len(recent))):
            samples = numpy.concatenate([_PADDING, *(recent[index][0].samples for index in part)])
            alike.append(self._canceller.resemblance(samples, recent[part[0]][1] - len(_PADDING)))
            weights.append(samples.std() + 1e-9)
        return float(numpy.average(alike, weights=weights))
