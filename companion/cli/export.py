"""`companion export`: write a save's stories as JSON."""

import argparse
import sys
from pathlib import Path

from companion import settings
from companion.errors import CompanionError
from companion.saves import files
from companion.saves.export import FORMAT, export_pieces
from companion.saves.reader import read_save


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", default="-", metavar="FILE.json", help="where to write (default: stdout)")
    parser.add_argument("--replace", action="store_true", help="overwrite an earlier export")
    settings.add_arguments(parser, "save")


def run(options: argparse.Namespace) -> int:
    out = Path(options.file)
    with read_save(settings.from_options(options).save) as save:
        if options.file == "-":
            sys.stdout.buffer.writelines(export_pieces(save))
        elif out.exists() and not out.is_file():  # a pipe or a device, which must not be replaced
            with out.open("wb") as stream:
                stream.writelines(export_pieces(save))
        else:
            _check_free(out, replace=options.replace)
            with files.replacing(files.real_path(out)) as draft, draft.open("wb") as file:
                file.writelines(export_pieces(save))
            print(f"Wrote {out}. Bring it into another save with `companion import`.")
    return 0


def _check_free(out: Path, *, replace: bool) -> None:
    if not out.absolute().parent.is_dir():
        raise CompanionError(f"there is no folder {out.parent}; make it, or write somewhere else")
    if files.is_blank(out):
        return
    with out.open("rb") as file:
        if FORMAT.encode() not in file.read(100):
            raise CompanionError(f"{out} exists, and is not an export; choose another name")
    if not replace:
        raise CompanionError(f"{out} holds an earlier export; choose another name, or overwrite it with --replace")
