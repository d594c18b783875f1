"""Decode the reader's scores for each word into spans, one for each move."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy
from numpy.typing import NDArray

Chances = NDArray[numpy.float32]
"""A row of probabilities for each word."""

_FLOOR = 1e-9
_AGAINST_TALK = 0.25
"""Talk's chance is scaled down while decoding, so that a doubtful move is still found, and can be asked about."""


@dataclass(frozen=True)
class Tags:
    """The names of the reader's outputs. The first of each is "none"."""

    labels: Sequence[str]
    slots: Sequence[str]
    slots_of: Mapping[str, Sequence[str]]
    """Those that each label may have."""


@dataclass(frozen=True)
class Span:
    """The words from `start` up to `end` carry one move."""

    label: str
    start: int
    end: int
    values: tuple[tuple[str, int, int], ...] = ()
    """Each slot's name, with the start and end of its value."""
    chance: float = 1.0
    """Of the label."""
    slot_chance: float = 1.0
    """Of the least sure value."""


def decode(labels: Chances, slots: Chances, begins: Chances, tags: Tags) -> list[Span]:
    """`begins` has two columns: that a move begins at the word, and that a value does."""

    def span(label: str, start: int, end: int) -> Span:
        by_word = numpy.sort(labels[start:end, [_stem(name) == _stem(label) for name in tags.labels]].sum(axis=1))
        chance = float(by_word[len(by_word) // 3 :].mean())  # it matters little just where a move's words end
        fitting = slots[start:end] * [not name or name in tags.slots_of[label] for name in tags.slots] + _FLOOR
        fitting /= fitting.sum(axis=1, keepdims=True)
        runs = list(_values(fitting, begins[start:end, 1]))
        slot_chance = min((float(fitting[a:b, slot].max()) for slot, a, b in runs), default=1.0)
        values = tuple((tags.slots[slot], start + a, start + b) for slot, a, b in runs)
        return Span(label, start, end, values, chance, slot_chance)

    spans: list[Span] = []
    for label, start, end in _best_path(labels, begins[:, 0]):
        spans.append(span(tags.labels[label], start, end))
        if spans[1:] and _is_one_move(*spans[-2:]):
            spans[-2:] = [span(spans[-1].label, spans[-2].start, end)]
    return spans


def _is_one_move(first: Span, second: Span) -> bool:
    """Whether they are halves of one move. Two of a kind would fill the same slot, but a long plan is one idea."""
    shared = {slot for slot, _, _ in first.values} & {slot for slot, _, _ in second.values}
    return _stem(first.label) == _stem(second.label) and (not shared or _stem(first.label) == "attempt")


def _stem(label: str) -> str:
    """Labels such as attempt.kind and attempt.bold are one move, so doubt between them is no doubt of it."""
    return label.partition(".")[0]


def _best_path(labels: Chances, begins: Chances) -> list[tuple[int, int, int]]:
    """Viterbi's algorithm. A label can change only where a move begins, or to talk."""
    scores = numpy.log(labels + _FLOOR)
    scores[:, 0] += numpy.log(_AGAINST_TALK)
    total, steps = numpy.full(labels.shape[1], -numpy.inf), []
    total[0] = 0
    for score, begin in zip(scores, numpy.clip(begins, 0.02, 0.98), strict=True):
        best = int(total.argmax())
        going_on, fresh = total + numpy.log(1 - begin), numpy.full_like(total, total[best] + numpy.log(begin))
        fresh[0] = total[best] + numpy.log(1 - begin)
        steps.append((best, fresh > going_on))
        total = numpy.maximum(going_on, fresh) + score
    found, label, end = [], int(total.argmax()), len(steps)
    for index, (before, begun) in reversed(list(enumerate(steps))):
        if begun[label]:
            found += [(label, index, end)] if label else []
            label, end = before, index
    return found[::-1]


def _values(slots: Chances, begins: Chances) -> Iterator[tuple[int, int, int]]:
    keys, start = zip(slots.argmax(axis=1).tolist(), numpy.cumsum(begins > 0.5).tolist(), strict=True), 0
    for (slot, _), run in groupby(keys):
        end = start + len(list(run))
        if slot:
            yield slot, start, end
        start = end
