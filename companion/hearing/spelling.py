"""The ways to write a set of phrases, as a graph of letters with a cost on each respelling."""

import functools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from companion.english.language import language
from companion.english.sounds import in_words, letters, swaps
from companion.english.words import phrase
from companion.shared_types.grammar import Phrase

_TWIN_COST = 1.0
_SWALLOWED_COST = 1.5  # "iced tea" is said as "ice tea"


@dataclass(eq=False, slots=True)
class Spelling:
    """A node of the graph: the letters that may come next, each with its node and its cost."""

    edges: dict[str, list[tuple["Spelling", float]]] = field(default_factory=dict)
    ends: dict[Phrase, float] = field(default_factory=dict)
    """The phrases that are complete here."""

    def add(self, written: str, meaning: Phrase, cost: float = 0.0) -> None:
        ends = self.after(written).ends
        ends[meaning] = min(cost, ends.get(meaning, cost))

    def add_wordings(self, words: Phrase, cost: float = 0.0) -> None:
        """Add a phrase with its numbers in digits or words, and any one word as its twin ("role" for "roll")."""
        spoken = [in_words(int(word)) if word.isascii() and word.isdigit() else word for word in words]
        for plain in (list(words), spoken):
            self.add(letters("".join(plain)), words, cost)
        for index, word in enumerate(words):
            swallowed = [(word[:-1], _SWALLOWED_COST)] if word.endswith("ed") and index < len(words) - 1 else []
            for twin, more in [*_twins().get(word, ()), *swallowed]:
                self.add(letters("".join([*spoken[:index], twin, *spoken[index + 1 :]])), words, cost + more)

    def after(self, written: str) -> "Spelling":
        point = self
        for letter in written:
            point = (point.edges.get(letter) or point.edges.setdefault(letter, [(Spelling(), 0.0)]))[0][0]
        return point


@functools.lru_cache(maxsize=512)
def sound_alikes(written: str, meaning: Phrase, loosely: bool = True) -> Spelling:
    """Every spelling of about the same sound. A recogniser that has never met a name writes one of these."""
    points = [Spelling() for _ in range(len(written) + 1)]
    points[-1].ends[meaning] = 0.0

    @functools.cache
    def before(rest: str, end: int) -> Spelling:
        """The node from which these letters lead to a point. Respellings that end alike share it."""
        return Spelling({rest[0]: [(before(rest[1:], end), 0.0)]}) if rest else points[end]

    for at in reversed(range(len(written))):
        for (length, new), cost in sorted(swaps(written, at, loosely).items(), key=lambda swap: len(swap[0][1]) > 1):
            if new:
                points[at].edges.setdefault(new[0], []).append((before(new[1:], at + length), cost))
            else:
                _skip(points[at], points[at + length], cost)
    before.cache_clear()
    return points[0]


def spell_out(point: Spelling, budget: float, so_far: str = "") -> Iterator[tuple[str, float]]:
    """Each complete spelling that the budget pays for, with what is left of it."""
    if point.ends and (left := budget - min(point.ends.values())) >= 0:
        yield so_far, left
    for letter, targets in point.edges.items():
        for target, cost in targets:
            if cost <= budget:
                yield from spell_out(target, budget - cost, so_far + letter)


def _skip(point: Spelling, later: Spelling, cost: float) -> None:
    """Let whatever can be written at a later point be written here, but never two skips running."""
    for letter, targets in later.edges.items():
        point.edges.setdefault(letter, []).extend((t, more + cost) for t, more in targets if not cost or more < 1)
    point.ends |= {meaning: more + cost for meaning, more in later.ends.items() if not more}


@functools.cache
def _twins() -> dict[str, list[tuple[str, float]]]:
    twins = defaultdict(list)
    for written, words in language().sounds_like.items():
        for word in words:
            twins[word].append((written, _TWIN_COST * (2 if written in language().small_words else 1)))
    for written, text in language().spellings.items():
        if len(meant := phrase(text)) == 1:
            twins[meant[0]].append((written, 0.0))
    return dict(twins)
