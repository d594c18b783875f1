"""The narrator's own lines, which join the written scenes together."""

import functools

import msgspec

from companion.story.library import STORY
from companion.yaml_files import read_yaml


@functools.cache
def lines() -> dict[str, tuple[str, ...]]:
    """The wordings for each occasion."""
    return msgspec.convert(read_yaml(STORY / "narrator.yaml"), dict[str, tuple[str, ...]])
