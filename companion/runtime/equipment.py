"""Open everything that a game by microphone needs, loading the slow parts side by side."""

import functools
import queue
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from companion.appliance.button import Button
from companion.appliance.light import Light, open_light
from companion.audio.microphone import Microphone
from companion.audio.routing import Routing, RoutingWatch
from companion.audio.speaker import Speaker, WavFile
from companion.dialogue.signals import Heard, Input
from companion.errors import CompanionError
from companion.hearing.engines import open_recognizer
from companion.hearing.recognizer import Recognizer
from companion.settings import Settings
from companion.speech.playback import ReplyPlayer
from companion.speech.voice import Voice

_PLUGGING_IN_SECONDS = 10.0
"""How long a default device may take to appear, as it does while a sound server starts."""


@dataclass(frozen=True)
class EarlyResult:
    """An utterance that is probably over, so its reply can be prepared."""

    heard: Heard


Inbox = queue.Queue[Input | EarlyResult | Exception]


@dataclass
class Equipment:
    """The open devices, recogniser and voice of one game."""

    recognizer: Recognizer
    microphone: Microphone
    speaker: Speaker | None
    routing: Routing
    player: ReplyPlayer | None
    button: Button
    light: Light
    push_to_talk: bool
    inbox: Inbox

    @property
    def replying(self) -> bool:
        return bool(self.player and self.player.busy)

    @property
    def talking(self) -> bool:
        """Words, or a sound that no continuation is awaited under, are coming from the speaker."""
        return bool(self.speaker and self.player and self.player.busy and not self.player.holding)


@contextmanager
def open_equipment(settings: Settings) -> Iterator[Equipment]:
    """Open it all, or raise. A service has nobody to read an error, so it carries on without a missing device."""
    inbox = Inbox()
    with _optional(settings, inbox):
        if settings.push_to_talk and settings.button is None:
            raise CompanionError("push-to-talk needs a button; give --button, or leave out --push-to-talk")
    with ExitStack() as stack:
        voice = (
            None
            if settings.mute
            else stack.enter_context(Voice(settings.voice, lambda note: inbox.put(CompanionError(note))))
        )
        microphone = stack.enter_context(Microphone(settings.mic))
        speaker = stack.enter_context(Speaker(settings.speaker)) if voice and not settings.speak_to else None
        recognizer = open_recognizer(settings.recognizer, settings.model)
        button, light = stack.enter_context(Button(settings.button, inbox.put)), Light()
        with _optional(settings, inbox):
            button.open()
        with _optional(settings, inbox):
            light = stack.enter_context(open_light(settings.light))
        for device, name in ((microphone, settings.mic), (speaker, settings.speaker)):
            if device and settings.service:
                device.wait_for_first_try()
            elif device:
                device.require(0 if name else _PLUGGING_IN_SECONDS)
        routing = stack.enter_context(RoutingWatch(microphone, speaker)) if speaker else Routing()
        if voice:
            voice.settle()
        output = stack.enter_context(WavFile(settings.speak_to)) if voice and settings.speak_to else speaker
        finished = functools.partial(inbox.put, "finished_speaking")
        player = (
            stack.enter_context(ReplyPlayer(voice, output, settings.lead_in, finished)) if voice and output else None
        )
        yield Equipment(recognizer, microphone, speaker, routing, player, button, light, settings.push_to_talk, inbox)


@contextmanager
def _optional(settings: Settings, inbox: Inbox) -> Iterator[None]:
    try:
        yield
    except CompanionError as error:
        if not settings.service:
            raise
        inbox.put(error)
