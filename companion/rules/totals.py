"""Set a hero's injuries to a total, or move one to another hero. The game's own `injure` and `heal` do the work."""

from typing import Any

from companion.rules.game import Handlers, Play
from companion.rules.party import named_or_everyone
from companion.shared_types.moves import move


def set_injuries(play: Play[Any]) -> None:
    for hero in named_or_everyone(play):
        _injure_by(play, hero.name, play.move.number("total", 0) - play.game.injuries(play.state, hero))


def set_hearts(play: Play[Any]) -> None:
    """For the games whose heroes have `hp`."""
    for hero in named_or_everyone(play):
        _injure_by(play, hero.name, hero.hp - play.move.number("total", 0))


def move_injury(play: Play[Any]) -> None:
    """Take an injury off the `mistaken` hero, as far as it has not healed, and give it to the right one, if any."""
    count, mistaken = play.move.number("count", 1), play.state.heroes[play.move.text("mistaken")]
    play.tell("injury_put_right", hero=play.move.text("hero") or None, mistaken=mistaken.name)
    if left := min(count, play.game.injuries(play.state, mistaken)):
        _injure_by(play, mistaken.name, -left)
    if play.move.has("hero"):
        _injure_by(play, play.move.text("hero"), count)


def _injure_by(play: Play[Any], name: str, count: int) -> None:
    if count:
        play.then(move("injure" if count > 0 else "heal", hero=name, count=abs(count)))
    else:
        play.tell("total_stands", hero=name)


MOVES: Handlers = {"set_injuries": set_injuries, "move_injury": move_injury}
