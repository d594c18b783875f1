"""Stay silent after somebody is really hurt or in danger, until the game is asked for again."""

from companion.shared_types.moves import Move
from companion.shared_types.verdict import Verdict

ASKING_FOR_THE_GAME = ("last_time", "resume", "switch_game", "start_adventure", "take_over")


def report_in(verdict: Verdict) -> Move | None:
    """It is never asked about, and nothing else in its breath counts. A false alarm is cheap, and a miss is not."""
    moves = verdict.understood.moves if verdict.understood and verdict.decision != "ignore" else ()
    return next((made for made in moves if made.intent == "real_trouble"), None)


def asks_for_the_game(verdict: Verdict) -> bool:
    understood = verdict.understood if verdict.decision == "act" else None
    return understood is not None and understood.moves[0].intent in ASKING_FOR_THE_GAME
