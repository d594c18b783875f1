"""Moonshine's vocabulary, looked up by letters alone, so that capitals and spaces are the model's own choice."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy

from companion.errors import CompanionError

START, END = 1, 2

_BYTE = re.compile(rb"<0x([0-9A-F]{2})>")
_SPECIAL = re.compile(rb"<(unk|/?s|<ST_\d+>)>")
_MARKS = (" ", ",", ".", "!", "?", "-", "'", "’", "...", ":", ";", '"', ' "', " -", '."', ',"', '?"', '!"')  # noqa: RUF001


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.lower())))


class Tokens:
    def __init__(self, path: Path) -> None:
        try:
            self._bytes = list(_entries(path.read_bytes()))
        except (OSError, IndexError) as error:
            raise CompanionError(f"{path} is missing or damaged; copy it again, or leave out --model") from error
        self.texts = [entry.decode(errors="replace") for entry in self._bytes]
        self.ids = {text: token for token, text in enumerate(self.texts)}
        if not all(mark in self.ids for mark in " ,."):
            raise CompanionError(f"{path} is not Moonshine's tokenizer; copy it again, or leave out --model")
        self.marks = numpy.array([self.ids[mark] for mark in _MARKS if mark in self.ids])
        spelled = defaultdict(list)
        for text, token in self.ids.items():
            if (plain := letters(text)) and plain.isascii() and (text.isascii() or len(plain) > 1 or text == "é"):
                spelled[plain].append(token)
        self.spelled = dict(spelled)
        self.prefixes = {plain[:end] for plain in spelled for end in range(1, len(plain))}

    def text(self, tokens: Iterable[int]) -> str:
        return b"".join(self._bytes[token] for token in tokens).decode(errors="ignore").strip()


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
