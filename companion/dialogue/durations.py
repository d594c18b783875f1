"""Lengths of time: from a move's slots to seconds, and from seconds to events that can be said."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from companion.shared_types.events import Event, event

SECONDS_IN = {"hours": 3600, "minutes": 60, "seconds": 1}


def seconds_in(slots: Iterable[tuple[str, Any]]) -> int | None:
    """Add up the slots of the sentence rule `length`, in the order spoken. Return None if there are none.

    After the last unit, a fraction is of that unit ("an hour and a half"), and a whole number is of the next one down
    ("one minute thirty"). With no unit at all, it is minutes.
    """
    parts: list[tuple[Fraction, int]] = []
    amount: Fraction | None = None
    decimal_place, slipped = 1, False
    for name, value in slots:
        if name in ("amount", "fraction"):
            if slipped:
                parts, amount, slipped = [], None, False
            amount, decimal_place = (amount or 0) + Fraction(value), 1
        elif name == "decimals":
            decimal_place *= 10 ** len(str(value))
            amount = (amount or 0) + Fraction(value, decimal_place)
        elif name == "unit":
            if slipped and parts and amount is None:  # "forty minutes, I mean seconds"
                amount = parts.pop()[0]
            parts.append((Fraction(1) if amount is None else amount, SECONDS_IN[value]))
            amount, slipped = None, False
        elif name == "slip":
            slipped = True
    if amount is not None:
        unit = parts[-1][1] if parts else SECONDS_IN["minutes"]
        parts.append((amount, max(unit // 60, 1) if parts and amount >= 1 else unit))
    return round(sum(count * unit for count, unit in parts)) if parts else None


def in_words(seconds: int) -> list[Event]:
    parts = []
    for unit, length in SECONDS_IN.items():
        count, seconds = divmod(seconds, length)
        if count:
            parts.append(event("time_part", count=count, unit=unit))
    return parts
