"""What the dialogue is ready to hear."""

from dataclasses import dataclass, field
from typing import Literal

from companion.shared_types.grammar import Context, Grammar
from companion.shared_types.verdict import Understood

Sensitivity = Literal["low", "normal", "high"]
NARRATORS_QUESTIONS = ("hero", "attempt", "choice")
"""What the context is `awaiting` while any words at all may be an answer."""


@dataclass(frozen=True)
class Expectation:
    grammar: Grammar
    context: Context = field(default_factory=dict)
    """What is going on: the open question, whether it has just spoken, and so on."""
    sensitivity: Sensitivity = "normal"
    wake_word: str = ""
    game: str = ""
    last: Understood | None = None
    """What it has just done, refused or asked about, which can still be put right."""
