"""The steps of one story, for undo and redo."""

from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from companion import limits
from companion.shared_types.events import Event
from companion.shared_types.moves import DICTATED_TEXTS, Move
from companion.story.progress import StoryProgress


@dataclass(frozen=True)
class Snapshot:
    """All that undo brings back."""

    game: str
    games: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Each game's state, as it dumps it."""
    tale: StoryProgress = field(default_factory=StoryProgress)


@dataclass(frozen=True)
class Sitting:
    """When a step was played. The number changes at each start and each goodbye."""

    date: str
    number: int


@dataclass(frozen=True)
class Step:
    """One utterance's moves with the answers they called for, what was said, and the snapshot after."""

    number: int
    snapshot: Snapshot
    moves: tuple[Move, ...] = ()
    events: tuple[Event, ...] = ()
    sitting: Sitting | None = None
    """Filled in as it is saved. Old saves have none."""

    @property
    def dictated(self) -> tuple[str, str]:
        """The slot and its words, if the last move has any of the players' own."""
        slot = next((slot for last in self.moves[-1:] for slot in DICTATED_TEXTS if last.has(slot)), "")
        return slot, " ".join(self.moves[-1].all(slot)).replace(" 's", "'s") if slot else ""


@dataclass
class History:
    steps: list[Step]
    """Numbered without gaps, oldest first. Those after the cursor can be redone."""
    cursor: int
    """The number of the step in force."""
    unsaved_from: int | None = None
    """The number of the first step that differs from the save."""

    @classmethod
    def begin(cls, game: str) -> "History":
        return cls([Step(0, Snapshot(game))], cursor=0, unsaved_from=0)

    @property
    def now(self) -> Step:
        return self.steps[self._index]

    @property
    def can_undo(self) -> bool:
        return self._index > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < self.steps[-1].number

    def record(self, snapshot: Snapshot, move: Move, events: list[Event], *, same_step: bool) -> None:
        if same_step:
            step = Step(self.cursor, snapshot, (*self.now.moves, move), (*self.now.events, *events))
        else:
            step = Step(self.cursor + 1, snapshot, (move,), tuple(events))
        self.steps = [*self.steps[: self._index if same_step else self._index + 1], step]
        self.cursor = step.number
        self.unsaved_from = step.number if self.unsaved_from is None else min(self.unsaved_from, step.number)

    def date_unsaved_steps(self, sitting: Sitting) -> None:
        if (first := self.unsaved_from) is not None:
            self.steps = [
                replace(step, sitting=sitting) if step.number >= first and step.moves and not step.sitting else step
                for step in self.steps
            ]

    def saved(self) -> None:
        self.unsaved_from = None
        self.steps = self.steps[max(0, self._index - limits.UNDO_STEPS) :]

    def recent(self, last: int) -> list[Step]:
        """The latest steps, oldest first, back as far as the last fresh start."""
        steps = reversed(self.steps[max(0, self._index + 1 - last) : self._index + 1])
        return list(takewhile(lambda step: step.moves and step.moves[-1].intent != "new_game", steps))[::-1]

    def journal(self, last: int) -> list[list[Event]]:
        """What was said in the latest steps."""
        return [list(step.events) for step in self.recent(last)]

    def before(self, step: Step) -> Snapshot | None:
        """None once undo can no longer reach it."""
        index = step.number - self.steps[0].number
        return self.steps[index - 1].snapshot if index else None

    @property
    def _index(self) -> int:
        return self.cursor - self.steps[0].number
