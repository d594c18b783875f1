"""The story files, each parsed when it is first needed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TypeVar

import msgspec

from companion.errors import CompanionError
from companion.story.prompt_schema import Ideas, Prompts
from companion.story.schema import Adventure, Cover, Dreams, Interlude, Outcome, Properties, Theme
from companion.yaml_files import INTENTS, parse_yaml, read_yaml, shipped, shipped_in

STORY = INTENTS / "story"

_Shape = TypeVar("_Shape")
_AFTER_THE_COVER = re.compile(r"^(?:hook|plots):", re.MULTILINE)


@dataclass(frozen=True)
class Extra:
    """A family's own files, already checked by `placeholders.mistakes`."""

    prompts: Sequence[Prompts] = ()
    ideas: Sequence[Ideas] = ()
    adventures: Mapping[str, Adventure] = field(default_factory=dict)
    """By file name, without its ending. One that has the name of one of ours replaces it."""


class LazyFolder(Mapping[str, _Shape]):
    """A folder of long files. Only their covers stay in memory, with the few that were last opened."""

    def __init__(self, folder: str, shape: type[_Shape], own: Mapping[str, _Shape]) -> None:
        self._folder, self._own = folder, own
        self._open = lru_cache(maxsize=2)(lambda key: msgspec.convert(read_yaml(files_in(folder)[key]), shape))

    @cached_property
    def covers(self) -> dict[str, Cover]:
        texts = {key: shipped()[path].decode() for key, path in files_in(self._folder).items()}
        heads = {key: parse_yaml(_AFTER_THE_COVER.split(text, 1)[0]) for key, text in texts.items()}
        return msgspec.convert({**heads, **self._own}, dict[str, Cover], from_attributes=True)

    def __getitem__(self, key: str) -> _Shape:
        return self._own[key] if key in self._own else self._open(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self.covers)

    def __len__(self) -> int:
        return len(self.covers)


class Library:
    def __init__(self, extra: Extra) -> None:
        self.extra = extra
        self.adventures = LazyFolder("adventures", Adventure, extra.adventures)
        self.themes = LazyFolder("themes", Theme, {})

    @cached_property
    def outcomes(self) -> list[Outcome]:
        return [outcome for file in _read("outcomes", list[Outcome]) for outcome in file]

    @cached_property
    def interludes(self) -> dict[str, Interlude]:
        return {each.text: each for file in _read("activities", list[Interlude]) for each in file}

    @cached_property
    def properties(self) -> Properties:
        return msgspec.convert(read_yaml(STORY / "properties.yaml"), Properties)

    @cached_property
    def prompts(self) -> list[Prompts]:
        return [*_read("prompts", Prompts), *self.extra.prompts]

    @cached_property
    def ideas(self) -> list[Ideas]:
        return [*_read("ideas", Ideas), *self.extra.ideas]

    @cached_property
    def dreams(self) -> Dreams:
        return msgspec.convert(read_yaml(STORY / "dreams.yaml"), Dreams)


def load_library(extra: Extra | None = None) -> Library:
    return Library(extra or Extra())


def _read(folder: str, shape: type[_Shape]) -> list[_Shape]:
    return [_converted(path, shape) for path in files_in(folder).values()]


def _converted(path: Path, shape: type[_Shape]) -> _Shape:
    try:
        return msgspec.convert(read_yaml(path), shape)
    except msgspec.ValidationError as error:
        raise CompanionError(f"{path}: {error}") from error


def files_in(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in shipped_in("story", folder)}
