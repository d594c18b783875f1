"""Dice that the companion throws, and dice that players call out."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from companion import limits
from companion.shared_types.events import Refused
from companion.shared_types.moves import Move

Dice = Callable[[int, int], int]
"""The face of a game's nth die, given its sides. The state counts them, so undo brings the same ones back."""


def seeded(seed: str) -> Dice:
    return lambda nth, sides: random.Random(f"{seed}/{nth}").randint(1, sides)


class Miscount(Enum):
    """What a game does when a player calls more or fewer faces than the pool."""

    TAKE = auto()
    """Take them as they are."""
    WAIT = auto()
    """The same, but wait for the rest if they were too few and bare: "a two..."."""
    REFUSE = auto()


@dataclass
class Call:
    """One side's faces, as called out."""

    faces: list[int] = field(default_factory=list)
    by: str | None = None
    bare: bool = False


@dataclass
class Fallen:
    """The dice of one side in one roll, thrown or called."""

    by: list[str]
    faces: list[int]


def calls_in(move: Move) -> list[Call]:
    """Gather the slots `face` and `against` into sides. `roller` starts a named side; `times` repeats a face."""
    calls: list[Call] = []
    side, times = None, 1
    for slot, value in move.slots:
        if slot == "roller":
            calls.append(Call(by=value))
            side = "face"
        elif slot == "times":
            times = value
        elif slot in ("face", "against"):
            if slot != side:
                calls.append(Call(bare=move.has("bare")))
            calls[-1].faces += [value] * times
            side, times = slot, 1
    return [call for call in calls if call.faces]


def plain_count(move: Move, default: int = 1) -> int:
    """How many dice a roll that decides nothing asks for."""
    if not (count := move.number("count", default)):
        raise Refused("at_least_one")
    if count > limits.PLAIN_DICE:
        raise Refused("too_many_dice", most=limits.PLAIN_DICE)
    return count


def with_afterthoughts(waiting: Move, answer: Move) -> Move:
    """The move that waited for dice, with whatever new was said beside them: "fifteen, with the rope"."""
    dice_slots = ("roller", "times", "face", "against", "bare")
    new = tuple(slot for slot in answer.slots if slot[0] not in dice_slots and slot not in waiting.slots)
    return Move(waiting.intent, waiting.slots + new)


def read_apart(faces: list[int], expected: int | None) -> list[int]:
    """Undo a recogniser's "641" for "six four one".

    Two digits may be a real number, so they are parted only where that gives the pool expected. Up to twenty they
    never are, since "eleven" is a child adding up.
    """
    apart = [int(digit) for face in faces for digit in str(face)]
    if not all(1 <= digit <= 6 for digit in apart) or any(6 < face <= 20 for face in faces):
        return faces
    return apart if len(apart) == expected or max(faces) > 100 else faces
