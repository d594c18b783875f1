"""Cut a reply into the fragments that a voice says, and remembers, one at a time."""

import re
import textwrap
from collections.abc import Iterator, Mapping

from companion.speech.reply import Reply

_BREAK = re.compile(r"(?<=[.!?:;])(?<!\bMr\.)(?<!\bMrs\.)(?<!\bMs\.)(?<!\bDr\.)\s+")
_LONGEST = 200  # characters; a voice's memory grows with the length


def fragments(reply: Reply) -> Iterator[str]:
    for sentence in reply.sentences:
        for clause in _BREAK.split(_pronounce(sentence, reply.pronunciations)):
            yield from (piece for piece in textwrap.wrap(clause, _LONGEST) if re.search(r"[^\W_]", piece))


def pause_after(fragment: str) -> float:
    """In seconds, on top of the little that a voice leaves itself."""
    return 0.2 if fragment.rstrip("\"'").endswith((".", "!", "?")) else 0.05


def _pronounce(sentence: str, pronunciations: Mapping[str, str]) -> str:
    spoken = {name.lower(): sound for name, sound in pronunciations.items() if name}
    if not spoken:
        return sentence
    names = "|".join(map(re.escape, sorted(spoken, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda name: spoken.get(name[0].lower(), name[0]), sentence, flags=re.I)
