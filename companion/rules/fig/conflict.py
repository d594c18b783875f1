"""Conflicts: starting one, and what each exchange costs (FIG-29 to FIG-38)."""

from collections.abc import Collection

from companion import limits
from companion.rules.counts import how_many
from companion.rules.fig import foes, injuries, tally
from companion.rules.fig.state import Conflict, FigRoll, FigState
from companion.rules.game import Play
from companion.rules.state import Question
from companion.shared_types.events import Refused, event
from companion.shared_types.moves import move

SUPER_HIT, BLOCK = "super_hit", "block"
_ENDINGS = ("new_scene", "call_off", "surrender", "give_way", "dismiss_foe")


def start(play: Play[FigState]) -> None:
    state, difficulty = play.state, play.move.number("difficulty", 3)
    if state.conflict:
        raise Refused("conflict_running")
    if difficulty < 1:
        raise Refused("difficulty_too_low")
    state.conflict = Conflict(difficulty, race=play.move.text("kind") in ("race", "chase"))
    state.conflict.set_against(foes.opponents(play))
    play.tell("conflict_started", kind=play.move.text("kind", "conflict"), difficulty=difficulty)


def call_off(play: Play[FigState]) -> None:
    _running(play)
    play.state.conflict = None
    play.tell("conflict_called_off")


def surrender(play: Play[FigState]) -> None:
    _running(play)
    play.state.conflict = None
    play.tell("conflict_lost")


def injure_foes(play: Play[FigState]) -> None:
    conflict = _running(play)
    tally.add(play, foes=how_many(play.move, most=limits.INJURIES))
    play.tell("foes_injured", injuries=conflict.foes)
    tally.judge(play)


def score(play: Play[FigState]) -> None:
    if conflict := play.state.conflict:
        play.tell("score", heroes=conflict.heroes, foes=conflict.foes, difficulty=conflict.difficulty)
    else:
        play.tell("no_conflict")


def exchange(play: Play[FigState], roll: FigRoll) -> None:
    """Play out one roll in a conflict, asking for a choice of benefit if the house rules offer one."""
    if play.state.house_rules["conflict"] == "choices" and (roll.success or roll.critical):
        play.ask("benefit", event("choose_benefit", critical=roll.critical), move("choose_benefit"))
    else:
        _trade_blows(play, roll, _streamlined(roll))


def choose_benefit(play: Play[FigState]) -> None:
    """Take the answer to "super hit or block?", and ask again if a second choice is due."""
    roll, question = play.state.last_roll, play.answering
    assert roll and question
    benefits = list(dict.fromkeys([*question.move.texts("benefit"), *play.move.texts("benefit")]))
    allowed = 2 if roll.critical == "success" else 1
    if len(play.move.texts("benefit")) > allowed:
        raise Refused("too_many_benefits", count=allowed)
    if len(benefits) < allowed:
        play.ask("benefit", event("choose_another", benefit=benefits[0]), move("choose_benefit", benefit=benefits))
    else:
        play.tell("benefits", benefits=benefits[-allowed:])
        _trade_blows(play, roll, benefits[-allowed:])


def name_the_injured(play: Play[FigState]) -> None:
    """Give an unnamed roller's injury to the hero who is now named. The tally counts it already (FIG-31)."""
    state, name, question = play.state, play.move.text("hero"), play.answering
    assert state.last_roll and question
    injuries.must_be_awake(play, name)
    state.last_roll.hero = name
    injuries.give(play, name, question.move.number("count", 1))
    tally.judge(play)


def settle(play: Play[FigState], question: Question) -> None:
    """Resolve an unanswered choice of benefit by the streamlined rule (FIG-37)."""
    roll = play.state.last_roll
    if question.kind == "benefit" and roll and play.move.intent not in _ENDINGS:
        _trade_blows(play, roll, _streamlined(roll))


def _streamlined(roll: FigRoll) -> list[str]:
    benefits = [SUPER_HIT] if roll.critical else []
    return [*benefits, BLOCK] if roll.success else benefits


def _trade_blows(play: Play[FigState], roll: FigRoll, benefits: Collection[str]) -> None:
    """Injure each side. The benefits are the roller's after a success, else the foes' (FIG-32 to FIG-36)."""
    conflict, hard = _running(play), 2 if SUPER_HIT in benefits else 1
    to_foes, to_roller = (hard, int(BLOCK not in benefits)) if roll.success else (0, hard)
    tally.add(play, heroes=to_roller, foes=to_foes)
    if to_foes and conflict.foes < conflict.difficulty:
        play.tell("foes_injured", injuries=conflict.foes)
    if to_roller and roll.hero:
        injuries.give(play, roll.hero, to_roller)
    tally.judge(play)
    if to_roller and not roll.hero:
        play.ask("whose", event("whose_injury", count=to_roller), move("name_the_injured", count=to_roller))


def _running(play: Play[FigState]) -> Conflict:
    if not play.state.conflict:
        raise Refused("no_conflict")
    return play.state.conflict
