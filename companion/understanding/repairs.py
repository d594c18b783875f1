"""Tidy the slips of real speech: "um", a stutter, "two, no, three"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from companion.english.language import language
from companion.english.words import Pause, Word
from companion.shared_types.grammar import Grammar
from companion.understanding.clauses import Clauses

_MOST_REPAIRS = 5
_LONGEST_FALSE_START = 5


def without_hesitations(words: Sequence[Word]) -> list[Word]:
    kept: list[Word] = []
    for word in words:
        if word.text not in language().hesitations:
            kept.append(word)
        elif kept and word.pause > kept[-1].pause:
            kept[-1] = replace(kept[-1], pause=word.pause)
    return _without_echoes(kept)


def repaired(words: Sequence[Word], grammar: Grammar) -> list[Word]:
    """Drop false starts, and keep the last number or name that was said in one place."""
    kept = _without_false_starts(_said_once(words))
    for _ in range(_MOST_REPAIRS):
        if not (corrected := _correct_one(kept, grammar)):
            break
        kept = corrected
    return kept


def undoubled(words: Sequence[Word]) -> list[Word]:
    """For "roll roll two dice". It is a last resort, since Choo Choo is a fine name."""
    pairs = zip_longest(words, words[1:])
    return [word for word, after in pairs if not after or after.text != word.text or word.number is not None]


def _without_echoes(words: list[Word]) -> list[Word]:
    """A child shouts a face, or counts up to it, before saying it properly: "one, two, three, it's a three"."""
    shouted = next((index for index, word in enumerate(words) if word.number is None), 0)
    faces, rest = [word.number for word in words[:shouted]], words[shouted:]
    said = [word.number for word in rest if word.number is not None]
    if faces and len(said) == 1 and rest[0].text not in ("a", "and"):
        counted = faces == list(range(1, len(faces) + 1))
        if faces[-1] == said[0] and (counted or len(set(faces)) == 1):
            return rest
    return words


def _said_once(words: Sequence[Word]) -> Sequence[Word]:
    """An excited child leaves no pause in "I got a six I got a six". Bare dice may well repeat, so they stay."""
    half, texts = len(words) // 2, [word.text for word in words]
    bare = any(word.number is not None for word in words[:2])
    return words[half:] if half > 1 and not bare and texts[:half] == texts[half:] else words


def _without_false_starts(words: Sequence[Word]) -> list[Word]:
    """Of "can you, can you roll", keep the last try."""
    texts, kept, index = [word.text for word in words], [], 0
    while index < len(words):
        for end in range(min(index + _LONGEST_FALSE_START, len(words)), index, -1):
            start = words[index:end]
            stumbled = start[-1].pause or start[0].text in language().small_words or start[-1].text in ("a", "the")
            numbered = any(word.number is not None for word in start)
            if stumbled and not numbered and texts[index:end] == texts[end : 2 * end - index]:
                index = end
                break
        else:
            kept.append(words[index])
            index += 1
    return kept


def _correct_one(words: list[Word], grammar: Grammar) -> list[Word] | None:
    clauses = Clauses(words)
    for marker in range(1, len(words)):
        for after in clauses.past(marker, "repairs"):
            right = after + 1 if after < len(words) and words[after].text in ("a", "an") else after
            if right == len(words) or not (kind := _kind(words[right], grammar)):
                continue
            wrong = next((i for i in reversed(range(marker)) if _kind(words[i], grammar) == kind), None)
            if wrong is None:
                continue
            between, rest = words[wrong + 1 : marker], words[right + 1 :]
            if not between or [word.text for word in rest[: len(between)]] == [word.text for word in between]:
                return [*words[:wrong], words[right], *rest]
            if not rest:
                return [*words[:wrong], replace(words[right], pause=Pause.NONE), *between]
    return None


def _kind(word: Word, grammar: Grammar) -> str | None:
    return "number" if word.number is not None else "name" if word.text in grammar.name_words else None
