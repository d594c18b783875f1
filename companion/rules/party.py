"""Who is in the story, and whose turn it is."""

import copy
from typing import Any

from companion import limits
from companion.rules.events import Refused, event
from companion.rules.game import Handlers
from companion.rules.naming import folded
from companion.rules.play import Play
from companion.rules.state import Hero

HERO_SLOTS = ("hero", "helper", "friend")


def join_those_named(play: Play[Any]) -> None:
    """Heroes on the bench join with the first command that names them, and a hero who sat out is back."""
    for slot, name in play.move.slots:
        if slot not in HERO_SLOTS:
            continue
        if name in play.game.bench and name not in play.state.heroes:
            enlist(play, play.game.bench[name])
        elif name in play.state.heroes and play.move.intent in play.game.moves:
            play.state.heroes[name].playing = True


def enlist(play: Play[Any], profile: Hero) -> Hero:
    """Add a hero with this profile and the game's starting numbers."""
    if len(play.state.heroes) >= limits.HEROES:
        raise Refused("too_many_heroes", most=limits.HEROES)
    hero = play.game.new_hero(profile.name)
    hero.title, hero.pronunciation = profile.title, profile.pronunciation
    hero.descriptors = copy.copy(profile.descriptors)
    play.state.heroes[hero.name] = hero
    return hero


def free_name(play: Play[Any], said: str) -> str:
    """The name as it will be written, if no hero has it yet."""
    name = " ".join(word.capitalize() if word.islower() else word for word in said.split())
    if len(name) > limits.NAME_CHARACTERS:
        raise Refused("name_too_long")
    for taken in play.state.heroes:
        if folded(taken) == folded(name):
            raise Refused("name_taken", hero=taken)
    return name


def add_hero(play: Play[Any]) -> None:
    name = free_name(play, play.move.text("name"))
    benched = (hero for hero in play.game.bench.values() if folded(hero.name) == folded(name))
    hero = enlist(play, next(benched, Hero(name, title=play.move.text("title"))))
    play.tell("joined", heroes=[hero.name])


def join(play: Play[Any]) -> None:
    for name in (names := play.move.texts("hero")):
        play.state.heroes[name].playing = True
    play.tell("joined", heroes=names)


def give_turn(play: Play[Any]) -> None:
    play.state.turn = name = play.move.text("hero")
    play.state.heroes[name].playing = True
    play.tell("turn_given", hero=name)


def whose_turn(play: Play[Any]) -> None:
    play.tell("turn_is" if play.state.turn else "no_turn", hero=play.state.turn)


def describe(play: Play[Any]) -> None:
    """Read a hero out (FIG-10), or just the descriptor that was asked for."""
    hero: Hero = play.state.heroes[play.move.text("hero")]
    known = {key: text for key, text in vars(hero.descriptors).items() if text}
    if key := play.move.text("descriptor"):
        play.tell("descriptor" if key in known else "no_descriptor", hero=hero.name, key=key, text=known.get(key))
    else:
        parts = [event("descriptor_part", key=key, text=text) for key, text in known.items()]
        play.tell("hero_named", hero=hero.name, title=hero.title)
        play.events += parts


def named_or_everyone(play: Play[Any], slot: str = "hero") -> list[Any]:
    """The heroes in a slot; the whole party after "everyone"; or else the one who would roll."""
    if play.move.has("everyone"):
        heroes: list[Any] = play.state.party
    else:
        names = play.move.texts(slot) or filter(None, [play.actor()])
        heroes = [play.state.heroes[name] for name in names]
    if not heroes:
        raise Refused("which_hero")
    return heroes


MOVES: Handlers = {"add_hero": add_hero, "join": join, "give_turn": give_turn}
QUERIES: Handlers = {"whose_turn": whose_turn, "describe": describe}
