"""What `companion cards` and `companion journal` share: which story to read, and where to write."""

import argparse
from collections.abc import Mapping
from pathlib import Path

from companion import settings
from companion.errors import CompanionError
from companion.keepsakes.markup import SIGNATURE
from companion.rules.naming import folded
from companion.saves import files
from companion.saves.reader import Reader


def add_arguments(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "out", nargs="?", type=Path, default=Path(), metavar="PATH", help=f"a file or a folder (default: {default})"
    )
    parser.add_argument("--story", metavar="NAME", help="a named story (default: the one last played)")
    settings.add_arguments(parser, "save")


def chosen_story(save: Reader, name: str | None) -> str:
    if name is None:
        return save.household.story
    for story in save.household.stories:
        if folded(story) == folded(name):
            return story
    known = ", ".join(map(repr, save.household.stories))
    raise CompanionError(f"there is no story called {name[:40]!r}; choose from {known}")


def write(out: Path, default_name: str, texts: Mapping[str, str]) -> str:
    """Write each text under its own file ending, and return the paths for printing."""
    stem = out / default_name if out.is_dir() else out.with_suffix("") if out.suffix.lower() in texts else out
    if not stem.absolute().parent.is_dir():
        raise CompanionError(f"there is no folder {stem.parent}; make it, or write somewhere else")
    paths = {out if out.suffix.lower() == end else Path(f"{stem}{end}"): text for end, text in texts.items()}
    for path in paths:
        if path.exists() and not _is_ours(path):
            raise CompanionError(f"{path} exists, and is not one of companion's pages; choose another name")
    for path, text in paths.items():
        with files.replacing(files.real_path(path)) as draft:
            draft.write_text(text, encoding="utf-8")
    return " and ".join(str(path.absolute()) for path in paths)


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(100)
    return not start or SIGNATURE.encode() in start
