"""The adventure in play, opened at the beat that the family has reached."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.rules.state import Hero
from companion.story.cast import cast_of, whole_cast
from companion.story.context import StoryContext
from companion.story.dreams import weave
from companion.story.lexicon import NamedThing, thing_in
from companion.story.library import Library
from companion.story.lines import deal
from companion.story.maker import assemble
from companion.story.picking import stems
from companion.story.placeholders import Cast, fill
from companion.story.progress import Quest
from companion.story.schema import Adventure, Ask, Beat, Callback, Path, Problem
from companion.story.voices import in_voice


@dataclass(frozen=True)
class Script:
    adventure: Adventure
    quest: Quest
    context: StoryContext
    stars: Mapping[int, Hero]
    """Whom a beat is about, where that is fixed. Beat 0 stands for the hook and the ending."""
    interlude: Problem | None = None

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
        return self.interlude or ((first.then or first) if first and self.quest.second else first)

    @property
    def activity(self) -> Ask:
        """What is asked for, if this turn is no obstacle."""
        return self.problem.ask if self.problem and self.context.leading else ""

    @property
    def companion(self) -> NamedThing | None:
        """The living thing that was last brought in."""
        things = map(thing_in, reversed(self.quest.brought))
        return next((thing for thing in things if thing and thing.is_alive), None)

    @property
    def home(self) -> str:
        """Stories that share this can share their characters."""
        return self.quest.making.theme if self.quest.making else self.adventure.setting

    @property
    def settled(self) -> list[Problem]:
        """The problems of the earlier beats, the latest first."""
        found: list[Problem] = []
        for beat in self.adventure.beats[: max(self.number - 1, 0)]:
            first: Beat | Path = next((way for way in beat.choice if f"took {way.name}" in self.quest.facts), beat)
            found += filter(None, (first, first.then))
        return found[::-1]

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
        return self.with_wish(self.beat.foe) if self.beat else ""

    @property
    def who(self) -> str:
        """Whom the problem is with, unless it is with a thing."""
        own = self.with_wish(self.problem.who) if self.problem else ""
        return own or ("" if self.quest.second or self.interlude else self.foe)

    def is_about(self, thing: NamedThing) -> bool:
        """Whether the thing is the problem itself, as a cat is "the fluffy cat"."""
        named = thing_in(self.who or (self.problem.what if self.problem else ""))
        return named is not None and named.name == thing.name

    def mentions(self, thing: NamedThing) -> bool:
        """Whether the thing is in the scene."""
        problem = self.problem
        return self.is_about(thing) or bool(problem and stems(thing.name) <= stems(f"{problem.text} {problem.look}"))

    @property
    def place(self) -> str:
        return self.with_wish(self.beat.place) if self.beat else ""

    def say(self, text: str, *, beat: int | None = None, sentence: bool = True, names: Cast | None = None) -> str:
        """Fill in a line. The heroes take turns to be the one that a beat names."""
        number, party = self.number if beat is None else beat, self.context.state.party
        asked = self.context.state.heroes.get(self.context.state.turn or "") if self.context.leading else None
        hero = self.stars.get(number) or asked or (party[number % len(party)] if party else None)
        cast = whole_cast(cast_of(self.context, hero, foe=self.foe, place=self.place))
        friend = self.interlude and self.companion
        brought = friend.cast("thing", self.context.progress.pets.get(friend.name, "")) if friend else {}
        own = {"pal": self.with_wish(self.adventure.pal), **self._wish, **brought, **(names or {})}
        voice = self.problem.voice if self.problem and beat is None else ""
        return in_voice(fill(text, {**cast, **own}, sentence=sentence), voice)

    def with_wish(self, text: str) -> str:
        """Fill in only the wish, for a name or a line that is kept."""
        for name, words in self._wish.items() if "wish}" in text else ():
            text = text.replace(f"{{{name}}}", words)
        return text

    @property
    def _wish(self) -> Cast:
        thing = thing_in(self.quest.wish)
        return {"wish": self.quest.wish, "the_wish": thing.definite if thing else self.quest.wish}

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
        return next((line.text for line in lines if self.with_wish(line.when) in self.quest.facts), "")


def open_script(library: Library, context: StoryContext) -> Script | None:
    """None with no adventure, or when its file has been taken away."""
    quest = context.progress.adventure
    if quest is None:
        return None
    interlude = library.interludes.get(quest.interlude)
    if quest.making:
        made = assemble(library, quest.making)
        return Script(made, quest, context, {}, interlude) if made else None
    if not quest.key:
        adventure, stars = weave(library.dreams, quest, context.state.party)
        return Script(adventure, quest, context, stars, interlude)
    written = library.adventures.get(quest.key)
    return Script(written, quest, context, {}, interlude) if written else None
