"""The table kit: any dice, a coin, a number and who goes first. None of it touches the game."""

from collections.abc import Callable, Mapping

from companion import limits
from companion.campaign.campaign import Campaign
from companion.campaign.household import Throw
from companion.shared_types.events import Refused
from companion.shared_types.moves import Move

_FACES_READ_OUT = 5


def throw(campaign: Campaign, move: Move) -> None:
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
    _throw(campaign, 2 if keep else count, sides, plus, keep)


def throw_mixed(campaign: Campaign, move: Move) -> None:
    """It is understood only so that no part of "2d6 plus 1d4" is thrown by itself."""
    raise Refused("one_kind_of_dice")


def throw_again(campaign: Campaign, move: Move) -> None:
    if not (last := campaign.household.last_throw):
        raise Refused("no_roll_yet")
    _throw(campaign, len(last.dice), last.sides, last.plus, last.keep)


def flip_coin(campaign: Campaign, move: Move) -> None:
    if (count := move.number("count", 1)) > limits.KIT_DICE or count < 1:
        raise Refused("too_many_coins", most=limits.KIT_DICE)
    heads = sum(campaign.random.getrandbits(1) for _ in range(count))
    if count == 1:
        campaign.tell("coin", heads=bool(heads))
    else:
        campaign.tell("coins", heads=heads, tails=count - heads)


def throw_number(campaign: Campaign, move: Move) -> None:
    low, high = sorted((move.number("low", 1), move.number("high", 10)))
    if high > limits.KIT_NUMBER:
        raise Refused("too_big", most=limits.KIT_NUMBER)
    campaign.tell("number_picked", number=campaign.random.randint(low, high))


def who_goes_first(campaign: Campaign, move: Move) -> None:
    if not (names := move.texts("among") or [hero.name for hero in campaign.state.party]):
        raise Refused("no_heroes")
    campaign.tell("first_to_go", hero=campaign.random.choice(names))


def _throw(campaign: Campaign, count: int, sides: int, plus: int, keep: str) -> None:
    made = Throw(sides, [campaign.random.randint(1, sides) for _ in range(count)], plus, keep)
    campaign.household.last_throw = made
    campaign.tell("rattle")
    if count == 1 and not plus:
        campaign.tell("thrown_one", total=made.total)
    else:
        faces = made.dice if count <= _FACES_READ_OUT else []
        campaign.tell("thrown", faces=faces, plus=max(plus, 0), minus=max(-plus, 0), total=made.total, kept=bool(keep))


KIT: Mapping[str, Callable[[Campaign, Move], None]] = {
    "throw": throw,
    "throw_mixed": throw_mixed,
    "throw_again": throw_again,
    "flip_coin": flip_coin,
    "throw_number": throw_number,
    "who_goes_first": who_goes_first,
}
