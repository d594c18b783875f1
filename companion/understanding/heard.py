"""What a recogniser, or a keyboard, made of one utterance."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Heard:
    free: str
    """The transcript with no grammar, or the typed line."""
