"""Read YAML and plain-text files in any common encoding, with errors that name the line."""

import functools
import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from companion import limits
from companion.errors import CompanionError

INTENTS = files("companion.intents")

_BOOLEAN, _DATE = "tag:yaml.org,2002:bool", "tag:yaml.org,2002:timestamp"
_ENCODINGS = ("utf_8", "utf_16", "utf_32", "cp1252", "latin_1")
"""What cp1252 lacks is a control character in Latin-1, and so is refused by its line."""
_CONTROL = re.compile("[\0-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_LINE_END = re.compile("\r\n?|[\x85\u2028\u2029]")
_FENCE = re.compile(r"^```\w*$", re.M)  # copied along with an example
_TOO_DEEP = f"this is nested over {limits.YAML_DEPTH} deep; check the brackets and the indentation"
_ODD_SPACES = str.maketrans({"\xa0": " ", "\u202f": " ", "\f": " ", "\u200b": None, "\ufeff": None})


class _Loader(yaml.CSafeLoader):
    """A YAML loader that keeps "yes", "no", "on", "off" and dates as text."""


_Loader.yaml_implicit_resolvers = {
    letter: [
        (tag, re.compile("true$|false$", re.I) if tag == _BOOLEAN else pattern)
        for tag, pattern in resolvers
        if tag != _DATE
    ]
    for letter, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
}


@functools.cache
def shipped() -> dict[Path, bytes]:
    """Every YAML file in intents/, in order. They are read before play and parsed when needed, with no disk."""
    return {path: path.read_bytes() for path in sorted(Path(str(INTENTS)).rglob("*.yaml"))}


def shipped_in(*folder: str) -> list[Path]:
    """The files of one folder in intents/."""
    return [path for path in shipped() if path.parent.parts[-len(folder) :] == folder]


def read_yaml(path: Traversable) -> Any:
    """Return a file's content, or raise an error that names the file and the line."""
    with _parsing(path) as text:
        return yaml.load(text, _Loader)


def parse_yaml(text: str) -> Any:
    """Parse trusted text, such as a part of a built-in file, with no checks."""
    return yaml.load(text, _Loader)


def read_yaml_tree(path: Traversable) -> yaml.Node | None:
    """Read a file as a tree of YAML nodes, each of which knows its line."""
    with _parsing(path) as text:
        tree: yaml.Node | None = yaml.compose(text, _Loader)
        return tree


def read_text(path: Traversable, most: int = limits.YAML_BYTES) -> str:
    """A file's text, whichever editor saved it."""
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise CompanionError(f"can't read {path}: {error.strerror}; check the path and its permissions") from error
    if len(content) > most:
        raise CompanionError(f"{path} is over {most:,} bytes; shorten it, or split it into smaller files")
    text = _FENCE.sub("", _LINE_END.sub("\n", decoded(content)).removesuffix("\x1a"))
    if odd := _CONTROL.search(text) or re.match(r"\{\\rtf|%PDF-", text):
        line = text.count("\n", 0, odd.start()) + 1
        raise CompanionError(f"{path}:{line}: this is not plain text; save it as plain text, in UTF-8")
    return unicodedata.normalize("NFC", text.translate(_ODD_SPACES))


def decoded(content: bytes, encodings: Sequence[str] = _ENCODINGS) -> str:
    """The text in one of the encodings, or nothing if none of them fits."""
    from charset_normalizer import from_bytes  # Most start-ups read none of a family's files.

    # A few names are too little to judge by their look. With a sample of one byte, the first encoding that fits wins.
    matches = from_bytes(
        content, cp_isolation=list(encodings), steps=1, chunk_size=1, threshold=math.inf, preemptive_behaviour=False
    )
    return str(matches.best() or "")


@contextmanager
def _parsing(path: Traversable) -> Iterator[str]:
    ours = shipped().get(Path(str(path)))  # Our own files are tested, and start-up time counts.
    text = ours.decode() if ours else read_text(path)
    try:
        if not ours:
            _check_extent(text, path)
        yield text
    except yaml.MarkedYAMLError as error:
        unclosed = "end of stream" in str(error.problem) or "simple key" in str(error.context)
        mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
        line = mark.line if mark else 0
        raise CompanionError(f"{path}:{line + 1}: {_explained(error, text.splitlines()[line:])}") from error
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:  # such as `!!int x`
        raise CompanionError(f"{path}: a value can't be read as its type; put it in quotes") from error


def _explained(error: yaml.MarkedYAMLError, lines: list[str]) -> str:
    line = lines[0] if lines else ""
    if re.match(r" *\t", line):
        return "a tab is used to indent; use spaces"
    if "nesting depth" in str(error.problem):  # Newer versions of libyaml get there first.
        return _TOO_DEEP
    if "single document" in str(error.context):
        return "a second document starts here; remove the --- line, or move the rest to another file"
    if re.search(r"(^\s*|- |: )\{\w+\}", line):
        return 'the text starts with a brace; put it in quotes, like "{hero} trips."'
    return f"{error.problem}; check the indentation, and put quotes round text that holds a colon"


class _Extent(NamedTuple):
    """The size and depth of a part of a file, once its aliases are expanded."""

    size: int
    depth: int = 0


def _check_extent(text: str, path: Traversable) -> None:
    """Refuse too much nesting or repetition. The parser streams, but the loader would recurse in C and crash."""
    anchors: dict[str | None, _Extent] = {}
    open_parts: list[tuple[str | None, _Extent]] = [(None, _Extent(0))]
    aliases = 0
    for event in yaml.parse(text, _Loader):
        anchor, part = getattr(event, "anchor", None), _Extent(0)
        if isinstance(event, yaml.CollectionStartEvent):
            anchors.pop(anchor, None)
            open_parts.append((anchor, _Extent(1)))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, inner = open_parts.pop()
            anchors[anchor] = part = _Extent(inner.size, inner.depth + 1)
        elif isinstance(event, yaml.ScalarEvent):
            anchors[anchor] = part = _Extent(max(len(event.value), 1))
        elif isinstance(event, yaml.AliasEvent):
            aliases, part = aliases + 1, anchors.get(anchor, part)
        name, outer = open_parts[-1]
        open_parts[-1] = name, _Extent(size := outer.size + part.size, max(outer.depth, part.depth))
        if isinstance(event, yaml.AliasEvent) and anchor not in anchors:
            problem = "this alias stands for nothing finished; put quotes round text that starts with *"
        elif len(open_parts) - 1 + part.depth > limits.YAML_DEPTH:
            problem = _TOO_DEEP
        elif aliases > limits.YAML_ALIASES or (aliases and size > limits.YAML_BYTES):
            problem = "the aliases repeat too much; write the text out, or use fewer"
        else:
            continue
        raise CompanionError(f"{path}:{event.start_mark.line + 1 if event.start_mark else 1}: {problem}")
