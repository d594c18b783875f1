"""Measure whether this machine hears and speaks faster than people talk."""

import time
from typing import NamedTuple

import numpy
import soxr

from companion.appliance.checks import Advice
from companion.audio import speaker
from companion.doctor.sound_check import line
from companion.hearing.recognizer import RATE, Recognizer, Samples
from companion.shared_types.expectation import Expectation
from companion.speech.fragments import Fragment
from companion.speech.voice import Voice
from companion.understanding.templates import compile_templates

_CURE = "close other programs, and check the power supply and the cooling"


class Speed(NamedTuple):
    """Seconds of waiting for each second of speech. Under 1 keeps up."""

    hearing: float
    speaking: float


def measure(voice: Voice, recognizer: Recognizer) -> Speed:
    """Time the voice on a long sentence, then the recogniser's first pass over it, which is all that talk needs."""
    phrase = line("phrase").text.lower()
    expectation = Expectation(compile_templates([{"intents": {"test": {"data": [{"sentences": [phrase]}]}}}]).grammar())
    next(recognizer.hear(_spoken(voice, phrase), expectation))  # to warm both up
    began = time.monotonic()
    sentence = _spoken(voice, line("echo").text)
    spoken = time.monotonic()
    next(recognizer.hear(sentence, expectation))
    seconds = len(sentence) / RATE
    return Speed(hearing=(time.monotonic() - spoken) / seconds, speaking=(spoken - began) / seconds)


def assess(speed: Speed) -> str:
    figures = f"a second of speech takes {speed.hearing:.2f} s to hear and {speed.speaking:.2f} s to make"
    if speed.hearing >= 1:
        raise Advice(f"{figures}, so it falls behind steady talk; {_CURE}")
    if speed.speaking >= 1:
        raise Advice(f"{figures}, so long replies start late; {_CURE}, or use `--voice pyttsx3`")
    return f"it keeps up: {figures}"


def _spoken(voice: Voice, text: str) -> Samples:
    pieces = list(voice.speak(Fragment(text)))
    samples: Samples = soxr.resample(numpy.concatenate(pieces), speaker.RATE, RATE)
    return samples
