"""Write a game out for a pipe: as JSON, or as plain text."""

import json
import sys
from dataclasses import dataclass

from companion.dialogue.signals import Decision
from companion.rules.game import View
from companion.speech.reply import Reply


@dataclass(frozen=True)
class Exchange:
    heard: str
    source: str
    decision: Decision
    intent: str | None
    reply: Reply
    state: View

    def json(self) -> str:
        record = {"heard": self.heard, "source": self.source, "decision": self.decision, "intent": self.intent}
        return json.dumps(record | {"say": self.reply.text, "state": self.state})


class Show:
    """Shows only faults. Each way of showing a game adds what it can."""

    def exchange(self, exchange: Exchange) -> None:
        """An utterance and its answer, if it had one."""

    def reply(self, reply: Reply) -> None:
        """Words that answer no utterance, such as the greeting."""

    def level(self, rms: float) -> None:
        """How loud the microphone is now."""

    def note(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)


class JsonLines(Show):
    def exchange(self, exchange: Exchange) -> None:
        print(exchange.json(), flush=True)


class PlainText(Show):
    """A pipe may end in a log, so talk that was overheard by a microphone is left out."""

    def __init__(self, *, private: bool) -> None:
        self._private = private

    def exchange(self, exchange: Exchange) -> None:
        overheard = exchange.decision == "ignore" and exchange.source == "mic"
        if not (self._private or overheard):
            print(">", printable(exchange.heard), flush=True)
        self.reply(exchange.reply)

    def reply(self, reply: Reply) -> None:
        if reply.text:
            print(printable(reply.text), flush=True)


def printable(text: str) -> str:
    """A player's words must not be able to steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
