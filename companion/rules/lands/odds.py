"""Who wins a pair of rolls, and how often (LFF-6)."""

import functools
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import comb

from companion.rules.lands.state import Outcome


def compare(ours: Sequence[int], theirs: Sequence[int]) -> Outcome:
    """Compare two rolls by their best dice, then their next best. A spare die beats no die."""
    first, second = sorted(ours, reverse=True), sorted(theirs, reverse=True)
    return "tie" if first == second else "win" if first > second else "loss"


def win_chance(ours: int, theirs: int) -> Fraction:
    return Fraction(_wins(ours, theirs, 6), 6 ** (ours + theirs))


@functools.lru_cache(maxsize=1024)
def _wins(ours: int, theirs: int, top: int) -> int:
    """Count the winning rolls with no face above `top`: with more of that face, or as many and a win below it."""
    if top == 1:
        return int(ours > theirs)

    def ways(dice: int, tops: int) -> int:
        return int(comb(dice, tops) * (top - 1) ** (dice - tops))

    at_most = list(accumulate(ways(theirs, tops) for tops in range(theirs + 1)))
    outright = sum(ways(ours, tops) * at_most[min(tops - 1, theirs)] for tops in range(1, ours + 1))
    level = range(min(ours, theirs) + 1)
    return outright + sum(comb(ours, n) * comb(theirs, n) * _wins(ours - n, theirs - n, top - 1) for n in level)
