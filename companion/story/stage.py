"""Everything that the storyteller may look at in one step."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from companion.rules.state import AnyState
from companion.seams.events import Event
from companion.story.deck import Deck
from companion.story.tale import Habits, Tale


@dataclass(frozen=True)
class Stage:
    """The tale and the habits are drafts, to be changed in place. The game's state is only read."""

    tale: Tale
    habits: Habits
    state: AnyState
    random: Random
    journal: Callable[[int], Sequence[Sequence[Event]]]
    """The events of the last so many steps, oldest first."""
    game: str = ""

    @property
    def leading(self) -> bool:
        return self.tale.narrator == "companion" and self.tale.adventure is not None

    @property
    def setting(self) -> str:
        return (self.tale.adventure and self.tale.adventure.setting) or self.tale.setting

    def deck(self, name: str) -> Deck:
        return Deck(self.habits.decks, name, self.random)
