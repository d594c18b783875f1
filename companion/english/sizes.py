"""How big a thing is, from 0 for small to 3 for an elephant."""

import functools
import re

from companion.english.nouns import singular
from companion.yaml_files import INTENTS, read_yaml

PERSON = 1


def size_of(thing: str) -> int:
    """The last word that has a size decides, and anything unknown is small. So is a toy elephant."""
    words = [singular(word) for word in re.findall(r"\w+", re.split(r"['’]s", thing.lower())[-1])]  # noqa: RUF001
    sizes = [_sizes()[word] for word in words if word in _sizes()]
    return 0 if not sizes or 0 in sizes else sizes[-1]


@functools.cache
def _sizes() -> dict[str, int]:
    by_size: list[list[str]] = read_yaml(INTENTS / "common" / "sizes.yaml")
    return {word: size for size, words in enumerate(by_size) for word in words}
