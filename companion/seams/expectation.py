"""What the dialogue is ready to hear."""

from dataclasses import dataclass, field
from typing import Literal

from companion.seams.grammar import Context, Grammar

Sensitivity = Literal["low", "normal", "high"]


@dataclass(frozen=True)
class Expectation:
    grammar: Grammar
    context: Context = field(default_factory=dict)
    """What is going on: the open question, whether it has just spoken, and so on."""
    sensitivity: Sensitivity = "normal"
    wake_word: str = ""
