"""The saved state of a game of Fia Dice."""

from dataclasses import dataclass, field

from companion.rules.state import Foe, Hero, Roll, State

TRAITS = ("body", "magic", "cleverness", "charm", "noticing", "reflexes")
STATS = ("strength", "defense", "sorcery", "resistance", "speed", "vitality")
METERS = ("hp", "ap", "fp")


@dataclass
class Skill:
    level: int = 1
    price: int = 2
    """In FP, for each use in combat (FIA-24)."""
    weapon: bool = False


@dataclass
class Character:
    """The numbers that heroes and foes both have (FIA-1 to FIA-3)."""

    name: str
    hp: int = 5
    ap: int = 10
    fp: int = 10
    most: dict[str, int] = field(default_factory=lambda: {"hp": 5, "ap": 10, "fp": 10})
    """Each meter's maximum, before vitality."""
    scores: dict[str, int] = field(default_factory=dict)
    """The traits and stats that have been set or raised."""
    skills: dict[str, Skill] = field(default_factory=dict)
    aspects: list[str] = field(default_factory=list)
    temporary_fp: int = 0
    """What an item adds to the maximum, until the fight or the scene is over (FIA-23)."""

    @property
    def down(self) -> bool:
        return self.hp == 0


@dataclass
class FiaHero(Character, Hero):
    pt: int = 0
    away: bool = False
    """Woke at the rest point, and has not rejoined the party (FIA-29)."""


@dataclass
class FiaFoe(Character, Foe):
    obstacle: bool = False
    left: bool = False
    """Fled, gave up or made friends."""

    @property
    def threats(self) -> int:
        return 0 if self.obstacle or self.down or self.left else 1


@dataclass
class FiaRoll(Roll):
    result: int
    foe: str | None = None
    """The roller, if it was no hero."""
    contested: bool = False

    @property
    def degree(self) -> int:
        """The degree of success, from 0 to 5. Anything above zero succeeds (FIA-9)."""
        return max(0, min(self.result - 2, 5))

    @property
    def twists(self) -> list[str]:
        """The roll's twists, each good or bad for the roller. A contest has none (FIA-11)."""
        twists = {0: ["bad", "bad"], 1: ["bad"], 3: ["bad"], 6: ["good"], 7: ["good", "good"]}
        return [] if self.contested else twists.get(self.row, [])

    @property
    def row(self) -> int:
        """The row of the results table, which runs from zero to seven."""
        return max(0, min(self.result, 7))


@dataclass
class Contest:
    """A duel of rolls, in which two sides wear down each other's action points."""

    sides: list[str]
    """The one to roll next comes first."""
    trait: str | None = None


@dataclass
class Combat:
    """A fight's order of turns, and how far the round has got."""

    initiative: dict[str, int] = field(default_factory=dict)
    round: int = 1
    gone: list[str] = field(default_factory=list)
    """Those whose turn has come this round."""
    waiting: list[list[str]] = field(default_factory=list)
    """The places still to come. Fighters who share one must roll off for it (FIA-17)."""
    turn: str | None = None
    """None until the roll-off is made."""
    acted: bool = False
    paces: int = 0
    guarding: list[str] = field(default_factory=list)
    ready: list[str] = field(default_factory=list)


@dataclass
class FiaState(State[FiaHero, FiaFoe, FiaRoll]):
    contest: Contest | None = None
    combat: Combat | None = None
    rest_point: str | None = None
    """Where the party last rested, if the place was named."""

    def __getitem__(self, name: str) -> Character:
        return self.heroes.get(name) or self.foes[name]

    @property
    def diverse(self) -> bool:
        return bool(self.house_rules["diverse"])

    @property
    def present(self) -> list[FiaHero]:
        return [hero for hero in self.party if not hero.away]

    @property
    def obstacles(self) -> list[FiaFoe]:
        """The obstacles that are not yet overcome."""
        return [foe for foe in self.foes.values() if foe.obstacle and foe.ap]

    @property
    def threats(self) -> list[FiaFoe]:
        """Whom a conflict is with, when no foe is named."""
        return [foe for foe in self.foes.values() if foe.threats]

    @property
    def fighters(self) -> list[Character]:
        return [self[name] for name in self.combat.initiative] if self.combat else []

    @property
    def whose_turn(self) -> str | None:
        return self.combat.turn if self.combat else self.contest.sides[0] if self.contest else self.turn

    def is_fighting(self, who: Character) -> bool:
        return self.combat is not None and who.name in self.combat.initiative

    def score(self, who: Character, name: str | None) -> int:
        """A character's trait or stat. Under the simple rules every stat counts as zero (FIA-2)."""
        return who.scores.get(name, 0) if name and (self.diverse or name in TRAITS) else 0

    def most(self, who: Character, meter: str) -> int:
        return who.most[meter] + {"hp": self.score(who, "vitality"), "fp": who.temporary_fp}.get(meter, 0)

    def shift(self, who: Character, meter: str, by: int) -> None:
        """Change a meter, keeping it between zero and its maximum (FIA-4)."""
        setattr(who, meter, max(0, min(getattr(who, meter) + by, self.most(who, meter))))

    def refill(self, who: Character, *meters: str) -> None:
        for meter in meters:
            setattr(who, meter, self.most(who, meter))

    def gain_focus(self, who: Character, amount: int) -> None:
        """Give focus to a character who is fighting and is not down (FIA-23, FIA-27)."""
        if self.is_fighting(who) and not who.down:
            self.shift(who, "fp", amount)
