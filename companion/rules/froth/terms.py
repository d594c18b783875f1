"""Work out a check's modifier and its difficulty (FRO-4 to FRO-6, FRO-14 and FRO-20)."""

from dataclasses import dataclass, field

from companion.rules.froth import adversaries, bonuses, conditions
from companion.rules.froth.state import BASE, Condition, Creature, FrothFoe, FrothHero
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move


@dataclass
class Sum:
    """A number, with the reasons for it."""

    total: int = 0
    parts: list[Event] = field(default_factory=list)

    def add(self, amount: int, reason: str, name: str = "") -> None:
        self.total += amount
        if amount:
            self.parts.append(event("part", size=abs(amount), less=amount < 0, reason=reason, name=name))

    def suffer(self, held: list[Condition]) -> None:
        for condition in held:
            self.add(-condition.rank, "condition", condition.name)


def work_out(move: Move, hero: FrothHero | None, foe: FrothFoe | None) -> tuple[Sum, Sum]:
    """The hero's modifier, and the difficulty."""
    modifier, difficulty = Sum(), Sum(BASE)
    modifier.add(hero.level if hero else 1, "level")
    difficulty.add(adversaries.level_in(move, foe.level if foe else 1), "level")
    for owner, name in _bonuses_named(move, hero, foe):
        (difficulty if owner is foe else modifier).add(owner.bonuses[name], "bonus", name)
    modifier.add(sum(move.all("plus")) - sum(move.all("minus")), "asked")
    difficulty.add(sum(move.all("foe_plus")) - sum(move.all("foe_minus")), "asked")
    if hero and not move.has("waived"):
        waived = [each for said in move.texts("waived_condition") for each in conditions.matching(hero, said)]
        modifier.suffer([condition for condition in hero.conditions if condition not in waived])
    if foe and not move.has("foe_waived"):
        difficulty.suffer(foe.conditions)
    return modifier, Sum(move.all("difficulty")[-1]) if move.has("difficulty") else difficulty


def _bonuses_named(move: Move, hero: FrothHero | None, foe: FrothFoe | None) -> list[tuple[Creature, str]]:
    """The bonuses named, with their owners. If both sides have a sword it is the attacker's, unless "its" is said."""
    found: list[tuple[Creature, str]] = []
    for slot, said in move.slots:
        own_skill = slot == "check_name" and hero and bonuses.find(hero, said)  # "a climbing check" needs no bonus
        if own_skill or slot in ("bonus", "foe_bonus"):
            sides = (foe, hero) if slot == "foe_bonus" or move.has("foe_acts") else (hero, foe)
            owners: list[Creature] = [side for side in sides if side]
            if not owners:
                raise Refused("which_hero")
            owner = next((side for side in owners if bonuses.find(side, said)), owners[0])
            if (named := (owner, bonuses.held(owner, said))) not in found:
                found.append(named)
    return found
