"""The magic bag (FIG-13), and who may be given a thing to keep (FIG-14)."""

from companion.english.nouns import is_plural
from companion.rules import items
from companion.rules.fig import injuries
from companion.rules.fig.state import FigHero, FigState
from companion.rules.game import Play
from companion.rules.party import named_or_everyone
from companion.shared_types.events import Refused


def pull(play: Play[FigState]) -> None:
    hero: FigHero = named_or_everyone(play)[0]
    injuries.must_be_awake(play, hero.name)
    if hero.bag:
        raise Refused("bag_used", hero=hero.name, item=hero.bag)
    hero.bag = play.move.text("item")
    play.tell("pulled", hero=hero.name, item=hero.bag, many=is_plural(hero.bag))


def gain(play: Play[FigState]) -> None:
    for name in play.move.texts("hero"):
        injuries.must_be_in_the_story(play, name)
    items.gain(play)


def hand_over(play: Play[FigState]) -> None:
    injuries.must_be_in_the_story(play, play.move.text("friend"))
    items.hand_over(play)


def list_items(play: Play[FigState]) -> None:
    for hero in named_or_everyone(play):
        play.tell("belongings", hero=hero.name, things=items.belongings(hero), bag=hero.bag)
