"""The things that heroes keep: gained, lost, passed on and asked about. Each game says what one adds to a roll."""

from typing import Any

from companion import limits
from companion.english.nouns import is_plural
from companion.english.persons import third_person
from companion.rules.game import Handlers, Play
from companion.rules.naming import folded, meant, short_forms
from companion.rules.party import named_or_everyone
from companion.rules.state import AnyState, Hero
from companion.shared_types.events import Event, Refused, event


def gain(play: Play[Any]) -> None:
    """In a group, those who have one already are passed over. The first thing of a game is told with its rule."""
    item = " ".join([*play.move.texts("magic"), play.move.text("item")])
    heroes, first = named_or_everyone(play), not wordings(play.state)
    for hero in [hero for hero in heroes if not _has(hero, item)] or heroes:
        _receive(play, hero, item)
    if first:
        play.tell("rule", topic="things")


def lose(play: Play[Any]) -> None:
    """With nobody named, it is whoever has it who loses it."""
    holders = _holders(play)
    if play.move.has("hero"):
        losers = named_or_everyone(play)
    elif play.move.has("everyone"):
        losers = [hero for hero in named_or_everyone(play) if hero in holders]
    elif len(losers := holders) > 1:
        raise Refused("which_hero")
    if not losers:
        raise Refused("nobody_has", item=play.move.text("item"))
    for hero in losers:
        play.tell("item_lost", hero=hero.name, item=_take(play, hero))


def hand_over(play: Play[Any]) -> None:
    heroes, friend = play.state.heroes, play.move.text("friend")
    if not play.move.has("item"):  # "gives it to George"
        if not (held := heroes[play.move.text("hero")].items):
            raise Refused("has_nothing", hero=play.move.text("hero"))
        play.move = play.move.plus(item=held[-1])
    holders = sorted((hero.name for hero in _holders(play)), key=lambda name: name == friend)
    if not (giver := play.move.text("hero") or next(iter(holders), None)):
        raise Refused("nobody_has", item=play.move.text("item"))
    _receive(play, heroes[friend], _take(play, heroes[giver]))


def list_items(play: Play[Any]) -> None:
    for hero in named_or_everyone(play):
        play.tell("belongings", hero=hero.name, things=belongings(hero))


def who_has(play: Play[Any]) -> None:
    """Asked of one hero, it says first whether they have it."""
    said, asked = play.move.text("item"), play.move.text("hero")
    owners: dict[str, list[str]] = {}
    for hero in play.state.heroes.values():
        if item := meant(said, hero.items):
            owners.setdefault(item, []).append(hero.name)
    if asked:
        play.tell("has_it", yes=any(asked in names for names in owners.values()))
    for item, names in owners.items():
        play.tell("kept_by", heroes=names, item=item)
    if not owners:
        play.tell("kept_by_nobody")


def belongings(hero: Hero) -> list[str | Event]:
    prized = third_person(hero.descriptors.possession)
    return [*filter(None, [prized]), *(event("the", item=item) for item in hero.items)]


def wordings(state: AnyState) -> list[str]:
    """The words by which a held thing can be asked for."""
    return [form for hero in state.heroes.values() for item in hero.items for form in short_forms(item)]


def _holders(play: Play[Any]) -> list[Hero]:
    return [hero for hero in play.state.heroes.values() if meant(play.move.text("item"), hero.items)]


def _has(hero: Hero, item: str) -> bool:
    return folded(item) in map(folded, hero.items)


def _receive(play: Play[Any], hero: Hero, item: str) -> None:
    if _has(hero, item):
        raise Refused("has_it_already", hero=hero.name, item=item)
    if len(hero.items) >= limits.ITEMS:
        raise Refused("too_many_items", hero=hero.name, most=limits.ITEMS)
    hero.items.append(item)
    play.tell("item_gained", hero=hero.name, item=item, many=is_plural(item))


def _take(play: Play[Any], hero: Hero) -> str:
    if not (item := meant(said := play.move.text("item"), hero.items)):
        raise Refused("does_not_have", hero=hero.name, item=said)
    hero.items.remove(item)
    return item


MOVES: Handlers = {"gain_item": gain, "lose_item": lose, "hand_over": hand_over}
QUERIES: Handlers = {"list_items": list_items, "who_has": who_has}
