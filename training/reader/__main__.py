"""Train the reader, export it to models/reader.onnx, and report on lines that were kept out of training."""

import argparse
import re
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

import torch

from companion import model_store
from companion.english.words import phrase
from companion.understanding.reader.model import DOWNLOAD, SHIPPED, SentenceReader, WordVectors
from training.reader.learning import learn
from training.reader.lines import Line, Piece, read_corpus, tags_of
from training.reader.network import ReaderNetwork
from training.reader.report import report

_CHECKPOINT = Path(__file__).parents[2] / "build" / "reader.pt"
_HELD_OUT = 30
"""One line in this many."""
_MOST_TALK_WORDS = 24
_TO_A_CHILD = re.compile(r"(?!.*\b(I|we|let)\b).*\b(you|your)\b", re.I)
"""It has a "you", and is no plan of the speaker's own."""


def real_talk(folder: Path) -> Iterator[Line]:
    """Much that a child says at home could be an idea for a story, so only what is said to one counts as talk then."""
    for path in sorted(folder.glob("*.txt")):
        for text in path.read_text(encoding="utf-8-sig").splitlines():
            if 0 < len(phrase(text)) <= _MOST_TALK_WORDS:
                to_a_child = "home" in path.stem and _TO_A_CHILD.match(text)
                yield Line((Piece(text),), frozenset({"home"} if to_a_child else ()))


def is_held_out(line: Line) -> bool:
    return zlib.crc32(line.text.encode()) % _HELD_OUT == 0


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("talk", type=Path, help="a folder of real talk, one utterance a line; see training/README.md")
    parser.add_argument("--epochs", type=int, default=20, help="0 only reports on the model as it is")
    parser.add_argument("--resume", action="store_true", help="start from the last run's weights")
    parser.add_argument("--out", type=Path, default=SHIPPED)
    options = parser.parse_args()
    if not (download := model_store.installed(DOWNLOAD)):
        sys.exit(f"The encoder is missing; run `companion models get {DOWNLOAD}`")
    lines, talk = read_corpus(), list(real_talk(options.talk))
    if not talk:
        sys.exit(f"{options.talk} holds no .txt file with talk in it; see training/README.md")
    if options.epochs:
        tags = tags_of(lines)
        torch.manual_seed(0)
        network, losses = ReaderNetwork(tags), {}
        _CHECKPOINT.parent.mkdir(parents=True, exist_ok=True)
        if options.resume:
            last = torch.load(_CHECKPOINT)
            if (last["tags"]["labels"], last["tags"]["slots"]) != (tags.labels, tags.slots):
                sys.exit("The labels or slots have changed since the last run; train without --resume")
            network.load_state_dict(last["weights"])
            losses = last["losses"]
        taught = [line for line in (*lines, *talk) if not is_held_out(line)]
        learn(network, WordVectors(download), taught, options.epochs, _CHECKPOINT, losses)
        network.export(options.out)
    report(SentenceReader(download, options.out), [*filter(is_held_out, lines)], [*filter(is_held_out, talk)])


if __name__ == "__main__":
    main()
