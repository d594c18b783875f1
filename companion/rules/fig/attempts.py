"""How F.I.G. rolls for a child's idea when the companion narrates."""

from companion.rules.attempts import Attempts
from companion.rules.fig.state import FigHero, FigState
from companion.shared_types.moves import Move

_MOST_BUMPS = 1
"""The most injuries that the narrator gives a hero. Even one leaves a small pool with a single die."""


class FigAttempts(Attempts[FigState]):
    retold = frozenset({"rolled", "rolled_many", "called", "result", "carry"})

    def is_aside(self, state: FigState, made: Move) -> bool:
        return made.has("friend") or made.has("self")

    def in_conflict(self, state: FigState) -> bool:
        return state.conflict is not None

    def in_chase(self, state: FigState) -> bool:
        return bool(state.conflict and state.conflict.race)

    def foes_left(self, state: FigState) -> list[str]:
        return [name for name, foe in state.foes.items() if not foe.beaten]

    def friends(self, state: FigState) -> list[str]:
        return state.friends

    def talents(self, hero: FigHero) -> list[str]:
        return [hero.bag] if hero.bag else []

    def can_play(self, hero: FigHero) -> bool:
        return not hero.gone

    def is_hurt(self, hero: FigHero) -> bool:
        return hero.injuries > 0

    def is_hampered(self, state: FigState, hero: FigHero) -> bool:
        return hero.injuries > 0 or (state.carry < 0 and state.house_rules["carry"] == "die")

    def bump(self, hero: FigHero) -> bool:
        if can_take_it := hero.injuries < _MOST_BUMPS:
            hero.injuries += 1
        return can_take_it

    def mend(self, state: FigState, hero: FigHero) -> None:
        if not hero.gone:
            hero.injuries = 0

    def rouse(self, state: FigState, hero: FigHero) -> bool:
        if out := state.passed_out(hero):
            hero.injuries = 1
        return out

    def rest(self, state: FigState) -> None:
        super().rest(state)
        state.carry = 0
        for hero in state.heroes.values():
            hero.bag = None
