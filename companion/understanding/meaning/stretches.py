"""Cut an utterance into the stretches that could each be a request."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from companion.english.language import language
from companion.english.words import Pause, Word, split
from companion.shared_types.grammar import Grammar
from companion.understanding.clauses import Clauses
from companion.understanding.meaning.mentions import lexicon
from companion.understanding.repairs import repaired, undoubled, without_hesitations

_DRAWN_OUT = re.compile(r"([a-z])\1{2,}", re.I)
_LONGEST_STAMMER = 6
_LONGEST_REQUEST = 28
_LAST_CLAUSES = 4


def tidied(text: str, grammar: Grammar) -> list[Word]:
    """The words without hesitations, stammers, slips, excited repeats and calls of the companion's name."""
    words = _without_callings(without_hesitations(split(_DRAWN_OUT.sub(r"\1", text))))
    return repaired(_without_stammers(undoubled(words)), grammar)


def _without_callings(words: Sequence[Word]) -> list[Word]:
    """Drop the companion's name where it is called by it, and keep it in "the computer is on"."""
    clauses, kept, index = Clauses(words), list[Word](), 0
    while index < len(words):
        end = max(clauses.past(index, "own_names"), default=0)
        if not end or (kept and not kept[-1].pause and _leads_a_noun(kept[-1])):
            kept.append(words[index])
            end = index + 1
        elif kept:
            kept[-1] = replace(kept[-1], pause=max(kept[-1].pause, words[end - 1].pause, Pause.COMMA))
        index = end
    return kept


def stretches(words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    """Runs of the last few clauses, and the whole. None begins where it would be supposed, forbidden or quoted."""
    clauses = Clauses(words)
    starts = [index for index in range(len(words)) if clauses.starts_clause(index) and not _in_a_list(words, index)]
    for start, end in combinations(sorted({0, *starts[-_LAST_CLAUSES:], len(words)}), 2):
        ends_well = end == len(words) or words[end - 1].pause
        if ends_well and end - start <= _LONGEST_REQUEST and not clauses.unmeant[start]:
            yield start, end


def _leads_a_noun(word: Word) -> bool:
    return word.text in language().articles or word.text in lexicon().pointing


def _in_a_list(words: Sequence[Word], index: int) -> bool:
    """The "and" in "a two and a five" joins no clauses."""
    return index > 0 and words[index - 1].number is not None and not words[index - 1].pause


def _without_stammers(words: list[Word]) -> list[Word]:
    """Keep the last of a phrase that is said again at once. Dice may well repeat, so "a two, a two" stays."""
    said = [word.text for word in words]
    for length in range(_LONGEST_STAMMER, 1, -1):
        for start in range(len(words) - 2 * length + 1):
            first = said[start : start + length]
            dice = any(map(str.isdigit, first)) and all(each.isdigit() or each in ("a", "and") for each in first)
            if not dice and first == said[start + length : start + 2 * length]:
                return _without_stammers(words[:start] + words[start + length :])
    return words
