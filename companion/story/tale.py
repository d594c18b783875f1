"""What the storyteller saves. Text in the library may be edited at any time, so this only points at it."""

from dataclasses import dataclass, field
from typing import Literal

Mood = Literal["good", "bad"]
Length = Literal["short", "normal", "long"]


@dataclass
class Quest:
    """How far the family has come in one adventure."""

    key: str = ""
    """The adventure's file name, or empty for one that is made from dreams."""
    title: str = ""
    setting: str = ""
    beat: int = 0
    """0 is the hook, and 1 the first beat."""
    path: int | None = None
    """The way that they took, if this beat is a choice."""
    reminded: bool = False
    """The choice has been put twice, so next time it is made for them."""
    success: bool | None = None
    """How the last roll of this beat went."""
    luck: int = 0
    """Beats that went well, less those that went badly. It picks the ending."""
    dreams: list[str] = field(default_factory=list)
    """Those that a made-up adventure is about. The first is its goal."""
    parts: dict[str, int] = field(default_factory=dict)
    """Which plot, journey, choice and showdown it is made of."""


@dataclass
class Thread:
    """A bad twist that will come back."""

    text: str = ""
    wait: int = 0
    """Twists to go until it may."""


@dataclass
class Tale:
    """The story so far. Undo takes it back."""

    adventure: Quest | None = None
    finished: str = ""
    """The title of the last adventure that reached its end."""
    cliffhanger: str = ""
    """Where the story was left hanging, until play goes on."""
    setting: str = ""
    notes: list[str] = field(default_factory=list)
    """In the family's own words, oldest first."""
    threads: list[Thread] = field(default_factory=list)


@dataclass
class Offer:
    """The last thing offered, which "another one" redraws and "forget that" forgets."""

    kind: str = ""
    """A mood, a kind of idea, "adventure" or "note"."""
    hero: str = ""
    foe: str = ""
    conflict: bool = False
    behind: str = ""
    """How the twist would come back, or the note that was read out."""
    overtaken: bool = False
    """The game has said something since, so a bare "another one" or "forget that" may not mean this."""


@dataclass
class Habits:
    """How the storyteller behaves. Undo leaves it alone, so that nothing is heard twice."""

    ideas: bool = True
    length: Length = "normal"
    decks: dict[str, str] = field(default_factory=dict)
    """For each deck, a four-letter mark for every card dealt, oldest first."""
    offer: Offer = field(default_factory=Offer)
    riddle: str = ""
    """The answer to the last riddle. It waits through other ideas while the children guess."""
    withdrawn: list[str] = field(default_factory=list)
    """Threads of twists that were redrawn, which must not come back."""
