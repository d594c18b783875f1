"""Fill in one reply template. The facts are only ever values, so a player's words can't become template.

{hero}                 a fact: a number in words, a list joined with "and", an event in its own wording
{count:die/dice}       "one die", "two dice", "no dice"; a list counts as its length
{heroes:=is/are}       the same choice, without the number
{heroes:or}            a list joined with "or"
{events:each}          a list with nothing but spaces between
{foe:a}                "an orc", "a troll"
{hero:?{hero}, |You }  the first part if the fact is there and not zero, or else the second
{outcome:@outcomes}    the entry for this value in the table `outcomes`, or its entry `other`
"""

import functools
from collections.abc import Callable, Mapping
from string import Formatter
from typing import Any

from unicode_rbnf import RbnfEngine

from companion.english.nouns import with_a
from companion.shared_types.events import Event

Worder = Callable[[Event], str]


def fill(template: str, facts: Mapping[str, Any], word: Worder) -> str:
    parts = []
    for literal, name, spec, _ in Formatter().parse(template):
        parts += [literal, _field(facts.get(name), spec or "", facts, word) if name else ""]
    return "".join(parts)


def _field(value: Any, spec: str, facts: Mapping[str, Any], word: Worder) -> str:
    if spec.startswith("?"):
        present, absent = _either(spec[1:])
        return fill(present if value else absent, facts, word)
    if spec.startswith("@"):
        keys = value if isinstance(value, list) else [value]
        entries = [Event(f"{spec[1:]}.{str(key).lower()}", dict(facts)) for key in keys]
        return _plain(entries, word)
    if "/" in spec:
        count = len(value) if isinstance(value, list) else value
        one, many = spec.removeprefix("=").split("/")
        noun = one if count == 1 else many
        return noun if spec.startswith("=") else f"{_plain(count, word) if count else word(Event('none'))} {noun}"
    if spec == "each":
        return " ".join(_plain(item, word) for item in value or ())
    if spec == "a":
        return with_a(_plain(value, word))
    return _plain(value, word, joiner=spec or "and")


def _either(spec: str) -> tuple[str, str]:
    """Split at the first bar that is outside braces."""
    depth = 0
    for index, character in enumerate(spec):
        depth += {"{": 1, "}": -1}.get(character, 0)
        if character == "|" and not depth:
            return spec[:index], spec[index + 1 :]
    return spec, ""


def _plain(value: Any, word: Worder, joiner: str = "and") -> str:
    match value:
        case None:
            return ""
        case Event():
            return word(value)
        case {"kind": kind, "facts": facts}:  # an event inside an event, read back from a save
            return word(Event(kind, facts))
        case int():
            return number_words(value)
        case list() | tuple():
            *most, last = [_plain(item, word) for item in value] or [""]
            return f"{', '.join(most)} {word(Event(joiner))} {last}" if most else last
    return str(value)


@functools.lru_cache(maxsize=1024)
def number_words(number: int) -> str:
    return str(_numbers().format_number(number).text) if abs(number) < 10**9 else str(number)


@functools.cache
def _numbers() -> RbnfEngine:
    return RbnfEngine.for_language("en")
