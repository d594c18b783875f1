"""The interface for displaying a game, and its JSON and plain-text forms."""

import json
import sys
from dataclasses import dataclass

from companion.dialogue.signals import Decision
from companion.rules.game import View
from companion.speech.reply import Reply


@dataclass(frozen=True)
class Exchange:
    """One utterance, with the decision on it, the reply and the state afterwards."""

    heard: str
    source: str
    decision: Decision
    intent: str | None
    reply: Reply
    state: View

    def json(self) -> str:
        record = {"heard": self.heard, "source": self.source, "decision": self.decision, "intent": self.intent}
        return json.dumps(record | {"say": self.reply.text, "state": self.state})


class Display:
    """The base display, which prints only notes of faults. Subclasses show the game itself."""

    def exchange(self, exchange: Exchange) -> None:
        """Show an utterance and its reply, if it had one."""

    def reply(self, reply: Reply) -> None:
        """Show words that answer no utterance, such as the greeting."""

    def level(self, rms: float) -> None:
        """Show how loud the microphone is now."""

    def note(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)


class JsonLines(Display):
    """Prints one line of JSON for each utterance."""

    def exchange(self, exchange: Exchange) -> None:
        print(exchange.json(), flush=True)


class PlainText(Display):
    """Prints plain lines. They may end up in a log, so talk that the microphone only overheard is left out."""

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
    """Replace control characters with spaces, so that a player's words can't steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
