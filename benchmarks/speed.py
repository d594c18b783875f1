"""Time the companion beside the usual pipeline, through a virtual sound card, and print the table in docs/speed.md.

Run it on a quiet Linux machine, from the project's folder: python -m benchmarks.speed
"""

import argparse
import os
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
from companion import folders
from tests.support import processes
from tests.support.live_game import LiveRun
from tests.support.long_save import build_long_save
from tests.support.sound_card import RATE, SoundCard, first_word
from tests.support.voices import say, voice_files

VOICES = ("ljspeech", "john", "kristin")
BASELINE = ("-m", "benchmarks.usual_pipeline")
STARTS = 3
LONG_GAME_COMMANDS = 5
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


def measure(card, folder, count):
    """Yield the table's rows: what, ours, what it is compared with, the outcome, and its limit."""
    talk = numpy.concatenate([numpy.pad(say(line, VOICES[n % 3]), (0, RATE // 4)) for n, line in enumerate(NARRATION)])
    hiss = numpy.random.default_rng(1).normal(0, 0.002, 12 * RATE)
    for number, command in enumerate(COMMANDS[:count]):
        say(command, VOICES[number % len(VOICES)])
    build_long_save(long_save := folder / "long.db", moves=LONG_GAME_MOVES)

    flags = ("--voice", "piper", "--recognizer", "moonshine", "--seed", 1, "--save")
    with LiveRun(card, *flags, folder / "new.db") as run, memory_samples(run) as memory:
        with card.tap() as speaker:
            run.wait_until_greeted(speaker)
        ours = time_commands(run, range(count))
        idle = share_of_a_core(run, lambda: card.talk(hiss))
        busy = share_of_a_core(run, lambda: card.talk(talk[: 30 * RATE]))
    with LiveRun(card, *flags, long_save) as run, memory_samples(run) as long_memory:
        with card.tap() as speaker:
            run.wait_until_greeted(speaker)
        long = time_commands(run, list(ours.sound)[:LONG_GAME_COMMANDS])
    with LiveRun(card, *ours.replies.values(), program=BASELINE) as run:
        usual = time_commands(
            run, ours.replies, before_each=lambda: run.wait_for_note("Listening", times=len(run.exchanges) + 1)
        )
    starts = [
        (time_loading(card), time_start(card, folder / f"start{number}.db"), time_start(card, long_save))
        for number in range(STARTS)
    ]
    loading, new_start, long_start = numpy.median(starts, axis=0)

    def ratio(what, mine, theirs, whose, most):
        return what, f"{mine:.2f} s", f"{theirs:.2f} s, {whose}", f"{mine / theirs:.2f}", most, mine / theirs <= most

    def alone(what, mine, unit, most):
        return (
            what,
            f"{mine:.{2 if mine < 1 else 1 if mine < 100 else 0}f}{unit}",
            "",
            "",
            f"{most}{unit}",
            mine <= most,
        )

    def percentile(seconds, which=50):
        return numpy.percentile(list(seconds.values()), which)

    print(f"{len(ours.sound)} of {count} commands were acted on and timed.\n")
    waits = {number: ours.word[number] - ours.sound[number] for number in ours.sound}
    yield ratio("First sound, median", percentile(ours.sound), percentile(usual.sound), "baseline", 0.45)
    yield ratio(
        "First sound, 95th percentile", percentile(ours.sound, 95), percentile(usual.sound, 95), "baseline", 0.7
    )
    word, usual_word = percentile(ours.word), percentile(usual.word)
    yield "First word, median", f"{word:.2f} s", f"{usual_word:.2f} s, baseline", f"{word / usual_word:.2f}", "", None
    yield alone("First sound to first word, median", percentile(waits), " s", 0.6)
    yield alone("First sound to first word, longest", max(waits.values()), " s", 0.6)
    yield alone("One core, in a quiet room", 100 * idle, "%", 3)
    yield alone("One core, under constant talk", 100 * busy, "%", 20)
    yield alone("Memory, peak of all processes", max(memory + long_memory), " MB", 450)
    yield ratio("Ready to listen", new_start, loading, "loading the models", 3)
    same = statistics.median(ours.sound[number] for number in long.sound)
    yield ratio("Long game: first sound, median", percentile(long.sound), same, "new game", 1.5)
    yield ratio("Long game: ready to listen", long_start, new_start, "new game", 1.5)


@contextmanager
def home_with_piper():
    """A folder that stands in for the user's own, so that their settings and saves play no part."""
    model = voice_files("ljspeech")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), folder))
        (piper := folders.models() / "piper").mkdir(parents=True)
        for file in (model, Path(f"{model}.json")):
            (piper / file.name).symlink_to(file)
        yield Path(folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=14, choices=range(1, len(COMMANDS) + 1), metavar="N")
    count = parser.parse_args().moves
    with home_with_piper() as folder, SoundCard() as card:
        rows = list(measure(card, folder, count))
    print("| Measure | Companion | Compared with | Ratio | Limit | Met |\n|---|---|---|---|---|---|")
    for *cells, met in rows:
        print("|", " | ".join(map(str, cells)), "|", "" if met is None else "yes" if met else "**no**", "|")


if __name__ == "__main__":
    main()
