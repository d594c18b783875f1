"""What the templates and the reader offer to the arbiter."""

from dataclasses import dataclass
from typing import Literal

from companion.shared_types.expectation import NARRATORS_QUESTIONS, Expectation
from companion.shared_types.utterance import Reading
from companion.shared_types.verdict import Understood

Cost = Literal["urgent", "answer", "cheap", "fair", "dear", "dictation"]
"""What acting by mistake would cost. models/thresholds.toml explains each."""


@dataclass(frozen=True)
class Transcript:
    """The evidence of a free transcript, or a typed line, that fits the templates."""

    narration: int
    """How many of its words are no part of a command."""
    guessed_names: int


@dataclass(frozen=True)
class ReaderScore:
    """The evidence of what the reader made of a free transcript, or a typed line."""

    talk_chance: float
    chance: float = 0.0
    """Of the least sure move."""
    slot_chance: float = 1.0
    cost: Cost = "cheap"
    words: int = 0
    """How many of them carry the moves."""
    names_a_hero: bool = False


@dataclass(frozen=True)
class Proposal:
    understood: Understood | None
    """None proposes no move: it was talk, or a request that can't be met."""
    evidence: Reading | Transcript | ReaderScore


def is_dictated(understood: Understood | None) -> bool:
    """Whether it is an answer in the players' own words, which the templates take whatever they mean."""
    return understood is not None and any(move.has("text") for move in understood.moves)


def is_certain(listed: Understood | None, expectation: Expectation) -> bool:
    """Whether a listed sentence leaves nothing to interpret. To the narrator, "I help her" may still be an idea."""
    if not (listed and listed.sure and listed.exact):
        return False
    return not (expectation.context.get("awaiting") in NARRATORS_QUESTIONS and listed.like_an_idea)
