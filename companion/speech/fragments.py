"""Cut a reply into the fragments that a voice synthesises, and caches, one at a time."""

import itertools
import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from companion.audio.speaker import Sound
from companion.speech.character_voices import NARRATOR, CharacterVoice, character_voices
from companion.speech.noises import noise_sound, wordless_noises
from companion.speech.reading_aloud import as_read
from companion.speech.reply import Reply
from companion.speech.sound_effects import sound_effect

_BREAK = re.compile(r"(?<=[.!?:;])\s+|\n")
_OPENING = re.compile(r"^([^.!?:;]{14,}?,) (?=[^.!?:;]{24})")
"""A long first sentence is cut at a comma, since a voice must plan all of a fragment before it can begin."""
_SHORT_WORD = re.compile(r"(?:\b[A-Z][a-z]{0,3}|\.[a-z]|\b(?:vs|etc|approx))\.$")
_LONGEST = 200  # characters; a voice's memory grows with the length


class Fragment(NamedTuple):
    """A sentence or less, as it is to be spoken."""

    text: str
    pace: float = 1.0
    cache: bool = False
    """No word of it is a player's, so its sound may be kept on disk."""
    character: CharacterVoice = NARRATOR

    @property
    def pause(self) -> float:
        """After it, in seconds, on top of the little that a voice leaves itself."""
        return (0.2 if self.text.rstrip("\"'").endswith((".", "!", "?")) else 0.05) / self.pace


class SoundEffect(NamedTuple):
    """A sound between two fragments."""

    name: str
    pause: float = 0.1

    def sound(self) -> Sound:
        return sound_effect(self.name)


class Noise(NamedTuple):
    """A word with no vowel, such as "shh"."""

    word: str
    pause: float = 0.15

    def sound(self) -> Sound:
        return noise_sound(self.word)


Part = Fragment | SoundEffect | Noise


def parts(reply: Reply) -> Iterator[Part]:
    """Everything that is heard after the chime, in order."""
    voices = {cue.sentence: character_voices().get(cue.voice, NARRATOR) for cue in reply.cues if cue.voice}
    for start, end in itertools.pairwise([*_passage_starts(reply), len(reply.sentences), None]):
        yield from (SoundEffect(cue.sound_effect) for cue in reply.cues if cue.sound_effect and cue.sentence == start)
        yield from _cut(reply.sentences[start:end], voices.get(start or 0, NARRATOR), reply, first=start == 0)


def fragments(reply: Reply) -> Iterator[Fragment]:
    return (part for part in parts(reply) if isinstance(part, Fragment))


def _passage_starts(reply: Reply) -> Iterator[int]:
    """What looks like a sentence may only have stopped at "St." or "e.g.", so it is read together with the next."""
    cued = {cue.sentence for cue in reply.cues} | {cue.sentence + 1 for cue in reply.cues if cue.voice}
    for index in range(len(reply.sentences)):
        if index == 0 or index in cued or not _SHORT_WORD.search(reply.sentences[index - 1]):
            yield index


def _cut(passage: tuple[str, ...], character: CharacterVoice, reply: Reply, *, first: bool) -> Iterator[Part]:
    written = " ".join(passage)
    spoken = _pronounce(written, reply.pronunciations)
    cache = spoken == written and reply.cache.issuperset(passage)
    text = as_read(spoken)
    for clause in _BREAK.split(_OPENING.sub(r"\1\n", text) if first else text):
        for piece in _around_noises(clause):
            if isinstance(piece, Noise):
                yield piece
            elif re.search(r"[^\W_]", piece):
                yield Fragment(piece, reply.pace * character.pace, cache, character)


def _around_noises(clause: str) -> Iterator[str | Noise]:
    start = 0
    for noise in [*wordless_noises(clause), None]:
        words = clause[start : noise.start() if noise else None]
        yield from textwrap.wrap(words.lstrip(",-\"' ") if start else words, _LONGEST)
        if noise:
            yield Noise(noise[0])
            start = noise.end()


def _pronounce(sentence: str, pronunciations: Mapping[str, str]) -> str:
    spoken = {name.lower(): sound for name, sound in pronunciations.items() if name}
    if not spoken:
        return sentence
    names = "|".join(map(re.escape, sorted(spoken, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda name: spoken.get(name[0].lower(), name[0]), sentence, flags=re.I)
