"""Spell out what is written short, and leave out what is only for the eye. The words are in aloud.yaml."""

import re
import unicodedata

from companion.speech.noises import with_plain_spellings
from companion.speech.numbers_aloud import ordinal, with_dates, with_measures, with_prices, with_times
from companion.speech.reading_rules import any_of, reading_rules

_UNSPOKEN = re.compile(r"[*_~`^|\\/<>{}\[\]#•·]+")
_PICTURES = ("So", "Sk", "Me", "Co", "Cs", "Cn")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff\U000e0020-\U000e007f]")
_NUMERAL = re.compile(r"\b(?:(\w+) )?([A-Z]\w*) (?=[IVX])(X{0,3}(?:IX|IV|V?I{0,3}))\b(?!-|'[^s])")
_ONES = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_NUMERALS = ["X" * tens + ones for tens in range(4) for ones in _ONES]
_INITIAL = re.compile(r"\b([A-HJ-Z])\.(?= ?[A-Z]\.)|(?<=\b[A-Z]\.)( ?[A-Z])\.(?= ?[A-Z])")


def as_read(text: str) -> str:
    text = _INVISIBLE.sub("", text)
    text = "".join(" " if unicodedata.category(c) in _PICTURES and c != "°" else c for c in text)
    text = with_prices(with_times(with_dates(text)))
    for sign, reading in reading_rules().signs.items():
        text = re.sub(sign, reading, text)
    text = " ".join(_UNSPOKEN.sub(" ", with_measures(text)).split())
    text = _NUMERAL.sub(_numeral, _INITIAL.sub(r"\1\2 ", _abbreviations(text)))
    return re.sub(r" (?=[,.!?:;]|'s\b)", "", " ".join(with_plain_spellings(text).split()))


def _abbreviations(text: str) -> str:
    rules = reading_rules()

    def title_or_suffix(found: re.Match[str]) -> str:
        short, before, after = found[1].lower(), text[: found.start()], text[found.end() :]
        # A sentence's first word has a capital anyway, so it is no sign of a street.
        after_name = re.search(r"[\w,] [A-Z]\w*,? $" if short in rules.titles else r"\b[A-Z]\w*,? $", before)
        name_follows = re.match(r" ?[A-Z]", after)
        if short in rules.suffixes and after_name and not (name_follows and short == "dr"):
            return rules.suffixes[short] + ("." if found[2] and (name_follows or not after) else "")
        if short in rules.titles and (name_follows or (found[2] and short in rules.suffixes)):
            return rules.titles[short] + (" " if after else ".")
        return found[0]

    shorts = any_of(short.capitalize() for short in (*rules.titles, *rules.suffixes))
    text = re.sub(rf"\b({shorts})\b(\.?)", title_or_suffix, text)
    text = re.sub(rf"(?i)\b({any_of(rules.goes_on)})\b\.?", lambda found: rules.goes_on[found[1].lower()], text)
    ending = rf"(?<![^\W\d])({any_of(rules.may_end)})\b(?:\.(?! [A-Z]|$))?"
    return re.sub(ending, lambda found: " " + rules.may_end[found[1]], text)


def _numeral(found: re.Match[str]) -> str:
    rules, (before, name, numeral) = reading_rules(), found.groups("")
    if not numeral:
        return found[0]
    lead, number = found[0].removesuffix(numeral), _NUMERALS.index(numeral)
    if name.lower() in rules.counted:
        return f"{lead}{number}"
    goes_on = numeral == "I" and re.match(r" [a-z]", found.string[found.end() :])  # "Tell George I said so."
    titled = before.lower() in rules.royal
    if len(numeral) > 1 or titled or (name.lower() in rules.royal and not goes_on):
        return lead + rules.rank.format(ordinal=ordinal(number))
    return found[0]
