"""What a save keeps outside any story. Undo never touches it."""

from dataclasses import dataclass, field

from companion.rules.state import Hero
from companion.story.tale import Habits

FIRST_STORY = ""
"""The name of the story that nobody has named."""


@dataclass
class Household:
    seed: int
    story: str = FIRST_STORY
    stories: list[str] = field(default_factory=lambda: [FIRST_STORY])
    paused: bool = False
    volume: float = 1.0
    habits: Habits = field(default_factory=Habits)
    aliases: dict[str, str] = field(default_factory=dict)
    """Spellings that were heard for a name, and confirmed."""
    cast: dict[str, Hero] = field(default_factory=dict)
    """The family's own heroes, who wait on the bench in their other games and stories."""
