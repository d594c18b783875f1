"""The contents of aloud.yaml, which explains each field."""

import functools
import re
from collections.abc import Iterable

import msgspec

from companion.yaml_files import INTENTS, read_yaml

Noun = tuple[str, str]
"""For one, and for more."""


class _Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A mapping in which a misspelt key is an error."""


class _Prices(_Section, frozen=True):
    both: str
    articles: list[str]
    scales: dict[str, str]


class _Times(_Section, frozen=True):
    minutes: str
    few_minutes: str
    on_the_hour: str
    on_the_hour_of_24: str
    halves: dict[str, str]


class _Dates(_Section, frozen=True):
    months: list[str]
    short_months: dict[str, str]
    day_first: str
    month_first: str
    before_year: list[str]
    plurals: dict[str, str]
    ordinal_ending: str
    before_day: str
    after_day: str
    not_after_day: str


class _Fractions(_Section, frozen=True):
    parts: dict[int, Noun]
    other: Noun
    one: str
    mixed: str
    score: str


class ReadingRules(_Section, frozen=True):
    """How a parent reads out what is written short."""

    titles: dict[str, str]
    suffixes: dict[str, str]
    goes_on: dict[str, str]
    may_end: dict[str, str]
    units: dict[str, Noun]
    money: dict[str, tuple[Noun, Noun | None]]
    up_to: str
    prices: _Prices
    times: _Times
    dates: _Dates
    counted: frozenset[str]
    royal: frozenset[str]
    rank: str
    fractions: _Fractions
    signs: dict[str, str]


@functools.cache
def reading_rules() -> ReadingRules:
    return msgspec.convert(read_yaml(INTENTS / "common" / "aloud.yaml"), ReadingRules, strict=False)


def any_of(texts: Iterable[str]) -> str:
    """A regular expression for one of these, which tries the longest first."""
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))
