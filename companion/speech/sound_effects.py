"""Synthesise a story's sound effects from oscillators and noise. The recipes are in sound_effects.yaml."""

import functools
from typing import Literal

import msgspec
import numpy
from numpy.random import Generator
from numpy.typing import NDArray

from companion.audio.speaker import RATE, Sound
from companion.speech.spectra import filtered
from companion.yaml_files import INTENTS, read_yaml

LOUDNESS, PEAK = 0.14, 0.65
"""The most for an effect's loudest tenth of a second (RMS), and for any one sample. Speech reaches about these."""

_METAL = ((1, 1), (2, 0.5), (2.76, 0.45), (4.07, 0.2), (5.4, 0.12))  # multiples of the pitch, and their strengths
_FILTER_FRAME = 512
_ATTACK_SECONDS, _RELEASE_SECONDS = 0.003, 0.015

_Curve = tuple[float, ...]
"""Values to pass through, evenly spaced in time."""
_Samples = NDArray[numpy.float64]


class Layer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One note or burst of noise, and the times at which it is played."""

    seconds: float
    wave: Literal["noise", "sine", "saw", "metal"] = "noise"
    pitch: _Curve = (440,)
    vibrato: tuple[float, float] = (0, 0)
    """Hertz, and semitones."""
    jitter: float = 0
    """Semitones that the pitch wanders by."""
    band: _Curve = ()
    """The centre of a band-pass filter, which is `octaves` wide on each side."""
    octaves: float = 0.75
    level: _Curve = (1,)
    decay: float = 0
    """By its end it has faded by e to this power."""
    tremolo: tuple[float, float] = (0, 0)
    """Hertz, and a depth up to 1."""
    flutter: tuple[float, float] = (0, 0)
    """An uneven tremolo."""
    volume: float = 1
    at: tuple[float, ...] = (0,)
    scatter: tuple[int, float, float] | None = None
    """In place of `at`: so many times, unevenly, between these two."""
    steps: tuple[float, ...] = (0,)
    """Semitones up, for each time in turn."""
    detune: float = 0
    """Semitones up or down at random, each time."""


@functools.cache
def recipes() -> dict[str, list[Layer]]:
    return msgspec.convert(read_yaml(INTENTS / "common" / "sound_effects.yaml"), dict[str, list[Layer]], strict=False)


def sound_effect(name: str) -> Sound:
    """A name with no recipe is silent."""
    return synthesised(recipes().get(name, []))


def synthesised(layers: list[Layer]) -> Sound:
    """The same every time."""
    if not layers:
        return numpy.zeros(0, numpy.float32)
    chance = numpy.random.default_rng(0)
    notes = [
        (int(at * RATE), _note(layer, layer.steps[count % len(layer.steps)], chance))
        for layer in layers
        for count, at in enumerate(_times(layer, chance))
    ]
    mix = numpy.zeros(max(start + len(note) for start, note in notes), numpy.float32)
    for start, note in notes:
        mix[start : start + len(note)] += note
    gain = min(LOUDNESS / loudness(mix), PEAK / abs(mix).max()) * max(layer.volume for layer in layers)
    return mix * numpy.float32(gain)


def loudness(sound: Sound) -> float:
    """The RMS of the loudest tenth of a second."""
    span = RATE // 10
    energy = numpy.cumsum(numpy.pad(sound, span) ** 2, dtype=float)
    return float(numpy.sqrt((energy[span:] - energy[:-span]).max() / span))


def _times(layer: Layer, chance: Generator) -> list[float]:
    if layer.scatter is None:
        return list(layer.at)
    count, first, last = layer.scatter
    return [first + (last - first) * (slot + chance.random()) / count for slot in range(count)]


def _note(layer: Layer, semitones: float, chance: Generator) -> _Samples:
    time = numpy.arange(int(layer.seconds * RATE)) / RATE
    transposed = 2 ** ((semitones + chance.uniform(-layer.detune, layer.detune)) / 12)
    wave = _wave(layer, time, transposed, chance)
    if layer.band:
        wave = _band_passed(wave, tuple(hertz * transposed for hertz in layer.band), layer.octaves)
    shaped: _Samples = wave / wave.std() * _envelope(layer, time, chance)
    return shaped


def _wave(layer: Layer, time: _Samples, transposed: float, chance: Generator) -> _Samples:
    if layer.wave == "noise":
        return chance.standard_normal(len(time))
    rate, depth = layer.vibrato
    bend = depth * numpy.sin(2 * numpy.pi * rate * time) + layer.jitter * (2 * _wander(60, len(time), chance) - 1)
    cycles = numpy.cumsum(2 ** (_along(numpy.log2(layer.pitch), len(time)) + bend / 12)) * transposed / RATE
    if layer.wave == "saw":
        return cycles % 1 - 0.5
    wave = numpy.zeros(len(time))
    for multiple, strength in _METAL if layer.wave == "metal" else _METAL[:1]:
        wave += strength * numpy.sin(2 * numpy.pi * multiple * cycles) * numpy.exp((1 - multiple) * time)
    return wave


def _band_passed(wave: _Samples, centre: _Curve, octaves: float) -> _Samples:
    bins = numpy.log2(numpy.fft.rfftfreq(_FILTER_FRAME, 1 / RATE).clip(1))

    def passed(frames: int) -> _Samples:
        gains: _Samples = numpy.exp(-0.5 * ((bins - _along(numpy.log2(centre), frames)[:, None]) / octaves) ** 2)
        return gains

    return filtered(wave, _FILTER_FRAME, lambda spectra: spectra * passed(len(spectra))).astype(float)


def _envelope(layer: Layer, time: _Samples, chance: Generator) -> _Samples:
    level = _along(numpy.array(layer.level), len(time)) * numpy.exp(-layer.decay * time / layer.seconds)
    level *= 1 - layer.tremolo[1] * numpy.sin(numpy.pi * layer.tremolo[0] * time) ** 2
    level *= (1 - layer.flutter[1] * _wander(layer.flutter[0], len(time), chance)) ** 2
    edges = numpy.minimum(time / _ATTACK_SECONDS, time[::-1] / _RELEASE_SECONDS).clip(max=1)
    return numpy.asarray(level * edges * layer.volume)


def _wander(hertz: float, length: int, chance: Generator) -> _Samples:
    """A random curve between 0 and 1, which turns so many times a second."""
    return _along(chance.random(int(hertz * length / RATE) + 1), length)


def _along(curve: _Samples, length: int) -> _Samples:
    return numpy.interp(numpy.linspace(0, len(curve) - 1, length), numpy.arange(len(curve)), curve)
