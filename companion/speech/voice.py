"""Run the synthesiser's process, restart it when it hangs, and cache what it says."""

import contextlib
import importlib.util
import json
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Self

import numpy
import soxr

from companion import model_store
from companion.audio.process import Child, ChildFailed, Kind
from companion.audio.speaker import RATE, Sound, from_pcm, to_pcm
from companion.errors import CompanionError
from companion.speech.cache import SpeechCache
from companion.speech.fragments import Fragment

LOADING_SECONDS = 40.0
HUNG_SECONDS = 5.0
REMEMBERED_SECONDS = 45
"""About 2 MB, in memory only."""

_POLL_SECONDS = 0.01
_PIPER_CURE = 'run `pip install ".[piper]"` and `companion models get piper`, or use --voice pyttsx3'


def piper_model(choice: str) -> Path | None:
    """Return the Piper model that a choice of voice means, or None for pyttsx3."""
    if choice == "pyttsx3":
        return None
    folder = model_store.installed("piper") if importlib.util.find_spec("piper") else None
    model = next(folder.glob("*.onnx"), None) if folder else None
    if model is None and choice == "piper":
        raise CompanionError(f"the Piper voice is not installed; {_PIPER_CURE}")
    return model


class Voice:
    """Turns fragments into sound, from a cache or through a synthesiser in a child process.

    It starts loading on entry. If Piper fails twice running, pyttsx3 takes over and `note` is told why.
    """

    def __init__(self, choice: str, note: Callable[[str], object]) -> None:
        self._choice, self._note = choice, note
        self._model = piper_model(choice)
        self._remembered: OrderedDict[Fragment, bytes] = OrderedDict()
        self._cache = SpeechCache()
        self._asked: Fragment | None = None
        """The last request to the child, until its answer begins to be read."""
        self._child: Child | None = None
        self._rate = 0
        self._unfinished = 0
        self._closed = False

    def __enter__(self) -> Self:
        with contextlib.suppress(ChildFailed):  # `settle` tries again, and reports it
            self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self._discard()

    def settle(self) -> None:
        """Wait until it has loaded. Piper failing here is an error only if it was asked for by name."""
        try:
            self._loaded()
        except ChildFailed as error:
            self._discard()
            if self._choice == "piper":
                raise CompanionError(f"the Piper voice can't start ({error}); {_PIPER_CURE}") from error
            self._fall_back(error)
            self.settle()

    def prepare(self, fragment: Fragment) -> None:
        """Set the child to work on what will probably be asked for next."""
        if self._child and self._rate and self._cached(fragment) is None:
            self._ask(self._child, fragment)

    def speak(self, fragment: Fragment) -> Iterator[Sound]:
        """Yield the sound in pieces, as they are ready, and empty ones meanwhile. The caller may stop early."""
        if (known := self._cached(fragment)) is not None:
            yield from_pcm(known)
            return
        failures = 0
        while not self._closed:
            pieces = []
            try:
                for piece in fragment.character.applied_to(self._synthesise(fragment)):
                    pieces.append(to_pcm(piece))
                    yield piece
                self._remember(fragment, b"".join(pieces))
                if fragment.cache:
                    self._cache.put((self._model, fragment), b"".join(pieces))
                return
            except ChildFailed as error:
                self._discard()
                failures += 1
                if failures > 1:
                    self._fall_back(error)

    def stop(self) -> None:
        """Make `speak` return for good. Safe from any thread."""
        self._closed = True
        if child := self._child:
            child.kill()

    def _ask(self, child: Child, fragment: Fragment) -> None:
        if self._asked != fragment:
            text = fragment.text.encode(errors="ignore").decode()
            child.send(Kind.TEXT, json.dumps([text, fragment.pace, fragment.character.pitch]).encode())
            self._asked, self._unfinished = fragment, self._unfinished + 1

    def _synthesise(self, fragment: Fragment) -> Iterator[Sound]:
        self._ask(child := self._loaded(), fragment)
        self._asked = None
        while self._unfinished:
            deadline = time.monotonic() + HUNG_SECONDS
            while not child.has_answered(_POLL_SECONDS):
                if time.monotonic() > deadline:
                    raise ChildFailed("it is not answering")
                yield numpy.zeros(0, numpy.float32)
            kind, body = child.receive(HUNG_SECONDS)
            if kind is Kind.END:
                self._unfinished -= 1
            elif self._unfinished == 1:  # or else it belongs to a text that was cut short
                piece = numpy.frombuffer(body, numpy.float32)
                yield piece if self._rate == RATE else soxr.resample(piece, self._rate, RATE)

    def _cached(self, fragment: Fragment) -> bytes | None:
        sound = self._remembered.get(fragment)
        if sound is None and fragment.cache:
            sound = self._cache.take((self._model, fragment))
        if sound is not None:
            self._remember(fragment, sound)
        return sound

    def _remember(self, fragment: Fragment, sound: bytes) -> None:
        self._remembered[fragment] = sound
        self._remembered.move_to_end(fragment)
        while sum(map(len, self._remembered.values())) > REMEMBERED_SECONDS * RATE * 2:
            self._remembered.popitem(last=False)

    def _start(self) -> Child:
        self._child = Child("companion.speech.child", str(self._model or ""))
        self._rate = self._unfinished = 0
        self._asked = None
        return self._child

    def _loaded(self) -> Child:
        child = self._child or self._start()
        self._rate = self._rate or int(child.receive(LOADING_SECONDS).body)
        return child

    def _discard(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()

    def _fall_back(self, error: ChildFailed) -> None:
        if self._model is None:
            raise CompanionError(f"the voice doesn't work ({error}); install espeak-ng, or use --mute") from error
        self._note(f"Piper failed ({error}), so pyttsx3 speaks instead; run `companion doctor`")
        self._model = None
        self._remembered.clear()
