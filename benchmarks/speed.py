"""Time the companion beside the usual pipeline, through a virtual sound card, and print the table in docs/figures.md.

Run it on a quiet Linux machine, from the project's folder: python -m benchmarks.speed
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy

from benchmarks.table_talk import COMMANDS, NARRATION
from companion import folders, model_store
from companion.model_store import install
from companion.model_store.manifest import manifest
from tests.support import processes
from tests.support.live_game import LiveRun
from tests.support.long_save import build_long_save
from tests.support.sound_card import RATE, SoundCard, first_word, wait_for
from tests.support.voices import say, voice_files

VOICES = ("ljspeech", "john", "kristin")
BASELINE = ("-m", "benchmarks.usual_pipeline")
STARTS = 2
BUSY_LOOPS, SLOW_COMMANDS = 4, 9
LONG_GAME_COMMANDS = 3
LONG_GAME_MOVES = 100_000


@dataclass
class Timings:
    """In seconds, by the command's number."""

    sound: dict[int, float] = field(default_factory=dict)
    word: dict[int, float] = field(default_factory=dict)
    replies: dict[int, str] = field(default_factory=dict)


def time_commands(run, numbers, *, before_each=lambda: None):
    """Only commands that were acted on are timed; the table says how many those were."""
    timings = Timings()
    with run.card.tap("mic") as microphone, run.card.tap() as speaker:
        for number in numbers:
            before_each()
            moment = time.monotonic()
            exchange = run.ask(COMMANDS[number], VOICES[number % len(VOICES)])
            if exchange.get("decision") == "ignore":
                time.sleep(1)
                continue
            if exchange.get("say", True):
                wait_for(lambda since=moment: first_word(speaker.wait_for_reply(since, 0.3)) is not None, "a word")
            run.wait_for_reply(speaker, moment, quiet=0.6)
            said, start = microphone.since(moment)
            end_of_speech = start + numpy.flatnonzero(abs(said) > 0.02 * abs(said).max())[-1] / RATE
            played, start = speaker.since(moment)
            if exchange.get("decision", "act") == "act":
                timings.sound[number] = start + numpy.flatnonzero(abs(played) > 0.005)[0] / RATE - end_of_speech
                timings.word[number] = start + first_word(played) / RATE - end_of_speech
                timings.replies[number] = exchange.get("say", "")
    return timings


def share_of_a_core(run, activity):
    before, start = processes.cpu_seconds(run.process.pid), time.monotonic()
    activity()
    return (processes.cpu_seconds(run.process.pid) - before) / (time.monotonic() - start)


@contextmanager
def memory_samples(run):
    samples, done = [], threading.Event()

    def watch():
        family = processes.family(run.process.pid)
        while not done.wait(0.05):
            samples.append(processes.megabytes(family))
            family = family if len(samples) % 20 else processes.family(run.process.pid)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield samples
    finally:
        done.set()
        watcher.join()


def time_start(card, save):
    with LiveRun(card, "--save", save, "--voice", "piper") as run:
        run.wait_for_note("Listening")
        ready = time.monotonic() - run.started
        run.process.terminate()
        run.wait()
    return ready


def time_loading(card):
    start = time.monotonic()
    subprocess.run([sys.executable, *BASELINE], env=card.environment, check=True, capture_output=True)
    return time.monotonic() - start


@contextmanager
def greeted(card, save, **how):
    """A new game has none of its sentences on disk yet, which is the slowest case."""
    shutil.rmtree(folders.data() / "sentences", ignore_errors=True)
    with LiveRun(card, "--voice", "piper", "--recognizer", "moonshine", "--seed", 1, "--save", save, **how) as run:
        with card.tap() as speaker:
            run.wait_until_greeted(speaker)
        yield run


def time_usual(card, replies, core=None):
    with LiveRun(card, *replies.values(), program=BASELINE, core=core) as run:
        run.wait_for_note("Listening")
        with processes.busy_loops(0 if core is None else BUSY_LOOPS, core):
            return time_commands(
                run, replies, before_each=lambda: run.wait_for_note("Listening", times=len(run.exchanges) + 1)
            )


def compared(what, ours, theirs, whose="the usual pipeline", percentile=50):
    mine, other = (numpy.percentile(list(seconds), percentile) for seconds in (ours, theirs))
    return what, f"{mine:.2f} s", f"{other:.2f} s, {whose}", f"{mine / other:.2f}"


def answers(card, folder, count):
    talk = numpy.concatenate([numpy.pad(say(line, VOICES[n % 3]), (0, RATE // 4)) for n, line in enumerate(NARRATION)])
    hiss = numpy.random.default_rng(1).normal(0, 0.002, 10 * RATE)
    with greeted(card, folder / "new.db") as run, memory_samples(run) as memory:
        ours = time_commands(run, range(count))
        idle = share_of_a_core(run, lambda: card.talk(hiss))
        busy = share_of_a_core(run, lambda: card.talk(talk[: 20 * RATE]))
    usual = time_usual(card, ours.replies)
    yield "Commands acted on", f"{len(ours.sound)} of {count}"
    yield compared("First sound, median", ours.sound.values(), usual.sound.values())
    yield compared("First sound, 95th percentile", ours.sound.values(), usual.sound.values(), percentile=95)
    yield compared("First word, median", ours.word.values(), usual.word.values())
    yield compared("First word, 95th percentile", ours.word.values(), usual.word.values(), percentile=95)
    yield "One core, in a quiet room", f"{idle:.1%}"
    yield "One core, under constant talk", f"{busy:.1%}"
    yield "Memory, peak of all processes", f"{max(memory):.0f} MB"


def slow(card, folder, count):
    core, count = max(os.sched_getaffinity(0)), min(count, SLOW_COMMANDS)
    with greeted(card, folder / "slow.db", core=core) as run, processes.busy_loops(BUSY_LOOPS, core):
        ours = time_commands(run, range(count))
    usual = time_usual(card, ours.replies, core)
    yield "Slow core: commands acted on", f"{len(ours.sound)} of {count}"
    yield compared("Slow core: first sound, median", ours.sound.values(), usual.sound.values())
    yield compared("Slow core: first word, median", ours.word.values(), usual.word.values())


def starts(card, folder, count):
    build_long_save(long_save := folder / "long.db", moves=LONG_GAME_MOVES)
    with greeted(card, long_save) as run:
        long = time_commands(run, range(min(count, LONG_GAME_COMMANDS)))
    times = [
        (time_loading(card), time_start(card, folder / f"start{number}.db"), time_start(card, long_save))
        for number in range(STARTS)
    ]
    loading, new_start, long_start = zip(*times, strict=True)
    yield compared("Ready to listen", new_start, loading, "loading the models")
    yield compared("Long game: ready to listen", long_start, new_start, "a new game")
    yield "Long game: first sound, median", f"{statistics.median(long.sound.values()):.2f} s"


PARTS = {part.__name__: part for part in (answers, slow, starts)}


@contextmanager
def home_with_models():
    """A folder that stands in for the user's own, with every default model, but none of their settings or saves."""
    model = voice_files("ljspeech")
    meaning = model_store.installed("meaning") or install.get(manifest()["meaning"], lambda _count: None)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), folder))
        (piper := folders.models() / "piper").mkdir(parents=True)
        for file in (model, Path(f"{model}.json")):
            (piper / file.name).symlink_to(file)
        (folders.models() / "meaning").symlink_to(meaning)
        yield Path(folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=14, choices=range(1, len(COMMANDS) + 1), metavar="N")
    parser.add_argument("--only", choices=PARTS, help="run one part")
    options = parser.parse_args()
    for number, command in enumerate(COMMANDS[: options.commands]):
        say(command, VOICES[number % len(VOICES)])
    print("| Measure | Companion | Compared with | Ratio |\n|---|---|---|---|")
    with home_with_models() as folder, SoundCard() as card:
        for name in [options.only] if options.only else PARTS:
            for row in PARTS[name](card, folder, options.commands):
                print("|", " | ".join([*row, "", ""][:4]), "|", flush=True)


if __name__ == "__main__":
    main()
