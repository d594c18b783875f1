"""Word events for speaking aloud, from the replies folders."""

import functools
import random
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from companion.seams.events import Event
from companion.speech.wording import fill
from companion.yaml_files import INTENTS, read_folder

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bMr\.)(?<!\bMrs\.)(?<!\bDr\.)\s+")


@dataclass(frozen=True)
class Entry:
    """In YAML: a template, a list of variants, or a mapping with `say` and perhaps `short` and `sound`."""

    say: tuple[str, ...]
    short: tuple[str, ...] = ()
    sound: str = ""


class Phrasebook:
    def __init__(self, game: str, chance: random.Random | None = None, *, brief: bool = False) -> None:
        """With no `chance`, every event gets its first wording."""
        self._entries, self._chance, self._brief = entries(game), chance, brief

    def sentences(self, events: Iterable[Event]) -> tuple[str, ...]:
        texts = (" ".join(self.word(event).split()) for event in events)
        return tuple(part[0].upper() + part[1:] for text in texts for part in _SENTENCE_END.split(text) if part)

    def sounds(self, events: Iterable[Event]) -> tuple[str, ...]:
        """One rattle however many dice were thrown, and one result however many were decided."""
        names = [
            fill(self._entry(event.kind).sound, {k: str(v) for k, v in event.facts.items()}, self.word)
            for event in events
        ]
        others = [name for name in names if name not in ("", "rattle")]
        return (*["rattle"] * ("rattle" in names), *others[-1:])

    def word(self, event: Event) -> str:
        entry = self._entry(event.kind)
        variants = (self._brief and entry.short) or entry.say
        return fill(self._chance.choice(variants) if self._chance else variants[0], event.facts, self.word)

    def _entry(self, kind: str) -> Entry:
        return self._entries.get(kind) or self._entries[kind.partition(".")[0] + ".other"]


@functools.cache
def entries(game: str) -> Mapping[str, Entry]:
    """A game's entries replace the common ones of the same name, and add to their tables."""
    documents = [*read_folder(INTENTS / "common" / "replies"), *read_folder(INTENTS / game / "replies")]
    return dict(entry for document in documents for entry in _flatten(document))


def _flatten(table: Mapping[Any, Any], prefix: str = "") -> Iterator[tuple[str, Entry]]:
    for key, value in table.items():
        kind = prefix + str(key).lower()
        if not isinstance(value, dict):
            yield kind, Entry(_variants(value))
        elif "say" in value:
            yield kind, Entry(_variants(value["say"]), _variants(value.get("short", [])), value.get("sound", ""))
        else:
            yield from _flatten(value, kind + ".")


def _variants(value: str | list[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)
