"""Read noises and drawn-out words, which a synthesiser would spell out or garble. The tables are in noises.yaml.

Whatever can be given a vowel is respelt. A hiss or a hum can't be, and is made as a sound effect is.
"""

import functools
import re
from collections.abc import Iterator

import msgspec

from companion.audio.speaker import Sound
from companion.speech.reading_rules import any_of
from companion.speech.sound_effects import Layer, synthesised
from companion.yaml_files import INTENTS, read_yaml

_WORD = re.compile(r"(?<![\w'])[A-Za-z]+(?!\w)")
_VOWEL = re.compile("[aeiouy]")
_DRAWN_OUT = re.compile(r"(\w)\1{2,}")
_MOST_REPEATS, _MOST_SOUNDS = 5, 8
_OVERLAP_SECONDS = 0.015


class _Noises(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The contents of noises.yaml."""

    doubled: list[str]
    never_doubled: frozenset[str]
    respelt: dict[str, str]
    sayable_start: str
    added_vowel: str
    noise: str
    initials: str
    growl: tuple[str, str]
    sounds: dict[str, list[Layer]]


def with_plain_spellings(text: str) -> str:
    """Respell "sooo" as "so", "mooo" as "moo", and "grrr" as "grur"."""
    return _WORD.sub(lambda word: _plainly_spelt(word[0]), text)


def wordless_noises(text: str) -> Iterator[re.Match[str]]:
    return (word for word in _WORD.finditer(text) if _is_noise(word[0]))


def noise_sound(word: str) -> Sound:
    """The sound of each letter in turn, for as long as it is drawn out."""
    sounds, layers, start = _tables().sounds, list[Layer](), 0.0
    for spelling, repeats, _ in re.findall(rf"({any_of(sounds)})((?:(?<=(.))\3)*)", word.lower())[:_MOST_SOUNDS]:
        seconds = sounds[spelling][0].seconds * min(1 + len(repeats), _MOST_REPEATS)
        layers += [msgspec.structs.replace(layer, at=(start,), seconds=seconds) for layer in sounds[spelling]]
        start += seconds - _OVERLAP_SECONDS
    return synthesised(layers)


def _plainly_spelt(written: str) -> str:
    tables, word = _tables(), written.lower()
    if re.fullmatch(tables.initials, written):
        return written
    if _is_noise(written):
        word = re.sub(*tables.growl, word)
    if not _VOWEL.search(word):
        return written
    word = _shortened(word)
    word = tables.respelt.get(word, word)
    if written[1:].islower() and (start := re.search(tables.sayable_start, word)) and start.start():
        word = word[:1] + tables.added_vowel + word[start.start() :]
    if word == written.lower():
        return written
    return word.capitalize() if written[0].isupper() else word


def _shortened(word: str) -> str:
    def once_or_twice(run: re.Match[str]) -> str:
        marked = f"{word[: run.start()]}<{run[1]}>{word[run.end() :]}"
        return run[1] * (2 if any(re.search(place, marked) for place in _tables().doubled) else 1)

    shortest = _DRAWN_OUT.sub(r"\1", word)
    return shortest if shortest in _tables().never_doubled else _DRAWN_OUT.sub(once_or_twice, word)


def _is_noise(word: str) -> bool:
    if _VOWEL.search(word.lower()) or re.fullmatch(_tables().initials, word):
        return False
    return bool(re.search(_tables().noise, word.lower()))


@functools.cache
def _tables() -> _Noises:
    return msgspec.convert(read_yaml(INTENTS / "common" / "noises.yaml"), _Noises, strict=False)
