"""A game by typing."""

import sys
import time
from collections.abc import Iterator

from companion import limits
from companion.dialogue.signals import Heard
from companion.runtime.in_turns import in_turns
from companion.runtime.opening import Plan
from companion.seams.utterance import Utterance
from companion.understanding.understand import understand


def play_typed(plan: Plan) -> int:
    """Return the exit status."""
    status, most = 0, limits.LINE_CHARACTERS
    with in_turns(plan, typed=True) as conversation:
        for line in _lines(most):
            if len(line) > most:
                print(f"companion: skipped a line of over {most:,} characters; say less at once", file=sys.stderr)
                status = 1
            elif line.strip():
                verdict = understand(Utterance(line.strip(), typed=True), conversation.expectation)
                conversation.take_turn(Heard(verdict, now := time.monotonic()), now, "text")
                conversation.feed("interlude", now)
    return status


def _lines(most: int) -> Iterator[str]:
    """Of a line that is too long, only enough is kept to show that."""
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:
        while line := lines.readline(most + 1):
            yield line.rstrip("\n")
            while len(line) > most and not line.endswith("\n"):
                line = lines.readline(most + 1)
