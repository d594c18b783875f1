"""Two threads behind a microphone: one captures sound, so that the other may take its time to decode it."""

import math
import threading
import time
from collections.abc import Callable, Iterable

from companion import memory
from companion.audio.blocks import Block
from companion.audio.echo import EchoGuard
from companion.audio.sound_check_marker import is_during_sound_check
from companion.dialogue.signals import Heard
from companion.hearing.frames import Framer
from companion.hearing.listener import CLICK, HeardUtterance, Listener
from companion.hearing.recognizer import RecognizerFailed
from companion.runtime.backlog import Backlog, Sound
from companion.runtime.equipment import EarlyResult, Equipment
from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance
from companion.understanding.understand import understand

_GAP_SECONDS = 0.5
"""Blocks further apart than this are not one stretch of sound."""
_DOZE_SECONDS = 0.1
"""While nobody speaks, sound is taken in larger blocks, which is cheaper."""
_UNLISTED = Utterance("once upon a time", typed=True)


class CaptureThreads:
    def __init__(self, equipment: Equipment, echo: EchoGuard, expecting: Callable[[], Expectation]) -> None:
        self._equipment, self._echo, self._inbox = equipment, echo, equipment.inbox
        self._backlog, self._expecting = Backlog(equipment.recognizer), expecting
        self._framer, self._listener = Framer(), Listener(self._backlog, expecting)
        self._heard_until, self._voiced, self._held = -math.inf, 0, False
        self._closed = threading.Event()
        self._threads = [threading.Thread(target=self._run, args=[job]) for job in (self._capture, self._recognise)]
        self._warm = False

    def __enter__(self) -> None:
        for thread in self._threads:
            thread.start()

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self._backlog.put(Sound([], held=False))
        for thread in self._threads:
            thread.join()

    @property
    def level(self) -> float:
        return self._framer.activity.level

    @property
    def hear_somebody(self) -> bool:
        return self._listener.speaking

    @property
    def are_stuck(self) -> bool:
        return self._backlog.is_stuck

    def are_open(self, snapshot: float) -> bool:
        return not self._echo.is_deaf(snapshot) and (self._held or not self._equipment.push_to_talk)

    def hold(self, held: bool) -> None:
        """Drop the talk in hand. No pause ends a held utterance."""
        self._held = held
        self._backlog.put(Sound([], held, after_gap=True))

    def end_utterance(self) -> None:
        self._held = False
        self._backlog.put(Sound([], held=True, last=True))

    def _run(self, job: Callable[[], None]) -> None:
        try:
            while not self._closed.is_set():
                job()
        except Exception as error:  # A deaf companion must not look alive.
            self._inbox.put(error)

    def _capture(self) -> None:
        equipment = self._equipment
        if not (self._voiced or self._listener.speaking or equipment.microphone.backlog or equipment.replying):
            time.sleep(_DOZE_SECONDS)
        block = equipment.microphone.read(0.1)
        if equipment.talking:
            self._echo.sounding(time.monotonic())
        if block:
            block = self._echo.clean(block, equipment.speaker.played(block.end) if equipment.speaker else [])
            if block and self.are_open(block.start):
                self._pass_on(block)
            else:
                self._heard_until = -math.inf

    def _pass_on(self, block: Block) -> None:
        if after_gap := block.start - self._heard_until > _GAP_SECONDS:
            self._framer.restart(block.start)
        self._framer.clock, self._heard_until = block.start, block.end
        frames = list(self._framer.cut(block.samples))
        for frame in frames:
            self._voiced = self._voiced + 1 if frame.speech else 0
            if self._voiced == CLICK:
                self._inbox.put("speech_began")
        self._backlog.put(Sound(frames, self._held, after_gap))

    def _warm_up(self) -> None:
        """During the greeting, load what the first words would otherwise wait for."""
        self._backlog.prepare(expectation := self._expecting())
        understand(_UNLISTED, expectation)
        memory.give_back()
        self._warm = True

    def _recognise(self) -> None:
        if not self._warm:
            self._warm_up()
        sound, listener = self._backlog.take(), self._listener
        if sound.after_gap:
            listener.forget()
        try:
            self._backlog.drop_if_overfull()
            if any(frame.speech for frame in sound.frames):
                self._backlog.prepare(self._expecting())
            before, held = listener.so_far, sound.held or self._backlog.speech_resumes()
            self._report(listener.finish() if sound.last else listener.feed(sound.frames, held=held), sound)
            if (verdict := listener.so_far) and verdict is not before and verdict.decision != "ignore":
                self._inbox.put(EarlyResult(Heard(verdict, time.monotonic())))
        except RecognizerFailed as error:
            listener.forget()
            self._inbox.put(error)

    def _report(self, stretches: Iterable[HeardUtterance], sound: Sound) -> None:
        for stretch in stretches:
            span = stretch.start, stretch.end
            if not (self._echo.is_echo(stretch.verdict.utterance.text, *span) or is_during_sound_check(*span)):
                self._inbox.put(Heard(stretch.verdict, stretch.end, sound.held))
                while self._inbox.unfinished_tasks and not self._closed.wait(0.005):
                    pass  # The answer changes what to expect next.
            memory.give_back()
