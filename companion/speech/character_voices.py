"""Turn the narrator's speech into a character's. The voices are in character_voices.yaml.

The pitch is changed by playing the sound faster or slower, so the words are first synthesised at a pace that makes up
for it. That works with any synthesiser, and costs next to nothing.
"""

import functools
from collections.abc import Iterable, Iterator

import msgspec
import numpy
import soxr

from companion.audio.speaker import RATE, Sound
from companion.speech.spectra import filtered
from companion.yaml_files import INTENTS, read_yaml

_WHISPER_FRAME = 128  # shorter than one period of a voice, so that no pitch is left in it
_WHISPER_HERTZ = 700  # a whisper has little below this
_WHISPER_GAIN = 2.5  # makes up for that, and for frames that no longer add in step


class CharacterVoice(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How a character differs from the narrator."""

    pitch: float = 1
    pace: float = 1
    volume: float = 1
    tremolo: tuple[float, float] = (0, 0)
    """Hertz, and a depth up to 1."""
    whispered: bool = False

    def applied_to(self, pieces: Iterable[Sound]) -> Iterator[Sound]:
        """Change one fragment's sound, a piece at a time."""
        (hertz, depth), done = self.tremolo, 0
        for piece in pieces if self.pitch == 1 else _sped_up(pieces, self.pitch):
            time = numpy.arange(done, done := done + len(piece)) / RATE
            level = self.volume * (1 - depth * numpy.sin(numpy.pi * hertz * time) ** 2) if depth else self.volume
            yield numpy.asarray((_whispered(piece) if self.whispered and len(piece) else piece) * level, numpy.float32)


NARRATOR = CharacterVoice()


@functools.cache
def character_voices() -> dict[str, CharacterVoice]:
    voices = read_yaml(INTENTS / "common" / "character_voices.yaml")
    return msgspec.convert(voices, dict[str, CharacterVoice], strict=False)


def _sped_up(pieces: Iterable[Sound], factor: float) -> Iterator[Sound]:
    resampler = soxr.ResampleStream(RATE * factor, RATE, 1, quality="LQ")
    yield from map(resampler.resample_chunk, pieces)
    yield resampler.resample_chunk(numpy.zeros(0, numpy.float32), last=True)


def _whispered(sound: Sound) -> Sound:
    """Keep the shape of each frame's spectrum, and make its phases random."""
    chance = numpy.random.default_rng(len(sound))
    gains = _WHISPER_GAIN * (numpy.fft.rfftfreq(_WHISPER_FRAME, 1 / RATE) / _WHISPER_HERTZ).clip(max=1) ** 1.5
    return filtered(
        sound, _WHISPER_FRAME, lambda spectra: spectra * gains * numpy.exp(2j * numpy.pi * chance.random(spectra.shape))
    )
