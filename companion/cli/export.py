"""`companion export`: write a save's stories as JSON."""

import argparse
import sys
from pathlib import Path

from companion import settings
from companion.cli import streams
from companion.saves.export import export_pieces
from companion.saves.export_file import write_export
from companion.saves.reader import read_save


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", default="-", metavar="FILE.json", help="where to write (default: stdout)")
    parser.add_argument("--replace", action="store_true", help="overwrite an earlier export")
    settings.add_arguments(parser, "save")


def run(options: argparse.Namespace) -> int:
    with read_save(settings.from_options(options).save) as save:
        if save.warning:
            streams.complain(save.warning)
        if options.file == "-":
            streams.require("stdout", "an export with no file name")
            sys.stdout.buffer.writelines(export_pieces(save))
        elif write_export(save, Path(options.file), replace=options.replace):
            print(f"Wrote {options.file}. Bring it into another save with `companion import`.")
    return 0
