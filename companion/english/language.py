"""The small words of English that shape a sentence, from intents/common/language.yaml."""

import functools

import msgspec

from companion.yaml_files import INTENTS, read_yaml


class Language(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each field is explained in the file."""

    numbers: dict[str, int]
    spellings: dict[str, str]
    contractions: dict[str, str]
    abbreviations: frozenset[str]
    sounds_like: dict[str, list[str]]
    hesitations: frozenset[str]
    openers: list[str]
    closers: list[str]
    lead_ins: list[str]
    grown_ups: list[str]
    carrying_on: frozenset[str]
    joiners: list[str]
    repairs: list[str]
    retractions: list[str]
    unreal: list[str]
    unreal_openings: list[str]
    negations: list[str]
    quoting: list[str]
    articles: frozenset[str]
    small_words: frozenset[str]
    not_names: frozenset[str]


@functools.cache
def language() -> Language:
    return msgspec.convert(read_yaml(INTENTS / "common" / "language.yaml"), Language)
