"""Score the companion beside other offline recognisers, and print the tables in docs/figures.md."""

import argparse
import json
import multiprocessing
import os
import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import soundfile

from benchmarks import peers
from benchmarks.corpora import corpora
from companion.hearing.engines import open_recognizer
from companion.hearing.frames import Framer
from companion.hearing.listener import Listener
from companion.hearing.preprocessing import levelled
from companion.hearing.recordings import read_blocks
from companion.model_store import installed
from companion.runtime.sentence_trial import outcome, read_sentences
from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance
from companion.understanding.reading import read

OURS = {"companion": "moonshine", "companion on Vosk": "vosk"}
PEERS = {
    "stock Moonshine": peers.StockMoonshine,
    "Whisper tiny": peers.Whisper,
    "PocketSphinx": peers.PocketSphinx,
    "Vosk": peers.PlainVosk,
}


def hear_whole(clip, recognizer, grammar):
    return Listener(recognizer, lambda: Expectation(grammar)).whole(Framer().recording(read_blocks(clip)))


class Peer:
    """Lets a peer stand where a recogniser does, so that it gets the same trimmed sound."""

    def __init__(self, engine):
        self._engine, self._found = engine, None

    def hear(self, samples, expectation):
        self._found = self._engine(levelled(samples), expectation.grammar)
        yield Utterance("")

    def judge(self, clip, grammar):
        self._found = ("", -1e9)
        hear_whole(clip, self, grammar)
        understood = read(self._found[0], grammar)
        slots = dict(understood.moves[-1].slots) if understood else {}
        return {"slots": slots, "confidence": max(self._found[1], -1e9) if understood else -1e9}


class Companion:
    def __init__(self, choice):
        self._recognizer = open_recognizer(choice)

    def judge(self, clip, grammar):
        return outcome(hear_whole(clip, self._recognizer, grammar))


def measure(name, sets):
    """Runs in a process of its own, so that the memory is one system's."""
    system = Companion(OURS[name]) if name in OURS else Peer(PEERS[name]())
    records, started = {}, time.process_time()
    for corpus in sets:
        grammar = read_sentences(corpus.sentences)
        records[corpus.name] = [{**system.judge(c, grammar), "wanted": slots} for c, slots in corpus.clips.items()]
    seconds, heard = time.process_time() - started, sum(soundfile.info(c).duration for s in sets for c in s.clips)
    if name in PEERS:
        _act_when_confident([record for group in records.values() for record in group])
    # getrusage would count the parent's peak too.
    megabytes = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1e3
    return {"sets": {key: _tally(group) for key, group in records.items()}, "cpu": seconds / heard, "MB": megabytes}


def _act_when_confident(records):
    """A peer gets the threshold that suits it best on these very recordings: most right acts, less other acts."""

    def worth(threshold):
        return sum(1 if r["slots"] == r["wanted"] else -1 for r in records if r["confidence"] >= threshold)

    threshold = max({record["confidence"] for record in records} - {-1e9}, key=worth)
    for record in records:
        record["decision"] = "act" if record["confidence"] >= threshold else "ignore"


def _tally(records):
    counts = Counter(clips=len(records))
    for record in records:
        right = record["slots"] == record["wanted"]
        counts["best"] += right
        counts[{"act": "right" if right else "wrong", "ask": "asked", "ignore": "missed"}[record["decision"]]] += 1
    return {column: counts[column] for column in ("clips", "best", "right", "wrong", "asked", "missed")}


def tables(results):
    yield "| Recordings | System | Best | Right | Wrong | Asked | Missed |\n|---|---|--:|--:|--:|--:|--:|"
    for name in [name for name in next(iter(results.values()))["sets"] if name != "chatter"]:
        for index, (system, result) in enumerate(results.items()):
            clips, *counts = result["sets"][name].values()
            title = "" if index else f"{name} ({clips})"
            yield f"| {title} | {system} | " + " | ".join(f"{100 * count / clips:.1f}" for count in counts) + " |"
    yield "\n| System | False acts | False questions | CPU s per s of sound | Peak MB |\n|---|--:|--:|--:|--:|"
    for system, result in results.items():
        talk = result["sets"]["chatter"]
        acts, questions = (f"{talk[column]} of {talk['clips']}" for column in ("wrong", "asked"))
        yield f"| {system} | {acts} | {questions} | {result['cpu']:.3f} | {result['MB']:.0f} |"


def main():
    systems = [name for name in (*OURS, *PEERS) if "Vosk" not in name or installed("vosk")]
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of recordings that docs/figures.md describes")
    parser.add_argument("--only", action="append", choices=systems, help="measure this system, and no others")
    parser.add_argument("--results", type=Path, metavar="JSON", help="keep the figures here, beside earlier ones")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth recording")
    parser.add_argument("--chart", type=Path, metavar="PNG")
    options = parser.parse_args()
    if not (options.corpora / "children" / "labels.json").is_file():
        parser.error(f"{options.corpora} has no children/labels.json; see docs/figures.md for the layout")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    results = {}
    with tempfile.TemporaryDirectory() as scratch:
        sets = list(corpora(options.corpora, Path(scratch), options.every))
        for name in options.only or systems:
            print(f"measuring {name}", file=sys.stderr)
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                results[name] = pool.apply(measure, (name, sets))
    if options.results:
        results = (json.loads(options.results.read_text()) if options.results.exists() else {}) | results
        options.results.write_text(json.dumps(results))
    results = {name: results[name] for name in (*OURS, *PEERS) if name in results}
    print(*tables(results), sep="\n")
    if options.chart:
        from benchmarks.chart import draw

        draw(results, options.chart)


if __name__ == "__main__":
    main()
