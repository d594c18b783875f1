"""Play replies: a chime at once, and over it the first fragment, and so on while the next is being synthesised."""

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
from companion.speech.chimes import ChimeMixer, opening_chime
from companion.speech.fragments import Fragment, fragments, parts
from companion.speech.reply import Reply
from companion.speech.voice import Voice

_KNEE = 0.7
_AHEAD_SECONDS = 4.0
"""Synthesising any further ahead only starves the listening, and is wasted if somebody interrupts."""
_MOST_TO_PREFETCH = 3
_POLL_SECONDS = 0.01


@dataclass
class _QueuedReply:
    """A reply, and how far it has got."""

    reply: Reply
    cut: bool = False
    released: threading.Event = field(default_factory=threading.Event)
    done: threading.Event = field(default_factory=threading.Event)


class ReplyPlayer:
    """Speaks one reply after another, from a thread of its own."""

    def __init__(
        self, voice: Voice, output: Output, lead_in: float = 0.0, finished: Callable[[], object] = lambda: None
    ) -> None:
        self._error: CompanionError | None = None
        self._voice, self._output, self._lead_in, self._finished = voice, output, lead_in, finished
        self._replies: list[_QueuedReply] = []
        self._waiting: queue.SimpleQueue[_QueuedReply | Fragment | None] = queue.SimpleQueue()
        self._to_prefetch: deque[Fragment] = deque()
        self._end_unreported = False
        """A reply has been played, and nobody has been told that it is over."""
        self._cutting = threading.Lock()
        self._thread = threading.Thread(target=self._work, name="voice", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.cut()
        self._voice.stop()
        self._waiting.put(None)
        self._thread.join(2)

    @property
    def busy(self) -> bool:
        return any(not queued.done.is_set() for queued in self._replies) or self._output.playing

    @property
    def holding(self) -> bool:
        return any(not queued.released.is_set() for queued in self._replies)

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
        return self._end_unreported and self._output.playing and len(self._to_prefetch) < _MOST_TO_PREFETCH

    def prefetch(self, reply: Reply) -> None:
        """Cache its first words, the next time that a reply is playing and the voice is free."""
        self._to_prefetch.extend(itertools.islice(fragments(reply), 1))

    def start(self, reply: Reply) -> None:
        queued = _QueuedReply(reply)
        if not reply.held:
            queued.released.set()
        self._replies = [*(earlier for earlier in self._replies if not earlier.done.is_set()), queued]
        self._waiting.put(queued)

    def release(self) -> None:
        for queued in self._replies:
            queued.released.set()

    def cut(self) -> None:
        with self._cutting:
            for queued in self._replies:
                queued.cut = True
            self._output.cut()
        self.release()

    def _work(self) -> None:
        while job := self._waiting.get():
            if isinstance(job, Fragment):
                self._voice.prepare(job)
            else:
                self._run(job)
            while self._end_unreported and self._output.playing and self._waiting.empty():
                self._prefetch_one()
            if self._end_unreported and self._waiting.empty():
                self._end_unreported = False
                self._finished()

    def _prefetch_one(self) -> None:
        if not self._to_prefetch:
            time.sleep(_POLL_SECONDS)
            return
        with contextlib.suppress(CompanionError):  # a real reply will report it
            for _ in self._voice.speak(self._to_prefetch[0]):
                if not self._waiting.empty():
                    return
        self._to_prefetch.popleft()

    def _run(self, queued: _QueuedReply) -> None:
        self._end_unreported = False
        try:
            self._play_reply(queued)
        except CompanionError as error:
            self._error = error
        finally:
            self._output.finish()
            self._end_unreported = True
            queued.done.set()

    def _play_reply(self, queued: _QueuedReply) -> None:
        script = list(parts(queued.reply))
        sound = opening_chime(queued.reply.sounds or (["tick"] if script else []))
        if script or len(sound):
            self._play(queued, _silence(self._lead_in))
        chime = ChimeMixer(sound, starts_at=time.monotonic() + self._output.queued_seconds)
        for count, part in enumerate(script, 1):
            for piece in self._voice.speak(part) if isinstance(part, Fragment) else [part.sound()]:
                while len(piece) and not queued.released.wait(_POLL_SECONDS):
                    self._keep_ringing(queued, chime)
                if queued.cut:
                    return
                if len(piece):
                    self._play(queued, chime.under(piece))
                else:
                    self._keep_ringing(queued, chime)
                while self._output.queued_seconds > _AHEAD_SECONDS and not queued.cut:
                    time.sleep(0.05)
            if count < len(script):
                self._play(queued, chime.under(_silence(part.pause)))
        self._play(queued, chime.rest())

    def _keep_ringing(self, queued: _QueuedReply, chime: ChimeMixer) -> None:
        if self._output.live and len(due := chime.due(time.monotonic())):
            self._play(queued, due)
            if chime.over:
                self._output.finish()

    def _play(self, queued: _QueuedReply, sound: Sound) -> None:
        with self._cutting:
            if len(sound) and not queued.cut:
                self._output.play(_at_volume(sound, queued.reply.volume))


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
    """Give a player whose voice has loaded and whose speaker or file is open."""
    with Voice(voice, note) as speech, WavFile(speak_to) if speak_to else Speaker(speaker) as output:
        if isinstance(output, Speaker):
            output.require()
        speech.settle()
        with ReplyPlayer(speech, output, lead_in) as player:
            yield player


def _silence(seconds: float) -> Sound:
    return numpy.zeros(int(seconds * RATE), numpy.float32)


def _at_volume(sound: Sound, volume: float) -> Sound:
    """Round off the peaks of a loud reply, which would otherwise crackle."""
    scaled = sound * volume
    plain = scaled.clip(-_KNEE, _KNEE)
    return numpy.asarray(plain + (1 - _KNEE) * numpy.tanh((scaled - plain) / (1 - _KNEE)), numpy.float32)
