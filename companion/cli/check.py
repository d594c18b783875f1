"""`companion check`: find the mistakes in a family's own files, or in the built-in story files."""

import argparse
import sys
from pathlib import Path

import msgspec

from companion import folders
from companion.family.folder import read_family
from companion.story import proofreading
from companion.story.library import load_library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="some files, or one folder (default: the config folder)"
    )


def run(options: argparse.Namespace) -> int:
    paths: list[Path] = options.paths
    if ours := [file for path in paths for file in proofreading.files_under(path)]:
        return _check_ours(ours)
    folder = paths.pop() if len(paths) == 1 and paths[0].is_dir() else folders.config()
    family = read_family(folder, only=paths)
    for path, holds in family.files.items():
        print(f"{path}: {holds}")
    for warning in family.warnings:
        print(warning)
    for mistake in family.mistakes:
        print(mistake, file=sys.stderr)
    if family.warnings and not family.mistakes:
        print("If those lines are read as you meant them, all is well.")
    elif not family.mistakes:
        examples = "phrases.txt, heroes.txt, good.txt, bad.txt or adventures/NAME.txt"
        print("No mistakes." if family.files else f"No files of your own yet. Put {examples} in {folder}")
    return int(bool(family.mistakes))


def _check_ours(files: list[Path]) -> int:
    library, faults = load_library(), list[str]()
    for file in files:
        try:
            faults += (f"{file.name}: {fault}" for fault in proofreading.faults(library, file))
        except msgspec.ValidationError as error:
            faults.append(f"{file.name}: {error}")
    print("\n".join(faults) or "No mistakes.", file=sys.stderr if faults else sys.stdout)
    return int(bool(faults))
