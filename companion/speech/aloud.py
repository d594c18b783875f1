"""Play replies: the sound at once, then each fragment while the next is being synthesised."""

import queue
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy

from companion.audio.speaker import RATE, Output, Sound, Speaker, WavFile
from companion.errors import CompanionError
from companion.speech.fragments import fragments, pause_after
from companion.speech.reply import Reply
from companion.speech.sounds import overture
from companion.speech.voice import Voice

_KNEE = 0.7


@dataclass
class _Turn:
    reply: Reply
    cut: bool = False
    released: threading.Event = field(default_factory=threading.Event)
    done: threading.Event = field(default_factory=threading.Event)


class Aloud:
    """Speaks from a thread of its own, one reply after another."""

    def __init__(
        self, voice: Voice, output: Output, lead_in: float = 0.0, finished: Callable[[], object] = lambda: None
    ) -> None:
        self._error: CompanionError | None = None
        self._voice, self._output, self._lead_in, self._finished = voice, output, lead_in, finished
        self._turns: list[_Turn] = []
        self._waiting: queue.SimpleQueue[_Turn | None] = queue.SimpleQueue()
        self._cutting = threading.Lock()
        self._thread = threading.Thread(target=self._work, name="voice", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.cut()
        self._voice.silence()
        self._waiting.put(None)
        self._thread.join(2)

    @property
    def busy(self) -> bool:
        return any(not turn.done.is_set() for turn in self._turns) or self._output.playing

    @property
    def holding(self) -> bool:
        return any(not turn.released.is_set() for turn in self._turns)

    def wait(self) -> None:
        """Return once every reply has been played."""
        while self.busy:
            time.sleep(0.005)
        if error := self.take_error():
            raise error

    def take_error(self) -> CompanionError | None:
        """Return, once, why a reply was not said in full."""
        error, self._error = self._error, None
        return error

    def start(self, reply: Reply) -> None:
        turn = _Turn(reply)
        if not reply.held:
            turn.released.set()
        self._turns = [*(earlier for earlier in self._turns if not earlier.done.is_set()), turn]
        self._waiting.put(turn)

    def release(self) -> None:
        for turn in self._turns:
            turn.released.set()

    def cut(self) -> None:
        with self._cutting:
            for turn in self._turns:
                turn.cut = True
            self._output.cut()
        self.release()

    def _work(self) -> None:
        while turn := self._waiting.get():
            try:
                self._perform(turn)
            except CompanionError as error:
                self._error = error
            finally:
                self._output.finish()
                turn.done.set()
            while self._output.playing and self._waiting.empty():
                time.sleep(0.01)
            self._finished()

    def _perform(self, turn: _Turn) -> None:
        texts = list(fragments(turn.reply))
        opening = overture(turn.reply.sounds or (["tick"] if texts else []))
        if texts or len(opening):
            self._play(turn, numpy.concatenate([_silence(self._lead_in), opening]))
            self._output.finish()
        for count, text in enumerate(texts, 1):
            for piece in self._voice.speak(text, turn.reply.pace):
                turn.released.wait()
                if not self._play(turn, piece):
                    return
            if count < len(texts):
                self._play(turn, _silence(pause_after(text) / turn.reply.pace))

    def _play(self, turn: _Turn, sound: Sound) -> bool:
        with self._cutting:
            if not turn.cut:
                self._output.play(_at_volume(sound, turn.reply.volume))
            return not turn.cut


def _warn(message: str) -> None:
    print(f"companion: {message}", file=sys.stderr)


@contextmanager
def open_aloud(
    voice: str = "auto",
    speaker: str | None = None,
    speak_to: Path | None = None,
    lead_in: float = 0.0,
    note: Callable[[str], object] = _warn,
) -> Iterator[Aloud]:
    """Give an `Aloud` whose voice has loaded and whose speaker or file is open."""
    with Voice(voice, note) as speech, WavFile(speak_to) if speak_to else Speaker(speaker) as output:
        if isinstance(output, Speaker):
            output.require()
        speech.settle()
        with Aloud(speech, output, lead_in) as aloud:
            yield aloud


def _silence(seconds: float) -> Sound:
    return numpy.zeros(int(seconds * RATE), numpy.float32)


def _at_volume(sound: Sound, volume: float) -> Sound:
    """Round off the peaks of a loud reply, which would otherwise crackle."""
    scaled = sound * volume
    plain = scaled.clip(-_KNEE, _KNEE)
    return numpy.asarray(plain + (1 - _KNEE) * numpy.tanh((scaled - plain) / (1 - _KNEE)), numpy.float32)
