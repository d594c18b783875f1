"""Decide what to tell the players about their sound devices, and when."""

from collections.abc import Callable

from companion.audio.microphone import IMPOSTOR, Microphone
from companion.audio.speaker import Speaker

_PATIENCE_SECONDS = 2.5
"""One plug often serves both devices, so the microphone gets this long to follow the speaker back."""


class FaultWatch:
    def __init__(self, microphone: Microphone, speaker: Speaker | None, note: Callable[[str], object]) -> None:
        self._microphone, self._speaker, self._note = microphone, speaker, note
        self._faults: dict[str, str] = {}
        self._waiting_since = 0.0
        self._troubled = self._said_missing = self._said_silent = False

    @property
    def faulty(self) -> bool:
        return bool(self._faults)

    def check(self, now: float) -> str | None:
        """Note each new fault, and return the kind of anything that should be said aloud."""
        devices = filter(None, (self._microphone, self._speaker))
        faults: dict[str, str] = {device.role: fault for device in devices if (fault := device.fault)}
        if self._microphone.impostor:
            faults.setdefault("microphone", IMPOSTOR)
        for role in faults.keys() - self._faults.keys():
            self._note(faults[role])
        self._faults = faults
        self._troubled |= self.faulty
        voiceless = self._speaker is not None and not self._speaker.working
        if voiceless or not faults:
            self._waiting_since = now
        if voiceless:
            self._said_missing = False
        elif faults and not self._said_missing and now - self._waiting_since > _PATIENCE_SECONDS:
            self._said_missing = True
            return "microphone_missing"
        elif not faults and self._troubled:
            self._troubled = self._said_missing = False
            return "devices_back"
        elif self._microphone.silent and not (faults or self._said_silent):
            self._said_silent = True  # once only: some microphones gate out a quiet room
            self._note("the microphone sends only silence; unmute it, or run `companion doctor`")
            return "microphone_silent"
        return None
