"""What a save keeps outside any story. Undo never touches it."""

from dataclasses import dataclass, field

from companion.english.words import phrase
from companion.rules.state import Hero
from companion.story.progress import Habits

FIRST_STORY = ""
"""The name of the story that nobody has named."""


def as_heard(story: str) -> str:
    """The form in which "Part 2" and "part two" are one name."""
    return "".join(phrase(story))


@dataclass
class Throw:
    """The table kit's dice."""

    sides: int
    dice: list[int]
    plus: int = 0
    keep: str = ""
    """With advantage, only the "highest" counts; with disadvantage, the "lowest"."""

    @property
    def total(self) -> int:
        ranked = sorted(self.dice, reverse=self.keep == "highest")
        return sum(ranked[:1] if self.keep else ranked) + self.plus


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
