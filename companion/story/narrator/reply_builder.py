"""Collect the lines of one reply, and drop the optional ones when it runs long."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from companion.rules import engine
from companion.rules.attempts import Attempts
from companion.rules.dice import Dice
from companion.rules.game import Game
from companion.rules.state import AnyState
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move
from companion.story import runner, voices
from companion.story.context import StoryContext
from companion.story.library import Library
from companion.story.lines import deal
from companion.story.progress import Quest, StoryProgress
from companion.story.script import Script

MOST_WORDS = 60
"""As long as a small child listens without a turn."""
ROOMY = 50
SHORT = 38
"""A turn of this length is full, and the narrator adds nothing of its own to it."""
_RULES_WORDS = 6
"""What a line of the game's own is reckoned at, since it is worded later."""
_SILENT = ("outcome", "rattle")
_FIXED_WORDS = {"told_dice": 1, "told_contest": 3, "told_check": 5, "story_ended": 2, "path_taken": 4}
"""Besides one for each face."""


class _Line(NamedTuple):
    event: Event
    within: int | None = None
    """It is left out of a reply that would be longer than this."""
    or_else: str = ""
    """Shorter words that are told in its place."""

    @property
    def words(self) -> int:
        kind, facts = self.event.kind, self.event.facts
        if "text" in facts:
            return _words(f"{facts.get('title', '')} {facts['text']}")
        if kind in _FIXED_WORDS:
            return _FIXED_WORDS[kind] + sum(len(faces) for faces in facts.values() if isinstance(faces, list))
        return 0 if kind in _SILENT else _RULES_WORDS


@dataclass
class ReplyBuilder:
    library: Library
    context: StoryContext
    game: Game[Any]
    dice: Dice
    under_way: bool
    """The narrator has spoken already in this sitting."""
    _lines: list[_Line] = field(default_factory=list)

    @property
    def progress(self) -> StoryProgress:
        return self.context.progress

    @property
    def state(self) -> AnyState:
        return self.context.state

    @property
    def rules(self) -> Attempts[Any]:
        return self.game.attempts

    @property
    def script(self) -> Script:
        return runner.current(self.library, self.context)

    @property
    def quest(self) -> Quest:
        if self.progress.adventure is None:
            raise Refused("no_adventure")
        return self.progress.adventure

    @property
    def rowdy(self) -> frozenset[str]:
        """What may not be told just now."""
        return self.library.properties.rowdy if self.quest.bedtime else frozenset()

    def play(self, move: Move) -> list[Event]:
        """Make a move in the game. What the game says of it is for the caller to pass on."""
        done = engine.apply(self.game, self.state, move, self.dice)
        self.context = replace(self.context, state=done.state)
        return done.events

    def line(self, occasion: str, /, **names: str) -> str:
        return deal(self.context, occasion, **names)

    def say(self, occasion: str, /, *, within: int | None = None, **names: str) -> None:
        """A line that only keeps the game going, and is no part of the storybook."""
        self.say_text(self.line(occasion, **names), within=within)

    def say_text(self, text: str, *, within: int | None = None, at: int | None = None) -> None:
        """Like `say`, for words that are written already."""
        self._lines.insert(self.length if at is None else at, _Line(event("told", text=text), within))

    def tell(self, text: str, *, within: int | None = None, at: int | None = None, or_else: str = "") -> None:
        """A line of the story: the next, or else one that goes where the reply had got to at that `length`."""
        if text:
            self._lines.insert(self.length if at is None else at, _Line(event("tale", text=text), within, or_else))

    @property
    def length(self) -> int:
        return len(self._lines)

    def add(self, *events: Event, within: int | None = None) -> None:
        self._lines += (_Line(each, within) for each in events)

    def has_room(self, *texts: str, within: int = MOST_WORDS) -> bool:
        """Whether these fit beside the lines that can't be left out."""
        needed = sum(line.words if line.within is None else _words(line.or_else) for line in self._lines)
        return needed + _words(" ".join(texts)) <= within

    def reply(self) -> list[Event]:
        kept = list(self._lines)
        for line in sorted((line for line in kept if line.within), key=lambda line: line.within or 0):
            if sum(each.words for each in kept) > (line.within or 0):
                at = kept.index(line)
                kept[at : at + 1] = [_Line(event("tale", text=line.or_else))] if line.or_else else []
        return voices.performed(line.event for line in kept)


def _words(text: str) -> int:
    return len(voices.unmarked(text).split())
