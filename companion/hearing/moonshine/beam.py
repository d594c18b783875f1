"""One step of the beam search: choose which rows go on, with which tokens, and as which parses."""

import heapq
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy

from companion.hearing.moonshine.model import Scores
from companion.hearing.moonshine.parse import Parse
from companion.hearing.moonshine.routes import Branch, Moves, Outside, Routes, Stop, is_complete
from companion.hearing.moonshine.tokens import Tokens
from companion.shared_types.grammar import FreeText, Grammar
from companion.shared_types.utterance import Tail

_BEAM = 14.0
_ROW_BEAM = 7.0
_PARSES_PER_ROW = 24
_STEPS_PER_ROW = 60
_SPARE_ROWS = 2  # a step can turn out worse than it promised
_UNLIKELY = -4.5  # for tokens that the grammar does not ask for

_NEW_SENTENCE_LIBERTY = 3.0
_STRAY_COST = 3.5  # an ending that the grammar lacks: "roasted" for "roast"
_INNER_MARK_COST = 1.5  # or "I've" would spell Ivy
_GLUE_COST = 2.0  # a word that begins with no space before it


@dataclass
class Row:
    """A run of tokens in the decoder's batch, and the ways to read it."""

    token: int
    score: float
    letters: float
    parses: list[Parse] = field(default_factory=list)


class Floors(NamedTuple):
    """The lowest scores that stay in the beam."""

    parse: float
    row: float


class _Candidate(NamedTuple):
    promise: float
    """The rank that its token alone would give it, which is known before the parse is made."""
    rank: float
    source: int
    token: int
    parse: Parse


class Beam:
    def __init__(self, tokens: Tokens, routes: Routes, grammar: Grammar) -> None:
        self._tokens, self._routes, self._grammar = tokens, routes, grammar

    def advance(
        self, rows: list[Row], scores: Scores, narrated: bool, floors: Floors, width: int
    ) -> Iterator[tuple[int, int, list[Parse]]]:
        """The best `width` new rows, each as its source, its token and its parses."""
        streams: list[Iterable[_Candidate]] = []
        for source, row in enumerate(rows):
            if parses := [parse for parse in row.parses if parse.narrated == narrated]:
                extension = _Extension(self._tokens, self._routes, self._grammar, source, row, scores[source], floors)
                streams += extension.streams(parses)
        kept: dict[tuple[int, int], list[_Candidate]] = {}
        for step in self._pooled(heapq.merge(*streams, key=lambda step: -step.promise), width):
            kept.setdefault((step.source, step.token), []).append(step)
        for (source, token), steps in itertools.islice(kept.items(), width):
            yield source, token, [s.parse for s in steps[:_PARSES_PER_ROW] if s.rank > steps[0].rank - _ROW_BEAM]

    def _pooled(self, steps: Iterator[_Candidate], width: int) -> list[_Candidate]:
        """Spellings of the same words pool their probability in the likeliest, which keeps the beam varied."""
        pooled: dict[tuple[object, ...], _Candidate] = {}
        counted, rows, top = set(), set[tuple[int, int]](), -math.inf
        for step in itertools.islice(steps, _STEPS_PER_ROW * width):
            top, row = max(top, step.rank), (step.source, step.token)
            key = (*step.parse.state, self._tokens.kind(step.token))
            if step.promise < top - _BEAM:
                break
            if other := pooled.get(key):
                best, worse = (other, step) if other.rank >= step.rank else (step, other)
                gain = 0 if (key, row) in counted else math.log1p(math.exp(worse.rank - best.rank))
                parse = best.parse._replace(cost=best.parse.cost - gain)
                pooled[key] = best._replace(rank=best.rank + gain, parse=parse)
            elif len(rows) < width + _SPARE_ROWS or row in rows:
                rows.add(row)
                pooled[key] = step
            else:
                break
            counted.add((key, row))
        return sorted(pooled.values(), key=lambda step: -step.rank)


@dataclass
class _Extension:
    """The steps that lead on from one row. They come best first, and most are never asked for."""

    tokens: Tokens
    routes: Routes
    grammar: Grammar
    source: int
    row: Row
    scores: Scores
    floors: Floors
    _worths: dict[tuple[Moves, bool], tuple[Scores, Scores, float]] = field(default_factory=dict)

    def streams(self, parses: Iterable[Parse]) -> Iterator[Iterable[_Candidate]]:
        for parse in parses:
            if parse.free:
                loose = self._free_text(parse, [(parse.free, parse.stop)])
            elif parse.point and parse.branch:
                loose = self._marks(parse)
                yield from self._spellings(parse, [(self.routes.moves(parse.point), parse.branch)])
            else:
                exits = self.routes.exits(parse.stop, self.grammar)
                loose = itertools.chain(self._marks(parse), self._strays(parse), self._free_text(parse, exits.free))
                yield from self._spellings(parse, exits.listed)
            if steps := [step for step in loose if step.rank > self.floors.parse]:
                yield sorted(steps, key=lambda step: -step.rank)

    def _step(self, token: int, parse: Parse, promise: float | None = None) -> _Candidate:
        rank = self.row.score + float(self.scores[token]) - parse.cost - parse.liberties
        return _Candidate(rank if promise is None else promise, rank, self.source, token, parse)

    def _spellings(self, parse: Parse, ways: Iterable[tuple[Moves, Branch]]) -> Iterator[Iterator[_Candidate]]:
        """A stream for each way on whose best token clears the floor."""
        glued = not parse.point and self._after_a_letter
        for moves, branch in ways:
            so_far = self.row.score - parse.cost - parse.liberties - (0 if parse.point else branch.liberty)
            costs, worth, best = self._worth(moves, glued)
            if so_far + best > self.floors.parse:
                yield self._spelling(parse, moves, branch, so_far, costs, worth)

    def _worth(self, moves: Moves, glued: bool) -> tuple[Scores, Scores, float]:
        """What each move costs, its token's score less that, and the best of those. A row's parses share them."""
        if (moves, glued) not in self._worths:
            costs = moves.costs + self.tokens.glued[moves.tokens] * numpy.float32(_GLUE_COST) if glued else moves.costs
            scores = self.scores[moves.tokens]
            scores[scores < self.floors.row - self.row.score] = -math.inf
            self._worths[moves, glued] = costs, (worth := scores - costs), float(worth.max(initial=-math.inf))
        return self._worths[moves, glued]

    def _spelling(
        self, parse: Parse, moves: Moves, branch: Branch, so_far: float, costs: Scores, worth: Scores
    ) -> Iterator[_Candidate]:
        (hopeful,) = (worth > self.floors.parse - so_far).nonzero()
        for move in hopeful[(-worth[hopeful]).argsort()].tolist():
            if self.tokens.may_follow(self.row.token, token := int(moves.tokens[move])):
                for longer in parse.spelled(branch, moves.points[move], float(costs[move])):
                    yield self._step(token, longer, so_far + float(worth[move]))

    def _free_text(self, parse: Parse, slots: Sequence[tuple[FreeText, Stop]]) -> Iterator[_Candidate]:
        for token in self._likeliest[:2] if slots else ():
            text = self.tokens.texts[token]
            if text.strip() if parse.free else text.startswith(" ") and text.strip().isalpha():
                for shape, target in slots:
                    yield from (self._step(token, longer) for longer in parse.in_free_text(shape, target, text))

    def _strays(self, parse: Parse) -> Iterator[_Candidate]:
        for token in self._likeliest if self._after_a_letter and parse.tail is not Tail.NUMBER else ():
            if token in self.tokens.strays and parse.stop is not Outside.NARRATION:
                yield self._step(token, parse._replace(cost=parse.cost + _STRAY_COST))

    def _marks(self, parse: Parse) -> Iterator[_Candidate]:
        """Punctuation changes nothing, except that it may start a second command."""
        for token in self._likeliest if parse.point or parse.stop is not Outside.NARRATION else ():
            if token in self.tokens.marks and token != self.row.token:
                inside = bool(parse.point) and self.tokens.texts[token] not in " -"
                yield self._step(token, parse._replace(cost=parse.cost + _INNER_MARK_COST) if inside else parse)
                if not parse.point and is_complete(parse.stop) and self.tokens.texts[token] in ",.!?":
                    yield self._step(token, parse.on_to(self.grammar.start, ",", _NEW_SENTENCE_LIBERTY))

    @cached_property
    def _after_a_letter(self) -> bool:
        return self.tokens.texts[self.row.token][-1:].isalpha()

    @cached_property
    def _likeliest(self) -> list[int]:
        (likely,) = (self.scores > max(_UNLIKELY, self.floors.row - self.row.score)).nonzero()
        return list(likely[(-self.scores[likely]).argsort()].tolist())
