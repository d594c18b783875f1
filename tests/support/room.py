"""A simulated speaker, room and microphone, on the sound's own clock."""

from dataclasses import dataclass

import numpy
import soxr

from companion.audio.blocks import RATE, Block
from companion.hearing.frames import Framer

_RINGING_SECONDS = 0.4  # to fall by 60 dB, as in a living room
_BLOCK = 1_024


@dataclass(frozen=True)
class Room:
    delay: float = 0.1
    drift: float = 0.0
    """How much faster the microphone's clock runs than the speaker's."""
    gain: float = 1.0
    distance: float = 0.5
    """The strength of the reflections beside that of the direct sound: 1 is across the room."""
    overdrive: float = 0.0
    """How hard the speaker is driven into rounding its peaks: 0 is not at all."""
    hiss: float = 0.001
    hiccups: float = 0.0
    """Seconds between jumps in the delay, as when a device runs dry: 0 is never."""
    moves: float = 0.0
    """Seconds between changes to every reflection and to the loudness, as when it is carried: 0 is never."""
    flutter: float = 0.0
    """Samples that the delay wavers by, several times a second. No filter can follow much of it."""
    seed: int = 0

    def echo(self, played):
        """What the microphone hears of the speaker, in as many samples."""
        chance, places = numpy.random.default_rng(self.seed), numpy.arange(len(played))
        driven = numpy.tanh(played * self.overdrive) / self.overdrive if self.overdrive else played
        sound = self._reflected(driven, chance)
        if self.moves:
            moved = 2 * self._reflected(driven, chance)
            sound = numpy.where(places // (self.moves * RATE) % 2, moved, sound)
        sound *= self.gain * played.std() / (sound.std() + 1e-12)
        if self.flutter:
            sound = numpy.interp(places + self.flutter * numpy.sin(places * 2 * numpy.pi * 3 / RATE), places, sound)
        sound = numpy.pad(soxr.resample(sound, RATE, RATE * (1 + self.drift)), (round(self.delay * RATE), RATE))
        if self.hiccups:
            turns = (places // (self.hiccups * RATE)).astype(int)
            places = (places - chance.integers(0, RATE // 8, turns[-1] + 1)[turns]).clip(0)
        return (sound[places] + chance.normal(0, self.hiss, len(played))).astype(numpy.float32)

    def _reflected(self, sound, chance):
        time = numpy.arange(int(_RINGING_SECONDS * RATE)) / RATE
        response = chance.normal(size=len(time)) * 10 ** (-3 * time / _RINGING_SECONDS) * (time > 0.005)
        response *= self.distance / numpy.linalg.norm(response)
        response[0] = 1
        size = 1 << (len(sound) + len(response)).bit_length()
        return numpy.fft.irfft(numpy.fft.rfft(sound, size) * numpy.fft.rfft(response, size))[: len(sound)]


def overhear(guard, listener, played, heard):
    """Yield each utterance that gets past the guard, as `runtime.ears` would, while the speaker plays."""
    framer = Framer()
    for end in range(_BLOCK, len(played), _BLOCK):
        now, block = end / RATE, slice(end - _BLOCK, end)
        if played[max(end - RATE // 4, 0) : end].any():
            guard.sounding(now)
        if not (clean := guard.clean(Block(heard[block], now), [Block(played[block], now)])):
            framer.restart(now)
            listener.forget()
            continue
        framer.clock = clean.start
        for stretch in listener.feed(list(framer.cut(clean.samples))):
            if not guard.is_echo(stretch.verdict.utterance.text, stretch.start, stretch.end):
                yield stretch
