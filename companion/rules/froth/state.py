"""The saved state of a F.R.O.T.H. game."""

from dataclasses import dataclass, field
from typing import Literal

from companion.rules.state import Foe, Hero, Roll, State
from companion.shared_types.events import Event, event

RANKS = MINOR, MODERATE, MAJOR = (1, 3, 5)
"""What a bonus adds, or a Condition takes away (FRO-13)."""
BASE = 10
"""Hearts and difficulties are this plus a level."""

FoeType = Literal["minion", "regular", "nemesis"]


def rank_of(size: int) -> int:
    """The rank of Condition that an effect is worth (FRO-17), by whether it is small, important or huge (FRO-10)."""
    return MINOR if size <= 5 else MODERATE if size <= 10 else MAJOR


@dataclass
class Condition:
    """A lasting hindrance, whose rank counts against its holder in checks."""

    rank: int
    name: str = ""


@dataclass
class FrothHero(Hero):
    level: int = 1
    hp: int = BASE + 1
    xp: int = 0
    picks: int = 0
    bonuses: dict[str, int] = field(default_factory=dict)
    conditions: list[Condition] = field(default_factory=list)

    @property
    def max_hp(self) -> int:
        return BASE + self.level

    @property
    def conditions_per_rank(self) -> int:
        return 1

    @property
    def called(self) -> Event:
        return event("hero_name", name=self.name)


@dataclass
class FrothFoe(Foe):
    level: int = 1
    type: FoeType = "regular"
    hp: int = BASE + 1
    harmless: bool = False
    bonuses: dict[str, int] = field(default_factory=dict)
    conditions: list[Condition] = field(default_factory=list)
    number: int = 1
    """A second goblin is named "goblin 2"."""

    @property
    def threats(self) -> int:
        return 1 if self.hp else 0

    @property
    def max_hp(self) -> int:
        """A foe's full hearts, by its type and level (FRO-25)."""
        return {"minion": self.level, "regular": BASE + self.level, "nemesis": 2 * (BASE + self.level)}[self.type]

    @property
    def conditions_per_rank(self) -> int:
        return {"minion": 0, "regular": 1, "nemesis": 2}[self.type]

    @property
    def species(self) -> str:
        return self.name.removesuffix(f" {self.number}")

    @property
    def called(self) -> Event:
        return event("foe_name", name=self.species, number=self.number if self.number > 1 else None)


Creature = FrothHero | FrothFoe


@dataclass
class FrothRoll(Roll):
    result: int
    difficulty: int | None = None
    """A plain roll has none (FRO-12)."""
    foe: str | None = None

    @property
    def effect(self) -> int | None:
        return None if self.difficulty is None else self.result - self.difficulty


@dataclass
class Hit:
    """Hearts just lost, which a Condition could still replace (FRO-18)."""

    name: str
    size: int
    lost: int
    """Less than the size, where the hearts ran out."""
    on_foe: bool = False


@dataclass
class FrothState(State[FrothHero, FrothFoe, FrothRoll]):
    hits: list[Hit] = field(default_factory=list)
