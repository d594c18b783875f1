"""Keep the last two good copies of a save, without making anyone wait for them."""

import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

from companion.errors import CompanionError
from companion.saves import files, soundness
from companion.saves.faults import Damaged, reporting_damage
from companion.saves.tables import Tables

EVERY = 10
"""Moves between backups in play."""
_CHEAP_BYTES = 1_000_000
_BYTES_A_MOVE = 100_000
"""A larger save waits one more move for each of these, so that a move's share of the work and wear stays level."""


class Backups:
    def __init__(self, save: Path) -> None:
        self._save = save
        self._paths = (files.beside(save, ".backup-1"), files.beside(save, ".backup-2"))
        self._copier: threading.Thread | None = None
        self._revision: int | None = None
        """Of the latest backup, or of the latest try at one."""
        self.found_damage = False
        with suppress(CompanionError, OSError), files.reading(self._paths[0]) as newest:
            self._revision = newest.revision()

    def existing(self) -> list[Path]:
        """Newest first."""
        return [path for path in self._paths if path.is_file()]

    def last_good(self) -> Path | None:
        for path in self.existing():
            with suppress(CompanionError):
                files.identify(path)
                with files.reading(path) as tables:
                    soundness.check_every_page(tables)
                    soundness.check_playable(tables)
                return path
        return None

    def are_overdue(self, revision: int) -> bool:
        """Copies keep failing, as they do when the save is damaged where play never reads."""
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

    def retire(self) -> None:
        """Keep the backups of a save that is gone from being rolled over by its successor's."""
        for path in self.existing():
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
                self._roll()
        except Damaged:
            # With nothing to go back to, a save that still plays is better kept.
            self.found_damage = self.last_good() is not None
        except (CompanionError, OSError, sqlite3.Error):
            pass  # The old backups stand. If the disk is at fault, the next commit says so.

    def _roll(self) -> None:
        newest, older = self._paths
        with files.replacing(newest, like=self._save) as draft:
            with closing(files.connect(self._save, "mode=ro")) as db:
                with reporting_damage(self._save):
                    db.execute("BEGIN")
                    soundness.check_every_page(Tables(db))
                    soundness.check_playable(Tables(db))
                files.write_copy(Tables(db), draft)
            if newest.exists():
                newest.replace(older)
