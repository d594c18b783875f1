"""Friends who tag along. They never roll (FIG-2), but each can lend a die as a teammate does (FIG-17)."""

from companion import limits
from companion.english.nouns import is_plural
from companion.rules.fig import foes
from companion.rules.fig.state import FigState
from companion.rules.foes import find_foe
from companion.rules.game import Play
from companion.rules.naming import meant
from companion.rules.party import short_enough
from companion.shared_types.events import Refused


def tag_along(play: Play[FigState]) -> None:
    """Add a friend, who stays from scene to scene. A foe who becomes one counts as beaten."""
    state, name = play.state, short_enough(play.move.text("pal").lower())
    if (foe := find_foe(state, name)) and not foe.beaten:
        play.move = play.move.plus(foe=name)
        foes.give_way(play)
    if name not in state.friends:
        if len(state.friends) >= limits.HEROES:
            raise Refused("too_many_heroes", most=limits.HEROES)
        state.friends.append(name)
    play.tell("tags_along", friend=name, many=is_plural(name))


def part(play: Play[FigState]) -> None:
    """Remove a friend from the party."""
    state, name = play.state, play.move.text("pal")
    state.friends = [friend for friend in state.friends if friend != name]
    state.helping_friends = [friend for friend in state.helping_friends if friend != name]
    play.tell("friend_leaves", friend=name, many=is_plural(name))


def named(state: FigState, said: list[str]) -> list[str]:
    """Match spoken names to friends. Other names are kept too, since anyone may help with a roll (FIG-16)."""
    return list(dict.fromkeys(meant(name, state.friends) or name.lower() for name in said))
