"""Help that waits for the next roll. Each game says who may offer it, and what it is worth."""

from dataclasses import replace
from typing import Any

from companion.rules import everyday
from companion.rules.game import Handlers, Play
from companion.shared_types.events import Refused


def offer(play: Play[Any]) -> None:
    state, names = play.state, play.move.texts("helper")
    state.helpers = list(dict.fromkeys([*state.helpers, *names]))
    state.turn = play.move.text("friend") or state.turn
    play.tell("helping", helpers=names)


def stop_helping(play: Play[Any]) -> None:
    """A roll that was waiting for real dice is asked for again, without them."""
    state, question = play.state, play.answering
    helpers = [*state.helpers, *(question.move.texts("helper") if question else ())]
    names = play.move.texts("helper") or list(dict.fromkeys(helpers))
    if not set(names) & set(helpers):
        raise Refused("not_helping", helpers=names)
    state.helpers = [name for name in state.helpers if name not in names]
    play.tell("stopped_helping", helpers=names)
    if question:
        slots = tuple((slot, value) for slot, value in question.move.slots if slot != "helper" or value not in names)
        play.answering = replace(question, move=replace(question.move, slots=slots))
    everyday.resume_roll(play)


MOVES: Handlers = {"stop_helping": stop_helping}
