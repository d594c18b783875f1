"""What each way of understanding offers to the arbiter."""

from dataclasses import dataclass

from companion.seams.utterance import Reading
from companion.seams.verdict import Understood


@dataclass(frozen=True)
class Transcript:
    """The evidence of a free transcript, or a typed line, that fits the templates."""

    narration: int
    """How many of its words are no part of a command."""
    guessed_names: int


@dataclass(frozen=True)
class Proposal:
    understood: Understood | None
    """None proposes that it was only talk."""
    evidence: Reading | Transcript
