"""What can be meant, from the examples folders."""

import functools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from companion.understanding.proposals import Cost, Moment
from companion.yaml_files import INTENTS, read_yaml

DESCRIPTION = "description"
"""What a child says of a new hero. Like talk, it has examples but means no command."""


class Meaning(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each field is explained in docs/understanding.md."""

    examples: list[str]
    means: list[str] = []
    cost: Cost = "cheap"
    follows: Moment = "any"
    unless: list[str] = []
    needs: list[str] = []
    in_order: bool = False
    denies: bool = False


def example_files() -> Iterator[dict[str, Any]]:
    return map(read_yaml, sorted(Path(str(INTENTS)).glob("*/examples/*.yaml")))


@functools.cache
def meanings() -> dict[str, Meaning]:
    """Without their examples, which only training needs."""
    specs = (pair for file in example_files() for pair in file.get("meanings", {}).items())
    return {name: msgspec.convert(spec | {"examples": []}, Meaning) for name, spec in specs}
