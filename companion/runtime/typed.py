"""Play a game from lines typed on stdin."""

import signal
import sys
import time
from collections.abc import Iterator

from companion import limits
from companion.dialogue.signals import Heard
from companion.runtime.conversation import Conversation
from companion.runtime.in_turns import in_turns
from companion.runtime.opening import Plan
from companion.shared_types.utterance import Utterance
from companion.understanding.understand import understand


def play_typed(plan: Plan) -> int:
    """Play until the input ends, and return the exit status."""
    status, most = 0, limits.LINE_CHARACTERS
    with in_turns(plan, typed=True) as conversation:
        for line in _ringing_meanwhile(_lines(most), conversation):
            if len(line) > most:
                print(f"companion: skipped a line of over {most:,} characters; say less at once", file=sys.stderr)
                status = 1
            elif line.strip():
                verdict = understand(Utterance(line.strip(), typed=True), conversation.expectation)
                conversation.take_turn(Heard(verdict, now := time.monotonic()), now, "text")
                conversation.feed("interlude", now)
    return status


def _ringing_meanwhile(lines: Iterator[str], conversation: Conversation) -> Iterator[str]:
    """Yield the lines, using SIGALRM to ring the players' countdown timer while waiting for the next."""

    def ring(*_: object) -> None:
        conversation.advance(conversation.timers["countdown"])
        conversation.wait()
        conversation.feed("finished_speaking", time.monotonic())

    while True:
        if ends := conversation.timers.get("countdown"):
            signal.signal(signal.SIGALRM, ring)
            signal.setitimer(signal.ITIMER_REAL, max(ends - time.monotonic(), 0.001))
        line = next(lines, None)
        signal.setitimer(signal.ITIMER_REAL, 0)
        if line is None:
            return
        yield line


def _lines(most: int) -> Iterator[str]:
    """Yield the lines of stdin. One that is too long is cut just past the limit."""
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:
        while line := lines.readline(most + 1):
            yield line.rstrip("\n")
            while len(line) > most and not line.endswith("\n"):
                line = lines.readline(most + 1)
