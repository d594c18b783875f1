"""Put the story's names into a line of text."""

import difflib
import re
from collections.abc import Iterator, Mapping

import msgspec

PLACEHOLDERS = (
    "hero",
    "friend",
    "specialty",
    "appearance",
    "dream",
    "possession",
    "item",
    "foe",
    "place",
    "someone",
    "note",
)

Cast = Mapping[str, str]
"""The placeholders that the story can fill just now."""

_PLACEHOLDER = re.compile(r"\{\s*([^{}]*?)\s*\}")
_SENTENCE_START = re.compile(r"(?:^|[.!?] )$")


def wanted(text: str) -> set[str]:
    return {name.lower() for name in _PLACEHOLDER.findall(text)}


def can_fill(text: str, cast: Cast) -> bool:
    return wanted(text) <= cast.keys()


def fill(text: str, cast: Cast, *, sentence: bool = True) -> str:
    """Fill in one pass, so that braces in a player's words stay as they are."""

    def value(found: re.Match[str]) -> str:
        words = cast[found[1].lower()]
        opens = sentence and _SENTENCE_START.search(text[: found.start()])
        return words[:1].upper() + words[1:] if opens else words

    return _PLACEHOLDER.sub(value, text)


def texts(content: object) -> Iterator[str]:
    """Every piece of text in a story file, or in any part of one."""
    if isinstance(content, str):
        yield content
    elif isinstance(content, msgspec.Struct):
        yield from texts(msgspec.structs.astuple(content))
    elif isinstance(content, dict):
        yield from texts(list(content.values()))
    elif isinstance(content, tuple | list):
        for part in content:
            yield from texts(part)


def mistakes(content: object) -> Iterator[tuple[str, str]]:
    """Each text whose braces are wrong, with the cause and the cure."""
    for text in texts(content):
        for name in sorted(wanted(text) - set(PLACEHOLDERS)):
            likely = difflib.get_close_matches(name, PLACEHOLDERS, n=1) or PLACEHOLDERS
            yield text, f"there is no placeholder {{{name}}}; use " + ", ".join(f"{{{known}}}" for known in likely)
        if set("{}") & set(_PLACEHOLDER.sub("", text)):
            yield text, "a brace has no partner; write a placeholder like {hero}"
