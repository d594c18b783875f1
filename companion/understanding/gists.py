"""Weigh what an utterance seems to mean against the cost of a mistake, the moment, and other meanings."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from companion.shared_types.grammar import Context
from companion.shared_types.verdict import Understood
from companion.understanding.proposals import Gist
from companion.understanding.thresholds import MeaningThresholds

Gists = Sequence[tuple[Understood | None, Gist]]


@dataclass(frozen=True)
class Likeliest:
    understood: Understood
    surplus: float
    """How far its odds are above those that it needs."""
    margin: float
    """The lead over the likeliest other meaning of the same words."""


def likeliest(gists: Gists, context: Context, by: MeaningThresholds, *, called: bool) -> Likeliest | None:
    def odds(gist: Gist) -> float:
        evidence = gist.odds + by.about[gist.about] - by.aside * math.sqrt(gist.aside)
        return evidence + _timeliness(gist, context, by, called)

    if not (commands := [(understood, gist) for understood, gist in gists if understood and odds(gist) > -math.inf]):
        return None
    first, best = max(commands, key=lambda pair: odds(pair[1]))
    rivals = (gist for other, gist in commands if gist.stretch == best.stretch and other.moves != first.moves)
    # Other stretches may find the same command with more of its details, or show that a "not" was no part of it.
    alike = (other for other, gist in commands if _intents(other) == _intents(first) and odds(gist) >= by.seconded)
    understood = max((first, *alike), key=lambda other: (other.sure, sum(len(move.slots) for move in other.moves)))
    margin = odds(best) - max(map(odds, rivals), default=-math.inf)
    return Likeliest(understood, odds(best) - by.needed[best.cost], margin)


def _intents(understood: Understood) -> list[str]:
    return [move.intent for move in understood.moves]


def _timeliness(gist: Gist, context: Context, by: MeaningThresholds, called: bool) -> float:
    replied = bool(context.get("replied"))
    if not (called or replied or gist.follows == "any"):
        return -math.inf
    if gist.to_a_person and gist.about == "nothing" and not called:  # but "Daddy, I got a six" is for both
        return -by.to_a_person
    addressed = by.called if called else by.just_replied if replied else 0
    return addressed + by.answers if gist.follows == "question" and replied else addressed
