"""Beam search within the grammar, in one batch with the free transcript.

The free transcript is row 0. At each of its clause boundaries a parse branches off, so a command can close narration.
Scores are log-probabilities: higher is better.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from companion.hearing.moonshine.beam import Beam, Floors, Row
from companion.hearing.moonshine.model import Decoding, Scores, log_probabilities
from companion.hearing.moonshine.parse import Parse
from companion.hearing.moonshine.routes import Outside, Routes, is_complete
from companion.hearing.moonshine.tokens import END, START, Tokens
from companion.shared_types.grammar import Grammar, Position
from companion.shared_types.utterance import Reading, Tail, Utterance

_HOPELESS, _HOPELESS_PER_TOKEN = 15.0, 1.2  # this far behind the free transcript, a parse is given up
_SPELLING_SLACK = 4.0  # beyond the reach, for what a parse pays on top of its tokens
_RIVALS = 6.0  # a reading further behind the best raises no doubt
_READINGS = 8
_NARRATION_LIBERTY = 8.0
_LETTER_REWARD = 0.3  # every word costs probability, so without this a sentence that stops early wins
_LONGEST = 1.4  # times the free transcript; past its length, letters earn nothing, or the model would repeat itself
_UNFINISHED_GAP = 4.0
_NOBODY_SPOKE = math.log(0.5)  # ending at once must be likelier than all the first words together


def nobody_spoke(view: Decoding) -> bool:
    """Whether the model would sooner write nothing than any first word."""
    return bool(log_probabilities([view.step([0], [START])])[0, END] > _NOBODY_SPOKE)


class Effort(NamedTuple):
    """The limits of one pass."""

    width: int
    """How many rows the beam holds."""
    reach: float = math.inf
    """How far a row's own tokens may fall behind those of the free transcript."""


class Search:
    def __init__(self, tokens: Tokens, routes: Routes, grammar: Grammar, effort: Effort) -> None:
        self._tokens, self._grammar, (self._width, self._reach) = tokens, grammar, effort
        self._rewards = _LETTER_REWARD * tokens.lengths
        self._beam = Beam(tokens, routes, grammar)
        self._free, self._free_tokens, self._free_ended = Row(START, 0.0, 0.0), list[int](), False
        self._finished: dict[tuple[object, ...], Reading] = {}
        """By meaning. Until the search ends, a gap is measured from certainty."""
        self._unfinished = -math.inf

    def run(self, views: list[Decoding], most_tokens: int) -> Utterance:
        """Each view decodes the same utterance, preprocessed or encoded in a different way."""
        sources, rows = [0], [Row(START, 0.0, 0.0, [Parse(self._grammar.start)])]
        while rows and (most_tokens := most_tokens - 1) >= 0:
            scores = log_probabilities([view.step(sources, [row.token for row in rows]) for view in views])
            if not self._free_tokens and not self._free_ended:
                if scores[0, END] > _NOBODY_SPOKE:
                    return Utterance("")
                scores[0, END] = -math.inf
            likeliest = int(scores[0].argmax())
            scores += self._rewards
            self._note_endings(rows, scores)
            grown = self._grow_free(scores, likeliest)
            self._grow(rows, scores, grown)
            sources, rows = [source for source, _ in grown], list(grown.values())
        readings = sorted(self._readings(), key=lambda reading: reading.cost)
        unfinished = self._unfinished > max(self._free.score - _UNFINISHED_GAP, self._best_finished())
        fluency = self._free.score / max(self._free.letters, 1) - _LETTER_REWARD
        return Utterance(self._tokens.text(self._free_tokens), tuple(readings[:_READINGS]), unfinished, fluency)

    def _readings(self) -> Iterator[Reading]:
        """A free transcript that never ends is stuck in a loop, and so may any reading be that takes liberties."""
        for reading in self._finished.values():
            if self._free_ended:
                yield replace(reading, gap=reading.gap + self._free.score)
            elif not reading.liberties:
                yield replace(reading, gap=reading.gap + min(self._free.score, 0))

    def _grow_free(self, scores: Scores, token: int) -> dict[tuple[int, int], Row]:
        if self._free_ended:
            return {}
        self._free, self._free_ended = self._longer(self._free, token, scores[0]), token == END
        if self._free_ended:
            return {}
        self._free_tokens.append(token)
        told = self._tokens.text(self._free_tokens)
        stop = self._grammar.start if told.endswith(tuple(",.!?:;")) else Outside.NARRATION
        self._free.parses.append(Parse(stop, told, meaning=(told,), liberties=_NARRATION_LIBERTY, narrated=True))
        return {(0, token): self._free}

    def _grow(self, rows: list[Row], scores: Scores, grown: dict[tuple[int, int], Row]) -> None:
        """Whole sentences and those after narration have a beam each, or the newest branch would always win."""
        # While sound is left, a sentence that has finished may only have stopped short.
        to_beat = self._best_finished() - _RIVALS * (1 if self._free_ended else 3)
        # The first word has no context to help it, so the right one is often far down.
        opening = 2 if len(self._free_tokens) <= 1 and not self._free_ended else 1
        for narrated, width in ((False, self._width * opening), (True, self._width // 6 + 2)):
            slack = _HOPELESS + (_NARRATION_LIBERTY / 2 if narrated else _HOPELESS_PER_TOKEN * len(self._free_tokens))
            slack = min(slack, self._reach + _SPELLING_SLACK + _NARRATION_LIBERTY * narrated)
            floors = Floors(parse=max(self._free.score - slack, to_beat), row=self._free.score - self._reach)
            for source, token, parses in self._beam.advance(rows, scores, narrated, floors, width):
                row = self._longer(rows[source], token, scores[source])
                if not self._free_ended or row.letters < _LONGEST * self._free.letters + 12:
                    grown.setdefault((source, token), row).parses.extend(parses)

    def _longer(self, row: Row, token: int, scores: Scores) -> Row:
        letters = row.letters + float(self._tokens.lengths[token])
        unearned = max(letters - max(self._free.letters, row.letters), 0) if self._free_ended else 0
        return Row(token, row.score + float(scores[token]) - _LETTER_REWARD * unearned, letters)

    def _best_finished(self) -> float:
        return max((-reading.cost for reading in self._finished.values()), default=-math.inf)

    def _note_endings(self, rows: list[Row], scores: Scores) -> None:
        for row, end in zip(rows, scores[:, END].tolist(), strict=True):
            for parse in (parse for parse in row.parses if parse.is_between_words):
                gap = parse.cost - row.score - end
                if not is_complete(parse.stop):
                    if parse.fixed and parse.text[-1] != ",":
                        self._unfinished = max(self._unfinished, -gap - parse.liberties / 2)
                    continue
                goes_on = isinstance(parse.stop, Position) and (parse.stop.words or parse.stop.slots)
                text, tail = parse.text.strip(), parse.tail if goes_on else Tail.CLOSED
                reading = Reading(text, gap, parse.liberties, parse.fixed.strip(), tail)
                if same := self._finished.get(meaning := parse.on_to(parse.stop, "", 0).meaning):
                    reading, other = sorted([same, reading], key=lambda reading: reading.cost)
                    reading = replace(reading, gap=reading.gap - math.log1p(math.exp(reading.cost - other.cost)))
                self._finished[meaning] = reading
