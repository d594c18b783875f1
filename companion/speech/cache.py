"""The sound of the companion's own sentences, kept on disk so that they need no synthesis."""

import contextlib
import functools
import hashlib
import re
import shutil
import zlib
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

from companion import folders
from companion.catalogue.replies import entries
from companion.shared_types.events import Event

MOST_BYTES = 40_000_000  # a quarter of an hour
_LEFT_FOR_SAVES = 200_000_000


def own_sentences(
    sentences: Iterable[str], events: Iterable[Event], game: str, bench: Collection[str]
) -> frozenset[str]:
    """Return the sentences that share no word with any text that a player could have supplied."""
    texts = [text for text in _texts(list(events)) if text not in bench and text not in _keys(game)]
    theirs = _words(" ".join(texts))
    return frozenset(sentence for sentence in sentences if theirs.isdisjoint(_words(sentence)))


@functools.cache
def _keys(game: str) -> frozenset[str]:
    """A fact that is one of these only picks a reply."""
    return frozenset(kind.rpartition(".")[2] for kind in entries(game))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.upper().casefold()))


def _texts(fact: Any) -> Iterator[str]:
    match fact:
        case str():
            yield fact
        case Event(facts=facts) | {"facts": facts}:
            yield from _texts(list(facts.values()))
        case list() | tuple():
            for each in fact:
                yield from _texts(each)


class SpeechCache:
    """Only a help: whatever can't be read or written is synthesised instead."""

    def __init__(self) -> None:
        self._folder = folders.data() / "sentences"

    def take(self, key: object) -> bytes | None:
        with contextlib.suppress(OSError):
            content = self._path(key).read_bytes()
            if content[4:] and content[:4] == _checksum(content[4:]):  # a power cut can leave any part of a file
                with contextlib.suppress(OSError):
                    self._path(key).touch()
                return content[4:]
        return None

    def put(self, key: object, sound: bytes) -> None:
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            if shutil.disk_usage(self._folder).free > _LEFT_FOR_SAVES:
                self._path(key).write_bytes(_checksum(sound) + sound)
                self._drop_the_stalest()

    def clear(self) -> None:
        for path in self._folder.glob("*.pcm"):
            path.unlink(missing_ok=True)

    def _drop_the_stalest(self) -> None:
        files, size = {path: path.stat() for path in self._folder.glob("*.pcm")}, 0
        for path in sorted(files, key=lambda path: -files[path].st_mtime_ns):
            if (size := size + files[path].st_size) > MOST_BYTES:
                path.unlink()

    def _path(self, key: object) -> Path:
        return self._folder / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:32]}.pcm"


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)
