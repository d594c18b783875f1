"""The table kit: any dice, a coin, a number and who goes first. None of it touches the game."""

from collections.abc import Callable, Mapping

from companion import limits
from companion.campaign import throws
from companion.campaign.campaign import Campaign
from companion.shared_types.events import Refused
from companion.shared_types.moves import Move


def throw_unknown(campaign: Campaign, move: Move) -> None:
    """Refuse a rule that the kit doesn't have, such as "reroll ones", so that nothing is thrown without it."""
    raise Refused("unknown_throw")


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
    remainder = move.number("remainder")
    numbers = range(low, high + 1) if remainder is None else range(low + (low + remainder) % 2, high + 1, 2)
    if not numbers:
        raise Refused("no_such_number", odd=bool(remainder))
    campaign.tell("number_picked", number=campaign.random.choice(numbers))


def who_goes_first(campaign: Campaign, move: Move) -> None:
    if not (names := move.texts("among") or [hero.name for hero in campaign.state.party]):
        raise Refused("no_heroes")
    campaign.tell("first_to_go", hero=campaign.random.choice(names))


KIT: Mapping[str, Callable[[Campaign, Move], None]] = {
    "throw": throws.throw,
    "throw_mixed": throws.throw_mixed,
    "throw_again": throws.throw_again,
    "throw_unknown": throw_unknown,
    "flip_coin": flip_coin,
    "throw_number": throw_number,
    "who_goes_first": who_goes_first,
}
