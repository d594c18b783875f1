"""Split a plain text file into lines, noting how each is laid out: bullets, emphasis, blank lines and wrapping."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.family.parts import Part

_BULLET = re.compile(r"\s*(?:[-*•–]|\d+[.)])(?:\s+|$)")  # noqa: RUF001
_RULE = re.compile(r"(?:[-=_*~] ?){3,}")
_EMPHASIS = re.compile(r"(?:\*+|_+|=+|~+|--+|\[)([^][*_=~]+?)(?:\*+|_+|=+|~+|--+|\])(:?)")
_SENTENCE_END = re.compile(r"[.!?…][\"'”’)*_]*$")  # noqa: RUF001
_UNFINISHED = re.compile(r"(?:[,;]|\b(?:an?|the|and|or|but|of|your|their|called|named))$")
_SHORT_WORDS = 6
_WIDE_CHARACTERS = 30


@dataclass(frozen=True)
class Line:
    """One non-blank line, with its layout noted and its bullet and emphasis marks removed."""

    number: int
    text: str
    indent: int = 0
    bulleted: bool = False
    emphasised: bool = False
    """Underlined, or between marks such as ** or ==, which `text` is without."""
    after_blank: bool = False

    @property
    def part(self) -> Part:
        return Part.of_text(self.number, self.text)

    @property
    def is_comment(self) -> bool:
        return self.text.startswith("#")

    @property
    def ends_sentence(self) -> bool:
        return bool(_SENTENCE_END.search(self.text))

    @property
    def is_label(self) -> bool:
        """Whether the line looks like a heading: short, and not a sentence."""
        return not self.ends_sentence and len(self.text.split()) <= _SHORT_WORDS

    @property
    def words(self) -> list[str]:
        return re.findall(r"[^\W\d_]+", self.text.lower())

    def heads(self, below: "Line") -> bool:
        """Whether the line below is set under this one, by a bullet or an indent."""
        indented = below.indent > self.indent + 1
        return indented if below.bulleted == self.bulleted else below.bulleted

    def runs_on(self, below: "Line") -> bool:
        """Whether the line below surely goes on with this one's sentence."""
        if below.after_blank or below.bulleted or below.is_comment or self.ends_sentence:
            return False
        hangs = self.bulleted and below.indent > self.indent + 1
        in_lower_case = below.text[0].islower() and not self.text[0].islower()
        return (
            hangs or bool(_UNFINISHED.search(self.text)) or (in_lower_case and (self._is_wide or below.ends_sentence))
        )

    def may_run_on(self, below: "Line") -> bool:
        """Whether the line is ambiguous: it may wrap onto the next, or only lack its full stop."""
        adjoins = not (below.after_blank or below.bulleted)
        return adjoins and self._is_wide and not self.ends_sentence and below.ends_sentence

    @property
    def _is_wide(self) -> bool:
        return len(self.text) >= _WIDE_CHARACTERS


def lines_and_comments(text: str) -> list[Line]:
    lines: list[Line] = []
    after_blank = True
    for number, written in enumerate(text.split("\n"), start=1):
        bullet = _BULLET.match(written)
        words = written[bullet.end() if bullet else 0 :].strip()
        if is_rule := bool(_RULE.fullmatch(written.strip())):
            if not after_blank and lines[-1].after_blank:
                lines[-1] = replace(lines[-1], emphasised=True)
        elif marked := _EMPHASIS.fullmatch(words):
            words = (marked[1].strip() + marked[2]) or words
        if words and not is_rule:
            indent = len(written.expandtabs()) - len(written.expandtabs().lstrip())
            lines.append(Line(number, words, indent, bool(bullet), bool(marked), after_blank))
        after_blank = is_rule or not words
    return lines


def plain_lines(text: str) -> list[Line]:
    return [line for line in lines_and_comments(text) if line.part and not line.is_comment]


def joined(lines: Sequence[Line]) -> Line:
    return replace(lines[0], text=" ".join(line.text for line in lines))
