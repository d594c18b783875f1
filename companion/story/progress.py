"""What the storyteller saves. Text in the library may be edited at any time, so this only points at it."""

from dataclasses import dataclass, field
from typing import Literal

Mood = Literal["good", "bad"]
Fate = Literal["friend", "tricked", "beaten"]
Length = Literal["short", "normal", "long"]


@dataclass
class Making:
    """The plot and the scenes from which an adventure was made up."""

    theme: str
    plot: str
    """By its title."""
    route: list[list[str]] = field(default_factory=list)
    """The scenes between the plot's two beats, by their places. Two at one stop are a choice."""
    forks: list[int] = field(default_factory=list)
    """For each stop, which of the narrator's wordings puts its choice."""


@dataclass
class Attempt:
    hero: str | None
    approach: str = "other"
    used: list[str] = field(default_factory=list)
    """The descriptors and items that added to the roll."""
    thing: str | None = None
    """The lexicon's name for what the idea brought in."""


@dataclass
class SavedIdea:
    """A child's idea, in the lexicon's words."""

    deed: str = ""
    thing: str = ""
    target: str = ""
    suggested: bool = False
    """It was the narrator's own."""
    involved: bool = False
    """It was more than one deed and one thing can tell."""
    steps: list[str] = field(default_factory=list)
    """Then, its first two deeds."""


@dataclass
class Quest:
    """How far the family has come in one adventure."""

    key: str = ""
    """The adventure's file name, or empty for one that is made up."""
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
    making: Making | None = None
    wish: str = ""
    """What the story was to be about, in the lexicon's words, such as "a hedgehog"."""
    approach: str = ""
    """How this beat's last roll was gone about, if that was said."""
    facts: list[str] = field(default_factory=list)
    """What has happened, in the words of a `when`: "friend the cat", "took the vine"."""

    # The rest is used only while the companion narrates.
    untold: bool = False
    """The hook waits until it is known who plays."""
    guest: bool = False
    """Only earlier saves set it."""
    second: bool = False
    """They have reached the beat's `then`."""
    rolling: Attempt | None = None
    """The idea whose dice are still to come."""
    idea: SavedIdea = field(default_factory=SavedIdea)
    """The latest, rolled or not."""
    last_outcome: str = ""
    """What "again!" tells."""
    obstacles: int = 0
    """How many have come since the last activity."""
    interlude: str = ""
    """The text of the activity that stands before the problem, or before the ending."""
    brought: list[str] = field(default_factory=list)
    """The animals and creatures of tonight's ideas, the latest last."""
    named: list[str] = field(default_factory=list)
    """The heroes who are known to be here, as the others may be left over from another day."""
    shapes: dict[str, str] = field(default_factory=dict)
    """What each hero has asked to be, such as "cat"."""
    went_well: bool = False
    """How the last problem came out, which outlasts the move to the next."""
    bored: bool = False
    gentle: bool = False
    bedtime: bool = False
    unrolled: bool = False
    """Every idea works, with no dice."""
    short: bool = False
    """The next problem is the last."""
    nameless: bool = False
    """The family went on without saying who plays."""
    spent: list[str] = field(default_factory=list)
    """The visitors and prizes that have had their moment."""
    helper: str = ""
    """Who has offered to help with the next attempt."""
    dropped: list[str] = field(default_factory=list)
    """What is lost until something good happens."""

    @property
    def bumpy(self) -> bool:
        return self.luck < 0 or self.success is False


@dataclass
class Acquaintance:
    name: str
    fate: Fate
    helps: str = ""
    """How they help, if they are a friend."""
    met_in: str = ""
    """The adventure's title."""
    home: str = ""
    """That adventure's theme or setting."""


@dataclass
class Prize:
    name: str
    """With its article: "a jar of jam"."""
    good_for: str
    hero: str
    """Who won it. The heroes' items tell who holds it now."""
    won_in: str = ""
    charm: bool = False
    """It lasts only until the story's end."""


@dataclass
class Thread:
    """A bad twist that will come back."""

    text: str = ""
    wait: int = 0
    """Twists to go until it may."""
    setting: str = ""
    """It stays behind when the story moves to another."""


@dataclass
class StoryProgress:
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
    narrator: Literal["family", "companion"] = "family"
    last_attempt: Attempt | None = None
    went: list[str] = field(default_factory=list)
    """The heroes who have had a go, the latest last."""
    acquaintances: list[Acquaintance] = field(default_factory=list)
    """The one seen longest ago comes first."""
    prizes: list[Prize] = field(default_factory=list)
    pets: dict[str, str] = field(default_factory=dict)
    """The name given to each kind, such as "dog"."""
    inventions: list[str] = field(default_factory=list)
    """Only earlier saves have any."""
    promises: list[str] = field(default_factory=list)
    """For each one not yet kept, the line that keeps it."""
    last_time: str = ""
    """What the last adventure was about, to follow "last time"."""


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
    options: list[str] = field(default_factory=list)
    """What "the second one" picks from."""
    situation: str = ""
    gives: str = ""
    """What the twist put in the hero's keeping."""


@dataclass
class Habits:
    """The storyteller's settings and decks. Undo leaves it alone, so that nothing is heard twice."""

    ideas: bool = True
    length: Length = "normal"
    decks: dict[str, str] = field(default_factory=dict)
    """For each deck, a four-letter mark for every card dealt, oldest first."""
    offer: Offer = field(default_factory=Offer)
    riddle: str = ""
    """The answer to the last riddle. It waits through other ideas while the children guess."""
    withdrawn: list[str] = field(default_factory=list)
    """Threads of twists that were redrawn, which must not come back."""
