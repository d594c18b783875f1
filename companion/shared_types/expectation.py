"""What the dialogue is ready to hear next, which it passes to hearing and understanding."""

from dataclasses import dataclass, field
from typing import Literal

from companion.shared_types.grammar import Context, Grammar
from companion.shared_types.verdict import Understood

Sensitivity = Literal["low", "normal", "high"]
NARRATORS_QUESTIONS = ("hero", "attempt", "choice")
"""What the context is `awaiting` while any words at all may be an answer."""


@dataclass(frozen=True)
class Expectation:
    """The grammar, context and settings by which the next utterance is heard and understood."""

    grammar: Grammar
    context: Context = field(default_factory=dict)
    """What is going on: the open question, whether the companion has just spoken, and so on."""
    sensitivity: Sensitivity = "normal"
    wake_word: str = ""
    game: str = ""
    last: Understood | None = None
    """The command that was just played, refused or asked about, which a player can still correct."""
