"""Split text into plain words, so that "2 dice." and "Two Dice" are the same."""

import functools
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from companion.english.language import language
from companion.shared_types.grammar import Phrase

_TOKEN = re.compile(
    r"\+(?= ?\d)|(?<![\w-])-(?=\d)|(?<=\0)[-+*/]|\d+\.\d+|'?[^\W_]+(?:'[^\W_]+)*|(?<=[sS])'(?= \w)|[.!?…,;:—–]|--"  # noqa: RUF001
)
_STAMMER = re.compile(r"\b([a-z]{1,3})-(?:\1-)*(?=\1[a-z])", re.I)
_DICE_NOTATION = re.compile(r"(?<![^\W\d])(?<!')d(?:[ -]?\d+|[ -][^\W\d]+)", re.I)
_SIGN = re.compile(r"(?:([+*/])|[-\u2010-\u2015]{1,2}) ?(?=\(?d?\d)", re.I)
_DASHED_FACES = re.compile(r"(?<!\S)(\S+\s+)(\d+(?:[-\u2010-\u2015]\d+)+)\b")
_PERCENTILE = re.compile(r"(?<![^\W\d])d%", re.I)
_THOUSANDS = re.compile(r"(?<![\d,])\d{1,3}(?:,\d{3})+\b")
_CLITIC = re.compile(r"(.*?)(n't|'(?:s|re|m|ll|d|ve))")
_RUN = re.compile(r"\d+|[^\W\d_]+")
_TYPOGRAPHY = str.maketrans("’‘`−﹣－＋×÷\u00a0\0", "'''---+*/  ")  # noqa: RUF001


class Pause(IntEnum):
    NONE = 0
    COMMA = 1
    STOP = 2


@dataclass(frozen=True, slots=True)
class Word:
    """`text` is lower case with no accents. A number is its digits, and "'s" or "n't" is a word of its own."""

    text: str
    written: str
    """As it stood, with a leading space unless it was glued to the word before."""
    pause: Pause = Pause.NONE
    """The punctuation that follows it."""

    @property
    def number(self) -> int | None:
        return int(self.text) if self.text.isascii() and self.text.isdigit() and len(self.text) < 30 else None

    @property
    def is_decimal(self) -> bool:
        return "." in self.text and self.text.isascii() and len(self.text) < 30


def split(text: str) -> list[Word]:
    return _join_numbers(_plain_words(text))


@functools.lru_cache(maxsize=8192)
def phrase(text: str) -> Phrase:
    return tuple(word.text for word in split(text))


def written(words: Iterable[Word]) -> str:
    """Put words back as they were written, without their punctuation."""
    return "".join(word.written for word in words).strip()


def punctuated(words: Iterable[Word]) -> str:
    """Text that splits into the same words and pauses again."""
    return "".join(word.written + ("", ",", ".")[word.pause] for word in words).strip()


def _plain_words(text: str) -> list[Word]:
    words: list[Word] = []
    quoting = False
    text = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), _STAMMER.sub("", text))
    for token in _TOKEN.findall(_with_signs_marked(unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY))):
        if token == "'":  # "James' turn", unless it closes a quotation
            words += [] if quoting else [Word("'s", token)]
            quoting = False
        elif token in language().spellings or any(character.isalnum() for character in token):
            parts, quoting = list(_parts(token)), quoting or token.startswith("'")
            words += [Word(part, "" if index else " " + token.lstrip("'")) for index, part in enumerate(parts)]
            if len(parts) == 2 and (clitic := _CLITIC.fullmatch(token)):
                words[-2:] = [Word(parts[0], " " + clitic[1]), Word(parts[1], clitic[2])]
        elif words and words[-1].written.strip().lower() not in language().abbreviations:
            words[-1] = replace(words[-1], pause=max(words[-1].pause, Pause.STOP if token in ".!?" else Pause.COMMA))
    return words


def _with_signs_marked(text: str) -> str:
    """After dice notation, a dash is a minus, except among faces. A NUL marks each sign there for `_TOKEN`."""
    if not (dice := _DICE_NOTATION.search(text := _PERCENTILE.sub("d100", text))):
        return text
    text = text[: dice.start()] + _DASHED_FACES.sub(_faces_apart, text[dice.start() :])
    return text[: dice.end()] + _SIGN.sub(lambda sign: f" \0{sign[1] or '-'} ", text[dice.end() :])


def _faces_apart(found: re.Match[str]) -> str:
    """Take the dashes out of "I got 6-4-1", but not out of the sum "plus 3-1"."""
    before = found[1].strip().lower()
    is_sum = before[-1] in "+-*/" or before in language().operators
    return found[0] if is_sum else found[1] + " ".join(_RUN.findall(found[2]))


def _parts(token: str) -> Iterator[str]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", token.casefold()) if not unicodedata.combining(c))
    for word in language().spellings.get(plain, plain).split():
        if "." in word:
            yield word  # "2.5" must not pass for 2 and 5
        elif word not in ("can't", "won't") and (clitic := _CLITIC.fullmatch(word)):
            yield from _RUN.findall(clitic[1].replace("'", ""))
            yield clitic[2]
        else:
            yield from _RUN.findall(word.replace("'", ""))


def _join_numbers(words: list[Word]) -> list[Word]:
    """Write numbers as digits: "twenty five" is 25, but "six four" stays 6 and 4."""
    joined: list[Word] = []
    before: int | None = None
    for word in words:
        value = language().numbers.get(word.text)
        if value is None:
            joined.append(word)
        elif before is not None and (whole := _compound(before, value)):
            joined[-1] = Word(str(value := whole), joined[-1].written + word.written, word.pause)
        else:
            joined.append(replace(word, text=str(value)))
        before = None if word.pause else value
    return joined


def _compound(before: int, value: int) -> int | None:
    if value >= 100 and before < value:
        return before * value
    after_tens = before % 100 >= 20 and before % 10 == 0 and value < 10
    after_hundreds = before >= 100 and before % 100 == 0 and value < 100
    return before + value if value and (after_tens or after_hundreds) else None
