"""`companion listen`: try a file of sentences on recordings."""

import argparse
import json
from pathlib import Path
from typing import Any

from companion import settings
from companion.cli import streams
from companion.runtime.sentence_trial import try_recordings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sentences", type=Path, required=True, metavar="FILE", help="hassil templates, as YAML")
    parser.add_argument("--json", action="store_true", help="write one line of JSON for each recording")
    parser.add_argument("audio", nargs="+", metavar="AUDIO", help="a WAV, FLAC, OGG or MP3 file of one utterance")
    settings.add_arguments(parser, "recognizer", "model", "sensitivity")


def run(options: argparse.Namespace) -> int:
    streams.require("stdout", "listen")
    for record in try_recordings(options.sentences, options.audio, settings.from_options(options)):
        print(json.dumps(record, default=str) if options.json else _line(record), flush=True)
    return 0


def _line(record: dict[str, Any]) -> str:
    slots = "".join(f" {name}={value}" for name, value in record["slots"].items())
    return f'{record["source"]}: {record["decision"]} {record["intent"] or "-"}{slots}  "{record["heard"]}"'
