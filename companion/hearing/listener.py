"""Cut a stream of sound into utterances, on the sound's own clock."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy

from companion import limits
from companion.hearing.activity import FRAME, FRAME_SECONDS, VoiceActivity
from companion.hearing.patience import Patience, patience
from companion.hearing.recognizer import Recognizer, Samples
from companion.seams.grammar import Grammar
from companion.seams.utterance import Utterance


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


_LEAD_IN = _frames(0.5)
_PAUSE = _frames(0.13)
_LONGEST_PAUSE = _frames(0.8)  # more is not kept: the recognisers take it for the end
_CLICK = _frames(0.06)
_SETTLED = _frames(3.5)
_WINDOW = _frames(limits.UTTERANCE_SECONDS)
_KEPT = _frames(9)


@dataclass(frozen=True)
class Stretch:
    heard: Utterance
    start: float
    end: float
    """When the speech stopped, not when that became sure."""


class Listener:
    """Decodes at each pause, and lets what it has heard so far decide how long the pause may last."""

    def __init__(self, recognizer: Recognizer, grammar: Callable[[], Grammar]) -> None:
        self._recognizer, self._grammar, self._activity = recognizer, grammar, VoiceActivity()
        self.hold = False
        """While set, no pause ends the utterance."""
        self.clock = 0.0
        self._spare = numpy.zeros(0, numpy.float32)
        self._before: deque[Samples] = deque(maxlen=_LEAD_IN)
        self._talk: _Talk | None = None

    @property
    def speaking(self) -> bool:
        return self._talk is not None

    @property
    def level(self) -> float:
        return self._activity.level

    def feed(self, samples: Samples) -> Iterator[Stretch]:
        """Take a block of any size. Answer each utterance before taking the next, so that the grammar is fresh."""
        self._spare = numpy.concatenate([self._spare, samples], dtype=numpy.float32)
        while len(self._spare) >= FRAME:
            frame, self._spare = self._spare[:FRAME], self._spare[FRAME:]
            if self._ends_utterance(frame):
                yield from self._finish()

    def flush(self) -> Iterator[Stretch]:
        """Finish as if silence followed."""
        yield from self.feed(numpy.zeros(FRAME * (_PAUSE + 1), numpy.float32))
        yield from self._finish()
        self.reset()

    def reset(self, gap: float = 0.0) -> None:
        """Forget the talk in hand, after `gap` seconds that went unheard."""
        self.clock += gap
        self._spare, self._talk = self._spare[:0], None
        self._before.clear()
        self._activity.reset()

    def _ends_utterance(self, frame: Samples) -> bool:
        speech = self._activity.is_speech(frame)
        if speech and not self._talk:
            self._talk = _Talk(list(self._before), self.clock)
        self._before.append(frame)
        self.clock += FRAME_SECONDS
        if not (talk := self._talk):
            return False
        talk.add(frame, speech, self.clock)
        if self.hold or talk.quiet < _PAUSE:
            return False
        if talk.voiced < _CLICK:
            return True
        if not talk.wait:
            talk.wait = patience(self._hear(talk), self._grammar())
        return talk.quiet * FRAME_SECONDS >= talk.wait.seconds

    def _hear(self, talk: "_Talk") -> Utterance:
        try:
            talk.heard = talk.heard or _after(talk.told, self._recognizer.hear(talk.samples(), self._grammar()))
        except Exception:
            self._talk = None  # or every later frame would fail on the same sound
            raise
        return talk.heard

    def _finish(self) -> Iterator[Stretch]:
        talk, self._talk = self._talk, None
        if talk and talk.voiced >= _CLICK:
            yield Stretch(self._hear(talk), talk.start, talk.end)


def hear_whole(blocks: Iterable[Samples], recognizer: Recognizer, grammar: Grammar) -> Utterance:
    """Take a recording as one utterance, whatever pauses it has."""
    listener = Listener(recognizer, lambda: grammar)
    listener.hold = True
    utterances = [utterance for block in blocks for utterance in listener.feed(block)] + list(listener.flush())
    return utterances[0].heard if utterances else Utterance("", ())


class _Talk:
    """The utterance in hand. However long it runs, only its last seconds are kept as sound."""

    def __init__(self, lead_in: list[Samples], start: float) -> None:
        self._frames = lead_in
        self.start = self.end = start
        self.voiced = self.quiet = 0
        self.told = ""
        """Narration that is already decoded. It can still make a later command a condition or a quotation."""
        self.heard: Utterance | None = None
        self.wait: Patience | None = None

    def add(self, frame: Samples, speech: bool, clock: float) -> None:
        if speech:
            if self.heard and self.wait and self.wait.story and len(self._frames) > _SETTLED:
                self.told, self._frames = " ".join(self.heard.free.split()[-40:]), self._frames[-self.quiet :]
            self.heard = self.wait = None
            self.voiced, self.quiet, self.end = self.voiced + 1, 0, clock
        else:
            self.quiet += 1
        if self.quiet <= _LONGEST_PAUSE:
            self._frames.append(frame)
        if len(self._frames) > _WINDOW:
            quietest = numpy.stack(self._frames[_WINDOW - _KEPT - _SETTLED : -_KEPT]).std(axis=1).argmin()
            self.told, self._frames = "", self._frames[_WINDOW - _KEPT - _SETTLED + quietest :]

    def samples(self) -> Samples:
        surplus = max(min(self.quiet, _LONGEST_PAUSE) - 2 * _PAUSE, 0)
        return numpy.concatenate(self._frames[: len(self._frames) - surplus])


def _after(told: str, heard: Utterance) -> Utterance:
    """The recogniser puts a full stop wherever the sound is cut, but so short a pause was only a comma."""
    if not told:
        return heard
    lead = told.rstrip(".,") + ", "
    readings = tuple(replace(reading, text=lead + reading.text) for reading in heard.readings or ())
    return replace(heard, free=lead + heard.free, readings=readings)
