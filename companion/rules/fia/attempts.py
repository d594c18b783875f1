"""How Fia Dice rolls for a child's idea when the companion narrates."""

from companion.rules.attempts import Attempts
from companion.rules.fia.state import METERS, FiaHero, FiaState
from companion.shared_types.moves import Move

_HEARTS_SPARED = 2


class FiaAttempts(Attempts[FiaState]):
    retold = frozenset({"rolled", "rolled_many", "result_is", "verdict"})

    def is_aside(self, state: FiaState, made: Move) -> bool:
        return made.intent == "try_to_heal"

    def in_conflict(self, state: FiaState) -> bool:
        return bool(state.combat or state.contest)

    def talents(self, hero: FiaHero) -> list[str]:
        return [*(name for name, skill in hero.skills.items() if not skill.weapon), *hero.aspects]

    def is_hurt(self, hero: FiaHero) -> bool:
        return hero.hp < hero.most["hp"]

    def bump(self, hero: FiaHero) -> bool:
        if can_take_it := hero.hp > _HEARTS_SPARED:
            hero.hp -= 1
        return can_take_it

    def mend(self, state: FiaState, hero: FiaHero) -> None:
        state.refill(hero, *METERS)
        hero.away = False

    def rouse(self, state: FiaState, hero: FiaHero) -> bool:
        if down := hero.down:
            hero.hp = 1
        return down
