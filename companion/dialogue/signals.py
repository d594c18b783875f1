"""The dialogue's inputs and effects. Times are seconds, on the driver's clock."""

from dataclasses import dataclass
from typing import Literal

from companion.campaign.campaign import Campaign
from companion.shared_types.events import Event
from companion.shared_types.expectation import Expectation
from companion.shared_types.verdict import Verdict

Decision = Literal["act", "ask", "refuse", "ignore"]
Timer = Literal["follow_up", "continuation", "last_syllable", "silence", "countdown"]


@dataclass(frozen=True)
class Heard:
    verdict: Verdict
    ended: float
    held: bool = False
    """It was said with the button down."""


@dataclass(frozen=True)
class TimerRang:
    name: Timer


@dataclass(frozen=True)
class Fault:
    """Something is wrong with the equipment, or right again."""

    event: Event


Cue = Literal["start", "speech_began", "finished_speaking", "interlude", "down", "up", "tap"]
"""An interlude is time that does not count, between typed lines or recordings. The last three are the button's."""

Input = Heard | TimerRang | Fault | Cue


@dataclass(frozen=True)
class SaveGame:
    campaign: Campaign


@dataclass(frozen=True)
class LoadStory:
    """The only effect of a step that did nothing: fetch this story from the save, and give the same input again."""

    name: str


@dataclass(frozen=True)
class Say:
    events: tuple[Event, ...]
    sound: str
    """Played first, unless an event has a sound of its own."""
    seed: int = 0
    """Picks the wording, so that the same `Say` is the same words."""
    held: bool = False
    """The words wait for a "release"."""


@dataclass(frozen=True)
class Decided:
    """What became of an utterance."""

    decision: Decision
    intent: str | None = None


@dataclass(frozen=True)
class SetTimer:
    name: Timer
    at: float | None
    """It replaces any of the same name. None cancels."""


Order = Literal["release", "stop_speaking", "hold_utterance", "end_utterance", "drop_utterance", "switch_off"]

Effect = SaveGame | LoadStory | Say | Decided | SetTimer | Expectation | Order
