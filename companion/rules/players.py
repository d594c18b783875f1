"""Which player plays which hero."""

from typing import Any

from companion import limits
from companion.rules import party
from companion.rules.game import Handlers, Play
from companion.rules.naming import folded
from companion.shared_types.events import Refused


def play_as(play: Play[Any]) -> None:
    """After "I'm Luna", the word "I" can mean her."""
    state, name = play.state, play.move.text("hero")
    others = state.claimed[:-1] if play.move.has("instead") else state.claimed
    state.claimed = [*(other for other in others if other != name), name]
    state.heroes[name].playing = True
    play.tell("playing_as", hero=name)


def assign(play: Play[Any]) -> None:
    """After "Tess is playing Luna", her name does for Luna's. A player has one hero, but two may share one."""
    state = play.state
    for said, hero in zip(play.move.all("player"), play.move.all("hero"), strict=True):
        player = party.short_enough(party.capitalised(said))
        for taken in [*state.heroes, *state.retired]:
            if folded(taken) == folded(player) and taken != hero:
                raise Refused("player_is_a_hero", hero=taken)
        state.players = {other: name for other, name in state.players.items() if folded(other) != folded(player)}
        if len(state.players) >= limits.HEROES:
            raise Refused("too_many_players", most=limits.HEROES)
        state.players[player], state.heroes[hero].playing = hero, True
        play.tell("played_by", players=[player], hero=hero)


def who_plays(play: Play[Any]) -> None:
    state = play.state
    for hero in play.move.texts("hero") or [name for name in state.heroes if state.players_of(name)]:
        play.tell(
            "played_by" if (players := state.players_of(hero)) else "played_by_nobody", players=players, hero=hero
        )
    if not play.events:
        play.tell("no_players")


MOVES: Handlers = {"play_as": play_as, "assign_player": assign}
QUERIES: Handlers = {"who_plays": who_plays}
