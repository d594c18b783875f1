"""Open everything that a game by microphone needs, loading the slow parts side by side."""

import queue
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from companion.appliance.button import Gesture, open_button
from companion.appliance.light import Light, open_light
from companion.audio.microphone import Microphone
from companion.audio.speaker import Speaker, WavFile
from companion.errors import CompanionError
from companion.hearing.recognizer import Recognizer, open_recognizer
from companion.settings import Settings
from companion.speech.aloud import Aloud
from companion.speech.voice import Voice

_PLUGGING_IN_SECONDS = 10.0
"""How long a default device may take to appear, as it does while a sound server starts."""


@dataclass
class Equipment:
    recognizer: Recognizer
    microphone: Microphone
    speaker: Speaker | None
    aloud: Aloud | None
    light: Light
    push_to_talk: bool
    gestures: queue.SimpleQueue[Gesture]
    notes: queue.SimpleQueue[str]


@contextmanager
def open_equipment(settings: Settings) -> Iterator[Equipment]:
    """What can't be opened is an error, but a service has nobody to read one, and makes do."""
    if settings.push_to_talk and settings.button is None:
        raise CompanionError("push-to-talk needs a button; give --button, or leave out --push-to-talk")
    gestures: queue.SimpleQueue[Gesture] = queue.SimpleQueue()
    notes: queue.SimpleQueue[str] = queue.SimpleQueue()
    with ExitStack() as stack:
        voice = None if settings.mute else stack.enter_context(Voice(settings.voice, notes.put))
        microphone = stack.enter_context(Microphone(settings.mic))
        speaker = stack.enter_context(Speaker(settings.speaker)) if voice and not settings.speak_to else None
        recognizer = open_recognizer(settings.recognizer, settings.model)
        push_to_talk, light = False, Light()
        with _optional(settings, notes):
            stack.enter_context(open_button(settings.button, gestures.put))
            push_to_talk = settings.push_to_talk
        with _optional(settings, notes):
            light = stack.enter_context(open_light(settings.light))
        for device, name in ((microphone, settings.mic), (speaker, settings.speaker)):
            if device and settings.service:
                device.settle()
            elif device:
                device.require(0 if name else _PLUGGING_IN_SECONDS)
        if voice:
            voice.settle()
        output = stack.enter_context(WavFile(settings.speak_to)) if voice and settings.speak_to else speaker
        aloud = stack.enter_context(Aloud(voice, output, settings.lead_in)) if voice and output else None
        yield Equipment(recognizer, microphone, speaker, aloud, light, push_to_talk, gestures, notes)


@contextmanager
def _optional(settings: Settings, notes: queue.SimpleQueue[str]) -> Iterator[None]:
    try:
        yield
    except CompanionError as error:
        if not settings.service:
            raise
        notes.put(str(error))
