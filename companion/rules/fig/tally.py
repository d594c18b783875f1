"""A conflict's score, and its end (FIG-27, FIG-30 and FIG-38)."""

from companion.rules.fig.state import Conflict, FigState
from companion.rules.game import Play


def add(play: Play[FigState], *, heroes: int = 0, foes: int = 0) -> None:
    if conflict := play.state.conflict:
        conflict.heroes = max(0, conflict.heroes + heroes)
        conflict.foes += foes


def judge(play: Play[FigState]) -> None:
    """End the conflict if a side has had enough. Where both have, the heroes win."""
    state, conflict = play.state, play.state.conflict
    if conflict and conflict.foes >= conflict.difficulty:
        win(play, conflict)
    elif conflict and (conflict.heroes >= conflict.difficulty or state.everyone_out):
        state.conflict = None
        play.tell("conflict_lost")
    if state.everyone_out:
        play.tell("everyone_out")


def win(play: Play[FigState], conflict: Conflict) -> None:
    for name in conflict.against:
        play.state.foes[name].beaten = True
    play.state.conflict = None
    play.tell("conflict_won")
