"""What the rules have to say. The words for each kind of event are in the replies folders."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Event:
    kind: str
    facts: dict[str, Any] = field(default_factory=dict)
    """Text, numbers, other events, or lists of them."""


def event(kind: str, /, **facts: Any) -> Event:
    return Event(kind, facts)


class Refused(Exception):
    """The move is against the rules, and changes nothing."""

    def __init__(self, kind: str, /, **facts: Any) -> None:
        super().__init__(kind)
        self.event = Event(kind, facts)


class Unconfirmed(Refused):
    """The move is so drastic that it needs a yes first. It then comes back with the slot `confirmed`."""
