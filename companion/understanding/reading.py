"""Find the commands in a piece of text.

A command counts when it is a whole sentence or closes one, fillers aside. Every way to cut the text into narration,
fillers and commands has a cost, and the cheapest wins.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from companion.english.words import Word, split
from companion.seams.grammar import TALK, Ending, Grammar
from companion.seams.moves import Move
from companion.seams.verdict import Understood
from companion.understanding.clauses import Clauses
from companion.understanding.matching import Match, Matcher
from companion.understanding.repairs import repaired, without_hesitations

_FILLER = 0.01
_COMMAND = 0.04
_LEAD_IN = 0.03
_NARRATION = 0.5  # for each word

_Found = tuple[Ending, Match]


class _Stage(Enum):
    CLAUSE = auto()
    """At the start of a clause, where anything may come."""
    COMMAND = auto()
    """Just after a command: the sentence must end, or go on to another."""
    LINK = auto()
    """Between two commands."""


@dataclass(frozen=True)
class _Cut:
    cost: float = 0
    found: tuple[_Found, ...] = ()


def read(text: str, grammar: Grammar) -> Understood | None:
    words = without_hesitations(split(text))
    cuts = list(_cuts(words, grammar))
    if (tidied := repaired(words, grammar)) != words:
        cuts += (replace(cut, cost=cut.cost + _FILLER) for cut in _cuts(tidied, grammar))
    # Plain narration is no rival: a command that is there at all is either done or asked about.
    best = min((cut for cut in cuts if cut.found), key=lambda cut: cut.cost, default=_Cut())
    found = [(ending, match) for ending, match in best.found if ending.intent != TALK]
    if not found:
        return None
    return Understood(
        moves=tuple(Move(ending.intent, match.slots + ending.slots) for ending, match in found),
        sentence=", ".join(re.sub(r" (?='|n't)", "", " ".join(match.tidy)) for _, match in found),
        sure=not any(ending.unsure or match.near_words or match.near_names for ending, match in found),
        spellings=tuple(spelling for _, match in found for spelling in match.near_names),
        lingers=_lingers(*found[-1]),
    )


def _lingers(ending: Ending, match: Match) -> bool:
    """Two of a kind begin a list: "with night magic, her extra ear..."."""
    return ending.lingers or (len(match.slots) > 1 and match.slots[-1][0] == match.slots[-2][0])


def _cuts(words: Sequence[Word], grammar: Grammar) -> Iterator[_Cut]:
    """The best cut with nothing but commands in it, and the best with narration."""
    cutter = _Cutter(words, grammar)
    for narrated in (False, True):
        yield from cutter.best(narrated)


def _cost(ending: Ending, match: Match) -> float:
    """Between equals, everyday talk wins; then what answers the moment; then what was written first."""
    preference = (5 if ending.intent == TALK else 0) + len(ending.requires) - ending.order / 10_000
    return _COMMAND + match.cost - preference / 1_000


class _Cutter:
    def __init__(self, words: Sequence[Word], grammar: Grammar) -> None:
        self._clauses, self._length = Clauses(words), len(words)
        self._sentences = Matcher(words, grammar).sentences

    def best(self, narrated: bool) -> Iterator[_Cut]:
        reached: dict[int, dict[tuple[_Stage, bool], _Cut]] = {0: {(_Stage.CLAUSE, False): _Cut()}}
        for index in range(self._length):
            for (stage, _), cut in reached.pop(index, {}).items():
                for end, following, longer in self._steps(index, stage, cut, narrated):
                    rivals, key = reached.setdefault(end, {}), (following, bool(longer.found))
                    if key not in rivals or longer.cost < rivals[key].cost:
                        rivals[key] = longer
        return (cut for (stage, _), cut in reached.get(self._length, {}).items() if stage is not _Stage.LINK)

    def _steps(self, index: int, stage: _Stage, cut: _Cut, narrated: bool) -> Iterator[tuple[int, _Stage, _Cut]]:
        clauses = self._clauses

        def skip(following: _Stage, cost: float, *kinds: str) -> Iterator[tuple[int, _Stage, _Cut]]:
            return ((end, following, replace(cut, cost=cut.cost + cost)) for end in clauses.past(index, *kinds))

        if stage is _Stage.COMMAND:
            yield from skip(stage, _FILLER, "closers", *(["grown_ups"] if narrated else []))
            if not clauses.starts_clause(index):
                return
            stage = _Stage.CLAUSE if clauses.ends_sentence(index) else _Stage.LINK
        if cut.found:
            yield from self._second_thoughts(index, cut)
        yield from skip(stage, _FILLER, "openers", "joiners")
        if narrated:
            yield from skip(stage, _LEAD_IN, "lead_ins", "grown_ups")
        if narrated and stage is _Stage.CLAUSE:
            end = next((i for i in range(index + 1, self._length) if clauses.starts_clause(i)), self._length)
            yield end, stage, replace(cut, cost=cut.cost + _NARRATION * (end - index))
        if not clauses.unmeant[index]:
            for end, ending, match in self._sentences(index):
                if not (narrated and ending.alone) and self._is_whole(ending, index, end, cut):
                    yield end, _Stage.COMMAND, _Cut(cut.cost + _cost(ending, match), (*cut.found, (ending, match)))

    def _is_whole(self, ending: Ending, start: int, end: int, cut: _Cut) -> bool:
        """A dictated answer shares its breath with no other command."""
        if cut.found:
            return not (ending.dictated or cut.found[-1][0].dictated)
        return not ending.dictated or self._clauses.is_set_apart(start, end)

    def _second_thoughts(self, index: int, cut: _Cut) -> Iterator[tuple[int, _Stage, _Cut]]:
        """Take back the last command: for good ("never mind"), or for the same one put right ("no wait, Luna...")."""
        ending, match = cut.found[-1]
        for end in self._clauses.past(index, "retractions"):
            if end == self._length:
                yield end, _Stage.COMMAND, replace(cut, found=(*cut.found[:-1], (Ending(TALK), match)))
        for after in self._clauses.past(index, "repairs"):
            for end, other, correction in self._sentences(after) if after < self._length else ():
                if other.intent == ending.intent:
                    yield end, _Stage.COMMAND, _Cut(cut.cost + correction.cost, (*cut.found[:-1], (other, correction)))
