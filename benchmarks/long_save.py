"""Compare a save of 100,000 moves with a new one, by typing at the real command line.

Run it as `python -m benchmarks.long_save`. It counts CPU time, which takes in the backups' thread, and exits non-zero
if the long save costs over 1.5 times as much.
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.long_save import HEROES, build_long_save

ROUNDS = 5
MOVES = 400  # enough for the long save to be backed up in every round
MOST = 1.5


def cpu_seconds(save, moves):
    lines = "".join(f"{HEROES[number % 5]} got a four and a five\n" for number in range(moves))
    command = [sys.executable, "-m", "companion", "play", "--text", "--mute", "--save", save]
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, input=lines, text=True, stdout=subprocess.DEVNULL, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def costs(save):
    """Of starting and stopping, and of one move."""
    start = cpu_seconds(save, 0)
    return start, (cpu_seconds(save, MOVES) - start) / MOVES


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = folder  # The user's own settings play no part.
        build_long_save(long := Path(folder, "long.db"))
        rounds = [(*costs(Path(folder, f"new{number}.db")), *costs(long)) for number in range(ROUNDS)]
        print(f"The long save is {long.stat().st_size / 1e6:.0f} MB.")
    new_start, new_move, long_start, long_move = (statistics.median(column) for column in zip(*rounds, strict=True))
    for label, new, old in (("start", new_start, long_start), ("move", new_move, long_move)):
        print(f"{label}: {new * 1000:.1f} ms when new, {old * 1000:.1f} ms when long: {old / new:.2f} times")
    return max(long_start / new_start, long_move / new_move) > MOST


if __name__ == "__main__":
    sys.exit(main())
