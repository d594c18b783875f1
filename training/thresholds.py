"""Fit the arbiter's thresholds to labelled recordings, and say how well they do on speakers that were left out.

Each folder inside FOLDER holds recordings, a hassil `sentences.yaml`, and a `labels.json` that maps each file's name
to its slots, or to null for talk. A name begins with its speaker: `anna_07.flac`.
"""

import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import msgspec

from companion.errors import CompanionError
from companion.hearing.engines import open_recognizer
from companion.hearing.frames import Framer
from companion.hearing.listener import Listener
from companion.hearing.recordings import read_blocks
from companion.runtime.sentence_trial import outcome, read_sentences
from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance
from companion.understanding.arbiter import judge
from companion.understanding.proposals import Proposal
from companion.understanding.thresholds import Thresholds, fitted
from companion.understanding.understand import propose

WORTH = {"right": 1, "asked": 0.4, "missed": 0, "wrong": -4, "quiet": 0, "spoke": -1}
"""A wrong act is worse than a miss."""
STEPS = (0.6, 0.8, 1.25, 1.6)
FOLDS = 5


@dataclass(frozen=True)
class Case:
    speaker: str
    utterance: Utterance
    expectation: Expectation
    proposals: list[Proposal]
    slots: dict[str, object] | None

    def result(self, thresholds: Thresholds) -> str:
        found = outcome(judge(self.proposals, self.utterance, self.expectation, thresholds, called=False))
        right = found["slots"] == self.slots
        if found["decision"] == "act":
            return "right" if right else "wrong"
        if found["decision"] == "ask":
            return "asked" if right else "spoke"
        return "quiet" if self.slots is None else "missed"


def decode(folder: Path) -> Iterator[Case]:
    """Recognising is the slow part, so it is done once."""
    recognizer, framer = open_recognizer(), Framer()
    for labels in sorted(folder.glob("*/labels.json")):
        expectation = Expectation(read_sentences(labels.with_name("sentences.yaml")))
        listener = Listener(recognizer, lambda expectation=expectation: expectation)
        for name, slots in json.loads(labels.read_text(encoding="utf-8-sig")).items():
            utterance = listener.whole(framer.recording(read_blocks(labels.with_name(name)))).utterance
            yield Case(re.split("[_.]", name)[0], utterance, expectation, propose(utterance, expectation), slots)


def fit(cases: list[Case], thresholds: Thresholds) -> Thresholds:
    """Move one number at a time, and only for a gain of more than one recording, which could be luck."""

    def worth(candidate: Thresholds) -> float:
        return sum(WORTH[case.result(candidate)] for case in cases)

    best = worth(thresholds)
    for name, value in msgspec.structs.asdict(thresholds).items():
        if isinstance(value, msgspec.Struct):  # recordings of listed sentences say nothing about these
            continue
        for candidate in (msgspec.structs.replace(thresholds, **{name: round(value * step, 3)}) for step in STEPS):
            if (score := worth(candidate)) > best + 1:
                thresholds, best = candidate, score
    return thresholds


def left_out(cases: list[Case], thresholds: Thresholds) -> Counter[str]:
    """Each speaker's results, by thresholds that were fitted without them."""
    speakers, results = sorted({case.speaker for case in cases}), Counter()
    for fold in filter(None, (speakers[first::FOLDS] for first in range(FOLDS))):
        theirs = fit([case for case in cases if case.speaker not in fold], thresholds)
        results.update(case.result(theirs) for case in cases if case.speaker in fold)
    return results


def rewritten(text: str, changes: dict[str, float]) -> str:
    for name, value in changes.items():
        text = re.sub(rf"(?m)^{name} = \S+", f"{name} = {value}", text, count=1)
    return text


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="scripts/fit", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--write", action="store_true", help="put the new values in models/thresholds.toml")
    options = parser.parse_args(arguments)
    try:
        cases = list(decode(options.folder))
    except (CompanionError, ValueError) as error:
        sys.exit(f"scripts/fit: {error}")
    if not cases:
        sys.exit(f"scripts/fit: {options.folder} has no folder with a labels.json; see --help")
    old, new = fitted(), fit(cases, fitted())
    for title, results in (("today", Counter(c.result(old) for c in cases)), ("left out", left_out(cases, old))):
        print(f"{title:<9}", ", ".join(f"{results[name]} {name}" for name in WORTH))
    changes = {name: value for name, value in msgspec.structs.asdict(new).items() if value != getattr(old, name)}
    print(*(f"{name} = {value}" for name, value in changes.items()), sep="\n")
    if options.write:
        path = Path(str(files("companion.models") / "thresholds.toml"))
        path.write_text(rewritten(path.read_text(), changes))


if __name__ == "__main__":
    main()
