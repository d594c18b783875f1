"""Estimate the cost of hearing and speaking on a Raspberry Pi 4, in seconds of one of its cores.

Stock Piper's speed on a Pi 4 is published. Timing it here gives a factor, which scales the companion's CPU time.
It is only an estimate: Python and vector code slow down by different amounts on a Pi.
"""

import argparse
import resource
import shutil
import subprocess
import sys
import time

import soundfile

from benchmarks.speed import home_with_models
from benchmarks.table_talk import COMMANDS, NARRATION
from companion import folders
from tests.support.voices import RATE, VOICES, piper_voice, recording, say

PIPER_ON_A_PI_4 = 0.774
"""Seconds for each second of speech, for a medium voice on one thread: rtf.rst in the docs of k2-fsa/sherpa."""
STORY = ("Mimo joins the party", "tell me a story", *("I sing to it", "you choose", "I hide behind a tree") * 3)


def slowdown():
    """How many times slower a core of a Pi 4 is than one of this machine."""
    voice = piper_voice("john")
    list(voice.synthesize("Warming up."))
    start = time.process_time()
    chunks = [chunk for line in NARRATION for chunk in voice.synthesize(line)]
    spent = time.process_time() - start
    return PIPER_ON_A_PI_4 * sum(len(chunk.audio_float_array) / chunk.sample_rate for chunk in chunks) / spent


def cpu_seconds(*arguments, typed=()):
    """Of one run of `companion play` and its children, with a new save and no cached speech."""
    for kept in set(folders.data().iterdir()) - {folders.models()}:
        shutil.rmtree(kept) if kept.is_dir() else kept.unlink()
    command = [sys.executable, "-m", "companion", "play", "--json", "--seed", "1", *arguments]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, input="\n".join(typed), text=True, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def hearing():
    """For each command, and for each second of talk. A run with one clip of each kind pays for starting up."""
    commands, talk = ([(line, VOICES[n % 3]) for n, line in enumerate(lines)] for lines in (COMMANDS, NARRATION))

    def cost(*clips):
        return cpu_seconds("--mute", "--audio", *(recording(*clip) for clip in (commands[0], talk[0], *clips)))

    start, talked = cost(), sum(len(say(*clip)) for clip in talk) / RATE
    return (cost(*commands) - start) / len(commands), (cost(*talk) - start) / talked


def speaking(output):
    """For each second of story. A muted run pays for the game, and a run of one line for loading the voice."""

    def cost(lines):
        aloud = cpu_seconds("--text", "--voice", "piper", "--speak-to", output, typed=lines)
        return aloud - cpu_seconds("--text", "--mute", typed=lines), soundfile.info(output).duration

    (short_cost, short_length), (long_cost, long_length) = cost(STORY[:1]), cost(STORY)
    return (long_cost - short_cost) / (long_length - short_length)


def main():
    argparse.ArgumentParser(prog="scripts/bench pi4", description=__doc__).parse_args()
    factor = slowdown()
    with home_with_models() as folder:
        costs = (*hearing(), speaking(folder / "story.wav"))
    names = ("To hear a command", "For each second of talk that it ignores", "For each second that it speaks")
    print(f"A Pi 4's core is {factor:.1f} times slower than this one.\n\n| Seconds of a Pi 4's core | |\n|---|--:|")
    for name, cost in zip(names, costs, strict=True):
        print(f"| {name} | {factor * cost:.2f} |")


if __name__ == "__main__":
    main()
