"""How F.R.O.T.H. rolls for a child's idea when the companion narrates."""

from companion.rules.attempts import Attempts, Try
from companion.rules.froth.state import FrothHero, FrothState
from companion.shared_types.events import Event, event
from companion.shared_types.moves import Move, move

_HEARTS_SPARED = 3


class FrothAttempts(Attempts[FrothState]):
    boon = "plus"
    retold = frozenset({"success", "failure", "stalemate", "success_means", "failure_means", "stalemate_means"})

    def roll(self, state: FrothState, tried: Try) -> Move:
        """Make the idea a check. A stored bonus adds its rank, and any other help adds one."""
        stored = [thing for thing in tried.things if thing in state.heroes[tried.hero].bonuses]
        others = len(tried.things) - len(stored) + tried.friends
        return move("check", hero=tried.hero, bonus=stored, plus=others or None)

    def reading(self, state: FrothState) -> Event:
        made = state.last_roll
        assert made
        return event("told_check", face=made.dice[0], result=made.result, difficulty=made.difficulty)

    def in_conflict(self, state: FrothState) -> bool:
        return any(foe.hp for foe in state.foes.values())

    def talents(self, hero: FrothHero) -> list[str]:
        return list(hero.bonuses)

    def is_hurt(self, hero: FrothHero) -> bool:
        return hero.hp < hero.max_hp

    def bump(self, hero: FrothHero) -> bool:
        if can_take_it := hero.hp > _HEARTS_SPARED:
            hero.hp -= 1
        return can_take_it

    def mend(self, state: FrothState, hero: FrothHero) -> None:
        hero.hp = hero.max_hp

    def rouse(self, state: FrothState, hero: FrothHero) -> bool:
        if out := not hero.hp:
            hero.hp = 1
        return out

    def rest(self, state: FrothState) -> None:
        super().rest(state)
        for hero in state.heroes.values():
            hero.conditions = []
