"""Make a roll and apply its result, and answer questions about dice and odds."""

from fractions import Fraction
from math import comb

from companion.english.nouns import is_plural
from companion.rules import everyday, party
from companion.rules.fig import conflict, friends, injuries, pool
from companion.rules.fig.state import FigRoll, FigState
from companion.rules.game import Play
from companion.rules.state import FACES
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move


def roll(play: Play[FigState]) -> None:
    """Make a roll. With a `friend`, it is a healing roll (FIG-25)."""
    if party.is_for_several(play.move):
        return _roll_each(play)
    state, roller = play.state, play.actor()
    injuries.must_be_awake(play, roller, *play.move.texts("helper"))
    friend = roller if play.move.has("self") else play.move.text("friend")
    if friend:
        injuries.must_be_in_the_story(play, friend)
    made = _throw(play, roller)
    state.last_roll, state.carry, state.turn = made, made.carry, None
    state.helpers, state.helping_friends = [], []

    exchange = state.conflict is not None and not friend
    foe = state.conflict.foe if state.conflict else None
    play.outcome(made.result, hero=roller, foe=foe)
    play.tell("result", result=made.critical or made.result)
    told = len(play.events)
    if friend and made.success:
        injuries.remove(play, friend, 1)
    elif exchange:
        conflict.exchange(play, made)
    if made.twist and not (exchange and state.conflict is None):  # the end of a conflict is twist enough
        consequences, play.events = play.events[told:], play.events[:told]
        play.twist(made.twist, hero=roller, foe=foe, conflict=exchange)
        play.events += consequences or [event("carry", good=made.carry > 0, rule=state.house_rules["carry"])]
    return None


def _roll_each(play: Play[FigState]) -> None:
    heroes = party.named_or_everyone(play)
    play.agenda += party.one_each(play.move, [hero for hero in heroes if not play.state.is_out(hero)] or heroes)


def _throw(play: Play[FigState], roller: str | None) -> FigRoll:
    dice = pool.gather(play.state, play.move, roller)
    called = bool(play.calls)
    faces = play.roll(dice.dice, by=[roller] if roller else [])
    if len(faces) > pool.MOST_DICE:
        raise Refused("too_many_dice", most=pool.MOST_DICE)
    result, critical = pool.read(faces, shift=dice.shift, criticals=bool(play.state.house_rules["criticals"]))
    shifted = not critical and result != max(faces)
    counted = event("why_pool", hero=roller, count=dice.dice, reasons=dice.reasons)
    play.explain(
        *([counted] if not called or play.answering else []),
        event("why_critical", critical=critical) if critical else event("why_highest", faces=faces, best=max(faces)),
        *([event("why_shifted", result=result)] if shifted else []),
        event("why_result", result=result),
    )
    play.events.append(_reading(roller, faces, called=called, result=result if shifted else None))
    return FigRoll(roller, faces, result, critical)


def _reading(roller: str | None, faces: list[int], *, called: bool, result: int | None) -> Event:
    """The event that reads a roll out. It skips the faces if there are many, or if the players called them."""
    kind = "called" if called else "rolled" if len(faces) <= 3 else "rolled_many"
    return event(kind, hero=roller, faces=faces, best=max(faces), result=result)


def team_up(play: Play[FigState]) -> None:
    """Record heroes who will help with the next roll (FIG-17)."""
    helpers = play.move.texts("helper")
    injuries.must_be_awake(play, *helpers)
    if not (new := [name for name in helpers if name not in play.state.helpers]):
        raise Refused("already_helping", helpers=helpers)
    play.state.helpers += new
    play.state.turn = play.move.text("friend") or play.state.turn
    play.tell("helping", helpers=new)


def friend_helps(play: Play[FigState]) -> None:
    state, name = play.state, play.move.text("pal")
    state.helping_friends = friends.named(state, [*state.helping_friends, name])
    state.turn = play.move.text("friend") or state.turn
    play.tell("friend_helping", friend=name, many=is_plural(name))


def friend_stops_helping(play: Play[FigState]) -> None:
    name = play.move.text("pal")
    play.state.helping_friends = [friend for friend in play.state.helping_friends if friend != name]
    play.tell("friend_stopped_helping", friend=name, many=is_plural(name))


def count_dice(play: Play[FigState]) -> None:
    roller, dice = _asked_about(play)
    play.tell("pool_is", hero=roller, count=dice.dice)


def why(play: Play[FigState]) -> None:
    """Explain the last roll or, while real dice are awaited, how their number was counted."""
    if not _waiting_roll(play):
        return everyday.why(play)
    roller, dice = _asked_about(play)
    return play.tell("why_waiting", hero=roller, count=dice.dice, reasons=dice.reasons)


def _waiting_roll(play: Play[FigState]) -> Move | None:
    question = play.state.question
    return question.move if question and question.kind == FACES else None


def _asked_about(play: Play[FigState]) -> tuple[str | None, pool.FigPool]:
    """The roller and pool that a question means: the roll that awaits its dice, unless it describes another."""
    asked, waiting = play.move, _waiting_roll(play)
    if waiting and (asked.intent == "why" or set(asked.slots) <= set(waiting.slots)):
        asked = waiting
    injuries.must_be_awake(play, roller := asked.text("hero") or play.actor())
    return roller, pool.gather(play.state, asked, roller)


def chances(play: Play[FigState]) -> None:
    _, dice = _asked_about(play)
    chance = success_chance(dice.dice, shift=dice.shift, criticals=bool(play.state.house_rules["criticals"]))
    play.tell("chances", count=dice.dice, percent=min(99, round(100 * chance)))


def success_chance(dice: int, *, shift: int = 0, criticals: bool = False) -> Fraction:
    """The exact chance of success, found by counting the ones, the sixes and the highest of the other dice."""
    ways = 0
    for ones in range(dice + 1):
        for sixes in range(dice - ones + 1):
            rest = dice - ones - sixes
            for best in range(2, 6) if rest else [None]:
                faces = [1] * ones + [6] * sixes + ([best] if best else [])
                if pool.read(faces, shift=shift, criticals=criticals)[0] >= 4:
                    others = (best - 1) ** rest - (best - 2) ** rest if best else 1
                    ways += comb(dice, ones) * comb(dice - ones, sixes) * others
    return Fraction(ways, 6**dice)
