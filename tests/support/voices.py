"""Speech for tests and benchmarks, synthesised by real Piper voices and kept on disk."""

import functools
import hashlib
import json
import os
import tempfile
from pathlib import Path

import numpy
import soundfile
import soxr

VOICES = ("ljspeech", "john", "kristin", "bryce", "norman")
HELD_OUT = ("bryce", "norman", "en_GB-cori-high")
"""The recogniser was not adapted to these."""
RATE = 16_000

# Settled on import, before any test moves the home folder.
_DOWNLOADS = os.environ.get("HF_HUB_CACHE") or Path(
    os.environ.get("HF_HOME", Path.home() / ".cache/huggingface"), "hub"
)
_CLIPS = Path(tempfile.gettempdir(), f"companion-voices-{os.getuid()}")


def say(text, voice="ljspeech", pitch=1.0):
    """Return 16 kHz samples with no silence added. A `pitch` of 1.25 raises the formants too, like a child's."""
    return soundfile.read(recording(text, voice, pitch), dtype="float32")[0][RATE // 2 : -RATE // 2]


def recording(text, voice="ljspeech", pitch=1.0):
    """Return a WAV file of the text, with half a second of silence at each end."""
    path = _CLIPS / (hashlib.sha1(f"{text}|{voice}|{pitch}".encode()).hexdigest() + ".wav")
    if not path.exists():
        _CLIPS.mkdir(exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}.wav")
        soundfile.write(partial, numpy.pad(_synthesise(text, voice, pitch), RATE // 2), RATE)
        partial.replace(path)
    return path


@functools.cache
def voice_files(name):
    """Fetch a voice, once, and return its model; its settings lie beside it."""
    from huggingface_hub import hf_hub_download

    locale, name, quality = name.split("-") if "-" in name else ("en_US", name, "medium")
    stem = f"en/{locale}/{name}/{quality}/{locale}-{name}-{quality}.onnx"
    hf_hub_download("rhasspy/piper-voices", stem + ".json", cache_dir=_DOWNLOADS)
    return Path(hf_hub_download("rhasspy/piper-voices", stem, cache_dir=_DOWNLOADS))


def _synthesise(text, name, pitch):
    """Piper's random variation is switched off, so that a test hears the same clip on every machine."""
    from piper import SynthesisConfig

    steady = SynthesisConfig(length_scale=pitch, noise_scale=0.0, noise_w_scale=0.0)
    chunks = list(piper_voice(name).synthesize(text, steady))
    samples = numpy.concatenate([chunk.audio_float_array for chunk in chunks])
    return soxr.resample(samples * 0.5, chunks[0].sample_rate * pitch, RATE)


@functools.cache
def piper_voice(name):
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    model, options = voice_files(name), onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    settings = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text()))
    return PiperVoice(session=onnxruntime.InferenceSession(model, options), config=settings)
