"""Score the lines in tests/understanding/own_words. `python -m tests.support.own_words FILE` lists the misses."""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from companion.shared_types.utterance import Utterance
from companion.understanding.reading import read
from companion.understanding.understand import understand
from companion.yaml_files import read_yaml
from tests.support.typist import open_game

FOLDER = Path(__file__).parents[1] / "understanding" / "own_words"
GOOD = ("right", "talk: quiet")


def verdict_on(line, expectation):
    return understand(Utterance(line, typed=True), expectation)


def outcomes(path, scratch):
    """Each line with its outcome: a request is right, wrong, asked or missed, and talk is quiet, asked or acted."""
    for index, setting in enumerate(read_yaml(path)):
        with open_game(scratch / f"{index}.db", setting["game"]) as say:
            say(*setting["after"])
            expectation = say.expectation
        for listed, lines in setting["lines"].items():
            for line in lines:
                verdict = verdict_on(line, expectation)
                if listed == "talk":
                    yield line, {"ignore": "talk: quiet", "ask": "talk: asked", "act": "talk: acted"}[verdict.decision]
                elif verdict.decision == "act":
                    same = _essence(verdict.understood) == _essence(read(listed, expectation.grammar))
                    yield line, "right" if same else "wrong"
                else:
                    yield line, "asked" if verdict.decision == "ask" else "missed"


def _essence(understood):
    """A count of one may go without saying, and what a sentence was about changes nothing."""
    idle = ("about", "cause", "ignored", "bare", "another")
    return [
        (move.intent, sorted(str(slot) for slot in move.slots if slot != ("count", 1) and slot[0] not in idle))
        for move in understood.moves
    ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        results = list(outcomes(Path(sys.argv[1]), Path(folder)))
    print(*(f"{outcome}: {line}" for line, outcome in results if outcome not in GOOD), sep="\n")
    print(dict(sorted(Counter(outcome for _, outcome in results).items())))
