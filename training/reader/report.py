"""Score a reader on held-out lines, and fit the chance that it needs before acting."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from companion.english.language import language
from companion.english.words import Word
from companion.understanding.reader.model import SentenceReader
from companion.understanding.reader.spans import Span
from training.reader.examples import ExampleMaker
from training.reader.lines import Line

_CHANCES = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98)
_COSTS = {"cheap": 1, "fair": 2, "dear": 3, "dictation": 6}
"""How many right acts one wrong act undoes."""
_TALK_FOR_EACH_MOVE = 5


@dataclass(frozen=True)
class Result:
    chance: float
    """Of the least sure move that was found, or 0."""
    right: bool
    has_move: bool


def report(reader: SentenceReader, lines: Sequence[Line], talk: Sequence[Line]) -> None:
    maker = ExampleMaker([], Random(0))

    def result(line: Line) -> Result:
        example = maker.make(line, vary=False)
        spans, _ = reader.read(example.words, example.situation)
        chance = min((min(span.chance, span.slot_chance) for span in spans), default=0)
        return Result(
            chance, _meaning(spans, example.words) == _meaning(example.spans, example.words), bool(line.labels)
        )

    ours, real = [*map(result, lines)], [*map(result, talk)]
    moves, alike = ([each for each in ours if each.has_move == wanted] for wanted in (True, False))
    print(f"Held out: {len(moves)} moves, {len(alike)} look-alikes, {len(real)} lines of real talk")
    print("acting at   right %   wrong %   false acts in 1,000: look-alikes   real talk")
    shares = {}
    for least in _CHANCES:
        right, wrong = (
            sum(e.chance >= least and e.right == kind for e in moves) / len(moves) for kind in (True, False)
        )
        fooled, stray = (sum(each.chance >= least for each in group) / len(group) for group in (alike, real))
        shares[least] = right, wrong + fooled + _TALK_FOR_EACH_MOVE * stray
        print(f"{least:9.2f} {100 * right:9.1f} {100 * wrong:9.1f} {1000 * fooled:34.1f} {1000 * stray:11.1f}")
    for name, cost in _COSTS.items():
        best = max(shares, key=lambda least: shares[least][0] - cost * shares[least][1])
        print(f"Best for a {name} mistake: {best}")


def _meaning(spans: Sequence[Span], words: Sequence[Word]) -> list[object]:
    """Each move with its values. Just where a move begins, and an article on a value, change nothing."""

    def value(start: int, end: int) -> list[str]:
        return [word.text for word in words[start:end] if word.text not in language().articles]

    return [(span.label.partition(".")[0], [(slot, value(a, b)) for slot, a, b in span.values]) for span in spans]
