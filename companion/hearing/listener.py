"""Cut a stream of frames into utterances, on the sound's own clock."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy

from companion import limits
from companion.english.words import phrase
from companion.hearing.activity import FRAME_SECONDS
from companion.hearing.background import SILENT
from companion.hearing.endpointing import PauseLimit, deserves_another_look, pause_limit
from companion.hearing.frames import Frame
from companion.hearing.recognizer import Recognizer, Samples
from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import Verdict
from companion.understanding.understand import understand


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


_LEAD_IN = _frames(0.5)
_PAUSE = _frames(0.13)
_LONGEST_PAUSE = _frames(0.8)  # more is not kept: the recognisers take it for the end
CLICK = _frames(0.06)
_STOCK_WORDS = 2  # noise is often heard, quite clearly, as "what" or "bye"
_GUESSWORK = 8.0  # decibels for each unit of fluency lost: the less sure the words, the more they must stand out
_SETTLED = _frames(3.5)
_WINDOW = _frames(limits.UTTERANCE_SECONDS)
_KEPT = _frames(9)


@dataclass(frozen=True)
class HeardUtterance:
    """A finished utterance, as it was judged."""

    verdict: Verdict
    start: float
    end: float
    """When the speech stopped, not when that became sure."""


class Listener:
    """Decodes at each pause, and lets what it has heard so far decide how long the pause may last."""

    def __init__(self, recognizer: Recognizer, expecting: Callable[[], Expectation]) -> None:
        self._recognizer, self._expecting = recognizer, expecting
        self._before: deque[Samples] = deque(maxlen=_LEAD_IN)
        self._talk: _Talk | None = None

    @property
    def speaking(self) -> bool:
        return self._talk is not None

    @property
    def so_far(self) -> Verdict | None:
        """What the utterance in hand will come to, if nothing more is said."""
        return self._talk.verdict if self._talk else None

    def feed(self, frames: Iterable[Frame], *, held: bool = False) -> Iterator[HeardUtterance]:
        """Answer each utterance before taking the next, so that the expectation is fresh. No pause ends a held one."""
        for frame in frames:
            if self._ends_utterance(frame, held):
                yield from self.finish()

    def finish(self) -> Iterator[HeardUtterance]:
        """Noise is no utterance, so whoever gets one may take it that somebody near has spoken."""
        talk, self._talk = self._talk, None
        if talk and talk.voiced >= CLICK and talk.was_speech(verdict := self._judged(talk)):
            yield HeardUtterance(verdict, talk.start, talk.end)

    def forget(self) -> None:
        """Drop the talk in hand, since what follows it went unheard."""
        self._talk = None
        self._before.clear()

    def whole(self, frames: Iterable[Frame]) -> Verdict:
        """Take a recording as one utterance, whatever pauses it has."""
        self.forget()
        stretches = [*self.feed(frames, held=True), *self.finish()]
        return stretches[0].verdict if stretches else Verdict(Utterance(""), "ignore")

    def _ends_utterance(self, frame: Frame, held: bool) -> bool:
        if frame.speech and not self._talk:
            self._talk = _Talk(list(self._before), frame.end - FRAME_SECONDS)
        self._before.append(frame.samples)
        if not (talk := self._talk):
            return False
        talk.add(frame)
        if held or talk.quiet < _PAUSE:
            return False
        if talk.voiced < CLICK:
            return True
        talk.wait = talk.wait or pause_limit(self._judged(talk))
        return talk.quiet * FRAME_SECONDS >= talk.wait.seconds

    def _judged(self, talk: "_Talk") -> Verdict:
        if not talk.verdict:
            in_hand, self._talk = self._talk, None  # if it fails, every later frame would fail on the same sound
            talk.verdict, self._talk = self._hear(talk.samples(), talk.told), in_hand
        return talk.verdict

    def _hear(self, samples: Samples, told: str) -> Verdict:
        expectation = self._expecting()
        for look in self._recognizer.hear(samples, expectation):
            verdict = understand(_after(told, look), expectation)
            if not deserves_another_look(look, verdict):
                break
        return verdict


class _Talk:
    """The utterance in hand. However long it runs, only its last seconds are kept as sound."""

    def __init__(self, lead_in: list[Samples], start: float) -> None:
        self._frames = lead_in
        self.start = self.end = start
        self.voiced = self.quiet = self._trailing = 0
        self._loudest = self._near = SILENT
        self.told = ""
        """Narration that is already decoded. It can still make a later command a condition or a quotation."""
        self.verdict: Verdict | None = None
        self.wait: PauseLimit | None = None

    def add(self, frame: Frame) -> None:
        if frame.speech:
            if self.verdict and self.wait and self.wait.story and len(self._frames) > _SETTLED:
                self.told = " ".join(self.verdict.utterance.free.split()[-40:])
                self._frames = self._frames[-self.quiet :]
            self.verdict = self.wait = None
            self.voiced, self.quiet, self.end = self.voiced + 1, 0, frame.end
            self._loudest = max(self._loudest, frame.loudness)
        else:
            self.quiet += 1
        self._near = frame.near
        if self.quiet <= _LONGEST_PAUSE:
            self._frames.append(frame.samples)
            # The detector can let go in the middle of a word, so what is as loud as the voice is kept.
            self._trailing = 0 if frame.speech or frame.loudness >= self._loudest else self._trailing + 1
        if len(self._frames) > _WINDOW:
            quietest = numpy.stack(self._frames[_WINDOW - _KEPT - _SETTLED : -_KEPT]).std(axis=1).argmin()
            self.told, self._frames = "", self._frames[_WINDOW - _KEPT - _SETTLED + quietest :]

    def was_speech(self, verdict: Verdict) -> bool:
        """The start of a noise stands out too, until it goes on and turns out to be the new background."""
        words = len(phrase(verdict.utterance.free))
        stands_out = self._loudest >= self._near - _GUESSWORK * min(verdict.utterance.fluency, 0)
        return words > 0 and (stands_out or (words > _STOCK_WORDS and bool(verdict.clear)))

    def samples(self) -> Samples:
        surplus = max(self._trailing - 2 * _PAUSE, 0)
        return numpy.concatenate(self._frames[: len(self._frames) - surplus])


def _after(told: str, heard: Utterance) -> Utterance:
    """The recogniser puts a full stop wherever the sound is cut, but so short a pause was only a comma."""
    if not told:
        return heard
    lead = told.rstrip(".,") + ", "
    readings = tuple(replace(reading, text=lead + reading.text) for reading in heard.readings)
    return replace(heard, free=lead + heard.free, readings=readings)
