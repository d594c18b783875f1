"""Everything that the storyteller may look at in one step."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from companion.rules.attempts import Attempts
from companion.rules.state import AnyState
from companion.shared_types.events import Event
from companion.story.deck import Deck
from companion.story.progress import Habits, StoryProgress


@dataclass(frozen=True)
class StoryContext:
    """The progress and the habits are copies, to be changed in place. The game's state is only read."""

    progress: StoryProgress
    habits: Habits
    state: AnyState
    random: Random
    journal: Callable[[int], Sequence[Sequence[Event]]]
    """The events of the last so many steps, oldest first."""
    game: str = ""
    rules: Attempts[Any] = field(default_factory=Attempts)

    @property
    def leading(self) -> bool:
        return self.progress.narrator == "companion" and self.progress.adventure is not None

    @property
    def setting(self) -> str:
        return (self.progress.adventure and self.progress.adventure.setting) or self.progress.setting

    def deck(self, name: str) -> Deck:
        return Deck(self.habits.decks, name, self.random)
