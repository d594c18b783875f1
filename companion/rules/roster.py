"""Change a hero, retire one, or say who is playing today."""

from typing import Any

from companion.english.persons import third_person
from companion.rules import party
from companion.rules.game import Handlers, Play
from companion.rules.naming import folded
from companion.rules.state import Hero
from companion.shared_types.events import Refused, event
from companion.shared_types.moves import move


def puts_newest_name_right(play: Play[Any]) -> bool:
    return play.move.intent in ("rename", "pronounce", "misnamed") and play.move.text("hero") in ("", play.state.newest)


def subject(play: Play[Any]) -> Hero:
    """The hero named, or else the one who was last given a name."""
    if (name := play.move.text("hero") or play.state.newest) not in play.state.heroes:
        raise Refused("which_hero")
    hero: Hero = play.state.heroes[name]
    return hero


def rename(play: Play[Any]) -> None:
    """Give a hero another name, or the same one spelled out."""
    state, hero, spelled = play.state, subject(play), play.move.has("letter")
    old, new = hero.name, party.free_name(play, party.name_said(play.move), but=hero.name)
    if spelled:
        hero.heard_as = hero.heard_as or old
    elif folded(new) != folded(old):
        hero.pronunciation = hero.heard_as = ""
    hero.name, hero.title = new, party.title_said(play.move) or hero.title
    state.heroes = {each.name: each for each in state.heroes.values()}
    state.newest, state.turn = new, new if state.turn == old else state.turn
    state.helpers = [new if name == old else name for name in state.helpers]
    state.claimed = [new if name == old else name for name in state.claimed]
    state.players = {player: new if name == old else name for player, name in state.players.items()}
    if state.last_roll and state.last_roll.hero == old:
        state.last_roll.hero = new
    play.game.hero_changed(state, old, new)
    if spelled:
        spell(play, hero)
    else:
        play.tell("renamed" if play.move.has("hero") and old != new else "name_fixed", old=old, hero=new)


def spell(play: Play[Any], hero: Hero) -> None:
    play.tell("spelled", hero=hero.name, letters=", ".join(filter(str.isalnum, hero.name.upper())))


def pronounce(play: Play[Any]) -> None:
    hero = subject(play)
    hero.pronunciation, play.state.newest = party.short_enough(play.move.text("sound").lower()), hero.name
    play.tell("pronounced", hero=hero.name)


def change_descriptor(play: Play[Any]) -> None:
    """With no words, the descriptor is cleared."""
    hero, key, text = subject(play), play.move.text("descriptor"), party.words_said(play.move)
    setattr(hero.descriptors, key, text)
    kind = "descriptor_changed" if text else "descriptor_cleared"
    play.tell(kind, hero=hero.name, key=party.wording_key(key, text), text=third_person(text))


def change_title(play: Play[Any]) -> None:
    hero = subject(play)
    hero.title = party.title_said(play.move) or ""
    play.tell("title_changed", hero=hero.name, title=hero.title)


def retire(play: Play[Any]) -> None:
    state, names = play.state, play.move.texts("hero")
    for name in names:
        state.retired[name] = state.heroes.pop(name)
        play.game.hero_changed(state, name, None)
    state.turn = None if state.turn in names else state.turn
    state.helpers = [name for name in state.helpers if name not in names]
    play.tell("retired", heroes=names, hero=names[0])


def set_party(play: Play[Any]) -> None:
    """Those who are not named sit out, until a move of the game names them."""
    everyone = party.but_excepted(play.move, play.state.heroes.values())
    _seat(play, [hero.name for hero in everyone] if play.move.has("everyone") else play.move.texts("hero"))
    _tell_party(play)


def sit_out(play: Play[Any]) -> None:
    names = play.move.texts("hero")
    _seat(play, [hero.name for hero in play.state.party if hero.name not in names])
    play.tell("sitting_out", heroes=names)


def who_is_playing(play: Play[Any]) -> None:
    """Say who is in the party and, unless something else is awaited, ask who should be."""
    if play.state.party:
        _tell_party(play)
    if not play.state.question:
        waiting = [name for name in play.game.bench if name not in play.state.retired]
        play.ask("party", event("ask_party", first=not play.state.heroes, bench=waiting[:2]), move("set_party"))
    elif not play.state.party:
        play.tell("no_heroes")


def list_heroes(play: Play[Any]) -> None:
    state = play.state
    _tell_party(play)
    if state.sitting_out:
        play.tell("sitting_out", heroes=state.sitting_out)
    if state.retired:
        play.tell("have_retired", heroes=list(state.retired))


def who_is_away(play: Play[Any]) -> None:
    play.tell("sitting_out" if play.state.sitting_out else "everyone_is_here", heroes=play.state.sitting_out)


def _seat(play: Play[Any], names: list[str]) -> None:
    for name, hero in play.state.heroes.items():
        hero.playing = name in names
    play.state.turn = play.state.turn if play.state.turn in names else None
    play.state.helpers = [name for name in play.state.helpers if name in names]


def _tell_party(play: Play[Any]) -> None:
    names = [hero.name for hero in play.state.party]
    play.tell("party_is" if names else "no_heroes", heroes=names)


MOVES: Handlers = {
    "rename": rename,
    "pronounce": pronounce,
    "change_descriptor": change_descriptor,
    "change_title": change_title,
    "retire": retire,
    "set_party": set_party,
    "sit_out": sit_out,
}
ANSWERS: Handlers = {"same_party": _tell_party}
QUERIES: Handlers = {
    "who_is_playing": who_is_playing,
    "list_heroes": list_heroes,
    "who_is_away": who_is_away,
    "spell_name": lambda play: spell(play, subject(play)),
}
