"""Run `companion listen`: hear recordings against a file of sentences, as play would."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from companion.family.sentence_file import read_sentence_file
from companion.hearing.engines import open_recognizer
from companion.hearing.frames import Framer
from companion.hearing.listener import Listener
from companion.hearing.recordings import check_recordings, read_blocks
from companion.settings import Settings
from companion.shared_types.expectation import Expectation
from companion.shared_types.grammar import Grammar
from companion.shared_types.verdict import Verdict


def try_recordings(sentences: Path, sources: list[str], chosen: Settings) -> Iterator[dict[str, Any]]:
    expectation = Expectation(read_sentences(sentences), sensitivity=chosen.sensitivity)
    check_recordings(sources)
    listener, framer = Listener(open_recognizer(chosen.recognizer, chosen.model), lambda: expectation), Framer()
    for source in sources:
        yield {"source": source, **outcome(listener.whole(framer.recording(read_blocks(source))))}


def read_sentences(path: Path) -> Grammar:
    file = read_sentence_file(path)
    for warning in file.warnings:
        print(f"companion: {warning}", file=sys.stderr)
    return file.grammar


def outcome(verdict: Verdict) -> dict[str, Any]:
    """The decision, and the best reading's intent and slots whatever the decision is."""
    move = verdict.understood.moves[-1] if verdict.understood else None
    best = {"intent": move.intent if move else None, "slots": dict(move.slots) if move else {}}
    return {"heard": verdict.utterance.text, "decision": verdict.decision, **best}
