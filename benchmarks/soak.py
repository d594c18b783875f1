"""Send `companion play` hours of mixed talk and commands as audio, and report its memory and open files.

It exits non-zero if either grows. Run it on Linux, as scripts/soak.
"""

import argparse
import itertools
import json
import random
import subprocess
import sys
import time
from pathlib import Path

import numpy
import soundfile

from benchmarks.speed import VOICES, home_with_models
from benchmarks.table_talk import COMMANDS, NARRATION
from tests.support import processes
from tests.support.voices import RATE, say

MINUTES_A_FILE = 5
PARTS = 8
MOST_GROWTH = 1.05


def write_recording(path, chance):
    """About one utterance in six is a command. Voices, levels, pauses and the room's hiss all vary."""
    length = MINUTES_A_FILE * 60 * RATE
    sound = numpy.random.default_rng(chance.getrandbits(32)).normal(0, 0.001, length)
    at = 0
    while at < length - 10 * RATE:
        is_command = chance.random() < 1 / 6
        clip = say(chance.choice(COMMANDS if is_command else NARRATION), chance.choice(VOICES))
        sound[at : at + len(clip)] += clip * chance.uniform(0.3, 1.2)
        at += len(clip) + int(RATE * (chance.uniform(3, 6) if is_command else 0.3 + chance.expovariate(0.5)))
    soundfile.write(path, sound, RATE)


def soak(folder, hours):
    """Yield, for each exchange, which part of the run it is in, its decision, and the gauges after it."""
    chance = random.Random(1)
    recordings = [str(folder / f"{number}.flac") for number in range(round(hours * 60 / MINUTES_A_FILE))]
    for recording in recordings:
        write_recording(Path(recording), chance)
    command = [sys.executable, "-m", "companion", "play", "--json", "--seed", "1", "--voice", "piper"]
    with subprocess.Popen(
        [*command, "--speak-to", folder / "replies.wav", "--audio", *recordings], stdout=subprocess.PIPE
    ) as game:
        for exchange in map(json.loads, game.stdout):
            family = processes.family(game.pid)
            part = recordings.index(exchange["source"]) * PARTS // len(recordings)
            yield part, exchange["decision"], processes.megabytes(family), len(processes.open_files(family))
    if game.returncode:
        sys.exit(f"the game ended with status {game.returncode}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=4)
    hours = parser.parse_args().hours
    if hours * 60 < PARTS * MINUTES_A_FILE:
        parser.error(f"a trend takes at least {PARTS * MINUTES_A_FILE} minutes")
    start = time.monotonic()
    print("| Hours of audio | Utterances | Acted on | Memory, median | Open files, median |\n|---|---|---|---|---|")
    memory, files = [], []
    with home_with_models() as folder:
        for part, samples in itertools.groupby(soak(folder, hours), key=lambda sample: sample[0]):
            _, decisions, megabytes, descriptors = zip(*samples, strict=True)
            memory.append(numpy.median(megabytes))
            files.append(numpy.median(descriptors))
            span = f"{hours * part / PARTS:.1f} to {hours * (part + 1) / PARTS:.1f}"
            counts = f"{len(decisions)} | {decisions.count('act')}"
            print(f"| {span} | {counts} | {memory[-1]:.0f} MB | {files[-1]:.0f} |", flush=True)
    flat = memory[-1] <= memory[1] * MOST_GROWTH and files[-1] <= files[1]  # the first part fills the caches
    minutes = (time.monotonic() - start) / 60
    print(f"\nMemory and open files {'stayed flat' if flat else 'GREW'}. The run took {minutes:.0f} minutes.")
    return 0 if flat else 1


if __name__ == "__main__":
    sys.exit(main())
