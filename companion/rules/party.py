"""Who is in the story, and whose turn it is."""

import re
from collections.abc import Iterable
from typing import Any

from companion import limits
from companion.english.persons import third_person
from companion.rules.game import Handlers, Play
from companion.rules.naming import folded
from companion.rules.state import H, Hero
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move

HERO_SLOTS = ("hero", "helper", "friend")

_RECALLING = ("join", "set_party")
_OWN_WORDINGS = {("dream", "to"): "wish", ("appearance", "being"): "manner", ("appearance", "looking"): "manner"}


def join_those_named(play: Play[Any], *, acting: bool) -> None:
    """Heroes on the bench join with the first command that names them, and a hero who sat out is back by `acting`."""
    for slot, name in play.move.slots:
        if slot not in HERO_SLOTS:
            continue
        if name in play.state.retired:
            if play.move.intent not in _RECALLING:
                raise Refused("is_retired", hero=name)
            _bring_back(play, name)
        elif name in play.game.bench and name not in play.state.heroes:
            enlist(play, play.game.bench[name])
        elif name in play.state.heroes and acting:
            play.state.heroes[name].playing = True


def check_room(play: Play[Any]) -> None:
    if len(play.state.heroes) >= limits.HEROES:
        raise Refused("too_many_heroes", most=limits.HEROES)


def _bring_back(play: Play[Any], name: str) -> None:
    check_room(play)
    play.state.heroes[name] = play.state.retired.pop(name)


def enlist(play: Play[Any], profile: Hero) -> Hero:
    check_room(play)
    hero = play.game.recruit(profile)
    play.state.heroes[hero.name] = hero
    return hero


def free_name(play: Play[Any], said: str, *, but: str = "") -> str:
    """The name as it will be written, if no other hero has it (FIG-6)."""
    name = short_enough(capitalised(said))
    for taken in [*play.state.heroes, *play.state.retired]:
        if folded(taken) == folded(name) and taken != but:
            raise Refused("is_retired" if taken in play.state.retired else "name_taken", hero=taken)
    return name


def short_enough(name: str) -> str:
    if len(name) > limits.NAME_CHARACTERS:
        raise Refused("name_too_long")
    return name


def name_said(move: Move) -> str:
    """A name, whether it was spoken whole or letter by letter."""
    if letters := move.all("letter"):
        return "".join(letters)
    words = (move.text("name") or words_said(move)).split()
    return "".join(words).lower() if len(words) > 2 and all(len(word) == 1 for word in words) else " ".join(words)


def title_said(move: Move) -> str | None:
    return short_enough(capitalised(move.text("title"))) or None


def words_said(move: Move) -> str:
    """Free text, less the capital that a recogniser gives to the start of a sentence."""
    text = " ".join(move.all("text")).replace(" 's", "'s")
    return text.lower() if text[1:] == text[1:].lower() and "'s" not in text.partition(" ")[0] else text


def capitalised(text: str) -> str:
    name = " ".join(word.capitalize() if word.islower() else word for word in text.split())
    return re.sub(r"(?<= )(Of|The)(?= )", lambda link: link[0].lower(), name)


def add_hero(play: Play[Any]) -> None:
    if not (name := free_name(play, name_said(play.move))):
        raise Refused("which_name")
    benched = (hero for hero in play.game.bench.values() if folded(hero.name) == folded(name))
    hero = enlist(play, next(benched, Hero(name, title=title_said(play.move) or "")))
    play.state.newest = hero.name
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
    if key := play.move.text("descriptor"):
        text = third_person(getattr(hero.descriptors, key))
        play.tell("descriptor" if text else "no_descriptor", hero=hero.name, key=wording_key(key, text), text=text)
    else:
        known = described(hero) or [event("not_described", hero=hero.name)]
        play.events += [event("hero_named", hero=hero.name, title=hero.title), *known]


def described(hero: Hero) -> list[Event]:
    known = ((key, third_person(text)) for key, text in vars(hero.descriptors).items() if text)
    return [event("descriptor_part", key=wording_key(key, text), text=text) for key, text in known]


def wording_key(key: str, text: str) -> str:
    """Which words lead up to a descriptor: nobody "has being tall" or "dreams of to yodel"."""
    return _OWN_WORDINGS.get((key, text.partition(" ")[0]), key)


def but_excepted(move: Move, heroes: Iterable[H]) -> list[H]:
    """What is left of "everyone" after "except Luna"."""
    left = [hero for hero in heroes if hero.name not in move.texts("excepted")]
    if move.has("excepted") and not left:
        raise Refused("nobody_left")
    return left


def named_or_everyone(play: Play[Any], slot: str = "hero") -> list[Any]:
    """The heroes in a slot; the whole party after "everyone"; or else the one who would roll."""
    if play.move.has("everyone"):
        heroes: list[Any] = but_excepted(play.move, play.state.party)
    else:
        names = play.move.texts(slot) or filter(None, [play.actor()])
        heroes = [play.state.heroes[name] for name in names]
    if not heroes:
        raise Refused("which_hero")
    return heroes


def is_for_several(move: Move) -> bool:
    return move.has("everyone") or len(move.texts("hero")) > 1


def one_each(move: Move, heroes: Iterable[Hero], intent: str = "") -> list[Move]:
    """The same move for each hero in turn."""
    shared = tuple(slot for slot in move.slots if slot[0] not in ("hero", "everyone", "excepted"))
    return [Move(intent or move.intent, shared).plus(hero=hero.name) for hero in heroes]


MOVES: Handlers = {"add_hero": add_hero, "join": join, "give_turn": give_turn}
QUERIES: Handlers = {"whose_turn": whose_turn, "describe": describe}
