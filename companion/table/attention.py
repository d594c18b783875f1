"""What the companion has in mind for the moment: a doubt, its last reply, whether it is asleep.

Times are seconds on the audio's own clock. Typed lines have none, so they never repeat or time out.
"""

from dataclasses import dataclass

from companion.seams.moves import Move
from companion.table.doubts import Doubt

_REPEAT_SECONDS = 5
_FOLLOW_UP_SECONDS = 20
_QUIET_SECONDS = 60
_UNRELATED_UTTERANCES = 2


@dataclass
class Attention:
    doubt: Doubt | None = None
    asleep: bool = False
    teaching: bool = False
    """A first-timer has been told to try a roll."""
    replied: bool = False
    _unrelated: int = 0
    _now: float | None = None
    _replied_at: float | None = None
    _last_done: tuple[Move, ...] = ()

    def advance(self, now: float | None) -> None:
        self._now = now
        if self._since_reply > _FOLLOW_UP_SECONDS:
            self.doubt, self.replied = None, False

    def forget_times(self) -> None:
        self._now = self._replied_at = None

    def overheard(self) -> None:
        self._unrelated += 1
        self.replied = False
        if self._unrelated >= _UNRELATED_UTTERANCES:
            self.doubt = None

    def answered(self, done: tuple[Move, ...], doubt: Doubt | None) -> None:
        self.doubt, self.replied, self._unrelated = doubt, True, 0
        self._replied_at, self._last_done = self._now, done

    def is_echo(self, moves: tuple[Move, ...]) -> bool:
        """Excited children say things twice."""
        recent = self._replied_at is not None and self._now is not None and self._since_reply <= _REPEAT_SECONDS
        return recent and moves == self._last_done and not any(move.has("another") for move in moves)

    def just_did(self, move: Move) -> bool:
        return self.replied and any(done == move or done.intent == "more_faces" for done in self._last_done)

    @property
    def has_drifted(self) -> bool:
        """So long since the last reply that talk is unlikely to be an answer to it."""
        return self._since_reply > _QUIET_SECONDS

    @property
    def _since_reply(self) -> float:
        return 0 if self._now is None or self._replied_at is None else self._now - self._replied_at
