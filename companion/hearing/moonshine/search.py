"""Beam search within the grammar, in one batch with the free transcript.

The free transcript is row 0. At each of its clause boundaries a parse branches off, so a command can close narration.
Scores are log-probabilities: higher is better.
"""

import heapq
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy

from companion.hearing.moonshine.model import Decoding, Scores
from companion.hearing.moonshine.parse import Parse
from companion.hearing.moonshine.routes import Exits, Outside, Routes, Stop, is_complete
from companion.hearing.moonshine.tokens import END, START, Tokens
from companion.understanding.grammar import FreeText, Grammar, Place
from companion.understanding.heard import Heard, Reading, Tail

_WIDTH = {False: 8, True: 4}  # rows for whole sentences, and for those after narration
_HOPELESS = {False: 24.0, True: 12.0}  # this far behind the free transcript, and a little more for each token
_SPARE_ROWS = 3  # a step can turn out worse than it promised
_STEPS_PER_ROW = 24
_BEAM = 14.0
_UNLIKELY = -5.0
_RIVALS = 6.0  # a reading further behind the best raises no doubt
_READINGS = 8

_NARRATION_LIBERTY = 5.0
_NEW_SENTENCE_LIBERTY = 3.0
_LETTER_REWARD = 0.3  # every word costs probability, so without this a sentence that stops early wins
_LONGEST = 1.4  # times the free transcript; past its length, letters earn nothing, or the model would repeat itself
_STRAY_COST = 3.5  # an ending that the grammar lacks: "roasted" for "roast"
_GLUE_COST = 3.0  # a word that begins with no space before it
_UNFINISHED_GAP = 4.0

_Next = Iterator[tuple[int, Parse]]
"""Tokens, each with the parse that it leads to."""


@dataclass
class _Row:
    token: int
    score: float
    letters: float
    parses: list[Parse] = field(default_factory=list)


class _Step(NamedTuple):
    rank: float
    row: int
    token: int
    parse: Parse
    promise: float
    """The rank that its token alone would give it, which is known before the parse is made."""


class Search:
    def __init__(self, tokens: Tokens, routes: Routes, grammar: Grammar) -> None:
        self._tokens, self._routes, self._grammar = tokens, routes, grammar
        self._free: list[int] = []
        self._free_score, self._free_letters, self._free_ended = 0.0, 0.0, False
        self._finished: dict[tuple[object, ...], Reading] = {}
        """Until the free transcript ends, a gap is measured from certainty."""
        self._unfinished = -math.inf

    def run(self, decoding: Decoding, most_tokens: int) -> Heard:
        sources, rows = [0], [_Row(START, 0.0, 0, [Parse(self._grammar.start)])]
        for length in range(most_tokens):
            scores = decoding.step(sources, [row.token for row in rows])
            likeliest = int(scores[0].argmax())
            scores += _LETTER_REWARD * self._tokens.lengths
            self._note_endings(rows, scores)
            sources, rows = self._grow(rows, scores, likeliest, length)
            if not rows:
                break
        readings = [replace(reading, gap=reading.gap + self._free_score) for reading in self._finished.values()]
        readings.sort(key=lambda reading: reading.cost)
        to_beat = max([self._free_score - _UNFINISHED_GAP, *(-r.cost for r in self._finished.values())])
        return Heard(self._tokens.text(self._free), tuple(readings[:_READINGS]), self._unfinished > to_beat)

    def _grow(self, rows: list[_Row], scores: Scores, likeliest: int, length: int) -> tuple[list[int], list[_Row]]:
        grown: dict[tuple[int, int], _Row] = {}
        if not self._free_ended:
            token = likeliest
            self._free_score += float(scores[0, token])
            self._free_ended = token == END
            if not self._free_ended:
                self._free.append(token)
                self._free_letters += float(self._tokens.lengths[token])
                grown[0, token] = _Row(token, self._free_score, self._free_letters, self._after_narration())
        best_finished = max((-reading.cost for reading in self._finished.values()), default=-math.inf)
        if not self._free_ended:  # sound is left, so what has finished may have stopped short
            best_finished -= _BEAM
        for narrated in (False, True):
            floor = max(self._free_score - _HOPELESS[narrated] - 1.5 * length * (not narrated), best_finished - _RIVALS)
            steps = self._steps(rows, scores, narrated, floor - _NARRATION_LIBERTY * narrated)
            for _, source, token, parse, _ in self._best(steps, _WIDTH[narrated]):
                score = rows[source].score + float(scores[source, token])
                letters = rows[source].letters + float(self._tokens.lengths[token])
                if self._free_ended:
                    score -= _LETTER_REWARD * max(letters - max(self._free_letters, rows[source].letters), 0)
                if not self._free_ended or letters < _LONGEST * self._free_letters + 12:
                    grown.setdefault((source, token), _Row(token, score, letters)).parses.append(parse)
        return [source for source, _ in grown], list(grown.values())

    def _after_narration(self) -> list[Parse]:
        told = self._tokens.text(self._free)
        stop = self._grammar.start if told.endswith(tuple(",.!?:;")) else Outside.NARRATION
        return [Parse(stop, told, meaning=(told,), liberties=_NARRATION_LIBERTY, narrated=True)]

    def _steps(self, rows: list[_Row], scores: Scores, narrated: bool, floor: float) -> Iterator[_Step]:
        """Every parse's next steps, the best first. Each is made only when the beam asks for it."""
        streams = [
            self._extend(index, row, parse, scores[index], floor)
            for index, row in enumerate(rows)
            for parse in row.parses
            if parse.narrated == narrated
        ]
        return heapq.merge(*itertools.chain(*streams), key=lambda step: -step.promise)

    def _extend(self, index: int, row: _Row, parse: Parse, scores: Scores, floor: float) -> list[Iterable[_Step]]:
        so_far = row.score - parse.cost - parse.liberties

        def step(token: int, longer: Parse, worth: float | None = None) -> _Step:
            rank = row.score + float(scores[token]) - longer.cost - longer.liberties
            return _Step(rank, index, token, longer, rank if worth is None else so_far + worth)

        if parse.free:
            loose, listed = self._free_text(parse, [(parse.free, parse.stop)], scores), iter(())
        else:
            exits = None if parse.point else self._routes.exits(parse.stop, self._grammar)
            listed = self._spelling(parse, exits, row.token, scores, so_far - floor)
            loose = itertools.chain(
                self._marks(parse, row.token, scores), self._free_text(parse, exits.free if exits else [], scores)
            )
        others = sorted(itertools.starmap(step, loose), key=lambda step: -step.rank)
        return [[step for step in others if step.rank > floor], itertools.starmap(step, listed)]

    def _spelling(
        self, parse: Parse, exits: Exits | None, last: int, scores: Scores, allowance: float
    ) -> Iterator[tuple[int, Parse, float]]:
        moves = exits.moves if exits else self._routes.moves(parse.point)
        costs = moves.costs
        if exits and self._tokens.texts[last][-1:].isalpha():
            costs = costs + _GLUE_COST * self._tokens.glued[moves.tokens]
        worth = scores[moves.tokens] - costs - (exits.liberties if exits else 0)
        (hopeful,) = numpy.nonzero(worth > -allowance)
        for move in hopeful[numpy.argsort(-worth[hopeful])].tolist():
            token, branch = int(moves.tokens[move]), exits.branches[move] if exits else parse.branch
            if branch and self._tokens.may_follow(last, token):
                for longer in parse.spelled(branch, moves.points[move], float(costs[move])):
                    yield token, longer, float(worth[move])

    def _free_text(self, parse: Parse, slots: Sequence[tuple[FreeText, Stop]], scores: Scores) -> _Next:
        for token in _likeliest(scores, 2) if slots else ():
            text = self._tokens.texts[token]
            if text.strip() if parse.free else text.startswith(" ") and text.strip().isalpha():
                yield from ((token, p) for shape, target in slots for p in parse.in_free_text(shape, target, text))

    def _marks(self, parse: Parse, last: int, scores: Scores) -> _Next:
        """Punctuation changes nothing, except that it may start a second command."""
        if parse.stop is Outside.NARRATION and not parse.point:
            return
        if not parse.point and self._tokens.texts[last][-1:].isalpha() and parse.tail is not Tail.NUMBER:
            strays = (token for token in self._tokens.strays if scores[token] > -3)
            yield from ((token, parse._replace(cost=parse.cost + _STRAY_COST)) for token in strays)
        marks = self._tokens.marks
        for token in marks[numpy.argsort(-scores[marks])[:2]].tolist():
            if scores[token] > _UNLIKELY and token != last:
                yield token, parse
                if not parse.point and is_complete(parse.stop) and self._tokens.texts[token] in ",.!?":
                    yield token, parse.on_to(self._grammar.start, ",", _NEW_SENTENCE_LIBERTY)

    def _best(self, steps: Iterator[_Step], width: int) -> list[_Step]:
        """Spellings of the same words pool their probability in the likeliest, which keeps the beam varied."""
        pooled: dict[tuple[object, ...], _Step] = {}
        counted, rows, top = set(), set[tuple[int, int]](), -math.inf
        for step in itertools.islice(steps, _STEPS_PER_ROW * width):
            top, row = max(top, step.rank), (step.row, step.token)
            key = (*step.parse.state, self._tokens.mark_kind(step.token))
            if step.promise < top - _BEAM:
                break
            if first := pooled.get(key):
                first, step = sorted([first, step], key=lambda step: -step.rank)
                gain = math.log1p(math.exp(step.rank - first.rank)) * ((key, row) not in counted)
                parse = first.parse._replace(cost=first.parse.cost - gain)
                pooled[key] = first._replace(rank=first.rank + gain, parse=parse)
            elif len(rows) < width + _SPARE_ROWS or row in rows:
                rows.add(row)
                pooled[key] = step
            else:
                break
            counted.add((key, row))
        ranked = sorted(pooled.values(), key=lambda step: -step.rank)
        kept = list(dict.fromkeys((step.row, step.token) for step in ranked))[:width]
        return [step for step in ranked if (step.row, step.token) in kept]

    def _note_endings(self, rows: list[_Row], scores: Scores) -> None:
        for row, end in zip(rows, scores[:, END].tolist(), strict=True):
            for parse in (parse for parse in row.parses if parse.is_between_words):
                gap = parse.cost - row.score - end
                if not is_complete(parse.stop):
                    if parse.fixed and parse.text[-1] != ",":
                        self._unfinished = max(self._unfinished, -gap - parse.liberties + 3 * parse.narrated)
                    continue
                goes_on = isinstance(parse.stop, Place) and (parse.stop.words or parse.stop.slots)
                text, tail = parse.text.strip(), parse.tail if goes_on else Tail.CLOSED
                reading = Reading(text, gap, parse.liberties, parse.fixed.strip(), tail)
                if same := self._finished.get(meaning := parse.on_to(parse.stop, "", 0).meaning):
                    reading, other = sorted([same, reading], key=lambda reading: reading.cost)
                    reading = replace(reading, gap=reading.gap - math.log1p(math.exp(reading.cost - other.cost)))
                self._finished[meaning] = reading


def _likeliest(scores: Scores, count: int) -> list[int]:
    (likely,) = numpy.nonzero(scores > _UNLIKELY)
    return heapq.nlargest(count, likely.tolist(), key=scores.__getitem__)
