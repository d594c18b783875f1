"""Play replies: the sound at once, then each fragment while the next is being synthesised."""

import contextlib
import itertools
import queue
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy

from companion.audio.speaker import RATE, Output, Sound, Speaker, WavFile
from companion.errors import CompanionError
from companion.speech.fragments import Fragment, SoundEffect, fragments, parts
from companion.speech.reply import Reply
from companion.speech.sound_effects import sound_effect
from companion.speech.sounds import overture
from companion.speech.voice import Voice

_KNEE = 0.7
_AHEAD_SECONDS = 4.0
"""Synthesising any further ahead only starves the listening, and is wasted if somebody interrupts."""
_QUEUED_REHEARSALS = 3
_HEAD_SECONDS = 0.07
"""So much of the opening sound always comes before the words."""
_SLICE_SECONDS, _MARGIN_SECONDS = 0.04, 0.05


@dataclass
class _Turn:
    reply: Reply
    cut: bool = False
    released: threading.Event = field(default_factory=threading.Event)
    done: threading.Event = field(default_factory=threading.Event)


class ReplyPlayer:
    """Speaks from a thread of its own, one reply after another."""

    def __init__(
        self, voice: Voice, output: Output, lead_in: float = 0.0, finished: Callable[[], object] = lambda: None
    ) -> None:
        self._error: CompanionError | None = None
        self._voice, self._output, self._lead_in, self._finished = voice, output, lead_in, finished
        self._turns: list[_Turn] = []
        self._waiting: queue.SimpleQueue[_Turn | Fragment | None] = queue.SimpleQueue()
        self._rehearsals: deque[Fragment] = deque()
        self._owed = False
        """A reply has been played, and nobody has been told that it is over."""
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

    def prepare(self, reply: Reply) -> None:
        """Get a head start on a reply that may never be asked for."""
        if first := next(fragments(reply), None):
            self._waiting.put(first)

    @property
    def has_spare_time(self) -> bool:
        """All of a reply is synthesised, and some is still to be heard."""
        return self._owed and self._output.playing and len(self._rehearsals) < _QUEUED_REHEARSALS

    def rehearse(self, reply: Reply) -> None:
        """Make its first words ready, the next time that a reply is playing and the voice is free."""
        self._rehearsals.extend(itertools.islice(fragments(reply), 1))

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
        while job := self._waiting.get():
            if isinstance(job, Fragment):
                self._voice.prepare(job)
            else:
                self._take(job)
            while self._owed and self._output.playing and self._waiting.empty():
                self._use_spare_moment()
            if self._owed and self._waiting.empty():
                self._owed = False
                self._finished()

    def _use_spare_moment(self) -> None:
        if not self._rehearsals:
            time.sleep(0.01)
            return
        with contextlib.suppress(CompanionError):  # a real reply will report it
            for _ in self._voice.speak(self._rehearsals[0]):
                if not self._waiting.empty():
                    return
        self._rehearsals.popleft()

    def _take(self, turn: _Turn) -> None:
        self._owed = False
        try:
            self._perform(turn)
        except CompanionError as error:
            self._error = error
        finally:
            self._output.finish()
            self._owed = True
            turn.done.set()

    def _perform(self, turn: _Turn) -> None:
        script = list(parts(turn.reply))
        ringing = overture(turn.reply.sounds or (["tick"] if script else []))
        if script or len(ringing):
            ringing = self._open(turn, ringing, script[0] if script and isinstance(script[0], Fragment) else None)
        for count, part in enumerate(script, 1):
            for piece in [sound_effect(part.name)] if isinstance(part, SoundEffect) else self._voice.speak(part):
                turn.released.wait()
                if not self._play(turn, piece + numpy.pad(ringing, (0, len(piece)))[: len(piece)]):
                    return
                ringing = ringing[len(piece) :]
                while self._output.queued_seconds > _AHEAD_SECONDS and not turn.cut:
                    time.sleep(0.05)
            if count < len(script):
                self._play(turn, _silence(part.pause))

    def _open(self, turn: _Turn, sound: Sound, first: Fragment | None) -> Sound:
        """Play the opening sound until the first words are ready, and return the rest, to ring on beneath them."""
        overlaps = self._output.live and not self._output.playing and not turn.reply.held
        due, start, end = time.monotonic() + self._lead_in, 0, int(_HEAD_SECONDS * RATE)
        self._play(turn, _silence(self._lead_in))
        while first and overlaps and end < len(sound):
            self._play(turn, sound[start:end])
            self._voice.prepare(first)
            if self._voice.is_ready(first, max(due + end / RATE - _MARGIN_SECONDS - time.monotonic(), 0)):
                return sound[end:] * numpy.linspace(1, 0.3, len(sound) - end, dtype=numpy.float32)
            start, end = end, end + int(_SLICE_SECONDS * RATE)
        self._play(turn, sound[start:])
        self._output.finish()
        return sound[:0]

    def _play(self, turn: _Turn, sound: Sound) -> bool:
        with self._cutting:
            if not turn.cut:
                self._output.play(_at_volume(sound, turn.reply.volume))
            return not turn.cut


def _warn(message: str) -> None:
    print(f"companion: {message}", file=sys.stderr)


@contextlib.contextmanager
def open_aloud(
    voice: str = "auto",
    speaker: str | None = None,
    speak_to: Path | None = None,
    lead_in: float = 0.0,
    note: Callable[[str], object] = _warn,
) -> Iterator[ReplyPlayer]:
    """Give an `Aloud` whose voice has loaded and whose speaker or file is open."""
    with Voice(voice, note) as speech, WavFile(speak_to) if speak_to else Speaker(speaker) as output:
        if isinstance(output, Speaker):
            output.require()
        speech.settle()
        with ReplyPlayer(speech, output, lead_in) as aloud:
            yield aloud


def _silence(seconds: float) -> Sound:
    return numpy.zeros(int(seconds * RATE), numpy.float32)


def _at_volume(sound: Sound, volume: float) -> Sound:
    """Round off the peaks of a loud reply, which would otherwise crackle."""
    scaled = sound * volume
    plain = scaled.clip(-_KNEE, _KNEE)
    return numpy.asarray(plain + (1 - _KNEE) * numpy.tanh((scaled - plain) / (1 - _KNEE)), numpy.float32)
