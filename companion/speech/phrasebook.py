"""Word events for speaking aloud, from the replies folders."""

import random
import re
from collections.abc import Iterable

from companion.catalogue.replies import ReplyEntry, entries
from companion.shared_types.events import Event
from companion.speech.reply import Cue
from companion.speech.wording import fill

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bMr\.)(?<!\bMrs\.)(?<!\bDr\.)\s+")
_FINISHED = re.compile(r"[.!?]\W*$")


class Phrasebook:
    def __init__(self, game: str, chance: random.Random | None = None, *, brief: bool = False) -> None:
        """With no `chance`, every event gets its first wording."""
        self._entries, self._chance, self._brief = entries(game), chance, brief

    def sentences(self, events: Iterable[Event]) -> tuple[str, ...]:
        return self.script(events)[0]

    def script(self, events: Iterable[Event]) -> tuple[tuple[str, ...], tuple[Cue, ...]]:
        """Return the sentences, and the sound effects and characters' voices that go with them."""
        sentences: list[str] = []
        cues: list[Cue] = []
        for event in events:
            if event.kind == "sound_effect":
                cues.append(Cue(len(sentences), sound_effect=event.facts["name"]))
            for sentence in filter(None, _SENTENCE_END.split(" ".join(self.word(event).split()))):
                goes_on = cues and sentences and not _FINISHED.search(sentences[-1])  # "Go away," says the troll.
                if event.kind == "character_says":
                    cues.append(Cue(len(sentences), voice=event.facts["voice"]))
                sentences.append(sentence if goes_on else sentence[0].upper() + sentence[1:])
        return tuple(sentences), tuple(cues)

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
