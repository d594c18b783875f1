"""The table's one timer. It runs on the dialogue's clock, so it is never saved."""

from companion import limits
from companion.dialogue import turn_taking
from companion.dialogue.signals import Say, SetTimer
from companion.dialogue.state import Turn
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move

INTENTS = ("set_timer", "time_left", "cancel_timer")

_SECONDS = {"hours": 3600, "minutes": 60, "seconds": 1}


def told(turn: Turn, move: Move) -> Event:
    ends = turn.attention.timer_ends
    if move.intent == "set_timer":
        if not 0 < (seconds := _seconds(move)) <= limits.TIMER_HOURS * _SECONDS["hours"]:
            raise Refused("no_such_time", most=limits.TIMER_HOURS)
        return event("timer_set", time=_in_words(seconds))
    if ends is None:
        return event("no_timer")
    left = max(round(ends - turn.now), 1)
    return event("time_left", time=_in_words(left)) if move.intent == "time_left" else event("timer_cancelled")


def apply(turn: Turn, move: Move) -> None:
    """Once the whole breath has been accepted."""
    if move.intent in ("set_timer", "cancel_timer"):
        turn.attention.timer_ends = turn.now + _seconds(move) if move.intent == "set_timer" else None
        turn.do(SetTimer("countdown", turn.attention.timer_ends))


def ring(turn: Turn) -> None:
    turn.attention.timer_ends = None
    turn_taking.volunteer(turn, Say((event("time_is_up"),), "timer"))


def _seconds(move: Move) -> int:
    """`half` is half of the unit that it names: "a minute and a half"."""
    whole = sum(move.number(unit, 0) * seconds for unit, seconds in _SECONDS.items())
    return whole + _SECONDS.get(move.text("half"), 0) // 2


def _in_words(seconds: int) -> list[Event]:
    parts = []
    for unit, length in _SECONDS.items():
        count, seconds = divmod(seconds, length)
        if count:
            parts.append(event("time_part", count=count, unit=unit))
    return parts
