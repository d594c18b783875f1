"""The table's one timer. It runs on the dialogue's clock, so it is never saved."""

from collections.abc import Callable, Mapping

from companion import limits
from companion.dialogue import turn_taking
from companion.dialogue.durations import SECONDS_IN, in_words, seconds_in
from companion.dialogue.signals import Say, SetTimer
from companion.dialogue.state import Countdown, Turn
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move

QUESTIONS = ("how_long", "how_much_longer", "how_much_shorter")
"""The refusals that ask for a length. A bare length answers them."""

_LONGEST = limits.TIMER_HOURS * SECONDS_IN["hours"]
_CHANGES = {"lengthen_timer": (1, "how_much_longer"), "shorten_timer": (-1, "how_much_shorter")}


def play(turn: Turn, move: Move) -> Event:
    """Play a move on the turn's draft of the timer."""
    return INTENTS[move.intent](turn, move)


def can_undo(turn: Turn) -> bool:
    """The last reply did nothing but set, change or cancel the timer, so an undo is not meant for the game."""
    mind, done = turn.attention, {made.intent for made in turn.attention.last_done}
    return mind.earlier_countdown is not mind.countdown and bool(done) and done <= INTENTS.keys() - {"time_left"}


def undo(turn: Turn) -> Event:
    earlier = turn.attention.earlier_countdown
    turn.countdown = earlier if earlier and earlier.ends > turn.now else None
    if not turn.countdown:
        return event("timer_cancelled")
    return event("timer_undone", time=in_words(_seconds_left(turn, turn.countdown)))


def keep(turn: Turn) -> None:
    """Make the draft the real timer, once the whole breath has been accepted."""
    if turn.countdown is not turn.attention.countdown:
        turn.attention.earlier_countdown, turn.attention.countdown = turn.attention.countdown, turn.countdown
        turn.do(SetTimer("countdown", turn.countdown.ends if turn.countdown else None))


def ring(turn: Turn) -> None:
    turn.attention.earlier_countdown = turn.attention.countdown = turn.countdown = None
    turn_taking.volunteer(turn, Say((event("time_is_up"),), "timer"))


def _set(turn: Turn, move: Move) -> Event:
    seconds = _length(move, "how_long")
    turn.countdown = Countdown(turn.now + seconds, (seconds,))
    return event("timer_set", time=in_words(seconds))


def _change(turn: Turn, move: Move) -> Event:
    if not (timer := _named(turn, move)):
        raise Refused("no_timer")
    if move.has("instead") and _has_just_changed(turn):  # After "add five minutes", "no, ten" adds ten in all.
        timer = Countdown(timer.ends - timer.lengths[-1] + timer.lengths[-2], timer.lengths[:-1])
    sign, question = _CHANGES[move.intent]
    change = sign * _length(move, question)
    left = _seconds_left(turn, timer)
    if left + change <= 0:
        raise Refused("too_little_left", time=in_words(left))
    if left + change > _LONGEST:
        raise Refused("no_such_time", most=limits.TIMER_HOURS)
    turn.countdown = Countdown(timer.ends + change, (*timer.lengths, timer.lengths[-1] + change))
    return event("timer_changed", longer=change > 0, change=in_words(abs(change)), time=in_words(left + change))


def _time_left(turn: Turn, move: Move) -> Event:
    timer = _named(turn, move)
    return event("time_left", time=in_words(_seconds_left(turn, timer))) if timer else event("no_timer")


def _cancel(turn: Turn, move: Move) -> Event:
    timer, turn.countdown = _named(turn, move), None
    return event("timer_cancelled" if timer else "no_timer")


def _length(move: Move, question: str) -> int:
    if (seconds := seconds_in(move.slots[: _where_named(move)])) is None:
        raise Refused(question)
    if not 0 < seconds <= _LONGEST:
        raise Refused("no_such_time", most=limits.TIMER_HOURS)
    return seconds


def _named(turn: Turn, move: Move) -> Countdown | None:
    """The running timer. "The ten minute timer" is refused if it never had that length."""
    timer, length = turn.countdown, seconds_in(move.slots[_where_named(move) :])
    if timer and length is not None and length not in timer.lengths:
        raise Refused("other_timer", length=in_words(timer.lengths[-1]), time=in_words(_seconds_left(turn, timer)))
    return timer


def _where_named(move: Move) -> int:
    return move.slots.index(("named", True)) if move.has("named") else len(move.slots)


def _has_just_changed(turn: Turn) -> bool:
    return any(made.intent in _CHANGES for made in turn.attention.last_done[-1:])


def _seconds_left(turn: Turn, timer: Countdown) -> int:
    return max(round(timer.ends - turn.now), 1)


INTENTS: Mapping[str, Callable[[Turn, Move], Event]] = {
    "set_timer": _set,
    "time_left": _time_left,
    "cancel_timer": _cancel,
    **dict.fromkeys(_CHANGES, _change),
}
