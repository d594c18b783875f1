"""The saved state of a F.I.G. game."""

from dataclasses import dataclass, field
from typing import Literal

from companion.rules.state import Foe, Hero, Roll, State

OUT_AT = 4
"""The injuries at which a hero passes out (FIG-26)."""

Critical = Literal["success", "failure"]


@dataclass
class FigHero(Hero):
    injuries: int = 0
    bag: str | None = None
    """What came out of the magic bag this scene."""
    gone: bool = False


@dataclass
class FigFoe(Foe):
    beaten: bool = False
    count: int = 1

    @property
    def threats(self) -> int:
        return 0 if self.beaten else self.count


@dataclass
class FigRoll(Roll):
    result: int
    critical: Critical | None = None

    @property
    def success(self) -> bool:
        return self.result >= 4

    @property
    def carry(self) -> int:
        """What carries to the next roll: -1 after a one or a four, +1 after a three or a six (FIG-15)."""
        return (self.result - 1) % 3 - 1

    @property
    def twist(self) -> str | None:
        return {-1: "bad", 0: None, 1: "good"}[self.carry]


@dataclass
class Conflict:
    """A fight, race or chase. `heroes` and `foes` count each side's injuries, up to the difficulty."""

    difficulty: int
    heroes: int = 0
    foes: int = 0
    foe: str | None = None
    other_foes: list[str] = field(default_factory=list)
    race: bool = False
    """In a race or a chase, running away is no surrender."""

    @property
    def against(self) -> list[str]:
        return [self.foe, *self.other_foes] if self.foe else []

    def set_against(self, names: list[str]) -> None:
        self.foe, self.other_foes = next(iter(names), None), names[1:]


@dataclass
class FigState(State[FigHero, FigFoe, FigRoll]):
    carry: int = 0
    conflict: Conflict | None = None
    friends: list[str] = field(default_factory=list)
    """Those who tag along, and are no heroes."""
    helping_friends: list[str] = field(default_factory=list)

    def passed_out(self, hero: FigHero) -> bool:
        return bool(self.house_rules["passing_out"]) and hero.injuries >= OUT_AT and not hero.gone

    def is_out(self, hero: FigHero) -> bool:
        return hero.gone or self.passed_out(hero)

    @property
    def everyone_out(self) -> bool:
        return bool(self.party) and all(map(self.is_out, self.party))
