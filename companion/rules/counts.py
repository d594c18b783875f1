"""Read how many of something a move asks for."""

from companion import limits
from companion.shared_types.events import Refused
from companion.shared_types.moves import Move

A_FEW = 2
"""How many a plural with no number brings on."""


def how_many(move: Move, *, most: int = limits.NUMBER) -> int:
    """The slot `count`, or one. A number past `most` is likelier a joke or a mishearing than meant."""
    if not (count := move.number("count", 1)):
        raise Refused("at_least_one")
    if count > most:
        raise Refused("too_big", most=most)
    return count
