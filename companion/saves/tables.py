"""The save's SQLite schema, and the queries that read and write it.

Whatever doesn't decode raises ValueError or TypeError.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import msgspec

from companion import limits
from companion.campaign.history import History, Sitting, Snapshot, Step
from companion.campaign.household import Household
from companion.saves.migrations import upgraded
from companion.shared_types.events import Event
from companion.shared_types.moves import Move

VERSION = 1
APPLICATION_ID = int.from_bytes(b"Tale")
PAGE_BYTES = 4096
WATERMARK = "/* a companion save */"
"""SQLite keeps this at the far end of the first page, where it outlives a ruined header."""

SCHEMA = f"""
PRAGMA page_size = {PAGE_BYTES};
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE household ({WATERMARK} revision INTEGER NOT NULL, body TEXT);
CREATE TABLE stories (name TEXT PRIMARY KEY, cursor INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE steps (
    story TEXT, number INTEGER, game TEXT NOT NULL, moves TEXT NOT NULL, events TEXT NOT NULL,
    PRIMARY KEY (story, number)
);
CREATE TABLE moments (story TEXT, number INTEGER, body TEXT NOT NULL, PRIMARY KEY (story, number));
INSERT INTO household VALUES (0, NULL);
"""

_PLAYED = "played"
"""When a step was played is stored as an event of this kind, which needs no new version of the format."""

_decode_moves = msgspec.json.Decoder(tuple[Move, ...]).decode
_decode_events = msgspec.json.Decoder(tuple[Event, ...]).decode
_decode_snapshot = msgspec.json.Decoder(Snapshot).decode


@dataclass(frozen=True)
class StoredStep:
    """One step of a story as it is stored. `moment` is its snapshot, which is kept only while undo can reach it."""

    number: int
    game: str
    moves: tuple[Move, ...]
    events: tuple[Event, ...]
    moment: Snapshot | None = None

    @property
    def sitting(self) -> Sitting | None:
        facts = next((told.facts for told in self.events if told.kind == _PLAYED), None)
        return None if facts is None else msgspec.convert(facts, Sitting)

    def as_step(self, snapshot: Snapshot) -> Step:
        events = tuple(told for told in self.events if told.kind != _PLAYED)
        return Step(self.number, snapshot, self.moves, events, self.sitting)


class Tables:
    """Typed queries on one connection to a save."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def revision(self) -> int:
        """A counter that goes up with every move written, so that backups can tell how far behind they are."""
        (revision,) = self.db.execute("SELECT revision FROM household").fetchone()
        return int(revision)

    def household(self) -> Household | None:
        (body,) = self.db.execute("SELECT body FROM household").fetchone()
        return None if body is None else msgspec.json.decode(body, type=Household)

    def cursors(self) -> dict[str, int]:
        """The number of each story's current step, by the story's name."""
        return msgspec.convert(dict(self.db.execute("SELECT name, cursor FROM stories")), dict[str, int])

    def steps(self, story: str, first: int = 0) -> Iterator[StoredStep]:
        rows = self.db.execute(
            "SELECT number, game, moves, events, body FROM steps LEFT JOIN moments USING (story, number)"
            " WHERE story = ? AND number >= ? ORDER BY number",
            [story, first],
        )
        for number, game, moves, events, body in rows:
            snapshot = None if body is None else _decode_snapshot(body)
            yield StoredStep(number, game, _decode_moves(moves), _decode_events(events), snapshot)

    def raw_steps(self, story: str) -> Iterator[tuple[int, str, str]]:
        return self.db.execute("SELECT number, moves, events FROM steps WHERE story = ? ORDER BY number", [story])

    def stories_with(self, intent: str) -> list[str]:
        """The stories that have a move with this intent which has not been undone."""
        query = "SELECT DISTINCT name FROM steps, stories WHERE instr(moves, ?) AND story = name AND number <= cursor"
        return [story for (story,) in self.db.execute(query, [f'"intent":{_json(intent)}'])]

    def holds_text(self, text: str, *, story: str | None = None) -> bool:
        """Whether this exact string is stored as a name or other value, in one story or in any."""
        query = (
            "SELECT 1 FROM steps LEFT JOIN moments USING (story, number) WHERE story = coalesce(:story, story)"
            " AND (instr(moves, :text) OR instr(events, :text) OR instr(body, :text))"
        )
        return self.db.execute(query, {"story": story, "text": _json(text)}).fetchone() is not None

    def history(self, story: str) -> History | None:
        if (cursor := self.cursors().get(story)) is None:
            return None
        return history_of(self.steps(story, cursor - limits.UNDO_STEPS), cursor)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self.db:
            self.db.execute("BEGIN IMMEDIATE")
            yield

    def put_household(self, household: Household, *, moves: int = 1) -> None:
        self.db.execute("UPDATE household SET revision = revision + ?, body = ?", [moves, _json(household)])

    def put_history(self, story: str, history: History, *, whole: bool = False) -> None:
        """Write what has changed, or else all that the history holds."""
        first = history.steps[0].number if whole else history.unsaved_from
        oldest = max(history.steps[0].number, history.cursor - limits.UNDO_STEPS)
        self.put_cursor(story, history.cursor)
        self.db.execute("DELETE FROM moments WHERE story = ? AND number < ?", [story, oldest])
        if first is not None:
            stored = (
                StoredStep(
                    step.number,
                    step.snapshot.game,
                    step.moves,
                    (Event(_PLAYED, vars(step.sitting)), *step.events) if step.sitting else step.events,
                    step.snapshot if step.number >= oldest else None,
                )
                for step in history.steps
                if step.number >= first
            )
            self.put_steps(story, stored, first)

    def delete_story(self, story: str) -> None:
        self.db.execute("DELETE FROM stories WHERE name = ?", [story])
        self.db.execute("DELETE FROM steps WHERE story = ?", [story])
        self.db.execute("DELETE FROM moments WHERE story = ?", [story])

    def put_cursor(self, story: str, cursor: int) -> None:
        self.db.execute("REPLACE INTO stories VALUES (?, ?)", [story, cursor])

    def put_steps(self, story: str, stored: Iterable[StoredStep], first: int = 0) -> None:
        """Replace a story's steps, from the number `first` on."""
        self.db.execute("DELETE FROM steps WHERE story = ? AND number >= ?", [story, first])
        self.db.execute("DELETE FROM moments WHERE story = ? AND number >= ?", [story, first])
        for step in stored:
            row = [story, step.number, step.game, _json(step.moves), _json(step.events)]
            self.db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", row)
            if step.moment:
                self.db.execute("INSERT INTO moments VALUES (?, ?, ?)", [story, step.number, _json(step.moment)])


def history_of(stored: Iterable[StoredStep], cursor: int) -> History:
    """Build the undo history from the stored steps that still have a snapshot."""
    steps = [step.as_step(upgraded(step.moment)) for step in stored if step.moment]
    numbers = [step.number for step in steps]
    if cursor not in numbers or numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        raise ValueError(f"steps are missing around step {cursor}")
    if not all(step.moves for step in steps[1:]):
        raise ValueError("a step has no moves")
    return History(steps, cursor)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
