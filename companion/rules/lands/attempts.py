"""How Lands Far and Fair rolls for a child's idea when the companion narrates."""

from companion.rules.attempts import Attempts, Try
from companion.rules.lands import figures
from companion.rules.lands.state import ABILITIES, CONJURE, FIGHT, MOVE, SHOOT, SOCIALIZE, LandsHero, LandsState
from companion.shared_types.events import Event, event
from companion.shared_types.moves import Move, move

_ABILITIES = {
    "kind": SOCIALIZE,
    "silly": SOCIALIZE,
    "bold": FIGHT,
    "quick": MOVE,
    "sneaky": MOVE,
    "magic": CONJURE,
    "clever": SHOOT,  # the ability of trick shots and sharp eyes
}


class LandsAttempts(Attempts[LandsState]):
    boon = "none"
    retold = frozenset({"both_faces", "task_outcome"})

    def roll(self, state: LandsState, tried: Try) -> Move:
        """Make the idea a challenge, in the best ability if its own has no dice. An unaided finale is a die harder."""
        figure, ability = figures.of_hero(state.heroes[tried.hero]), _ABILITIES.get(tried.approach)
        if not ability or not figure.dice(ability):
            ability = max(ABILITIES, key=figure.dice)
        hard = tried.finale and not (tried.things or tried.friends)
        return move("challenge", hero=tried.hero, ability=ability, difficulty=2 if hard else 1)

    def reading(self, state: LandsState) -> Event:
        made = state.last_roll
        assert made
        return event("told_contest", faces=made.dice, against=made.against)

    def is_aside(self, state: LandsState, made: Move) -> bool:
        return made.has("friend")

    def in_conflict(self, state: LandsState) -> bool:
        return any(group.standing for group in state.foes.values())

    def is_hurt(self, hero: LandsHero) -> bool:
        return any(hero.sheet.lost.values())

    def mend(self, state: LandsState, hero: LandsHero) -> None:
        for sheet in hero.sheets:
            for ability in ABILITIES:
                sheet.regain(ability)

    def rouse(self, state: LandsState, hero: LandsHero) -> bool:
        if beaten := hero.sheet.beaten:
            hero.sheet.regain(FIGHT)
        return beaten
