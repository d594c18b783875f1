"""Find the echo, follow it and remove it, and know when that is not working."""

import math
from collections import deque

import numpy

from companion.audio.blocks import RATE, Block, Samples
from companion.audio.cancelling import speex
from companion.audio.cancelling.alignment import DelayEstimate, locate
from companion.audio.cancelling.echo_status import Echo, EchoMonitor
from companion.audio.cancelling.gate import ResidualGate, power
from companion.audio.cancelling.own_voice import resemblance
from companion.audio.cancelling.path import EchoPath
from companion.audio.cancelling.ring_buffer import RingBuffer
from companion.audio.cancelling.speex import FRAME

_MAX_DELAY, _MAX_ADVANCE = int(1.2 * RATE), int(0.15 * RATE)
"""Where an echo is looked for, by the devices' rough clocks: Bluetooth's 300 ms, and everybody's buffers."""
_REVERB = int(0.35 * RATE)
_CHECK_INTERVAL = 8 * FRAME
_FIRST_SOUND = RATE // 2
_AUDIBLE, _SILENT = 0.003, 0.0005
_REMOVED = 0.1  # of the echo's power may be left
_LEAKING = 0.4
_SAME, _ALIKE, _UNLIKE = 0.55, 0.4, 0.25


class Canceller:
    """An echo canceller that finds the delay for itself, and reports how well it is doing."""

    def __init__(self) -> None:
        self._played, self._heard, self._rest = RingBuffer(), RingBuffer(), RingBuffer()
        self._path, self._monitor = EchoPath(self._played, self._heard), EchoMonitor()
        self._gate = ResidualGate()
        self._played_until = self._offset = 0.0
        self._lead = 0
        """Roughly how far positions in what was played are ahead of those in what was heard."""
        self._first_sound, self._last_sound = math.inf, -math.inf
        self._taken = self._given = 0
        self._room_spectra: deque[Samples] = deque(maxlen=24)
        self._noise = power(numpy.zeros(FRAME, numpy.float32))
        self._energies = numpy.zeros(3)

    @property
    def echo(self) -> Echo:
        return self._monitor.echo

    def reset_status(self) -> None:
        self._monitor = EchoMonitor()

    def play(self, block: Block) -> None:
        """Take all that the speaker plays, silence included."""
        if len(loud := numpy.flatnonzero(abs(block.samples) > _SILENT)):
            self._first_sound = min(self._first_sound, self._played.end + int(loud[0]))
            self._last_sound = self._played.end + int(loud[-1])
        self._played.add(block.samples)
        self._played_until = block.end

    def hear(self, block: Block) -> Block:
        """Take all that the microphone hears, and return it without the echo. A little may be held back."""
        self._heard.add(self._without_offset(block.samples))
        self._lead = self.position(block.end) - self._heard.end
        cleaned = [block.samples[:0]]
        while self._taken + FRAME <= self._heard.end:
            cleaned.append(self._clean(self._taken))
            self._taken += FRAME
            self._check_first_sound()
            if self._taken % _CHECK_INTERVAL == 0:
                self._check_echo()
        self._given += sum(map(len, cleaned))
        return Block(numpy.concatenate(cleaned), block.end - (self._heard.end - self._given) / RATE)

    def position(self, moment: float) -> int:
        """The position in what was played at a recent time. Ask at once, since a device that hiccups loses time."""
        return self._played.end + round((moment - self._played_until) * RATE)

    def remembers(self, position: int) -> bool:
        return position - _MAX_DELAY >= self._played.start

    def _without_offset(self, samples: Samples) -> Samples:
        """Speex takes out a microphone's constant offset, which must not come back whenever Speex is idle."""
        if len(samples):
            share = min(len(samples) / min(self._heard.end + 1, 4 * RATE), 1)
            self._offset += share * (float(samples.mean()) - self._offset)
        return samples - numpy.float32(self._offset)

    def resemblance(self, samples: Samples, start: int) -> float:
        """How like a sound is to what was played around a position."""
        played = self._played.read(start - _MAX_DELAY, _MAX_DELAY + len(samples) + _MAX_ADVANCE)
        return resemblance(samples, played) if played.any() else 0.0

    def _clean(self, at: int) -> Samples:
        if self._is_echoing(at):
            echo, rest, played = self._path.split(at)
            self._energies += [(echo + rest) @ (echo + rest), rest @ rest, played @ played]
            self._rest.add(rest)
            return self._gate.take(rest, echo, played, self._noise)
        self._rest.add(heard := self._heard.read(at, FRAME))
        return self._gate.bypass(heard, self._noise)

    def _is_echoing(self, at: int) -> bool:
        if not self._path.found or (start := int(self._path.played_at(at))) > self._last_sound + _REVERB:
            return False
        return bool(self._played.read(start - _REVERB, _REVERB + 2 * FRAME).any())

    def _check_first_sound(self) -> None:
        """If the microphone gets nothing of the very first sound, there is no echo."""
        probed = 0 <= self._taken + self._lead - self._first_sound - _FIRST_SOUND < _CHECK_INTERVAL
        if probed and self._heard.read(self._taken - _FIRST_SOUND, _FIRST_SOUND).std() < _SILENT:
            self._monitor.note_silence()

    def _check_echo(self) -> None:
        (heard, rest, played), self._energies = self._energies, numpy.zeros(3)
        sounding = self._taken + self._lead < self._last_sound + _MAX_DELAY
        room = power(self._rest.read(self._taken - _CHECK_INTERVAL, _CHECK_INTERVAL).reshape(-1, FRAME)).mean(axis=0)
        if not sounding or room.sum() < self._noise.sum():
            self._room_spectra.append(room)
            self._noise = min(self._room_spectra, key=lambda spectrum: float(spectrum.sum()))
        if not sounding:
            return
        # By Parseval, the noise's spectrum sums to about a quarter of a frame's energy times its length.
        noise = 4 * float(self._noise.sum()) / FRAME * (_CHECK_INTERVAL // FRAME)
        if not self._path.found:
            self._check_by_resemblance()
        elif played > _CHECK_INTERVAL * _AUDIBLE**2:
            removed = bool(rest < _REMOVED * heard + 2 * noise)
            self._monitor.note_echo(removed=removed)
            if removed:
                self._path.confirm()
                return
        if self._path.found and self._is_leaking():
            self._monitor.note_leak()
        self._estimate_delay()

    def _is_leaking(self) -> bool:
        """Whether the filter leaves much behind that resembles what was played."""
        start = self._taken - RATE
        rest, heard = self._rest.read(start, RATE), self._heard.read(start, RATE)
        return bool(rest @ rest > _LEAKING * (heard @ heard)) and self.resemblance(rest, start + self._lead) > _SAME

    def _check_by_resemblance(self) -> None:
        start = self._taken - 2 * RATE
        if self._played.read(start + self._lead, 2 * RATE - _MAX_DELAY).std() < _AUDIBLE:
            return
        likeness = self.resemblance(self._heard.read(start, 2 * RATE), start + self._lead)
        if likeness > _ALIKE:
            self._monitor.note_echo(removed=False)
        elif likeness < _UNLIKE:
            self._monitor.note_silence()

    def _estimate_delay(self) -> None:
        start, size = self._taken - 2 * _CHECK_INTERVAL, 2 * _CHECK_INTERVAL
        first = start + self._lead - _MAX_DELAY
        found = locate(self._heard.read(start, size), self._played.read(first, _MAX_DELAY + size + _MAX_ADVANCE))
        if found is not None and speex.library():
            self._path.add_estimate(
                DelayEstimate(start + _CHECK_INTERVAL, first + found + _CHECK_INTERVAL), self._taken
            )
