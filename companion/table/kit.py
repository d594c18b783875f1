"""The table kit: any dice, a coin, a number and who goes first. None of it touches the game."""

from collections.abc import Callable, Mapping

from companion import limits
from companion.seams.events import Refused
from companion.seams.moves import Move
from companion.table.household import Throw
from companion.table.table import Table

_FACES_READ_OUT = 5


def throw(table: Table, move: Move) -> None:
    count, sides, keep = move.number("count", 1), move.number("sides", 6), move.text("keep")
    plus = sum(move.all("plus")) - sum(move.all("minus"))
    if count < 1:
        raise Refused("at_least_one")
    if count > limits.KIT_DICE:
        raise Refused("too_many_dice", most=limits.KIT_DICE)
    if not 2 <= sides <= limits.KIT_SIDES:
        raise Refused("no_such_sides", most=limits.KIT_SIDES)
    if abs(plus) > limits.NUMBER:
        raise Refused("too_big", most=limits.NUMBER)
    if keep and count > 2:
        raise Refused("advantage_is_one_die")
    _throw(table, 2 if keep else count, sides, plus, keep)


def throw_mixed(table: Table, move: Move) -> None:
    """It is understood only so that no part of "2d6 plus 1d4" is thrown by itself."""
    raise Refused("one_kind_of_dice")


def throw_again(table: Table, move: Move) -> None:
    if not (last := table.household.last_throw):
        raise Refused("no_roll_yet")
    _throw(table, len(last.dice), last.sides, last.plus, last.keep)


def flip_coin(table: Table, move: Move) -> None:
    if (count := move.number("count", 1)) > limits.KIT_DICE or count < 1:
        raise Refused("too_many_coins", most=limits.KIT_DICE)
    heads = sum(table.random.getrandbits(1) for _ in range(count))
    if count == 1:
        table.tell("coin", heads=bool(heads))
    else:
        table.tell("coins", heads=heads, tails=count - heads)


def throw_number(table: Table, move: Move) -> None:
    low, high = sorted((move.number("low", 1), move.number("high", 10)))
    if high > limits.KIT_NUMBER:
        raise Refused("too_big", most=limits.KIT_NUMBER)
    table.tell("number_picked", number=table.random.randint(low, high))


def who_goes_first(table: Table, move: Move) -> None:
    if not (names := move.texts("among") or [hero.name for hero in table.state.party]):
        raise Refused("no_heroes")
    table.tell("first_to_go", hero=table.random.choice(names))


def _throw(table: Table, count: int, sides: int, plus: int, keep: str) -> None:
    made = Throw(sides, [table.random.randint(1, sides) for _ in range(count)], plus, keep)
    table.household.last_throw = made
    table.tell("rattle")
    if count == 1 and not plus:
        table.tell("thrown_one", total=made.total)
    else:
        faces = made.dice if count <= _FACES_READ_OUT else []
        table.tell("thrown", faces=faces, plus=max(plus, 0), minus=max(-plus, 0), total=made.total, kept=bool(keep))


KIT: Mapping[str, Callable[[Table, Move], None]] = {
    "throw": throw,
    "throw_mixed": throw_mixed,
    "throw_again": throw_again,
    "flip_coin": flip_coin,
    "throw_number": throw_number,
    "who_goes_first": who_goes_first,
}
