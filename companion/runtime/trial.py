"""Try a file of sentences on recordings, through the same recogniser and arbiter as play."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from companion.errors import CompanionError
from companion.hearing.engines import open_recognizer
from companion.hearing.frames import Framer
from companion.hearing.listener import Listener
from companion.hearing.recordings import check_recordings, read_blocks
from companion.seams.expectation import Expectation
from companion.seams.grammar import Grammar
from companion.seams.verdict import Verdict
from companion.settings import Settings
from companion.understanding.templates import compile_templates
from companion.yaml_files import read_yaml


def try_recordings(sentences: Path, sources: list[str], chosen: Settings) -> Iterator[dict[str, Any]]:
    expectation = Expectation(read_sentences(sentences), sensitivity=chosen.sensitivity)
    check_recordings(sources)
    listener, framer = Listener(open_recognizer(chosen.recognizer, chosen.model), lambda: expectation), Framer()
    for source in sources:
        yield {"source": source, **outcome(listener.whole(framer.recording(read_blocks(source))))}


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


def outcome(verdict: Verdict) -> dict[str, Any]:
    """The decision, and the best reading's intent and slots whatever the decision is."""
    move = verdict.understood.moves[-1] if verdict.understood else None
    best = {"intent": move.intent if move else None, "slots": dict(move.slots) if move else {}}
    return {"heard": verdict.utterance.text, "decision": verdict.decision, **best}
