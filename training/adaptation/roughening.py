"""Clean speech as a microphone on a walk might get it."""

import numpy
import soxr

from companion.hearing.preprocessing import levelled
from companion.hearing.recognizer import RATE
from tests.support import surroundings


class Roughener:
    def __init__(self, clips, chance):
        self._clips, self._chance = clips, chance
        self._noises = [self._noise(8 * RATE) for _ in range(80)]

    def refresh(self):
        """Noises are slow to make, so a few are kept, and replaced one at a time."""
        self._noises[self._chance.integers(len(self._noises))] = self._noise(8 * RATE)

    def tape_speed(self):
        """Pitch and formants move together, and mostly upwards, as a child's do."""
        return self._chance.uniform(*[(0.9, 1.1), (1.1, 1.45), (1.1, 1.45)][self._chance.integers(3)])

    def speech(self, clip, speed, start, length):
        chance, sound = self._chance, numpy.zeros(length, "f")
        voice = soxr.resample(clip, RATE * speed, RATE, "LQ")[: length - start]
        sound[start : start + len(voice)] = voice
        if chance.random() < 0.45:
            sound = surroundings.in_a_room(sound, chance, chance.uniform(0.15, 0.7), chance.uniform(-4, 10))
        if chance.random() < 0.6:
            sound = surroundings.filtered(sound, chance, chance.normal(0, 1), 3, chance.choice([3800, *[RATE] * 5]))
        decibels = chance.uniform(0, 16) if chance.random() < 0.65 else chance.uniform(20, 70)
        power = sound[start : start + len(voice)].std()
        return levelled(sound + self._background(length) * power / 10 ** (decibels / 20))

    def nobody(self, length):
        """Noise alone, which may swell or die away."""
        swell = numpy.interp(numpy.linspace(0, 2, length), range(3), self._chance.uniform(0.1, 1, 3))
        onset = numpy.arange(length) >= self._chance.choice([0, self._chance.integers(RATE // 2)])
        return levelled((self._background(length) * swell * onset).astype("f"))

    def _background(self, length):
        first, second = (
            self._noises[index].take(numpy.arange(length) + self._chance.integers(4 * RATE), mode="wrap")
            for index in self._chance.integers(len(self._noises), size=2)
        )
        sound = first + second * self._chance.uniform(0, 0.8) ** 2
        return sound / sound.std()

    def _noise(self, length):
        kind = self._chance.choice(["crowd", "traffic", "wind", "clatter", "hiss"], p=[0.4, 0.25, 0.12, 0.13, 0.1])
        if kind == "crowd":
            return surroundings.crowd(length, self._chance, self._talk, self._chance.integers(3, 12))
        if kind == "hiss":
            return surroundings.coloured(length, self._chance, self._chance.uniform(-6, 1))
        return getattr(surroundings, kind)(length, self._chance)

    def _talk(self):
        clip = self._clips[self._chance.integers(len(self._clips))]
        return soxr.resample(clip, RATE * self._chance.uniform(0.85, 1.25), RATE, "QQ")
