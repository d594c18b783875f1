"""Word events for speaking aloud, from the replies folders."""

import random
import re
from collections.abc import Iterable

from companion.catalogue.replies import ReplyEntry, entries
from companion.shared_types.events import Event
from companion.speech.wording import fill

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bMr\.)(?<!\bMrs\.)(?<!\bDr\.)\s+")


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
        last = tuple(name for name in names if name not in ("", "rattle"))[-1:]
        return ("rattle", *last) if "rattle" in names else last

    def word(self, event: Event) -> str:
        entry = self._entry(event.kind)
        variants = (self._brief and entry.short) or entry.say
        return fill(self._chance.choice(variants) if self._chance else variants[0], event.facts, self.word)

    def _entry(self, kind: str) -> ReplyEntry:
        return self._entries.get(kind) or self._entries[kind.partition(".")[0] + ".other"]
