"""Keep a family's stories in one SQLite file."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path

import msgspec

from companion import limits
from companion.errors import CompanionError
from companion.rules.events import Event
from companion.rules.moves import Move
from companion.session.history import History, Moment, Step
from companion.session.household import Household

_SCHEMA = """
CREATE TABLE IF NOT EXISTS household (body TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS stories (name TEXT PRIMARY KEY, cursor INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS steps (
    story TEXT NOT NULL, number INTEGER NOT NULL, moves TEXT NOT NULL, events TEXT NOT NULL, moment TEXT,
    PRIMARY KEY (story, number)
) WITHOUT ROWID;
"""


class CannotSave(CompanionError):
    """The disk refused. Play goes on, and the next commit tries again."""


class Save:
    def __init__(self, path: Path) -> None:
        self.notices: list[Event] = []
        """What to tell the family about how the save was found."""
        path.parent.mkdir(parents=True, exist_ok=True)
        self._db = sqlite3.connect(path)
        self._db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;" + _SCHEMA)

    def close(self) -> None:
        self._db.close()

    def household(self) -> Household | None:
        row = self._db.execute("SELECT body FROM household").fetchone()
        return msgspec.json.decode(row[0], type=Household) if row else None

    def history(self, story: str) -> History | None:
        if not (found := self._db.execute("SELECT cursor FROM stories WHERE name = ?", [story]).fetchone()):
            return None
        rows = self._db.execute(
            "SELECT number, moment, moves, events FROM steps WHERE story = ? AND number >= ? AND moment NOT NULL",
            [story, found[0] - limits.UNDO_STEPS],
        )
        decode = msgspec.json.decode
        steps = [
            Step(
                number,
                decode(moment, type=Moment),
                decode(moves, type=tuple[Move, ...]),
                decode(events, type=tuple[Event, ...]),
            )
            for number, moment, moves, events in rows
        ]
        return History(steps, found[0])

    def commit(self, household: Household, histories: Mapping[str, History]) -> None:
        try:
            with self._db as db:
                db.execute("DELETE FROM household")
                db.execute("INSERT INTO household VALUES (?)", [_json(household)])
                for story, history in histories.items():
                    db.execute("REPLACE INTO stories VALUES (?, ?)", [story, history.cursor])
                    if (first := history.unsaved_from) is not None:
                        db.execute("DELETE FROM steps WHERE story = ? AND number >= ?", [story, first])
                        rows = [
                            (story, s.number, _json(s.moves), _json(s.events), _json(s.moment))
                            for s in history.steps
                            if s.number >= first
                        ]
                        db.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", rows)
        except sqlite3.Error as error:
            raise CannotSave(f"can't save: {error}") from error
        for history in histories.values():
            history.saved()


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
