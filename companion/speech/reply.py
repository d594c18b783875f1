"""One answer, ready to be shown or spoken."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class Cue(NamedTuple):
    """A direction for one of a reply's sentences."""

    sentence: int
    sound_effect: str = ""
    """Played before that sentence, or at the end if there is none."""
    voice: str = ""
    """The character's voice that it is spoken in."""


@dataclass(frozen=True)
class Reply:
    sentences: tuple[str, ...] = ()
    """The result first and any prompt last, so that a voice can start on one while it prepares the next."""
    sounds: tuple[str, ...] = ()
    """The opening chimes: "rattle", "result1" to "result6", "done", "ask", "refuse", "near_miss" and so on."""
    pronunciations: Mapping[str, str] = field(default_factory=dict)
    """Names as written, to how the voice should say them."""
    volume: float = 1.0
    held: bool = False
    """Its chimes play at once, but its words wait to be released."""
    pace: float = 1.0
    """The speed of the words: 0.8 is slow, and 1.25 brisk."""
    cache: frozenset[str] = frozenset()
    """The sentences that hold no word of a player's."""
    cues: tuple[Cue, ...] = ()

    @property
    def text(self) -> str:
        return " ".join(self.sentences)
