"""Say a phrase and listen for it: first the companion's own voice, then a person's."""

import time
from collections.abc import Callable

import numpy

from companion.appliance import checks
from companion.audio.cancelling.canceller import Canceller
from companion.audio.cancelling.echo_status import Echo
from companion.audio.microphone import Microphone
from companion.audio.speaker import Speaker
from companion.english.words import phrase
from companion.errors import CompanionError
from companion.hearing.frames import Framer
from companion.hearing.listener import Listener
from companion.hearing.recognizer import Recognizer, Samples
from companion.rules import games
from companion.shared_types.events import event
from companion.shared_types.expectation import Expectation
from companion.speech.phrasebook import Phrasebook
from companion.speech.playback import ReplyPlayer
from companion.speech.reply import Reply
from companion.understanding.templates import compile_templates

ANSWER_SECONDS = 8.0
_ECHO_SECONDS = 0.6
_TRIES = 3
"""A speaker that has only just woken, or a noise in the room, can spoil one."""


def line(name: str) -> Reply:
    """Return one of the doctor's spoken lines."""
    return Reply(Phrasebook(games.NAMES[0]).sentences([event(f"doctor.{name}")]))


class PhraseDetector:
    """Waits for the test phrase, by the same path as play."""

    def __init__(self, recognizer: Recognizer) -> None:
        self.phrase = line("phrase").text.lower()
        self.caught = False
        sentences = [self.phrase, " ".join(phrase(line("testing").text))]  # the voice may run its line together
        grammar = compile_templates([{"intents": {"test": {"data": [{"sentences": sentences}]}}}]).grammar()
        self._framer, self._listener = Framer(), Listener(recognizer, lambda: Expectation(grammar))

    def feed(self, samples: Samples, *, last: bool = False) -> None:
        for stretch in [*self._listener.feed(self._framer.cut(samples)), *(self._listener.finish() if last else ())]:
            self.caught |= stretch.verdict.decision != "ignore"


class SoundCheck:
    """The three spoken checks of `companion doctor --loop`."""

    def __init__(self, aloud: ReplyPlayer, speaker: Speaker, microphone: Microphone, recognizer: Recognizer) -> None:
        self._speaker, self._canceller = speaker, Canceller()
        self._aloud, self._microphone, self._recognizer = aloud, microphone, recognizer
        self._heard_itself = False

    def speaker_to_microphone(self) -> str:
        detector = PhraseDetector(self._recognizer)
        for _ in range(_TRIES):
            detector.feed(self._say("testing"), last=True)
            if detector.caught:
                self._heard_itself = True
                return "it heard itself through the speaker and the microphone"
        raise checks.Advice("it didn't hear itself; unless you wear a headset, turn the speaker up")

    def cancelling(self) -> str:
        for _ in range(_TRIES):
            if self._canceller.echo is Echo.UNKNOWN:
                self._say("echo")
        if self._canceller.echo is Echo.CANCELLED:
            return "its own echo is cancelled, so you can talk over it"
        if self._canceller.echo is Echo.ABSENT:
            return "there is no echo to cancel, so you can talk over it"
        raise checks.Advice(
            "its own echo can't be cancelled, so it takes turns and can't be interrupted; "
            "turn the speaker down, move it from the microphone, or use a wired one"
        )

    def person_to_microphone(self) -> str:
        detector = PhraseDetector(self._recognizer)
        self._say("your_turn")
        deadline = time.monotonic() + ANSWER_SECONDS
        samples = self._record(lambda moment: detector.caught or moment > deadline, detector.feed)
        detector.feed(samples[:0], last=True)
        self._say("understood" if detector.caught else "missed")
        if detector.caught:
            return f'it heard you say "{detector.phrase}"; {checks.voice_level(samples)}'
        kind = checks.Advice if self._heard_itself else CompanionError
        raise kind(f'it didn\'t hear you say "{detector.phrase}"; come closer, or try another --mic')

    def _say(self, name: str) -> Samples:
        """Return what the microphone heard meanwhile."""
        self._aloud.start(line(name))
        sounded = time.monotonic()

        def over(moment: float) -> bool:
            nonlocal sounded
            if self._aloud.busy:
                sounded = time.monotonic()
            return moment > sounded + _ECHO_SECONDS

        samples = self._record(over)
        if error := self._aloud.take_error():
            raise error
        return samples

    def _record(self, over: Callable[[float], bool], take: Callable[[Samples], object] = len) -> Samples:
        blocks = []
        while block := self._microphone.read(3.0):
            for played in self._speaker.played(block.end):
                self._canceller.play(played)
            self._canceller.hear(block)
            blocks.append(block.samples)
            take(block.samples)
            if over(block.end):
                return numpy.concatenate(blocks)
        raise CompanionError("the microphone stopped sending sound; check its cable")
