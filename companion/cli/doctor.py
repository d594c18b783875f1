"""`companion doctor`: find what is wrong, and say how to cure it."""

import argparse

from companion import settings
from companion.doctor.examination import examine


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--loop", action="store_true", help="also speak, and listen for itself and then for you")
    settings.add_arguments(parser, "save", "recognizer", "model", "voice", "mic", "speaker", "button", "light")


def run(options: argparse.Namespace) -> int:
    examine(options)
    return 0
