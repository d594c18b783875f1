"""Clean speech to learn from, in voices that the benchmark does not use."""

import io
import random
import subprocess
from pathlib import Path

import numpy
import soundfile
import soxr

from companion.hearing.recognizer import RATE
from tests.support.voices import piper_voice
from training.adaptation.lines import Lines

_SHARES = {
    "piper ljspeech": 16,
    "piper kristin": 16,
    "piper john": 16,
    "flite slt": 14,
    "flite rms": 12,
    "flite awb": 12,
    "flite kal16": 8,
    "espeak en-us+f3": 3,
    "espeak en-gb+f5": 3,
}


def synthesise(folder: Path, count: int) -> None:
    """Each clip is a FLAC file with its words as the title. Those that are there already are kept."""
    folder.mkdir(parents=True, exist_ok=True)
    chance = random.Random(1)
    lines = Lines(chance)
    for index in range(count):
        text, (voice,) = lines.draw(), chance.choices(list(_SHARES), list(_SHARES.values()))
        slowness, liveliness = chance.uniform(0.9, 1.4), chance.random()
        if not (path := folder / f"{index:05}.flac").exists():
            engine, name = voice.split()
            samples = _trimmed(_ENGINES[engine](text, name, slowness, liveliness))
            with soundfile.SoundFile(path, "w", RATE, 1) as file:
                file.title, file.artist = text, voice
                file.write(samples)


def _piper(text, name, slowness, liveliness):
    from piper import SynthesisConfig

    manner = SynthesisConfig(length_scale=slowness, noise_scale=0.5 + 0.45 * liveliness, noise_w_scale=0.9)
    chunks = list(piper_voice(name).synthesize(text, manner))
    return soxr.resample(numpy.concatenate([c.audio_float_array for c in chunks]), chunks[0].sample_rate, RATE)


def _flite(text, name, slowness, liveliness):
    manner = ["--setf", f"duration_stretch={slowness}", "--setf", f"f0_shift={0.9 + 0.7 * liveliness}"]
    return _run(["flite", "-voice", name, *manner, "-t", text, "-o", "/dev/stdout"])


def _espeak(text, name, slowness, liveliness):
    manner = ["-s", str(round(170 / slowness)), "-p", str(round(35 + 50 * liveliness))]
    return _run(["espeak-ng", "-v", name, *manner, "--stdout", text])


_ENGINES = {"piper": _piper, "flite": _flite, "espeak": _espeak}


def _run(command):
    samples, rate = soundfile.read(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))
    return soxr.resample(samples, rate, RATE)


def _trimmed(samples):
    samples = samples / abs(samples).max() / 2
    (loud,) = (abs(samples) > 0.005).nonzero()
    return samples[max(loud[0] - 320, 0) : loud[-1] + 320]
