"""Read the plain lists, one entry a line, into the trees that their YAML would give."""

import re
from collections.abc import Iterator

from companion.family.parts import Mistake, Part
from companion.rules.state import DESCRIPTORS

_BULLET = re.compile(r"^\s*(?:[-*•–]|\d+[.)])(?:\s+|$)")  # noqa: RUF001
_HEADING = re.compile(r"([^\W\d]+) ?:")
_MEANS = re.compile(r"=>|->|→|[=:\t]")


def under_headings(text: str, heading: str = "") -> Part:
    """Prompts or ideas. A line such as "bad:" starts a list, unless the file's name has done so."""
    lists: dict[str, list[Part]] = {}
    keys = {heading: Part(1, heading)}
    for entry in _entries(text):
        if found := _HEADING.fullmatch(entry.text):
            keys.setdefault(heading := found[1].lower(), Part(entry.line, heading))
        elif not heading:
            raise Mistake(entry.line, "this line is in no list; put a heading such as `good:` or `monster:` above it")
        else:
            lists.setdefault(heading, []).append(_riddle(entry) if heading.startswith("riddle") else entry)
    return Part(1, pairs=tuple((keys[name], Part(items[0].line, items=tuple(items))) for name, items in lists.items()))


def phrases(text: str) -> Part:
    """Each line is `our words = what they mean`."""
    pairs = []
    for number, line in _lines(text):
        words, *meaning = _MEANS.split(line, maxsplit=1)
        pairs.append((Part.of_text(number, words), Part.of_text(number, "".join(meaning))))
    return Part(1, pairs=tuple(pairs))


def heroes(text: str) -> Part:
    """Each line is `Name the Title: specialty; appearance; dream; possession`, of which only the name is needed."""
    found = []
    for entry in _entries(text):
        who, _, about = entry.text.partition(":")
        name, *title = re.split(" the ", who, maxsplit=1, flags=re.I)
        descriptors = about.rstrip("; ").split(";")
        if len(descriptors) > len(DESCRIPTORS) or re.search("[;,]", who):
            raise Mistake(entry.line, f"this is not one hero; write `Name: {'; '.join(DESCRIPTORS)}`")
        fields = {"name": name, "title": "".join(title), **dict(zip(DESCRIPTORS, descriptors, strict=False))}
        found.append(Part.of_fields(entry.line, **{key: Part.of_text(entry.line, v) for key, v in fields.items()}))
    return Part(1, items=tuple(found))


def adventure(text: str) -> Part:
    entries = list(_entries(text))
    if not entries:
        return Part(1)
    if len(entries) < 4:
        raise Mistake(entries[-1].line, "this is too short; write a title, a hook, a beat and an ending, a line each")
    title, hook, *beats, ending = entries
    steps = Part(beats[0].line, items=tuple(beats))
    return Part.of_fields(title.line, title=title, hook=hook, beats=steps, ending=ending)


def _riddle(entry: Part) -> Part:
    question, mark, answer = entry.text.rpartition("?")
    if not (mark and answer.strip()):
        raise Mistake(entry.line, "this riddle has no answer; write the answer after the question mark")
    return Part.of_fields(
        entry.line, question=Part(entry.line, question + mark), answer=Part.of_text(entry.line, answer)
    )


def _entries(text: str) -> Iterator[Part]:
    return filter(None, (Part.of_text(number, line) for number, line in _lines(text)))


def _lines(text: str) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in lines_and_comments(text) if not line.startswith("#"))


def lines_and_comments(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.split("\n"), start=1):
        if line := _BULLET.sub("", line).strip():
            yield number, line
