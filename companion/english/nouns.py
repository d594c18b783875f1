"""Singulars, plurals and articles, for the nouns that families make up."""

import functools

from inflex import Noun

from companion.yaml_files import INTENTS, read_yaml

_ENDINGS: dict[str, str] = read_yaml(INTENTS / "common" / "nouns.yaml")


@functools.lru_cache(maxsize=4096)
def singular(noun: str) -> str:
    for many, one in _ENDINGS.items():
        if f" {noun}".endswith(many):
            return (f" {noun}".removesuffix(many) + one).strip()
    return str(Noun(noun).singular())


@functools.lru_cache(maxsize=1024)
def plural(noun: str) -> str:
    return str(Noun(noun).plural())


def is_plural(noun: str) -> bool:
    """By its spelling, so "scissors" are many, but "sheep" is one."""
    noun = noun.lower()
    return singular(noun) != noun or (noun.endswith("s") and not noun.endswith("is") and plural(noun) == noun)


def with_a(noun: str) -> str:
    """By its sound: an hourglass, but a unicorn."""
    return f"{Noun(noun.lower()).indef_article()} {noun}"
