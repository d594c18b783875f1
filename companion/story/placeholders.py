"""Put the story's names into a line of text."""

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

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

OUTCOME_PLACEHOLDERS = ("thing", "the_thing", "thing:", "noise", "target", "target:", "doing")
"""One that ends in a colon picks the form that agrees with it: {thing:is/are}."""

Cast = Mapping[str, str]
"""The placeholders that the story can fill just now."""

_PLACEHOLDER = re.compile(r"\{\s*([^{}]*?)\s*\}")
_SENTENCE_START = re.compile(r'(?:^|[.!?]"? )(?:\[\w+\] ?)*"?$')


def wanted(text: str) -> set[str]:
    return {"".join(name.lower().partition(":")[:2]) for name in _PLACEHOLDER.findall(text)}


def agreeing(name: str, *, many: bool) -> Cast:
    return {f"{name}:": "many" if many else "one"}


def can_fill(text: str, cast: Cast, besides: Iterable[str] = ()) -> bool:
    return wanted(text) <= {*cast, *besides}


def fill(text: str, cast: Cast, *, sentence: bool = True) -> str:
    """Fill in one pass, so that braces in a player's words stay as they are."""
    filled, *rest = _PLACEHOLDER.split(text)
    for placeholder, after in zip(rest[::2], rest[1::2], strict=True):
        name, colon, forms = placeholder.partition(":")
        words = cast[name.lower() + colon]
        if colon:
            words = forms.partition("/")[2 if words == "many" else 0]
        opens = sentence and _SENTENCE_START.search(filled)
        filled += (words[:1].upper() + words[1:] if opens else words) + after
    return filled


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


def mistakes(content: object, known: Sequence[str] = PLACEHOLDERS) -> Iterator[tuple[str, str]]:
    """Each text whose braces are wrong, with the cause and the cure."""
    for text in texts(content):
        for name in sorted(wanted(text) - set(known)):
            likely = difflib.get_close_matches(name, known, n=1) or known
            yield text, f"there is no placeholder {{{name}}}; use " + ", ".join(f"{{{each}}}" for each in likely)
        if set("{}") & set(_PLACEHOLDER.sub("", text)):
            yield text, "a brace has no partner; write a placeholder like {hero}"
