"""What each step of shedding work saves and loses: python -m benchmarks.shedding"""

import math
import tempfile
import time
from pathlib import Path
from unittest import mock

import numpy

from benchmarks.table_talk import COMMANDS, NARRATION
from companion.hearing.engines import open_recognizer
from companion.hearing.frames import Framer
from companion.hearing.listener import Listener
from companion.runtime import backlog
from tests.support.typist import open_game
from tests.support.voices import RATE, VOICES, say

STEPS = {
    "Nothing": {"_BREATH_SECONDS": -1, "_HURRIED_SECONDS": math.inf},
    "Decoding at a breath": {"_HURRIED_SECONDS": math.inf},
    "The second pass": {"_HURRIED_SECONDS": -1},
}


def talk():
    """Children's commands between lines of story, in a hiss loud enough to leave some unclear."""
    lines = [line for pair in zip(COMMANDS, NARRATION, strict=False) for line in pair]
    clips = [say(line, VOICES[n // 2 % 3], 1.0 if n % 2 else 1.25) for n, line in enumerate(lines)]
    sound = numpy.concatenate([numpy.pad(clip, RATE) for clip in clips])
    return sound + numpy.random.default_rng(1).normal(0, 0.01, len(sound))


def catch_up(recognizer, expectation, frames):
    """Decode sound that is all waiting already, and return how many commands were acted on."""
    waiting, acts = backlog.Backlog(recognizer), 0
    listener = Listener(waiting, lambda: expectation)
    for frame in frames:
        waiting.put(backlog.Sound([frame], held=False))
    for _ in frames:
        stretches = listener.feed(waiting.take().frames, held=waiting.speech_resumes())
        acts += sum(stretch.verdict.decision == "act" for stretch in stretches)
    return acts


def main():
    recognizer, frames = open_recognizer("moonshine"), list(Framer().recording([talk()]))
    print("| Left out, with all above | CPU time | Acts |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder, open_game(Path(folder, "save.db")) as table:
        catch_up(recognizer, table.expectation, frames[: len(frames) // 2])  # to warm the caches
        for name, limits in STEPS.items():
            with mock.patch.multiple(backlog, **limits):
                start, acts = time.process_time(), catch_up(recognizer, table.expectation, frames)
            print(f"| {name} | {time.process_time() - start:.1f} s | {acts} of {len(NARRATION)} |", flush=True)


if __name__ == "__main__":
    main()
