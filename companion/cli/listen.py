"""Try a file of sentences on recordings, through the same recogniser and decision as play."""

import argparse
import json
from pathlib import Path
from typing import Any

from companion import settings
from companion.errors import CompanionError
from companion.hearing.listener import hear_whole
from companion.hearing.recognizer import open_recognizer
from companion.hearing.recordings import check_recordings, read_blocks
from companion.seams.grammar import Grammar
from companion.seams.utterance import Utterance
from companion.understanding.agreement import weigh
from companion.understanding.commands import Understood
from companion.understanding.templates import compile_templates
from companion.understanding.understand import Manner, understand
from companion.yaml_files import read_yaml


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sentences", type=Path, required=True, metavar="FILE", help="hassil templates, as YAML")
    parser.add_argument("--json", action="store_true", help="write one line of JSON for each recording")
    parser.add_argument("audio", nargs="+", metavar="AUDIO", help="a WAV, FLAC, OGG or MP3 file of one utterance")
    settings.add_arguments(parser, "recognizer", "model", "sensitivity")


def run(options: argparse.Namespace) -> int:
    chosen, grammar = settings.from_options(options), read_sentences(options.sentences)
    check_recordings(options.audio)
    recognizer = open_recognizer(chosen.recognizer, chosen.model)
    for source in options.audio:
        heard = hear_whole(read_blocks(source), recognizer, grammar)
        record = {"source": source, **outcome(heard, grammar, Manner(chosen.sensitivity))}
        print(json.dumps(record, default=str) if options.json else _line(record), flush=True)
    return 0


def read_sentences(path: Path) -> Grammar:
    document = read_yaml(path)
    try:
        grammar = compile_templates([document]).grammar()
    except CompanionError as error:
        raise CompanionError(f"{path}: {error}") from error
    except Exception as error:  # hassil's parser and a wrongly shaped file raise all sorts
        cure = "give each intent `data`, a list of blocks with `sentences`, and close every bracket"
        raise CompanionError(f"{path} is not a hassil file; {cure}") from error
    if not (grammar.start.words or grammar.start.slots):
        raise CompanionError(f"{path} has no sentences that need no context; add some under `intents`")
    return grammar


def outcome(heard: Utterance, grammar: Grammar, manner: Manner) -> dict[str, Any]:
    """The decision, and the best reading's intent and slots whatever the decision is."""
    understood, verdict = understand(heard, grammar, manner), weigh(heard, grammar)
    command = verdict.understood.commands[-1] if verdict else None
    return {
        "heard": heard.text,
        "decision": ("act" if understood.sure else "ask") if isinstance(understood, Understood) else "ignore",
        "intent": command.intent if command else None,
        "slots": dict(command.slots) if command else {},
    }


def _line(record: dict[str, Any]) -> str:
    slots = "".join(f" {name}={value}" for name, value in record["slots"].items())
    return f'{record["source"]}: {record["decision"]} {record["intent"] or "-"}{slots}  "{record["heard"]}"'
