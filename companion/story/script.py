"""The adventure in play, opened at the beat that the family has reached."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.rules.state import Hero
from companion.story.cast import cast_of, whole_cast
from companion.story.context import StoryContext
from companion.story.dreams import weave
from companion.story.library import Library
from companion.story.lines import deal
from companion.story.maker import assemble
from companion.story.placeholders import fill
from companion.story.progress import Quest
from companion.story.schema import Adventure, Beat, Callback, Path, Problem


@dataclass(frozen=True)
class Script:
    adventure: Adventure
    quest: Quest
    context: StoryContext
    stars: Mapping[int, Hero]
    """Whom a beat is about, where that is fixed. Beat 0 stands for the hook and the ending."""

    @property
    def number(self) -> int:
        """The beat reached, held inside an adventure that may have been cut since it was saved."""
        return max(0, min(self.quest.beat, len(self.adventure.beats)))

    @property
    def is_last(self) -> bool:
        return self.number == len(self.adventure.beats)

    @property
    def has_second(self) -> bool:
        """The beat's `then` is still to come. Only the companion tells it."""
        first = self.first_problem
        return bool(first and first.then and self.context.leading and not (self.quest.second or self.quest.short))

    @property
    def beat(self) -> Beat | None:
        return self.adventure.beats[self.number - 1] if self.number else None

    @property
    def problem(self) -> Problem | None:
        """What the heroes face."""
        first = self.first_problem
        return (first.then or first) if first and self.quest.second else first

    @property
    def first_problem(self) -> Beat | Path | None:
        """The beat, or the way that they chose out of it."""
        paths = dict(enumerate(self.beat.choice if self.beat else ()))
        return paths.get(self.quest.path, self.beat) if self.quest.path is not None else self.beat

    @property
    def choices(self) -> tuple[Path, ...]:
        """Empty unless a choice is waiting to be made."""
        return self.problem.choice if isinstance(self.problem, Beat) else ()

    @property
    def foe(self) -> str:
        return self.beat.foe if self.beat else ""

    @property
    def who(self) -> str:
        """Whom the problem is with, unless it is with a thing."""
        return (self.problem.who if self.problem else "") or ("" if self.quest.second else self.foe)

    @property
    def place(self) -> str:
        return self.beat.place if self.beat else ""

    def say(self, text: str, *, beat: int | None = None, sentence: bool = True) -> str:
        """Fill in a line. The heroes take turns to be the one that a beat names."""
        number, party = self.number if beat is None else beat, self.context.state.party
        asked = self.context.state.heroes.get(self.context.state.turn or "") if self.context.leading else None
        hero = self.stars.get(number) or asked or (party[number % len(party)] if party else None)
        cast = whole_cast(cast_of(self.context, hero, foe=self.foe, place=self.place))
        return fill(text, {**cast, "pal": self.adventure.pal, "wish": self.quest.wish}, sentence=sentence)

    def way(self, approach: str) -> str:
        """How this approach solves the problem, if that is written."""
        return next((text for key, text in self.problem.ways.items() if key == approach), "") if self.problem else ""

    def approach_line(self, approach: str, *, success: bool) -> str:
        """A line about the approach, to lead into an outcome that was not written for it."""
        if approach in ("", "other") or (success and self.way(approach)):
            return ""
        worked = f"{approach}_with_someone" if self.who else f"{approach}_with_something"
        return deal(self.context, worked if success else f"slip_{approach}", who=self.who)

    def first_true(self, lines: tuple[Callback, ...]) -> str:
        return next((line.text for line in lines if line.when in self.quest.facts), "")


def open_script(library: Library, context: StoryContext) -> Script | None:
    """None with no adventure, or when its file has been taken away."""
    quest = context.progress.adventure
    if quest is None:
        return None
    if quest.making:
        made = assemble(library, quest.making)
        return Script(made, quest, context, {}) if made else None
    if not quest.key:
        adventure, stars = weave(library.dreams, quest, context.state.party)
        return Script(adventure, quest, context, stars)
    written = library.adventures.get(quest.key)
    return Script(written, quest, context, {}) if written else None
