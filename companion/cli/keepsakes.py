"""What `companion cards` and `companion journal` share: their arguments."""

import argparse
from pathlib import Path

from companion import settings
from companion.cli import streams
from companion.errors import CompanionError
from companion.rules.naming import folded
from companion.saves.reader import Reader


def add_arguments(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "out", nargs="?", type=Path, default=Path(), metavar="PATH", help=f"a file or a folder (default: {default})"
    )
    parser.add_argument("--story", metavar="NAME", help="a named story (default: the one last played)")
    settings.add_arguments(parser, "save")


def chosen_story(save: Reader, name: str | None) -> str:
    if save.warning:
        streams.complain(save.warning)
    if name is None:
        return save.household.story
    for story in save.household.stories:
        if folded(story) == folded(name):
            return story
    known = ", ".join(map(repr, save.household.stories))
    raise CompanionError(f"there is no story called {name[:40]!r}; choose from {known}")
