"""The recordings that accuracy.py scores, each with the slots that it should fill."""

import itertools
import json
import random
import string
from dataclasses import dataclass, replace
from pathlib import Path

import numpy
import soundfile

from companion.english.sounds import in_words
from companion.yaml_files import read_yaml
from tests.support.voices import recording

HELD_OUT = Path(__file__).with_name("held_out.yaml")
HELD_OUT_VOICE = "en_GB-cori-high"


@dataclass(frozen=True)
class Corpus:
    name: str
    sentences: Path
    clips: dict[Path, dict | None]
    """None for talk that holds no command."""


def corpora(folder, scratch, every=1):
    for corpus in _whole(folder, scratch):
        yield replace(corpus, clips=dict(list(corpus.clips.items())[::every]))


def _whole(folder, scratch):
    for name in ("children", "digits", "coffee"):
        labels = json.loads((folder / name / "labels.json").read_text())
        corpus = Corpus(name, folder / name / "sentences.yaml", {folder / name / c: s for c, s in labels.items()})
        yield corpus
    for decibels in (12, 6):
        yield _in_noise(corpus, folder / "kitchen.flac", decibels, scratch)
    yield Corpus("held-out commands", HELD_OUT, dict(_held_out()))
    yield Corpus("chatter", HELD_OUT, dict.fromkeys(sorted((folder / "chatter").glob("*.flac"))))


def _in_noise(corpus, noise_file, decibels, scratch):
    """The ratio is between the loudest frames, as in the benchmark that the recordings come from."""
    noise, chance, clips = soundfile.read(noise_file)[0], numpy.random.default_rng(1), {}
    for clip, slots in corpus.clips.items():
        speech, rate = soundfile.read(clip)
        start = chance.integers(len(noise) - len(speech))
        piece = noise[start : start + len(speech)]
        mixed = speech + piece * numpy.sqrt(_loudest(speech) / _loudest(piece) / 10 ** (decibels / 10))
        soundfile.write(path := scratch / f"{decibels}-{clip.name}", mixed / (2 * abs(mixed).max()), rate)
        clips[path] = slots
    return Corpus(f"{corpus.name}, {decibels} dB", corpus.sentences, clips)


def _loudest(samples, frame=2048):
    return numpy.square(samples[: len(samples) - len(samples) % frame]).reshape(-1, frame).sum(axis=1).max()


def _held_out():
    document, chance = read_yaml(HELD_OUT), random.Random(1)
    for template, hero, pitch in itertools.product(document["say"], document["lists"]["hero"]["values"], (1.0, 1.25)):
        names = [name for _, name, _, _ in string.Formatter().parse(template) if name]
        slots = {name: hero if name == "hero" else chance.randint(2, 6) for name in names}
        spoken = {name: value if name == "hero" else in_words(value) for name, value in slots.items()}
        yield recording(template.format(**spoken), HELD_OUT_VOICE, pitch), slots
