"""Moonshine's vocabulary, looked up by letters alone, so that capitals and spaces are the model's own choice."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy

from companion.english.sounds import letters
from companion.errors import CompanionError

START, END = 1, 2

_BYTE = re.compile(rb"<0x([0-9A-F]{2})>")
_SPECIAL = re.compile(rb"<(unk|/?s|<ST_\d+>)>")
_MARKS = (" ", ",", ".", "!", "?", "-", "'", "’", "...", ":", ";", '"', ' "', " -", '."', ',"', '?"', '!"')  # noqa: RUF001


class Tokens:
    def __init__(self, path: Path) -> None:
        try:
            entries = list(_entries(path.read_bytes()))
        except (OSError, IndexError) as error:
            raise CompanionError(f"{path} is missing or damaged; copy it again, or leave out --model") from error
        self.texts = [entry.decode(errors="replace") for entry in entries]
        self._raw = {token: entry for token, entry in enumerate(entries) if not entry.isascii()}
        self.ids = {text: token for token, text in enumerate(self.texts)}
        if not all(mark in self.ids for mark in " ,."):
            raise CompanionError(f"{path} is not Moonshine's tokenizer; copy it again, or leave out --model")
        self.marks = {self.ids[mark] for mark in _MARKS if mark in self.ids}
        self.strays = [self.ids[ending] for ending in ("s", "ed", "ing") if ending in self.ids]
        spelled = defaultdict(list)
        for text, token in self.ids.items():
            if (plain := letters(text)) and plain.isascii() and (text.isascii() or len(plain) > 1 or text == "é"):
                spelled[plain].append(token)
        self.spelled = {plain: tuple(tokens) for plain, tokens in spelled.items()}
        self.prefixes = {plain[:end] for plain in spelled for end in range(1, len(plain)) if plain[:end] not in spelled}
        self.lengths = numpy.array([4 if text.isdigit() else len(letters(text)) for text in self.texts], numpy.float32)
        """About how many letters' worth of sound each token stands for."""
        self.glued = numpy.array([text[:1].isalpha() for text in self.texts])
        """Whether a token runs on from the one before."""

    def may_follow(self, last: int, token: int) -> bool:
        """Two pieces that make a token are never written apart, so this rules out spelling letter by letter."""
        return last == START or self.texts[last] + self.texts[token] not in self.ids

    def kind(self, token: int) -> str:
        """Tokens of one kind lead the model on in the same way."""
        text = self.texts[token]
        return "." if text in ".!?" else text.strip().lower()

    def text(self, tokens: Iterable[int]) -> str:
        return (
            b"".join(self._raw.get(each) or self.texts[each].encode() for each in tokens)
            .decode(errors="ignore")
            .strip()
        )


def _entries(content: bytes) -> Iterator[bytes]:
    """Each has its length before it, in two bytes from 128 on."""
    at = 0
    while at < len(content):
        length, at = content[at], at + 1
        if length >= 128:
            length, at = content[at] * 128 + length - 128, at + 1
        entry, at = content[at : at + length], at + length
        if byte := _BYTE.fullmatch(entry):
            entry = bytes([int(byte[1], 16)])
        yield b"" if _SPECIAL.fullmatch(entry) else entry.replace("▁".encode(), b" ")
