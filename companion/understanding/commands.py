"""What an utterance asks for."""

from dataclasses import dataclass
from typing import Any


class Stranger(str):
    """A name in a command that belongs to no hero."""


class Tie(tuple[str, ...]):
    """The names that one misheard word could equally be."""


@dataclass(frozen=True)
class Command:
    intent: str
    slots: tuple[tuple[str, Any], ...] = ()
    """In the order spoken. A name comes up again when its slot was filled again."""


@dataclass(frozen=True)
class Understood:
    """One breath's commands: to act on if `sure`, and to ask about if not."""

    commands: tuple[Command, ...]
    sentence: str
    """The commands in tidy words, for "Did you say...?"."""
    sure: bool = True
    spellings: tuple[tuple[str, str], ...] = ()
    """Near spellings, each with the name it was taken for. A yes makes them aliases."""
    lingers: bool = False
    """More of the last command may well follow a pause."""


@dataclass(frozen=True)
class NearMiss:
    """Too like a command to be story, and too unlike one to ask about. It earns a soft tone."""
