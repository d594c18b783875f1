"""The story files, each read when it is first needed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

import msgspec

from companion.story.schema import Adventure, Dreams, Ideas, Prompts
from companion.yaml_files import INTENTS, read_yaml

STORY = INTENTS / "story"

_Shape = TypeVar("_Shape")


@dataclass(frozen=True)
class Extra:
    """A family's own files, already checked by `placeholders.mistakes`."""

    prompts: Sequence[Prompts] = ()
    ideas: Sequence[Ideas] = ()
    adventures: Mapping[str, Adventure] = field(default_factory=dict)
    """By file name, without its ending. One that has the name of one of ours replaces it."""


class Library:
    def __init__(self, extra: Extra) -> None:
        self.extra = extra

    @cached_property
    def prompts(self) -> list[Prompts]:
        return [*dict(_read("prompts", Prompts)).values(), *self.extra.prompts]

    @cached_property
    def ideas(self) -> list[Ideas]:
        return [*dict(_read("ideas", Ideas)).values(), *self.extra.ideas]

    @cached_property
    def adventures(self) -> dict[str, Adventure]:
        return {**dict(_read("adventures", Adventure)), **self.extra.adventures}

    @cached_property
    def dreams(self) -> Dreams:
        return msgspec.convert(read_yaml(STORY / "dreams.yaml"), Dreams)


def load_library(extra: Extra | None = None) -> Library:
    return Library(extra or Extra())


def _read(folder: str, shape: type[_Shape]) -> Iterator[tuple[str, _Shape]]:
    for path in sorted((STORY / folder).iterdir(), key=lambda path: path.name):
        if path.name.endswith(".yaml"):
            yield path.name.removesuffix(".yaml"), msgspec.convert(read_yaml(path), shape)
