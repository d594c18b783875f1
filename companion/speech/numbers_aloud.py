"""Spell out prices, measures, times, dates, ordinals and fractions. The words are in aloud.yaml."""

import functools
import re
import unicodedata

from unicode_rbnf import FormatPurpose, RbnfEngine

from companion.speech.reading_rules import Noun, any_of, reading_rules

_NUMBER = r"\d+(?:[,.]\d+)*"
_SMALL_FRACTION = re.compile("[¼-¾⅐-⅞]")
_FRACTION = re.compile(r"(?<![\w/.])(?:(\d{1,3}) )?(\d{1,3})[/\u2044](\d{1,3})(?![\w/]|\.\d)")
_LARGEST_PART = 16
_TIME = re.compile(
    r"(?<![\w:.])([01]?\d|2[0-4])(?::([0-5]\d)|\.([0-5]\d)(?= ?[ap]\.?m\b)|(?= ?[ap]\.?m\b))(?![:.]?\d)"
    r"(?: ?([ap])(?:m\b|\.m\b(?:\.(?! (?-i:[A-Z])|$))?)|( o'clock))?",
    re.IGNORECASE,
)
_TIME_RANGE = re.compile(r"(\d:\d\d|\d ?[ap]m|\d(?=.{1,5}:\d\d)) ?[-\u2013] ?(?=\d)")
_DAY, _YEAR = r"(?P<day>3[01]|[12]\d|0?[1-9])", r"(?P<year>1\d{3}|20\d\d)"
_MONTH = r"(?P<month>1[0-2]|0?[1-9])"
_DATES_IN_FIGURES = (
    rf"{_YEAR}([-/]){_MONTH}\2{_DAY}",
    rf"{_DAY}([-/.]){_MONTH}\2{_YEAR}",
    rf"{_MONTH}([-/.]){_DAY}\2{_YEAR}",
    rf"{_DAY}/{_MONTH}/(?P<year>\d\d)",
    rf"{_MONTH}/{_DAY}/(?P<year>\d\d)",
)


def with_dates(text: str) -> str:
    """A date in figures has its day first, unless that is impossible."""
    words = reading_rules().dates
    month = (
        rf"(?P<month>{any_of([*words.months, *words.short_months])})\b(?:(?<=\b\w{{3}})\.(?= \d)|(?<=Sept)\.(?= \d))?"
    )
    day, year = rf"{_DAY}(?:{words.ordinal_ending})?", rf"(?:,? {_YEAR})?"
    for pattern in (*_DATES_IN_FIGURES, rf"(?:{words.before_day})?{day}{words.after_day}{month}{year}"):
        text = re.sub(rf"(?<![\w/.-]){pattern}(?![\w/]|[-.]\d)", functools.partial(_date, words.day_first), text)
    month_first = rf"\b{month} (?:{words.before_day})?{day}{year}(?![\w/]|[,.:]\d|{words.not_after_day})"
    text = re.sub(month_first, functools.partial(_date, words.month_first), text)
    lone_year = rf"\b((?i:{any_of([*words.before_year, *words.months])}) ){_YEAR}(?!\w|[,.]\d|{words.not_after_day})"
    text = re.sub(lone_year, lambda found: found[1] + _year(found["year"]), text)
    return re.sub(r"(?<![\w,.])'?((?:1\d|20)?[1-9]0|1\d00|2000)'?s\b", lambda found: _decade(found[1]), text)


def with_times(text: str) -> str:
    text = _TIME_RANGE.sub(rf"\1 {reading_rules().up_to} ", text)
    return _TIME.sub(_time, text)


def with_prices(text: str) -> str:
    rules = reading_rules()
    sign, amount = any_of(rules.money), rf"(?:{_NUMBER}|\.\d\d)"
    text = re.sub(rf"(?<![\w,.])({_NUMBER}) ?({sign})(?! ?\d)", r"\2\1", text)
    text = re.sub(rf"({sign})({amount}) ?[-\u2013] ?(?:\1)?(?=\d)", rf"\1\2 {rules.up_to} \1", text)
    scale = rf"(?: ?(?P<scale>(?i:{any_of(rules.prices.scales)}))\b)?"
    price = rf"(?P<article>\b(?i:{any_of(rules.prices.articles)}) )?(?P<sign>{sign}) ?(?P<amount>{amount}){scale}"
    return re.sub(price, _price, text)


def with_measures(text: str) -> str:
    units = reading_rules().units
    text = _SMALL_FRACTION.sub(lambda small: " " + unicodedata.normalize("NFKC", small[0]), text)
    measure = rf"(?<![\w,.])({_NUMBER}) ?({any_of(units)})(?![\w'])(?:\.(?= [a-z]))?"
    text = re.sub(measure, lambda found: _counted(found[1], units[found[2]]), text)
    ordinals = rf"(?<![\w,.])(\d{{1,6}}|\d{{1,3}},\d{{3}})(?i:{reading_rules().dates.ordinal_ending})\b"
    text = re.sub(ordinals, lambda found: ordinal(int(found[1].replace(",", ""))), text)
    return _FRACTION.sub(_fraction, " ".join(text.split()))


def ordinal(number: int) -> str:
    return str(_numbers().format_number(number, FormatPurpose.ORDINAL).text)


def _date(template: str, found: re.Match[str]) -> str:
    words, month, year = reading_rules().dates, found["month"], found["year"]
    name = words.months[int(month) - 1] if month.isdigit() else words.short_months.get(month, month)
    return template.format(day=ordinal(int(found["day"])), month=name) + (f", {_year(year)}" if year else "")


def _year(figures: str) -> str:
    return str(_numbers().format_number(int(figures), FormatPurpose.YEAR).text)


def _decade(figures: str) -> str:
    year, plurals = _year(figures), reading_rules().dates.plurals
    return next(year.removesuffix(end) + plural for end, plural in plurals.items() if year.endswith(end))


def _time(found: re.Match[str]) -> str:
    words, hour, minute = reading_rules().times, int(found[1]), int(found[2] or found[3] or 0)
    half = f" {words.halves[found[4].lower()]}" if found[4] else ""
    if minute:
        return (words.few_minutes if minute < 10 else words.minutes).format(hour=hour, minute=minute) + half
    if half:
        return f"{hour}{half}"
    return (words.on_the_hour if found[5] or 0 < hour <= 12 else words.on_the_hour_of_24).format(hour=hour)


def _price(found: re.Match[str]) -> str:
    rules, article, amount = reading_rules(), found["article"] or "", found["amount"]
    words, (unit, small_unit) = rules.prices, rules.money[found["sign"]]
    if article:  # "a 5 dollar note"
        unit, small_unit = (unit[0], unit[0]), small_unit and (small_unit[0], small_unit[0])
    if found["scale"]:
        return f"{article}{amount} {words.scales[found['scale'].lower()]} {unit[1]}"
    split = re.fullmatch(r"([\d,.]*)[.,](\d\d?)", amount)
    if not split or not small_unit:
        return article + _counted(amount, unit)
    whole, small = split[1].lstrip("0"), split[2].ljust(2, "0").lstrip("0")
    if whole and small:
        return article + words.both.format(whole=_counted(whole, unit), small=_counted(small, small_unit))
    return article + (_counted(small, small_unit) if small else _counted(whole or "0", unit))


def _counted(number: str, noun: Noun) -> str:
    return f"{number} {noun[number != '1']}"


def _fraction(found: re.Match[str]) -> str:
    words, whole, top, bottom = reading_rules().fractions, found[1], int(found[2]), int(found[3])
    if not 0 < top < bottom <= _LARGEST_PART:
        return f"{whole or ''} {words.score.format(got=top, most=bottom)}"
    part = words.parts.get(bottom, words.other)[top > 1].format(ordinal=ordinal(bottom))
    fraction = f"{words.one if top == 1 and part[0] != 'e' else top} {part}"
    return words.mixed.format(whole=whole, fraction=fraction) if whole else fraction


@functools.cache
def _numbers() -> RbnfEngine:
    return RbnfEngine.for_language("en")
