"""Events, which report what happened, and refusals. Their wordings are in the replies folders."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Event:
    """One thing to tell the players, as data: a kind, and the facts that its reply needs."""

    kind: str
    facts: dict[str, Any] = field(default_factory=dict)
    """Text, numbers, other events, or lists of them."""


def event(kind: str, /, **facts: Any) -> Event:
    return Event(kind, facts)


class Refused(Exception):
    """Raised for a move that is against the rules. Nothing changes, and the event says why."""

    def __init__(self, kind: str, /, **facts: Any) -> None:
        super().__init__(kind)
        self.event = Event(kind, facts)


class Unconfirmed(Refused):
    """Raised for a drastic move that needs a yes first. It is then played again with the slot `confirmed`."""
