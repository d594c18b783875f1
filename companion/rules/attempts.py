"""How a game takes a child's idea, when the companion narrates. The defaults suit a game with a plain `roll`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from companion.rules.state import S
from companion.shared_types.events import Event, event
from companion.shared_types.moves import Move, move


@dataclass(frozen=True)
class Try:
    hero: str
    approach: str
    things: Sequence[str] = ()
    """The descriptors and items that fit."""
    friends: int = 0
    """How many lend a hand."""
    finale: bool = False


class Attempts(Generic[S]):
    boon = "die"
    """What each thing that helps is worth: a "die", a "plus", or "none"."""
    retold: frozenset[str] = frozenset()
    """The kinds of event that read out a roll, which the story replaces."""

    def roll(self, state: S, tried: Try) -> Move:
        return move("roll", hero=tried.hero, thing=list(tried.things), extra=tried.friends or None)

    def reading(self, state: S) -> Event:
        """The last roll in a few words, since the story says what it means."""
        faces = state.last_roll.dice if state.last_roll else []
        return event("told_dice", faces=faces, best=max(faces, default=0), many=len(faces) > 3)

    def is_aside(self, state: S, made: Move) -> bool:
        """Whether a roll is about something other than the story's problem, such as healing."""
        return False

    def in_conflict(self, state: S) -> bool:
        """While the game's own conflict runs, one roll decides nothing."""
        return False

    def in_chase(self, state: S) -> bool:
        return False

    def foes_left(self, state: S) -> list[str]:
        """Those in the scene who are not beaten, in a game whose rolls need not name one."""
        return []

    def friends(self, state: S) -> list[str]:
        """Those who tag along, and are no heroes."""
        return []

    def talents(self, hero: Any) -> list[str]:
        """What may help in a roll, besides descriptors and items."""
        return []

    def can_play(self, hero: Any) -> bool:
        return True

    def is_hurt(self, hero: Any) -> bool:
        return False

    def is_hampered(self, state: S, hero: Any) -> bool:
        """Whether the next roll loses a die, so that one that was added won't be heard."""
        return False

    def bump(self, hero: Any) -> bool:
        """Hurt a hero a little, unless that would hold them back too much. Return whether it did."""
        return False

    def mend(self, state: S, hero: Any) -> None:
        """Heal all harm."""

    def rouse(self, state: S, hero: Any) -> bool:
        """Nobody misses a turn: wake a hero who is out. Return whether there was any need."""
        return False

    def rest(self, state: S) -> None:
        for hero in state.heroes.values():
            self.mend(state, hero)
