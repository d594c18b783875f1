"""Decide what to tell the players about their sound devices, and when."""

from collections.abc import Callable

from companion.audio.microphone import Microphone
from companion.audio.routing import DUMMY_SPEAKER, SPEAKER_LOST, Routing
from companion.audio.speaker import Speaker

_GRACE_SECONDS = 2.5
"""One plug often serves both devices, so the microphone gets this long to follow the speaker back."""


class FaultWatch:
    """Turns the state of the devices into notes on the terminal and events to say aloud."""

    def __init__(
        self, microphone: Microphone, speaker: Speaker | None, routing: Routing, note: Callable[[str], object]
    ) -> None:
        self._microphone, self._speaker, self._routing, self._note = microphone, speaker, routing, note
        self._faults: set[str] = set()
        self._waiting_since = 0.0
        self._moves = 0
        self._had_fault = self._said_missing = self._said_silent = False

    @property
    def faulty(self) -> bool:
        return bool(self._faults)

    @property
    def audible(self) -> bool:
        """Whether a reply would reach a real output, or needs none."""
        return not self._speaker or (self._speaker.working and self._routing.faults.get("speaker") != DUMMY_SPEAKER)

    def check(self, now: float) -> str | None:
        """Note each new fault, and return the kind of event, if any, that should be said aloud."""
        moves, devices = self._routing.moves, filter(None, (self._microphone, self._speaker))
        faults = self._routing.faults | {device.role: fault for device in devices if (fault := device.fault)}
        for role in faults.keys() - self._faults:
            self._note(faults[role])
        self._faults = set(faults)
        self._had_fault |= self.faulty
        if not self.audible or "microphone" not in faults:
            self._waiting_since = now
        if not self.audible:
            self._said_missing = False
            return None
        moved, self._moves = moves != self._moves, moves
        if moved and faults.get("speaker") == SPEAKER_LOST:
            return "speaker_lost"
        if "microphone" in faults and not self._said_missing and now - self._waiting_since > _GRACE_SECONDS:
            self._said_missing = True
            return "microphone_missing"
        if (not faults and self._had_fault) or (self._said_missing and "microphone" not in faults):
            self._had_fault = self._said_missing = False
            return "devices_back"
        if moved:
            return "speaker_changed"
        if self._microphone.silent and not (faults or self._said_silent):
            self._said_silent = True  # once only: some microphones gate out a quiet room
            self._note("the microphone sends only silence; unmute it, or run `companion doctor`")
            return "microphone_silent"
        return None
