"""What a save keeps outside any story. Undo never touches it."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from companion.english.words import phrase
from companion.rules.state import Hero
from companion.story.progress import Habits

FIRST_STORY = ""
"""The name of the story that nobody has named."""

OPERATIONS: Mapping[str, Callable[[int, int], int]] = {
    "plus": operator.add,
    "minus": operator.sub,
    "multiply": operator.mul,
    "divide": operator.floordiv,
}


def as_heard(story: str) -> str:
    """The form in which "Part 2" and "part two" are one name."""
    return "".join(phrase(story))


@dataclass
class Throw:
    """The table kit's dice, and the sums that were done on them."""

    sides: int
    dice: list[int]
    plus: int = 0
    keep: str = ""
    """Only the "highest" dice count, or the "lowest", or else all of them."""
    kept: int = 1
    """How many of the highest or the lowest."""
    then: list[tuple[str, int]] = field(default_factory=list)
    """The sums after `plus`, done in the order spoken. A division rounds down."""

    def __post_init__(self) -> None:
        if any(name not in OPERATIONS or (name, number) == ("divide", 0) for name, number in self.then):
            raise ValueError("the last throw has a sum that can't be done")

    @property
    def counted(self) -> list[int]:
        return sorted(self.dice, reverse=self.keep == "highest")[: self.kept] if self.keep else self.dice

    @property
    def total(self) -> int:
        total = sum(self.counted) + self.plus
        for name, number in self.then:
            total = OPERATIONS[name](total, number)
        return total


@dataclass
class Household:
    seed: int
    story: str = FIRST_STORY
    stories: list[str] = field(default_factory=lambda: [FIRST_STORY])
    paused: bool = False
    hushed: bool = False
    """Real trouble was reported, and nobody has asked for the game since."""
    volume: float = 1.0
    pace: float = 1.0
    last_throw: Throw | None = None
    habits: Habits = field(default_factory=Habits)
    aliases: dict[str, str] = field(default_factory=dict)
    """Spellings that were heard for a name, and confirmed."""
    cast: dict[str, Hero] = field(default_factory=dict)
    """The family's own heroes, who wait on the bench in their other games and stories."""
