"""The words that give away what kind of answer something is, from intents/story/cues.yaml."""

import functools
import re

import msgspec

from companion.yaml_files import INTENTS, read_yaml


class Cue:
    """Regular expressions, any of which may match whole words of a plain transcript."""

    def __init__(self, patterns: list[str]) -> None:
        self._source = rf"(?<![\w'])(?:{'|'.join(patterns)})(?![\w'])"

    @functools.cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(self._source)

    def search(self, text: str) -> re.Match[str] | None:
        return self._pattern.search(text)

    def count(self, text: str) -> int:
        return sum(1 for _ in self._pattern.finditer(text))

    def after(self, text: str) -> str | None:
        """The rest of a text that starts with the cue."""
        found = self._pattern.match(text)
        return text[found.end() :].strip() if found else None

    def without(self, text: str) -> str:
        return " ".join(self._pattern.sub("", text).split())


class Signs(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    strong: Cue
    weak: Cue


class Cues(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each field is explained in the file."""

    spellings: dict[str, str]
    fillers: Cue
    tags: Cue
    grown_ups: Cue
    doers: Cue
    companions: Cue
    intending: Cue
    manner: Cue
    verbs: frozenset[str]
    not_deeds: Cue
    being: Cue
    approaches: dict[str, Signs]
    vague: frozenset[str]
    hurt: Cue
    fright: Cue
    scary: Cue
    enough: Cue
    sleepy: Cue
    better: Cue
    stray: Cue
    stuck: Cue
    agreeing: Cue
    real_life: Cue
    to_a_child: Cue
    remarks: Cue
    question: Cue
    topics: dict[str, Cue]
    described: Cue
    positions: dict[int, Cue]
    naming: Cue
    boasting: Cue
    several: Cue
    nameless: Cue
    wishes: Cue
    story_kinds: dict[str, Cue]
    not_wishes: Cue
    wishes_meant: dict[str, str]
    wish_tails: Cue
    dice: Cue
    rolls: frozenset[str]
    deeds: frozenset[str]
    over_ideas: frozenset[str]


@functools.cache
def cues() -> Cues:
    return msgspec.convert(read_yaml(INTENTS / "story" / "cues.yaml"), Cues, dec_hook=lambda _, patterns: Cue(patterns))
