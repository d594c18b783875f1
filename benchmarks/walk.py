"""Speak one-line commands and children's names to a new game, indoors and out, and leave it alone with noise."""

import argparse
import itertools
import json
import sys
import tempfile
from pathlib import Path

import numpy
import soundfile

from companion.hearing.engines import open_recognizer
from companion.yaml_files import read_yaml
from tests.support import surroundings
from tests.support.scenes import FOLDER, holds, read_scenes
from tests.support.typist import open_game
from tests.support.voices import HELD_OUT, RATE, say

PITCH = 1.25
PLACES = {"quiet": None, "room": None, "wind": 5, "street": 5, "cafe": 10}
"""With the decibels by which speech stands above the noise."""
NOISES = ("kitchen", "street", "wind", "cafe")
NAMES = Path(__file__).with_name("names.yaml")


class Walk:
    def __init__(self, folder, every):
        self._recognizer, self._every = open_recognizer("moonshine"), every
        self._noises = {name: soundfile.read(folder / f"{name}.flac", dtype="float32")[0] for name in NOISES}

    def commands(self, place):
        """The share of scenes in which every check holds."""
        scenes = list(zip(read_scenes(FOLDER / "commands.scene"), itertools.cycle(HELD_OUT)))[:: self._every]
        passed = [self._passes(scene, voice, place, seed) for seed, (scene, voice) in enumerate(scenes)]
        return f"{100 * numpy.mean(passed):.1f}% of {len(passed)}"

    def names(self):
        """How often another child's name is taken for a ready-made hero's."""
        document, taken = read_yaml(NAMES), []
        spoken = zip(document["names"], itertools.cycle(document["say"]), itertools.cycle(HELD_OUT))
        for (name, sentence, voice), pitch in list(zip(spoken, itertools.cycle((1.0, PITCH))))[:: self._every]:
            replies = self._replies(self._placed(say(sentence.format(name), voice, pitch), "quiet", 0))
            taken.append(any(reply["decision"] == "act" and reply["state"]["heroes"] for reply in replies))
            if taken[-1]:
                print(f"{name}, {voice}: {replies[-1]['heard']!r}", file=sys.stderr)
        return f"{sum(taken)} of {len(taken)} taken for a hero"

    def noise(self, name):
        """Five minutes in gusts, each from quiet. Any utterance at all would be answered after a question."""
        chance, swell = numpy.random.default_rng(2), numpy.hanning(5 * RATE) ** 0.5
        gusts = (self._piece(name, len(swell), chance) * swell for _ in range(60 // self._every))
        heard = [record for gust in gusts for record in self._records((gust * 0.05 / gust.std()).astype("f"))]
        return f"{len(heard)} utterances, {sum(record['decision'] != 'ignore' for record in heard)} replies"

    def _passes(self, scene, voice, place, seed):
        (((words, checks),),) = scene.runs
        records = self._records(self._placed(say(words, voice, PITCH), place, seed), scene.game)
        last = ([record for record in records if record["decision"] != "ignore"] or [None])[-1]
        try:
            passed = bool(last) and all(holds(check, last, last["state"]) for check in checks)
        except AssertionError:  # the path leads nowhere
            passed = False
        if not passed:
            print(f"{place}, {voice}: {words!r}:", [(r["decision"], r["heard"]) for r in records], file=sys.stderr)
        return passed

    def _placed(self, speech, place, seed):
        chance = numpy.random.default_rng(seed)
        if PLACES[place] is not None:
            return surroundings.mixed(speech, self._piece(place, len(speech) + 5 * RATE, chance), PLACES[place])
        sound = numpy.pad(speech, RATE)
        return surroundings.in_a_room(sound, chance) if place == "room" else sound

    def _piece(self, name, length, chance):
        noise = self._noises[name]
        return noise.take(chance.integers(len(noise)) + numpy.arange(length), mode="wrap")

    def _replies(self, samples):
        return [record for record in self._records(samples) if record["decision"] != "ignore"]

    def _records(self, samples, game="fig"):
        with tempfile.TemporaryDirectory() as folder, open_game(Path(folder, "save.db"), game) as table:
            return [json.loads(exchange.json()) for exchange in table.listen(self._recognizer, samples)]


def main():
    checks = [*PLACES, "names", *(f"{name} alone" for name in NOISES)]
    parser = argparse.ArgumentParser(prog="scripts/bench walk", description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder of recordings that docs/figures.md describes")
    parser.add_argument("--only", action="append", choices=checks, help="run this check, and no others")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth clip")
    options = parser.parse_args()
    if missing := [name for name in NOISES if not (options.folder / f"{name}.flac").is_file()]:
        parser.error(f"{options.folder} has no {missing[0]}.flac; see docs/figures.md for the layout")
    walk = Walk(options.folder, options.every)
    for check in options.only or checks:
        if check in PLACES:
            result = walk.commands(check)
        else:
            result = walk.names() if check == "names" else walk.noise(check.removesuffix(" alone"))
        print(f"| {check} | {result} |", flush=True)


if __name__ == "__main__":
    main()
