"""Parse the corpus's marked-up lines. corpus/README.md gives their format."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from companion.understanding.reader.spans import Tags

CORPUS = Path(__file__).with_name("corpus")

_LEAST_USES = 3
"""A slot that a label has less often is taken for a slip of its writer's."""
_LINE = re.compile(r"([^][{}]|\{[\w.]+ ([^][{}]|\[\w+ [^][{}]+\])+\})+")
_MOVE = re.compile(r"\{([\w.]+) ([^}]*)\}|([^{]+)")
_VALUE = re.compile(r"\[(\w+) ([^]]*)\]|([^[]+)")


@dataclass(frozen=True)
class Piece:
    """A run of text with one label and one slot, either of which may be empty."""

    text: str
    label: str = ""
    slot: str = ""
    begins_move: bool = False


@dataclass(frozen=True)
class Line:
    pieces: tuple[Piece, ...]
    moment: frozenset[str] = frozenset()
    """The words of its heading."""

    @property
    def labels(self) -> set[str]:
        return {piece.label for piece in self.pieces if piece.label}

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


def parse(text: str, moment: frozenset[str] = frozenset()) -> Line:
    if not _LINE.fullmatch(text):
        raise ValueError("a brace or a bracket is out of place")
    pieces = []
    for label, inside, outside in _MOVE.findall(text):
        for index, (slot, value, between) in enumerate(_VALUE.findall(inside or outside)):
            pieces.append(Piece(value or between, label, slot, begins_move=bool(label) and index == 0))
    return Line(tuple(pieces), moment)


def read_lines(path: Path) -> Iterator[Line]:
    moment = frozenset[str]()
    for number, text in enumerate(map(str.strip, path.read_text(encoding="utf-8-sig").splitlines()), 1):
        if text.startswith("=="):
            moment = frozenset(text[2:].lower().split()) - {"any", "after"}
        elif text and not text.startswith("#"):
            try:
                yield parse(text, moment)
            except ValueError as error:
                raise SystemExit(f"{path}:{number}: {error}") from None


def read_corpus() -> list[Line]:
    return list(dict.fromkeys(line for path in sorted(CORPUS.glob("*.txt")) for line in read_lines(path)))


def tags_of(lines: list[Line]) -> Tags:
    uses = Counter((piece.label, piece.slot) for line in lines for piece in line.pieces)
    labels, slots = (sorted({"", *names}) for names in zip(*uses, strict=True))
    slots_of = {label: [slot for slot in slots[1:] if uses[label, slot] >= _LEAST_USES] for label in labels[1:]}
    return Tags(labels, slots, slots_of)
