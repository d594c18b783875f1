"""What an utterance asks for, and whether to believe it."""

from dataclasses import dataclass, field
from typing import Literal

from companion.shared_types.moves import Move
from companion.shared_types.utterance import Reading, Utterance


class UnknownName(str):
    """A name in a command that belongs to no hero."""


class AmbiguousName(tuple[str, ...]):
    """The names that one misheard word could equally be."""


@dataclass(frozen=True)
class Understood:
    """The moves that one utterance asks for."""

    moves: tuple[Move, ...]
    sentence: str
    """The commands in tidy words, for "Did you say...?"."""
    sure: bool = True
    """No word of it is a guess."""
    spellings: tuple[tuple[str, str], ...] = ()
    """Near spellings, each with the name it was taken for. A yes makes them aliases."""
    lingers: bool = False
    """More of the last command may well follow a pause."""
    exact: bool = field(default=False, compare=False)
    """It is listed sentences alone, with no narration or free text."""
    like_an_idea: bool = field(default=False, compare=False)
    """A child might say the same as an idea for the narrator: "I attack it"."""
    in_passing: bool = field(default=False, compare=False)
    """It is an unlisted wording that names no hero, so its own words may be only overheard."""
    words: int = field(default=0, compare=False)
    """How many of the utterance's words it explains."""


@dataclass(frozen=True)
class Referent:
    """Whom a "he" or a "she" would mean."""

    heroes: tuple[str, ...] = ()
    upstaged: bool = False
    """Somebody else has been spoken of since: "the troll falls over"."""


@dataclass(frozen=True)
class Verdict:
    utterance: Utterance
    decision: Literal["act", "ask", "ignore"]
    understood: Understood | None = None
    """The best proposal, whatever the decision."""
    reading: Reading | None = None
    """The sound's own evidence for it."""
    near_miss: bool = False
    """Too like a command to be story, and too unlike one to ask about."""
    clear: bool | None = None
    """Whether the evidence is so strong that a closer look is a waste; None where no command is in sight."""
    called: bool = False
    """The wake word was said or, where there is none, the companion's name."""
    talk_chance: float | None = None
    """That it is only talk, where the reader was asked."""
    request: Literal["plain", "likely"] | None = None
    """How much it sounds meant for the companion, even if nothing can be done about it."""
    mention: Referent = Referent()
    """As far as its last pronoun, if it has commands; or else in all of it."""
