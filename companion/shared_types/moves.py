"""Moves: the commands that players give, each an intent with its slots."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, overload

CORRECT = "correct"
"""The intent that takes back the last step, so that the moves after it are played in its place."""

AMEND = "amend"
"""The intent of a correction that names only the right value, and perhaps the wrong one."""

DICTATED_TEXTS = ("note", "text", "item")
"""The slots for a run of the players' own words, of which one may be put right."""


class Pronoun(Enum):
    """A slot's value until the dialogue works out which hero a pronoun means."""

    SPEAKER = "speaker"
    OTHER = "other"
    OTHERS = "others"


@dataclass(frozen=True)
class Move:
    """One thing that a player asked for, such as the intent `injure` with the slot `hero`."""

    intent: str
    slots: tuple[tuple[str, Any], ...] = ()
    """In the order spoken. A name comes up again when its slot was filled again."""

    def all(self, slot: str) -> list[Any]:
        return [value for name, value in self.slots if name == slot]

    def has(self, slot: str) -> bool:
        return any(name == slot for name, _ in self.slots)

    def texts(self, slot: str) -> list[str]:
        """Every different value of the slot."""
        return list(dict.fromkeys(map(str, self.all(slot))))

    def text(self, slot: str, default: str = "") -> str:
        return next(iter(self.texts(slot)), default)

    @overload
    def number(self, slot: str) -> int | None: ...
    @overload
    def number(self, slot: str, default: int) -> int: ...
    def number(self, slot: str, default: int | None = None) -> int | None:
        return next(map(int, self.all(slot)), default)

    def plus(self, **slots: Any) -> "Move":
        """Add slots. A list fills its slot once for each item, and None not at all."""
        filled = ((name, values if isinstance(values, list) else [values]) for name, values in slots.items())
        more = tuple((name, value) for name, values in filled for value in values if value is not None)
        return replace(self, slots=self.slots + more)


def move(intent: str, /, **slots: Any) -> Move:
    return Move(intent).plus(**slots)
