"""The narrator's own lines, which join the written scenes together."""

import functools

import msgspec

from companion.story.context import StoryContext
from companion.story.library import STORY
from companion.story.placeholders import fill
from companion.yaml_files import read_yaml


@functools.cache
def lines() -> dict[str, tuple[str, ...]]:
    """The wordings for each occasion."""
    return msgspec.convert(read_yaml(STORY / "narrator.yaml"), dict[str, tuple[str, ...]])


def deal(context: StoryContext, occasion: str, /, **names: str) -> str:
    """The wording for an occasion that was heard longest ago."""
    wordings = lines()[occasion]
    return fill(context.deck("narrator").draw(wordings) or wordings[0], names)
