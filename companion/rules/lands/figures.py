"""Treat heroes, mounts, allies and foes alike, and name them aloud."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from companion.english.nouns import plural
from companion.rules.lands.state import FIGHT, MOVE, SHOOT, Group, LandsHero, LandsState, Sheet
from companion.shared_types.events import Event, event


@dataclass(frozen=True, eq=False)
class Figure:
    """One hero, mount, ally or foe, with its sheet. `place` is its index in its group."""

    kind: Literal["hero", "mount", "ally", "foe"]
    name: str
    """A mount goes by its rider's."""
    sheet: Sheet
    hero: LandsHero | None = None
    place: int = 0
    among: int = 1
    """How many it could be mistaken for, itself included."""
    rider: "Figure | None" = None

    @property
    def key(self) -> str:
        """A string by which a later move can find the same figure."""
        return f"{self.kind}/{self.name}/{self.place}"

    @property
    def friendly(self) -> bool:
        return (self.rider or self).kind != "foe"

    @property
    def mount(self) -> "Figure | None":
        mount = self.hero.mount if self.hero else self.sheet.mount
        if self.rider or not mount:
            return None
        return Figure("mount", self.name, mount.sheet, self.hero, self.place, self.among, rider=self)

    @property
    def steed(self) -> str:
        """What kind of creature a mount is."""
        mount = self.rider and (self.hero.mount if self.hero else self.rider.sheet.mount)
        return mount.name if mount else ""

    def parts(self, ability: str) -> list["Figure"]:
        """The figures whose dice are rolled for an ability: this one, its mount, or both (LFF-34)."""
        if not (mount := self.mount) or mount.sheet.beaten:
            return [self]
        return [self, mount] if ability in (FIGHT, SHOOT) else [mount] if ability == MOVE else [self]

    def dice(self, ability: str) -> int:
        return sum(part.sheet.dice(ability) for part in self.parts(ability))


Side = Sequence[Figure]


def of_hero(hero: LandsHero) -> Figure:
    return Figure("hero", hero.name, hero.sheet, hero)


def members(state: LandsState, group: Group) -> list[Figure]:
    kind: Literal["ally", "foe"] = "ally" if state.allies.get(group.name) is group else "foe"
    everyone, standing = len(group.members), len(group.standing)
    return [
        Figure(kind, group.name, sheet, place=place, among=everyone if sheet.beaten else standing)
        for place, sheet in enumerate(group.members)
    ]


def with_keys(state: LandsState, keys: Sequence[str]) -> list[Figure]:
    return [figure for figure in _everyone(state) if figure.key in keys]


def _everyone(state: LandsState) -> Iterator[Figure]:
    yield from map(of_hero, state.heroes.values())
    for group in (*state.allies.values(), *state.foes.values()):
        yield from members(state, group)


def noun(name: str, count: int = 1) -> Event:
    return event("creature", name=name, word=plural(name) if count > 1 else name, many=count > 1)


def label(side: Side) -> list[Event]:
    """What to call a side aloud: "Mimo and the ally", "one orc", "the heroes"."""
    firsts = {(figure.kind, figure.name): figure for figure in side}
    if len(firsts) > 2:
        return [event("a_crowd", count=len(side), friendly=side[0].friendly)]
    counts = Counter((figure.kind, figure.name) for figure in side)
    return [_label(figure, counts[key]) for key, figure in firsts.items()]


def _label(figure: Figure, count: int) -> Event:
    if figure.kind == "mount" and figure.hero:
        return event("a_mount", hero=figure.name, noun=noun(figure.steed))
    if figure.kind == "hero":
        return event("a_hero", hero=figure.name)
    name = figure.steed or figure.name
    return event("the_group" if count == figure.among else "some_of", noun=noun(name, count), count=count)


def ending(kind: str, side: Side, ability: str, /, **facts: object) -> Event:
    """An event about those who have run out of an ability, and what that means for them."""
    return about(kind, side, ability=ability, fate=side[0].sheet.fate(ability), **facts)


def about(kind: str, side: Side, /, **facts: object) -> Event:
    """An event with a subject: `who`, and their `number` for the verb."""
    return event(kind, who=label(side), number=len(side), **facts)
