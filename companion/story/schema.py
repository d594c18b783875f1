"""The shapes of the story files, ours and a family's alike. intents/story/README.md explains each."""

from typing import Annotated, Literal

import msgspec

from companion.story.settings import Setting

Text = Annotated[str, msgspec.Meta(min_length=1, max_length=400)]
Approach = Literal["kind", "clever", "bold", "quick", "sneaky", "magic", "silly"]
Sort = Literal["", "obstacle", "puzzle", "danger"]
Ask = Literal["", "noise", "chant", "song", "whisper", "riddle", "count", "name", "act", "spot"]
Role = Literal["", "foe", "friend", "hero", "place"]
Voice = Literal["gruff", "squeaky", "grand", "sleepy", "quick", "robot", "whisper"]
Sound = Literal[
    "splash", "splat", "boing", "crash", "whoosh", "pop", "squeak", "roar", "growl", "honk", "engine", "bell",
    "sparkle", "crunch", "creak", "knock", "drum", "toot", "snore", "bubbles", "birds", "wind", "waves", "drip", "rain",
    "beep", "buzz", "thunder", "footsteps",
]  # fmt: skip


class StoryData(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Any part of a story file. An unknown key is a mistake."""


class Callback(StoryData, frozen=True):
    """A line for when something has happened, such as "friend the cat" or "has a jar of jam"."""

    when: Text
    text: Text


class Outcome(StoryData, frozen=True):
    """What comes of an idea. Each list that is given must have one word that holds."""

    deeds: tuple[Text, ...] = ()
    thing: tuple[Text, ...] = ()
    problem: tuple[Text, ...] = ()
    unless: tuple[Text, ...] = ()
    """Properties of the thing or the problem that rule it out."""
    success: tuple[Text, ...] = ()
    failure: tuple[Text, ...] = ()

    def lines(self, *, success: bool) -> tuple[str, ...]:
        return self.success if success else self.failure


class Properties(StoryData, frozen=True):
    problems: dict[str, str]
    """What a problem's `is` may hold, each with its meaning."""
    sounds: dict[Sound, frozenset[str]]
    """The things that make each sound, by name or by property."""
    rowdy: frozenset[str]
    """The deeds, properties, sounds and words that are too fierce or loud for bedtime."""
    kinds: dict[str, str]
    """How to say what kind of thing something is."""


class Problem(StoryData, frozen=True):
    """One turn: something for the heroes to try their ideas on, or with `ask`, an activity. Only `text` is needed."""

    text: Text
    success: str = ""
    failure: str = ""
    tries: tuple[Text, ...] | dict[Approach, Text] = ()
    """Ways through for a stuck player, each following "you could"."""
    ways: dict[Approach, Text] = {}
    """In place of `success`, when this approach succeeds. Only a family's own adventures have these."""
    outcomes: tuple[Outcome, ...] = ()
    who: str = ""
    what: str = ""
    """The obstacle, where there is no `who`."""
    properties: tuple[Text, ...] = msgspec.field(name="is", default=())
    voice: Voice | Literal[""] = ""
    ask: Ask = ""
    answer: str = ""
    """To a riddle."""
    why: str = ""
    sort: Sort = ""
    look: str = ""
    gentle: str = ""
    """In place of `text`, once the story was too scary."""
    helps: str = ""
    """How `who` helps as a friend, anywhere and on any night."""
    prize: str = ""
    good_for: Approach | Literal[""] = ""
    sets: str = ""
    callbacks: tuple[Callback, ...] = ()

    @property
    def suggestions(self) -> list[str]:
        return list(self.tries.values() if isinstance(self.tries, dict) else self.tries)


class Interlude(Problem, frozen=True, kw_only=True):
    """An activity that can come between any two problems."""

    calm: bool = False

    def __str__(self) -> str:
        return self.text


class Path(Problem, frozen=True, kw_only=True):
    """One way out of a choice."""

    name: Text
    """What the players say to take it, such as "the tunnel"."""
    like: tuple[Text, ...] = ()
    """Other words for it, such as "dark" in "the dark one"."""
    then: Problem | None = None


class Beat(Problem, frozen=True, kw_only=True):
    """One step of an adventure: a problem, or a choice of them."""

    place: str = ""
    foe: str = ""
    """A beat with a foe is a conflict."""
    choice: tuple[Path, ...] = ()
    then: Problem | None = None
    """A second problem, told only when the companion narrates."""


class Promise(StoryData, frozen=True):
    text: Text
    """Follows "you promise to"."""
    kept: Text
    """Told in a later story."""


class Adventure(StoryData, frozen=True):
    title: Text
    hook: Text
    beats: Annotated[tuple[Beat, ...], msgspec.Meta(min_length=1, max_length=50)]
    """A family that is short of time jumps to the last, so its text should stand alone."""
    ending: Text
    bumpy_ending: str = ""
    """In place of `ending`, when more beats went badly than well."""
    endings: tuple[Callback, ...] = ()
    """The first that holds is told in place of `ending`."""
    goal: str = ""
    """Follows "you are trying to"."""
    cliffhanger: str = ""
    setting: Setting = ""
    about: tuple[Text, ...] = ()
    """The wishes that it answers, in the singular."""
    bedtime: bool = False
    recap: str = ""
    """Follows "last time"."""
    promise: Promise | None = None
    prize: str = ""
    good_for: Approach | Literal[""] = ""
    wish_as: Role = ""
    """The part that the wished-for thing plays in this plot."""
    pal: str = ""
    """Who comes along, and fills {pal}."""
    clues: tuple[Text, ...] = ()
    """Told on the way, between the scenes of a made-up adventure."""


class Cover(msgspec.Struct, frozen=True):
    """The first lines of an adventure or a theme, which are enough to choose it by."""

    title: str = ""
    setting: Setting = ""
    about: tuple[str, ...] = ()
    bedtime: bool = False
    stand_in: str = ""


class Scene(Problem, frozen=True, kw_only=True):
    """A problem that can stand in the middle of any of its theme's plots."""

    place: Text
    stage: Literal[1, 2, 3]
    """How big the trouble is."""
    like: tuple[Text, ...] = ()
    then: Problem | None = None
    calm: bool = False
    when: str = ""
    unless: str = ""


class Theme(StoryData, frozen=True):
    about: tuple[Text, ...]
    plots: tuple[Adventure, ...]
    """Each has two beats, between which the scenes go."""
    scenes: tuple[Scene, ...]
    stand_in: str = ""
    """A theme that has one takes any wish, and this fills {wish} when there was none."""


class Plot(StoryData, frozen=True):
    """The start and the end of an adventure about one kind of dream."""

    title: Text
    hook: Text
    goal: Text
    prize: Text
    """What the last foe stands in front of."""
    beat: Beat
    ending: Text
    bumpy_ending: Text


class DreamKind(StoryData, frozen=True):
    words: frozenset[str]
    """A dream that holds one of these is of this kind."""
    dream: Text
    """Stands in for a hero who has none."""
    plots: tuple[Plot, ...]
    cameo: Beat
    """A moment for a hero with this dream, in somebody else's adventure."""


class Dreams(StoryData, frozen=True):
    """The parts from which an adventure is made up."""

    kinds: dict[str, DreamKind]
    journeys: tuple[Beat, ...]
    choices: tuple[Beat, ...]
    showdowns: tuple[Beat, ...]
