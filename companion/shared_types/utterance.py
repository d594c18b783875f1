"""What a recogniser, or a keyboard, made of one utterance."""

from dataclasses import dataclass
from enum import Enum, auto


class Tail(Enum):
    """Whether the grammar lets a sentence go on, and after what."""

    CLOSED = auto()
    WORD = auto()
    SLOT = auto()
    NUMBER = auto()


@dataclass(frozen=True)
class Reading:
    """A sentence of the grammar that the sound could be, with any narration before it."""

    text: str
    gap: float = 0.0
    """How much less likely than the free transcript it is, as a natural logarithm."""
    liberties: float = 0.0
    """A handicap on the same scale for narration and free text, which fit any sound."""
    fixed: str = ""
    """The words that the grammar supplied: the only ones that can agree or disagree with the free transcript."""
    tail: Tail = Tail.CLOSED

    @property
    def cost(self) -> float:
        return self.gap + self.liberties


@dataclass(frozen=True)
class Utterance:
    """One stretch of speech or one typed line: its transcript, and the sentences of the grammar that it could be."""

    free: str
    """The transcript with no grammar, or the typed line."""
    readings: tuple[Reading, ...] = ()
    """The cheapest first."""
    unfinished: bool = False
    """The sound stops part of the way through a sentence of the grammar."""
    fluency: float = 0.0
    """How sure the recogniser was of the free transcript: its log-probability for each letter."""
    typed: bool = False

    @property
    def text(self) -> str:
        """The words to show: the grammar's spelling where it fits about as well."""
        return self.readings[0].text if self.readings and self.readings[0].gap < 4 else self.free
