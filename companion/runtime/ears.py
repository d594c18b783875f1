"""Two threads behind a microphone: one captures sound, so that the other may take its time to decode it."""

import math
import queue
import threading
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

from companion import memory
from companion.audio.echo import EchoGuard
from companion.audio.microphone import Block
from companion.dialogue.signals import Heard
from companion.hearing.frames import Frame, Framer
from companion.hearing.listener import CLICK, Listener, Stretch
from companion.hearing.recognizer import RecognizerFailed
from companion.runtime.equipment import Equipment
from companion.seams.expectation import Expectation

_STALE_SECONDS = 2.5
"""Talk that has waited this long is dropped: an answer to it would come too late."""
_STALE_IN_HAND_SECONDS = 6.0
"""An utterance that is being decoded gets longer, or a slow machine would never finish one."""
_GAP_SECONDS = 0.5
"""Blocks further apart than this are not one stretch of sound."""
_DOZE_SECONDS = 0.1
"""While nobody speaks, sound is taken in larger blocks, which is cheaper."""
_STUCK_SOUNDS = 300


class _Sound(NamedTuple):
    frames: list[Frame]
    held: bool
    after_gap: bool = False
    last: bool = False


class Ears:
    def __init__(self, equipment: Equipment, echo: EchoGuard, expecting: Callable[[], Expectation]) -> None:
        self._equipment, self._echo, self._inbox = equipment, echo, equipment.inbox
        self._framer, self._listener = Framer(), Listener(equipment.recognizer, expecting)
        self._sounds: queue.SimpleQueue[_Sound] = queue.SimpleQueue()
        self._heard_until, self._voiced, self._held = -math.inf, 0, False
        self._closed = threading.Event()
        self._threads = [threading.Thread(target=self._run, args=[job]) for job in (self._capture, self._recognise)]

    def __enter__(self) -> None:
        for thread in self._threads:
            thread.start()

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self._sounds.put(_Sound([], held=False))
        for thread in self._threads:
            thread.join()

    @property
    def level(self) -> float:
        return self._framer.activity.level

    @property
    def are_stuck(self) -> bool:
        return self._sounds.qsize() > _STUCK_SOUNDS

    def are_open(self, moment: float) -> bool:
        return not self._echo.is_deaf(moment) and (self._held or not self._equipment.push_to_talk)

    def hold(self, held: bool) -> None:
        """Drop the talk in hand. No pause ends a held utterance."""
        self._held = held
        self._sounds.put(_Sound([], held, after_gap=True))

    def end_utterance(self) -> None:
        self._held = False
        self._sounds.put(_Sound([], held=True, last=True))

    def _run(self, job: Callable[[], None]) -> None:
        try:
            while not self._closed.is_set():
                job()
        except Exception as error:  # A deaf companion must not look alive.
            self._inbox.put(error)

    def _capture(self) -> None:
        equipment = self._equipment
        if not (self._listener.speaking or equipment.microphone.backlog or equipment.replying):
            time.sleep(_DOZE_SECONDS)
        block = equipment.microphone.read(0.1)
        if equipment.talking:
            self._echo.sounding(time.monotonic())
        if block:
            self._echo.observe(block)
            if self.are_open(block.start):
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
        self._sounds.put(_Sound(frames, self._held, after_gap))

    def _recognise(self) -> None:
        sound, listener = self._sounds.get(), self._listener
        stale_after = _STALE_IN_HAND_SECONDS if listener.speaking else _STALE_SECONDS
        stale = bool(sound.frames) and sound.frames[-1].end < time.monotonic() - stale_after
        if sound.after_gap or stale:
            listener.forget()
        try:
            if not stale:
                self._report(listener.finish() if sound.last else listener.feed(sound.frames, held=sound.held), sound)
        except RecognizerFailed as error:
            self._inbox.put(error)

    def _report(self, stretches: Iterable[Stretch], sound: _Sound) -> None:
        for stretch in stretches:
            if not self._echo.is_echo(stretch.verdict.utterance.text, stretch.start):
                self._inbox.put(Heard(stretch.verdict, stretch.end, sound.held))
                while self._inbox.unfinished_tasks and not self._closed.wait(0.005):
                    pass  # The answer changes what to expect next.
            memory.give_back()
