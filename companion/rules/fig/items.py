"""The magic bag and magic items (FIG-13 and FIG-14)."""

from companion import limits
from companion.english.nouns import is_plural
from companion.english.persons import third_person
from companion.rules.fig import injuries
from companion.rules.fig.state import FigHero, FigState
from companion.rules.game import Play
from companion.rules.naming import folded, meant
from companion.rules.party import named_or_everyone
from companion.shared_types.events import Refused, event


def pull(play: Play[FigState]) -> None:
    hero: FigHero = named_or_everyone(play)[0]
    injuries.must_be_awake(play, hero.name)
    if hero.bag:
        raise Refused("bag_used", hero=hero.name, item=hero.bag)
    hero.bag = play.move.text("item")
    play.tell("pulled", hero=hero.name, item=hero.bag, many=is_plural(hero.bag))


def gain(play: Play[FigState]) -> None:
    item = " ".join([*play.move.texts("magic"), play.move.text("item")])
    _receive(play, named_or_everyone(play)[0], item)


def lose(play: Play[FigState]) -> None:
    hero: FigHero = named_or_everyone(play)[0]
    play.tell("item_lost", hero=hero.name, item=_take(play, hero))


def hand_over(play: Play[FigState]) -> None:
    heroes = play.state.heroes
    if not play.move.has("item"):  # "gives it to George"
        if not (held := heroes[play.move.text("hero")].items):
            raise Refused("has_nothing", hero=play.move.text("hero"))
        play.move = play.move.plus(item=held[-1])
    said = play.move.text("item")
    holders = (hero.name for hero in heroes.values() if meant(said, hero.items))
    if not (giver := play.move.text("hero") or next(holders, None)):
        raise Refused("nobody_has", item=said)
    _receive(play, heroes[play.move.text("friend")], _take(play, heroes[giver]))


def list_items(play: Play[FigState]) -> None:
    for hero in named_or_everyone(play):
        prized = third_person(hero.descriptors.possession)
        things = [*filter(None, [prized]), *(event("the", item=item) for item in hero.items)]
        play.tell("belongings", hero=hero.name, things=things, bag=hero.bag)


def _receive(play: Play[FigState], hero: FigHero, item: str) -> None:
    injuries.must_be_in_the_story(play, hero.name)
    if folded(item) in map(folded, hero.items):
        raise Refused("has_it_already", hero=hero.name, item=item)
    if len(hero.items) >= limits.ITEMS:
        raise Refused("too_many_items", hero=hero.name, most=limits.ITEMS)
    hero.items.append(item)
    play.tell("item_gained", hero=hero.name, item=item, many=is_plural(item))


def _take(play: Play[FigState], hero: FigHero) -> str:
    if not (item := meant(said := play.move.text("item"), hero.items)):
        raise Refused("does_not_have", hero=hero.name, item=said)
    hero.items.remove(item)
    return item
