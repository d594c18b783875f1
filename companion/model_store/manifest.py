"""What models/manifest.toml says about each model."""

import functools
import os
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path


@dataclass(frozen=True)
class Download:
    url: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]


@dataclass(frozen=True)
class ModelEntry:
    name: str
    title: str
    licence: str
    needs: tuple[str, ...]
    """The files that make a folder this model."""
    downloads: tuple[Download, ...] = ()
    embedded: str = ""
    """For a model that comes inside a Python package: the package, then the folder within it."""

    @property
    def size(self) -> int:
        return sum(download.size for download in self.downloads)

    def missing_from(self, folder: Path) -> list[str]:
        # Path.is_file raises on a folder that we may not read.
        return [name for name in self.needs if not os.path.isfile(folder / name)]  # noqa: PTH113


@functools.cache
def manifest() -> Mapping[str, ModelEntry]:
    tables = tomllib.loads(files("companion.models").joinpath("manifest.toml").read_text(encoding="utf-8"))
    return {
        name: ModelEntry(
            name,
            table["title"],
            table["licence"],
            tuple(table["needs"]),
            tuple(Download(**download) for download in table.get("downloads", ())),
            table.get("embedded", ""),
        )
        for name, table in tables.items()
    }
