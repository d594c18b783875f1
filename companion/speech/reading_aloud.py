"""Spell out what is written short, and leave out what is only for the eye. The words are in aloud.yaml."""

import functools
import re
import unicodedata
from collections.abc import Iterable

import msgspec
from unicode_rbnf import FormatPurpose, RbnfEngine

from companion.yaml_files import INTENTS, read_yaml

_Noun = tuple[str, str]
_UNSPOKEN = re.compile(r"[*_~`^|\\/<>{}\[\]#•·]+")
_PICTURES = ("So", "Sk", "Me", "Co", "Cs", "Cn")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff\U000e0020-\U000e007f]")
_SMALL_FRACTION = re.compile("[¼-¾⅐-⅞]")
_FRACTION = re.compile(r"(?<![\w/.])(?:(\d{1,3}) )?(\d{1,3})[/\u2044](\d{1,3})(?![\w/]|\.\d)")
_NUMERAL = re.compile(r"\b(?:(\w+) )?([A-Z]\w*) (?=[IVX])(X{0,3}(?:IX|IV|V?I{0,3}))\b(?!-|'[^s])")
_ONES = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_NUMERALS = ["X" * tens + ones for tens in range(4) for ones in _ONES]
_INITIAL = re.compile(r"\b([A-HJ-Z])\.(?= ?[A-Z]\.)|(?<=\b[A-Z]\.)( ?[A-Z])\.(?= ?[A-Z])")
_NUMBER = r"\d+(?:[,.]\d+)*"
_LARGEST_PART = 16


class _Fractions(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    parts: dict[int, _Noun]
    other: _Noun
    one: str
    mixed: str
    score: str


class _Habits(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    titles: dict[str, str]
    suffixes: dict[str, str]
    goes_on: dict[str, str]
    may_end: dict[str, str]
    units: dict[str, _Noun]
    money: dict[str, _Noun]
    counted: frozenset[str]
    royal: frozenset[str]
    rank: str
    fractions: _Fractions
    signs: dict[str, str]


def as_read(text: str) -> str:
    text = _INVISIBLE.sub("", text)
    text = "".join(" " if unicodedata.category(c) in _PICTURES and c != "°" else c for c in text)
    for sign, reading in _habits().signs.items():
        text = re.sub(sign, reading, text)
    text = _SMALL_FRACTION.sub(lambda small: " " + unicodedata.normalize("NFKC", small[0]), text)
    text = _FRACTION.sub(_fraction, " ".join(_amounts(text).split()))
    text = " ".join(_UNSPOKEN.sub(" ", text).split())
    text = _NUMERAL.sub(_numeral, _INITIAL.sub(r"\1\2 ", _abbreviations(text)))
    return re.sub(r" (?=[,.!?:;]|'s\b)", "", " ".join(text.split()))


def _abbreviations(text: str) -> str:
    habits = _habits()

    def title_or_suffix(found: re.Match[str]) -> str:
        short, before, after = found[1].lower(), text[: found.start()], text[found.end() :]
        # A sentence's first word has a capital anyway, so it is no sign of a street.
        after_name = re.search(r"[\w,] [A-Z]\w*,? $" if short in habits.titles else r"\b[A-Z]\w*,? $", before)
        name_follows = re.match(r" ?[A-Z]", after)
        if short in habits.suffixes and after_name and not (name_follows and short == "dr"):
            return habits.suffixes[short] + ("." if found[2] and (name_follows or not after) else "")
        if short in habits.titles and (name_follows or (found[2] and short in habits.suffixes)):
            return habits.titles[short] + (" " if after else ".")
        return found[0]

    shorts = _any_of(short.capitalize() for short in (*habits.titles, *habits.suffixes))
    text = re.sub(rf"\b({shorts})\b(\.?)", title_or_suffix, text)
    text = re.sub(rf"(?i)\b({_any_of(habits.goes_on)})\b\.?", lambda found: habits.goes_on[found[1].lower()], text)
    ending = rf"(?<![^\W\d])({_any_of(habits.may_end)})\b(?:\.(?! [A-Z]|$))?"
    return re.sub(ending, lambda found: " " + habits.may_end[found[1]], text)


def _amounts(text: str) -> str:
    def counted(number: str, noun: _Noun) -> str:
        return f"{number} {noun[number != '1']}"

    units, money = _habits().units, _habits().money
    text = re.sub(rf"({_any_of(money)})({_NUMBER})", lambda found: counted(found[2], money[found[1]]), text)
    measure = rf"(?<![\w,.])({_NUMBER}) ?({_any_of(units)})(?![\w'])(?:\.(?= [a-z]))?"
    return re.sub(measure, lambda found: counted(found[1], units[found[2]]), text)


def _fraction(found: re.Match[str]) -> str:
    words, whole, top, bottom = _habits().fractions, found[1], int(found[2]), int(found[3])
    if not 0 < top < bottom <= _LARGEST_PART:
        return f"{whole or ''} {words.score.format(got=top, most=bottom)}"
    part = words.parts.get(bottom, words.other)[top > 1].format(ordinal=_ordinal(bottom))
    fraction = f"{words.one if top == 1 and part[0] != 'e' else top} {part}"
    return words.mixed.format(whole=whole, fraction=fraction) if whole else fraction


def _numeral(found: re.Match[str]) -> str:
    habits, (before, name, numeral) = _habits(), found.groups("")
    if not numeral:
        return found[0]
    lead, number = found[0].removesuffix(numeral), _NUMERALS.index(numeral)
    if name.lower() in habits.counted:
        return f"{lead}{number}"
    goes_on = numeral == "I" and re.match(r" [a-z]", found.string[found.end() :])  # "Tell George I said so."
    titled = before.lower() in habits.royal
    if len(numeral) > 1 or titled or (name.lower() in habits.royal and not goes_on):
        return lead + habits.rank.format(ordinal=_ordinal(number))
    return found[0]


@functools.cache
def _ordinal(number: int) -> str:
    numbers = RbnfEngine.for_language("en").format_number(number, FormatPurpose.ORDINAL)
    return str(numbers.text)


def _any_of(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))


@functools.cache
def _habits() -> _Habits:
    return msgspec.convert(read_yaml(INTENTS / "common" / "aloud.yaml"), _Habits, strict=False)
