"""The small words of English that shape a sentence, from intents/common/language.yaml."""

import functools

import msgspec

from companion.shared_types.moves import Pronoun
from companion.yaml_files import INTENTS, read_yaml


class StandIn(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The words that come to one pronoun or group, and how it is said back."""

    said: str
    words: frozenset[str]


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
    given_names: frozenset[str]
    verb_names: frozenset[str]
    soft_closers: list[str]
    dangling: frozenset[str]
    pronouns: dict[str, Pronoun]
    possessives: dict[str, Pronoun]
    determiners: frozenset[str]
    subjects: frozenset[str]
    own_names: list[str]
    slot_words: dict[str, str]
    ordinals: dict[str, int]
    restatements: list[str]
    groans: list[str]
    mishearings: list[str]
    using: frozenset[str]
    denials: list[str]
    additions: list[str]
    dice_words: frozenset[str]
    stand_ins: dict[str, StandIn]
    amounts: dict[str, str]
    positions: dict[str, frozenset[str]]
    vague: frozenset[str]
    deeds: frozenset[str]
    qualifiers: frozenset[str]
    operators: frozenset[str]


@functools.cache
def language() -> Language:
    return msgspec.convert(read_yaml(INTENTS / "common" / "language.yaml"), Language)
