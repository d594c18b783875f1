"""The saved state of a game of Lands Far and Fair."""

from dataclasses import dataclass, field
from typing import Literal

from companion.rules.state import Foe, Hero, Roll, State

ABILITIES = CONJURE, FIGHT, MOVE, SHOOT, SOCIALIZE = "conjure", "fight", "move", "shoot", "socialize"
SEASONS = ("spring", "summer", "autumn", "winter")
STEPS = STUDY, PRACTICE, EXPERIENCE, TRIUMPH = "study", "practice", "experience", "triumph"

Outcome = Literal["win", "loss", "tie"]


@dataclass
class Sheet:
    """Anyone's five abilities (LFF-2)."""

    ratings: dict[str, int] = field(default_factory=lambda: dict.fromkeys(ABILITIES, 1))
    lost: dict[str, int] = field(default_factory=dict)
    boosts: dict[str, int] = field(default_factory=dict)
    fizzled: int = 0
    """How much of the lost Conjure went on failed spells, and so is back when the scene ends (LFF-11)."""
    fates: dict[str, str] = field(default_factory=dict)
    """How a foe came to run out of an ability, where it was not the book's way: outrun, say, and not caught."""
    mount: "Mount | None" = None
    """A creature's mount. A hero's is kept on the hero."""

    def dice(self, ability: str) -> int:
        return max(0, self.ratings[ability] + self.boosts.get(ability, 0) - self.lost.get(ability, 0))

    def lose(self, ability: str, count: int = 1) -> None:
        self.lost[ability] = self.lost.get(ability, 0) + min(count, self.dice(ability))

    def regain(self, ability: str, count: int | None = None) -> None:
        """Get back `count` lost dice, or else all of them."""
        self.lost[ability] = 0 if count is None else max(0, self.lost.get(ability, 0) - count)
        self.fates.pop(ability, None)
        self.fizzled = min(self.fizzled, self.lost.get(CONJURE, 0))

    def end_scene(self) -> None:
        self.regain(CONJURE, self.fizzled)
        self.lost = {ability: min(count, self.ratings[ability]) for ability, count in self.lost.items() if count}
        self.boosts, self.fizzled = {}, 0

    def is_spent(self, ability: str) -> bool:
        return self.ratings[ability] > 0 and not self.dice(ability)

    def fate(self, ability: str) -> str:
        """What running out of an ability means for a foe (LFF-10)."""
        return self.fates.get(ability, ability)

    @property
    def won_over(self) -> bool:
        return self.is_spent(SOCIALIZE) and self.fate(SOCIALIZE) == SOCIALIZE

    @property
    def beaten(self) -> bool:
        return not self.dice(FIGHT)


@dataclass
class Mount:
    name: str
    sheet: Sheet


@dataclass
class Goal:
    """The rating that a hero has resolved to raise (LFF-37)."""

    ability: str
    step: str = STUDY
    """What comes next."""
    under_way: bool = False
    """This season is being spent on it."""


@dataclass
class LandsHero(Hero):
    sheet: Sheet = field(default_factory=Sheet)
    points: int = 0
    """Still to be assigned (LFF-3)."""
    mount: Mount | None = None
    goal: Goal | None = None

    @property
    def sheets(self) -> list[Sheet]:
        return [self.sheet, self.mount.sheet] if self.mount else [self.sheet]


@dataclass
class Group(Foe):
    """One or more creatures of a kind, foes or allies. Each is hurt on its own."""

    members: list[Sheet] = field(default_factory=list)

    @property
    def standing(self) -> list[Sheet]:
        return [member for member in self.members if not member.beaten]

    @property
    def threats(self) -> int:
        return len(self.standing)


@dataclass
class Place:
    """Somewhere on the map (LFF-1)."""

    name: str
    paths: list[str] = field(default_factory=list)
    inhabitants: dict[str, int] = field(default_factory=dict)


@dataclass
class LandsRoll(Roll):
    against: list[int] = field(default_factory=list)
    outcome: Outcome | None = None
    ability: str | None = None


@dataclass
class LandsState(State[LandsHero, Group, LandsRoll]):
    allies: dict[str, Group] = field(default_factory=dict)
    illusions: list[str] = field(default_factory=list)
    facing: str | None = None
    """The foe last named, who is meant by "it"."""
    stakes: bool = False
    """The narrator has declared the next roll's stakes real (LFF-39)."""
    season: str = SEASONS[0]
    sacks: int = 0
    manor: bool = False
    places: dict[str, Place] = field(default_factory=dict)
    here: str | None = None
