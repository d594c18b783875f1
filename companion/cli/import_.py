"""`companion import`: bring exported stories into a save."""

import argparse
from contextlib import closing
from pathlib import Path

from companion import settings
from companion.cli import streams
from companion.saves.export import read_export
from companion.saves.merge import merge
from companion.saves.save import Save
from companion.saves.story_names import describe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE.json", help="what `companion export` wrote, or - for stdin")
    parser.add_argument(
        "--as", dest="new_name", metavar="NAME", help="keep both, giving this name to the one that comes in"
    )
    parser.add_argument("--replace", action="store_true", help="overwrite a different story of the same name")
    settings.add_arguments(parser, "save")


def run(options: argparse.Namespace) -> int:
    path = settings.from_options(options).save
    if options.file == "-":
        streams.require("stdin", "`import -`")
    export = read_export(Path("/dev/stdin" if options.file == "-" else options.file))
    with closing(Save(path)) as save:
        if save.notices:
            streams.complain(f"{path} was damaged or out of date, so its last good backup has taken over")
        merged = merge(save, export, overwrite=options.replace, new_name=options.new_name)
    for label, names in (("Added", merged.added), ("Replaced", merged.replaced), ("Already had", merged.already_there)):
        for name in names:
            print(f"{label} the {describe(name)}.")
    if merged.copy:
        print(f"The save as it was is kept in {merged.copy}.")
    if not (merged.added or merged.replaced or merged.already_there):
        print("The export has no moves, so nothing was changed.")
    return 0
