"""A family's file as a tree of text, whether it was written as YAML or as a plain list."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import yaml

_QUOTES = ('""', "\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}")


class Mistake(Exception):
    """An error on one line of a family's file, for which the whole file is skipped."""

    def __init__(self, line: int, problem: str) -> None:
        """`problem` gives the cause, and then the cure."""
        super().__init__(problem)
        self.line, self.problem = line, problem


class Remark(NamedTuple):
    """A warning about a line that may not be read as it was meant. The file stays in use."""

    line: int
    problem: str
    """The cause, and then the cure."""
    certain: bool = True


@dataclass(frozen=True)
class Part:
    """A node of the tree, with its line number: text, a list, or key-value pairs. One with none of these is blank."""

    line: int
    text: str = ""
    items: tuple["Part", ...] = ()
    pairs: tuple[tuple["Part", "Part"], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.text or self.items or self.pairs)

    @classmethod
    def of_text(cls, line: int, text: str) -> Self:
        """Make a text node, without spare spaces or the quotes that a word processor or a spreadsheet added."""
        text = " ".join(text.split())
        quoted = text[:1] + text[-1:] in _QUOTES and not set(text[1:-1]) & set("".join(_QUOTES))
        return cls(line, text[1:-1].strip() if quoted else text)

    @classmethod
    def of_yaml(cls, node: yaml.Node | None) -> Self:
        line = node.start_mark.line + 1 if node else 1
        if isinstance(node, yaml.SequenceNode):
            return cls(line, items=tuple(filter(None, map(cls.of_yaml, node.value))))
        if isinstance(node, yaml.MappingNode):
            return cls(line, pairs=tuple((cls.of_yaml(key), cls.of_yaml(value)) for key, value in node.value))
        if isinstance(node, yaml.ScalarNode) and node.style:  # Any quotes inside YAML's own are a character's speech.
            return cls(line, " ".join(node.value.split()))
        return cls.of_text(line, node.value) if node and not node.tag.endswith(":null") else cls(line)

    @classmethod
    def of_fields(cls, line: int, **fields: "Part") -> Self:
        return cls(line, pairs=tuple((cls(part.line, key), part) for key, part in fields.items()))

    def as_list(self) -> tuple["Part", ...]:
        """The part's items, or else the part itself as a list of one."""
        return self.items or ((self,) if self else ())

    def lines(self) -> dict[str, int]:
        """The line on which each piece of text first appears."""
        inner = (*self.items, *(value for _, value in self.pairs))
        return {text: line for part in reversed(inner) for text, line in part.lines().items()} | {self.text: self.line}


def excerpt(text: str) -> str:
    return f'"{text}"' if len(text) <= 50 else f'"{text[:47]}..."'
