"""Keep two rotating backups of a save, made on a background thread."""

import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from itertools import takewhile
from pathlib import Path

from companion.errors import CompanionError
from companion.saves import files, validation
from companion.saves.faults import Damaged, Newer, reporting_damage
from companion.saves.tables import Tables

EVERY = 10
"""Moves between backups in play."""
_CHEAP_BYTES = 1_000_000
_BYTES_A_MOVE = 100_000
"""A larger save waits one more move for each of these, so that a move's share of the work and wear stays level."""


class Backups:
    """The two backup files beside one save."""

    def __init__(self, save: Path) -> None:
        self._save = save
        self._paths = (files.beside(save, ".backup-1"), files.beside(save, ".backup-2"))
        self._copier: threading.Thread | None = None
        self._revision = self.revisions().get(self._paths[0])
        """The save's revision at the latest backup, or at the latest attempt."""
        self.found_damage = False

    def existing(self) -> list[Path]:
        return [path for path in self._paths if path.is_file()]

    def revisions(self) -> dict[Path, int]:
        """The revision of each backup that opens, newest first. File names and dates are not trusted."""
        found = {}
        for path in self._paths:
            with suppress(CompanionError, OSError), files.reading(path) as tables:
                found[path] = tables.revision()
        return dict(sorted(found.items(), key=lambda backup: -backup[1]))

    def last_good(self) -> Path | None:
        return next(filter(validation.is_intact, self.revisions()), None)

    def ahead_of_the_save(self, *, alone: bool = False) -> Path | None:
        """The newest intact backup that has later moves than the save, as when a save is copied without its log.

        A save with a move that no backup has is never behind, however often the backups were written.
        """
        revisions = self.revisions()  # First, so that a running game's next backup can't seem to be ahead.
        with files.reading(self._save, alone=alone) as save:
            later = [path for path in revisions if revisions[path] > save.revision() and validation.is_intact(path)]
            return later[0] if any(_continues(path, save) for path in later) else None

    def are_overdue(self, revision: int) -> bool:
        """Whether backups keep failing, as they do when the save is damaged in a part that play never reads."""
        return self._revision is not None and self._is_due(revision, 3 * EVERY)

    def refresh(self, revision: int, *, after: int = 1) -> None:
        """Start a backup, if the save has been written this many times since the last."""
        if not (self._copier and self._copier.is_alive()) and self._is_due(revision, after):
            self._revision = revision
            self._copier = threading.Thread(target=self._back_up, name="backup")
            self._copier.start()

    def wait(self) -> None:
        if self._copier:
            self._copier.join()

    def retire(self, *, newer_than: int | None = None) -> None:
        """Rename backups so that rotation can't overwrite them: all of them, or only those newer than a revision."""
        for path in self.existing():
            if newer_than is None or _is_newer(path, newer_than):
                path.rename(files.unused_name(self._save, "old"))
                self._revision = None

    def _is_due(self, revision: int, after: int) -> bool:
        if self._revision is None:
            return revision > 0
        try:
            surplus = max(0, self._save.stat().st_size - _CHEAP_BYTES)
        except OSError:
            return False
        return abs(revision - self._revision) >= after + surplus // _BYTES_A_MOVE

    def _back_up(self) -> None:
        try:
            if shutil.disk_usage(self._save.parent).free > 2 * self._save.stat().st_size:  # Moves need the room more.
                self._rotate()
        except Damaged:
            # With nothing to go back to, a save that still plays is better kept.
            self.found_damage = self.last_good() is not None
        except (CompanionError, OSError, sqlite3.Error):
            pass  # The old backups stand. If the disk is at fault, the next commit says so.

    def _rotate(self) -> None:
        newest, older = self._paths
        with files.replacing(newest, like=self._save) as draft:
            with closing(files.connect(self._save, "mode=ro")) as db:
                with reporting_damage(self._save):
                    db.executescript("BEGIN; SELECT revision FROM household")
                files.write_copy(Tables(db), draft)
            # The copy is what is checked, since the log can't be folded into a save that is being read.
            validation.check_intact(draft)
            if newest.exists():
                newest.replace(older)


def _is_newer(path: Path, revision: int) -> bool:
    try:
        with files.reading(path) as tables:
            return tables.revision() > revision
    except CompanionError as error:
        return isinstance(error, Newer)


def _continues(path: Path, save: Tables) -> bool:
    """Whether the backup has every move of the save that is not undone, and more."""
    with files.reading(path) as backup:
        if any(_has_more(save, backup, story, cursor) for story, cursor in save.cursors().items()):
            return False
        return any(_has_more(backup, save, story, cursor) for story, cursor in backup.cursors().items())


def _has_more(one: Tables, other: Tables, story: str, cursor: int) -> bool:
    """Whether `one` has a move, up to the cursor, that `other` lacks."""
    theirs = other.raw_steps(story)
    for number, moves, events in takewhile(lambda step: step[0] <= cursor, one.raw_steps(story)):
        same = next(theirs, None)
        # An answer is added to the step that asked for it, so the other's lists may go on.
        if not (same and same[0] == number and same[1].startswith(moves[:-1]) and same[2].startswith(events[:-1])):
            return True
    return False
