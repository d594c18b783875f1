"""Cut a stream of frames into utterances, on the sound's own clock."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy

from companion import limits
from companion.english.words import phrase
from companion.hearing.activity import FRAME_SECONDS
from companion.hearing.background import SILENT
from companion.hearing.endpointing import PauseLimit, pause_limit
from companion.hearing.frames import Frame
from companion.hearing.recognizer import Recognizer, Samples
from companion.hearing.second_pass import is_sure_talk, needs_second_pass
from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import Verdict
from companion.understanding.understand import understand


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


_LEAD_IN = _frames(0.5)
_PAUSE = _frames(0.13)
_SECOND_PASS_PAUSE = _frames(0.32)  # most gaps between words are shorter, and would waste the pass
_LONGEST_PAUSE = _frames(0.8)  # more is not kept: the recognisers take it for the end
CLICK = _frames(0.06)
_STOCK_WORDS = 2  # noise is often heard, quite clearly, as "what" or "bye"
_GUESSWORK = 8.0  # decibels for each unit of fluency lost: the less sure the words, the more they must stand out
_SETTLED = _frames(3.5)
_SETTLED_WORDS = 4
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
        self._open: _OpenUtterance | None = None

    @property
    def speaking(self) -> bool:
        return self._open is not None

    @property
    def so_far(self) -> Verdict | None:
        """What the open utterance will come to, if nothing more is said."""
        return self._open.decoded.verdict if self._open and self._open.decoded else None

    def feed(self, frames: Iterable[Frame], *, held: bool = False) -> Iterator[HeardUtterance]:
        """Answer each utterance before taking the next, so that the expectation is fresh. No pause ends a held one."""
        for frame in frames:
            if self._ends_utterance(frame, held):
                yield from self.finish()

    def finish(self) -> Iterator[HeardUtterance]:
        """Noise is no utterance, so whoever gets one may take it that somebody near has spoken."""
        utterance, self._open = self._open, None
        if not utterance or utterance.voiced < CLICK:
            return
        if utterance.was_speech(verdict := self._decoded(utterance, fully=True).verdict):
            yield HeardUtterance(verdict, utterance.start, utterance.end)

    def forget(self) -> None:
        """Drop the open utterance, since what follows it went unheard."""
        self._open = None
        self._before.clear()

    def whole(self, frames: Iterable[Frame]) -> Verdict:
        """Take a recording as one utterance, whatever pauses it has."""
        self.forget()
        stretches = [*self.feed(frames, held=True), *self.finish()]
        return stretches[0].verdict if stretches else Verdict(Utterance(""), "ignore")

    def _ends_utterance(self, frame: Frame, held: bool) -> bool:
        if frame.speech and not self._open:
            self._open = _OpenUtterance(list(self._before), frame.end - FRAME_SECONDS)
        self._before.append(frame.samples)
        if not (utterance := self._open):
            return False
        utterance.add(frame)
        if held or utterance.quiet < _PAUSE:
            return False
        if utterance.voiced < CLICK:
            return True
        pause = self._decoded(utterance, fully=False).pause
        # What sounds like story is often only drawing breath, so its second pass waits until it has ended.
        due = _frames(pause.seconds) if pause.story else _SECOND_PASS_PAUSE
        decoded = self._decoded(utterance, fully=utterance.quiet >= due)
        return decoded.is_final and utterance.quiet * FRAME_SECONDS >= decoded.pause.seconds

    def _decoded(self, utterance: "_OpenUtterance", *, fully: bool) -> "_Decoded":
        still_open, self._open = self._open, None  # if it fails, every later frame would fail on the same sound
        utterance.decoded = utterance.decoded or _Decoded(
            self._recognizer, utterance.samples(), utterance.narration, self._expecting()
        )
        if fully:
            utterance.decoded.finish()
        self._open = still_open
        return utterance.decoded


class _Decoded:
    """The verdict on some sound after the recogniser's first pass, and after its later ones on request."""

    def __init__(self, recognizer: Recognizer, samples: Samples, narration: str, expectation: Expectation) -> None:
        self._narration, self._expectation = narration, expectation
        self._passes = iter(recognizer.hear(samples, expectation))
        self.is_final = False
        self._judge(next(self._passes))

    @property
    def is_sure_talk(self) -> bool:
        """Too long and too clear to be the garbled start of a command, so its sound need not be kept."""
        return len(self._heard.free.split()) >= _SETTLED_WORDS and is_sure_talk(self._heard, self.verdict)

    def finish(self) -> None:
        while not self.is_final and (heard := next(self._passes, None)):
            self._judge(heard)
        self.is_final = True

    def _judge(self, heard: Utterance) -> None:
        self._heard = heard
        self.verdict: Verdict = understand(_after(self._narration, heard), self._expectation)
        self.pause: PauseLimit = pause_limit(self.verdict)
        self.is_final = not needs_second_pass(heard, self.verdict)


class _OpenUtterance:
    """An utterance that has not ended yet. However long it runs, only its last seconds are kept as sound."""

    def __init__(self, lead_in: list[Samples], start: float) -> None:
        self._frames = lead_in
        self.start = self.end = start
        self.voiced = self.quiet = self._trailing = 0
        self._loudest = self._near = SILENT
        self.narration = ""
        """Narration that is already decoded. It can still make a later command a condition or a quotation."""
        self.decoded: _Decoded | None = None

    def add(self, frame: Frame) -> None:
        if frame.speech:
            decoded, self.decoded = self.decoded, None
            if decoded and decoded.pause.story and (decoded.is_sure_talk or len(self._frames) > _SETTLED):
                self.narration = " ".join(decoded.verdict.utterance.free.split()[-40:])
                self._frames = self._frames[-self.quiet :]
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
            self.narration, self._frames = "", self._frames[_WINDOW - _KEPT - _SETTLED + quietest :]

    def was_speech(self, verdict: Verdict) -> bool:
        """The start of a noise stands out too, until it goes on and turns out to be the new background."""
        words = len(phrase(verdict.utterance.free))
        stands_out = self._loudest >= self._near - _GUESSWORK * min(verdict.utterance.fluency, 0)
        return words > 0 and (stands_out or (words > _STOCK_WORDS and bool(verdict.clear)))

    def samples(self) -> Samples:
        surplus = max(self._trailing - 2 * _PAUSE, 0)
        return numpy.concatenate(self._frames[: len(self._frames) - surplus])


def _after(narration: str, heard: Utterance) -> Utterance:
    """The recogniser puts a full stop wherever the sound is cut, but so short a pause was only a comma."""
    if not narration:
        return heard
    lead = narration.rstrip(".,") + ", "
    readings = tuple(replace(reading, text=lead + reading.text) for reading in heard.readings)
    return replace(heard, free=lead + heard.free, readings=readings)
