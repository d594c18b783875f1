"""Deal cards so that none comes again until its pile is used up."""

import base64
import functools
import hashlib
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

Card = TypeVar("Card")

MEMORY = 2_000
"""How many cards a deck remembers, which bounds the save whatever is edited out of the library."""


def mark(card: object) -> str:
    """Know a card by its words, so that adding, moving or removing others changes nothing."""
    return _digest(str(card))


@functools.lru_cache(maxsize=2 * MEMORY)
def _digest(words: str) -> str:
    return base64.b64encode(hashlib.blake2b(words.encode(), digest_size=3).digest()).decode()


class Deck:
    """One entry of `Habits.decks`. Several piles may share it, and then share one history."""

    def __init__(self, decks: dict[str, str], name: str, random: Random) -> None:
        self._decks, self._name, self._random = decks, name, random

    def draw(self, pile: Sequence[Card], fits: Callable[[Card], object] = bool, *, rest: int = 0) -> Card | None:
        """Deal a new card that fits, or else the one dealt longest ago, provided that `rest` others came since."""
        dealt = self._decks.get(self._name, "").split()
        order = {seen: index for index, seen in enumerate(dealt)}
        fresh = [card for card in pile if mark(card) not in order]
        self._random.shuffle(fresh)
        rested = (card for card in pile if order.get(mark(card), len(dealt)) < len(dealt) - rest)
        card = next(filter(fits, fresh + sorted(rested, key=lambda card: order[mark(card)])), None)
        if card is not None:
            self._decks[self._name] = " ".join([*(seen for seen in dealt if seen != mark(card)), mark(card)][-MEMORY:])
        return card
