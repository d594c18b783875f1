"""The table kit's dice: any number of sides, with sums, and the best or the worst kept."""

import math
from dataclasses import replace
from itertools import takewhile

from companion import limits
from companion.campaign.campaign import Campaign
from companion.campaign.household import OPERATIONS, Throw
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move

_FACES_READ_OUT = 5
_SIGNS = {"plus": 1, "minus": -1}
_OTHER_END = {"highest": "lowest", "lowest": "highest"}
_CONDITIONS = ("advantage", "keep", "drop")


def throw(campaign: Campaign, move: Move) -> None:
    move = _without_slips(move)
    count, sides = move.number("count", 1), move.number("sides", 6)
    if count < 1:
        raise Refused("at_least_one")
    if count > limits.KIT_DICE:
        raise Refused("too_many_dice", most=limits.KIT_DICE)
    if not 2 <= sides <= limits.KIT_SIDES:
        raise Refused("no_such_sides", most=limits.KIT_SIDES)
    count, keep, kept = _dice_to_keep(move, count)
    plus, then = _sums(move)
    _throw(campaign, count, Throw(sides, [], plus, keep, kept, then))


def throw_mixed(campaign: Campaign, move: Move) -> None:
    """Refuse "2d6 plus 1d4", so that no part of it is thrown by itself."""
    raise Refused("one_kind_of_dice")


def throw_again(campaign: Campaign, move: Move) -> None:
    if not (last := campaign.household.last_throw):
        raise Refused("no_roll_yet")
    _throw(campaign, len(last.dice), last)


def _without_slips(move: Move) -> Move:
    """Of "plus two, I mean minus two", keep the second."""
    slots = list(move.slots)
    while ("slip", True) in slots:
        at = slots.index(("slip", True))
        same_kind = OPERATIONS if slots[at + 1][0] in OPERATIONS else (*_CONDITIONS, "few")
        wrong = [index for index in range(at) if slots[index][0] in same_kind]
        gone = {at, *(wrong[-1:] if same_kind is OPERATIONS else wrong)}
        slots = [slot for index, slot in enumerate(slots) if index not in gone]
    return replace(move, slots=tuple(slots))


def _dice_to_keep(move: Move, count: int) -> tuple[int, str, int]:
    """Return how many dice to throw, which end of them counts, and how many at that end."""
    conditions = {(name, end) for name, end in move.slots if name in _CONDITIONS}
    if not conditions:
        return count, "", 1
    if len({_OTHER_END[end] if name == "drop" else end for name, end in conditions}) > 1 or len(move.all("few")) > 1:
        raise Refused("unknown_throw")
    if move.has("advantage") and count > 2:
        raise Refused("advantage_is_one_die")
    count, few = max(count, 2), move.number("few", 1)  # The best of one die is the better of two throws.
    kept = count - few if move.has("drop") else few
    if not 0 < kept <= count:
        raise Refused("cannot_keep", count=count)
    return count, _OTHER_END.get(move.text("drop")) or move.text("keep") or move.text("advantage"), kept


def _sums(move: Move) -> tuple[int, list[tuple[str, int]]]:
    """Return what is added to the dice first, and the sums from the first "times" or "divided by" on."""
    sums = [(name, int(number)) for name, number in move.slots if name in OPERATIONS]
    first = list(takewhile(lambda each: each[0] in _SIGNS, sums))
    if sum(number for name, number in sums if name in _SIGNS) > limits.NUMBER:
        raise Refused("too_big", most=limits.NUMBER)
    if 0 in move.all("divide"):
        raise Refused("divided_by_zero")
    if math.prod(number or 1 for name, number in sums if name not in _SIGNS) > limits.KIT_NUMBER:
        raise Refused("too_big", most=limits.KIT_NUMBER)
    return sum(_SIGNS[name] * number for name, number in first), sums[len(first) :]


def _throw(campaign: Campaign, count: int, like: Throw) -> None:
    made = replace(like, dice=[campaign.random.randint(1, like.sides) for _ in range(count)])
    campaign.household.last_throw = made
    campaign.tell("rattle")
    if count == 1 and not made.plus and not made.then:
        campaign.tell("thrown_one", total=made.total)
    else:
        faces = made.dice if count <= _FACES_READ_OUT else []
        campaign.tell("thrown", faces=faces, sum=sum(made.dice), working=_working(made), total=made.total)


def _working(made: Throw) -> list[Event]:
    """Each thing that was done to the dice, so that the table hears that none was missed."""
    steps = [event("dice_kept", end=made.keep, count=made.kept, many=made.kept > 1)] if made.keep else []
    total = sum(made.counted)
    first = [("plus" if made.plus > 0 else "minus", abs(made.plus))] if made.plus else []
    for name, number in first + made.then:
        steps.append(event("sum_done", operation=name, number=number, rounded=name == "divide" and total % number > 0))
        total = OPERATIONS[name](total, number)
    return steps
