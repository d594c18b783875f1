"""What every game keeps. Saves hold these classes field for field, so a new field needs a default."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from companion.rules.dice import Call
from companion.shared_types.events import Event
from companion.shared_types.moves import Move

FACES = "faces"
"""The question that asks for real dice, and the intent that answers it."""


@dataclass
class Descriptors:
    specialty: str = ""
    appearance: str = ""
    dream: str = ""
    possession: str = ""


DESCRIPTORS = tuple(vars(Descriptors()))


@dataclass
class Hero:
    name: str
    title: str = ""
    descriptors: Descriptors = field(default_factory=Descriptors)
    playing: bool = True
    """In today's party."""
    pronunciation: str = ""
    heard_as: str = ""
    """What the recogniser wrote for the name, before it was spelled out."""
    items: list[str] = field(default_factory=list)
    """What the hero keeps from scene to scene."""


@dataclass
class Foe:
    name: str

    @property
    def threats(self) -> int:
        """How many of this name are here and not yet beaten."""
        return 1


@dataclass
class Roll:
    hero: str | None
    dice: list[int]


@dataclass
class Question:
    """Something that the rules are waiting to hear."""

    kind: str
    prompt: Event
    move: Move
    """The move that waits on the answer."""
    free_text: bool = False
    calls: list[Call] = field(default_factory=list)
    """The faces called out so far."""
    rollers: list[str] = field(default_factory=list)
    """Who may be named in calling out more."""
    agenda: list[Move] = field(default_factory=list)
    """What is left to do afterwards."""


H = TypeVar("H", bound=Hero)
F = TypeVar("F", bound=Foe)
R = TypeVar("R", bound=Roll)


@dataclass
class State(Generic[H, F, R]):
    heroes: dict[str, H] = field(default_factory=dict)
    retired: dict[str, H] = field(default_factory=dict)
    foes: dict[str, F] = field(default_factory=dict)
    scene: int = 1
    house_rules: dict[str, str | bool] = field(default_factory=dict)
    turn: str | None = None
    """Whose the next roll is, if it has no name."""
    players: dict[str, str] = field(default_factory=dict)
    """Each player's own name, with their hero's."""
    claimed: list[str] = field(default_factory=list)
    """The heroes of whom somebody has said "I'm Luna"."""
    helpers: list[str] = field(default_factory=list)
    """Those who have offered to help with the next roll."""
    question: Question | None = None
    half_made: Move | None = None
    """The answers so far for a hero whose making was interrupted."""
    newest: str | None = None
    """The hero who was last given a name."""
    last_roll: R | None = None
    why: list[Event] = field(default_factory=list)
    """The explanation of the last roll."""
    thrown: int = 0

    @property
    def party(self) -> list[H]:
        return [hero for hero in self.heroes.values() if hero.playing]

    @property
    def sitting_out(self) -> list[str]:
        return [name for name, hero in self.heroes.items() if not hero.playing]

    def players_of(self, hero: str) -> list[str]:
        return [player for player, name in self.players.items() if name == hero]


AnyState = State[Any, Any, Any]
S = TypeVar("S", bound=AnyState)
