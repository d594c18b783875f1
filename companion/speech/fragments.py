"""Cut a reply into the fragments that a voice says, and remembers, one at a time."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from companion.speech.reading_aloud import as_read
from companion.speech.reply import Reply

_BREAK = re.compile(r"(?<=[.!?:;])\s+")
_SHORT_WORD = re.compile(r"(?:\b[A-Z][a-z]{0,3}|\.[a-z]|\b(?:vs|etc|approx))\.$")
_LONGEST = 200  # characters; a voice's memory grows with the length


class Fragment(NamedTuple):
    text: str
    pace: float = 1.0
    cache: bool = False
    """No word of it is a player's, so its sound may be kept on disk."""

    @property
    def pause(self) -> float:
        """After it, in seconds, on top of the little that a voice leaves itself."""
        return (0.2 if self.text.rstrip("\"'").endswith((".", "!", "?")) else 0.05) / self.pace


def fragments(reply: Reply) -> Iterator[Fragment]:
    for passage in _passages(reply.sentences):
        written = " ".join(passage)
        spoken = _pronounce(written, reply.pronunciations)
        cache = spoken == written and reply.cache.issuperset(passage)
        for clause in _BREAK.split(as_read(spoken)):
            pieces = (piece for piece in textwrap.wrap(clause, _LONGEST) if re.search(r"[^\W_]", piece))
            yield from (Fragment(piece, reply.pace, cache) for piece in pieces)


def _passages(sentences: tuple[str, ...]) -> list[list[str]]:
    """What looks like a sentence may only have stopped at "St." or "e.g.", which takes the next to tell."""
    passages: list[list[str]] = []
    for sentence in sentences:
        if passages and _SHORT_WORD.search(passages[-1][-1]):
            passages[-1].append(sentence)
        else:
            passages.append([sentence])
    return passages


def _pronounce(sentence: str, pronunciations: Mapping[str, str]) -> str:
    spoken = {name.lower(): sound for name, sound in pronunciations.items() if name}
    if not spoken:
        return sentence
    names = "|".join(map(re.escape, sorted(spoken, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda name: spoken.get(name[0].lower(), name[0]), sentence, flags=re.I)
