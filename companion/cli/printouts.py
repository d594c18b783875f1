"""The arguments that `companion cards` and `companion journal` share."""

import argparse
from pathlib import Path

from companion import settings
from companion.cli import streams
from companion.saves.reader import Reader
from companion.saves.story_names import story_called


def add_arguments(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "out", nargs="?", type=Path, default=Path(), metavar="PATH", help=f"a file or a folder (default: {default})"
    )
    parser.add_argument("--story", metavar="NAME", help="a named story (default: the one last played)")
    settings.add_arguments(parser, "save")


def chosen_story(save: Reader, name: str | None) -> str:
    if save.warning:
        streams.complain(save.warning)
    return save.household.story if name is None else story_called(name, save.household.stories)
