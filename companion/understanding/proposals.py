"""What each way of understanding offers to the arbiter."""

from dataclasses import dataclass
from typing import Literal

from companion.shared_types.utterance import Reading
from companion.shared_types.verdict import Understood

Cost = Literal["cheap", "fair", "dear"]
Moment = Literal["any", "reply", "question"]
Subject = Literal["hero", "detail", "nothing", "oddity"]
"""The most telling thing that was read exactly. An oddity is an unknown word where a name or a number would stand."""


@dataclass(frozen=True)
class Transcript:
    """The evidence of a free transcript, or a typed line, that fits the templates."""

    narration: int
    """How many of its words are no part of a command."""
    guessed_names: int


@dataclass(frozen=True)
class Gist:
    """The evidence of what a stretch of the free transcript, or of a typed line, seems to mean."""

    odds: float
    """A natural logarithm: of a command against talk, or of talk against a description."""
    cost: Cost = "cheap"
    """Of acting on it by mistake."""
    follows: Moment = "any"
    stretch: tuple[int, int] = (0, 0)
    aside: int = 0
    """How many words outside the stretch are more than fillers."""
    to_a_person: bool = False
    """Grandma, say, is spoken to."""
    about: Subject = "nothing"


@dataclass(frozen=True)
class Proposal:
    understood: Understood | None
    """None proposes that it was only talk."""
    evidence: Reading | Transcript | Gist


def is_dictated(understood: Understood | None) -> bool:
    """An answer in the players' own words, which the templates take whatever they mean."""
    return understood is not None and any(move.has("text") for move in understood.moves)
