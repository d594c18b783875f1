"""The shapes of the story files, ours and a family's alike. docs/stories.md shows each with an example."""

from typing import Annotated, Literal

import msgspec

Text = Annotated[str, msgspec.Meta(min_length=1, max_length=400)]
Setting = Literal["", "forest", "space", "sea", "castle"]


class _File(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Returning(_File, frozen=True):
    """A bad twist, and how it comes back."""

    text: Text
    later: Text

    def __str__(self) -> str:
        return self.text


class Prompts(_File, frozen=True):
    """Twists for anywhere, unless they are kept for one setting, one game or conflicts."""

    good: tuple[Text, ...] = ()
    bad: tuple[Text | Returning, ...] = ()
    setting: Setting = ""
    game: str = ""
    conflict: bool = False


class Riddle(_File, frozen=True):
    question: Text
    answer: Text

    def __str__(self) -> str:
        return self.question


class Ideas(_File, frozen=True):
    """What "give me a monster" and the like draw from. Each is a whole sentence."""

    monster: tuple[Text, ...] = ()
    place: tuple[Text, ...] = ()
    friend: tuple[Text, ...] = ()
    name: tuple[Text, ...] = ()
    treasure: tuple[Text, ...] = ()
    surprise: tuple[Text, ...] = ()
    cliffhanger: tuple[Text, ...] = ()
    ending: tuple[Text, ...] = ()
    riddle: tuple[Riddle, ...] = ()
    tries: tuple[Text, ...] = ()
    """For a stuck player. These alone are not sentences: each follows "you could"."""
    setting: Setting = ""


class Path(_File, frozen=True):
    """One way out of a choice."""

    name: Text
    """What the players say to take it, such as "the tunnel"."""
    text: Text
    success: str = ""
    failure: str = ""
    tries: tuple[Text, ...] = ()


class Beat(_File, frozen=True):
    """One problem for the heroes. `success` or `failure` is said on moving on, by how the last roll went."""

    text: Text
    success: str = ""
    failure: str = ""
    tries: tuple[Text, ...] = ()
    """Ways through for a stuck player, each following "you could"."""
    place: str = ""
    foe: str = ""
    """A beat with a foe is a conflict."""
    choice: tuple[Path, ...] = ()


class Adventure(_File, frozen=True):
    title: Text
    hook: Text
    beats: Annotated[tuple[Beat, ...], msgspec.Meta(min_length=1, max_length=50)]
    """A family that is short of time jumps to the last, so its text should stand alone."""
    ending: Text
    bumpy_ending: str = ""
    """In place of `ending`, when more beats went badly than well."""
    goal: str = ""
    """Follows "you are trying to"."""
    cliffhanger: str = ""
    setting: Setting = ""


class Plot(_File, frozen=True):
    """The start and the end of an adventure about one kind of dream."""

    title: Text
    hook: Text
    goal: Text
    prize: Text
    """What the last foe stands in front of."""
    beat: Beat
    ending: Text
    bumpy_ending: Text


class DreamKind(_File, frozen=True):
    words: frozenset[str]
    """A dream that holds one of these is of this kind."""
    dream: Text
    """Stands in for a hero who has none."""
    plots: tuple[Plot, ...]
    cameo: Beat
    """A moment for a hero with this dream, in somebody else's adventure."""


class Dreams(_File, frozen=True):
    """The parts from which an adventure is made up."""

    kinds: dict[str, DreamKind]
    journeys: tuple[Beat, ...]
    choices: tuple[Beat, ...]
    showdowns: tuple[Beat, ...]
