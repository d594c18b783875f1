"""Open a save for play and commit moves to it, recovering from damage and from a failing disk."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from companion.campaign.history import History
from companion.campaign.household import Household
from companion.errors import CompanionError
from companion.saves import backups, files, forgotten, validation
from companion.saves.faults import CannotSave, Damaged, reporting_damage
from companion.saves.lock import Lock
from companion.saves.tables import Tables
from companion.shared_types.events import Event, event

_SMALL_BYTES = 4_000_000
"""Up to here every page is checked at the start. Beyond, that is left to the backups."""
_READER_WAIT_MS = 100
"""How long a move waits for a backup or an export to let go. If none does, the next move folds both in."""
_NO_SUCH_PLACE = (errno.ENOENT, errno.ENOTDIR, errno.EEXIST, errno.ENAMETOOLONG, errno.ELOOP)
_DISK_FAULTS = (OSError, sqlite3.Error, CompanionError)


class Save:
    """A locked, open save. A damaged file is set aside and never overwritten, and its backup takes over."""

    def __init__(self, path: Path, *, unattended: bool = False) -> None:
        """Open a save, or begin one. A file that is refused is left just as it was.

        Args:
            unattended: nobody can move a damaged save away, so begin again if it has no backup.
        """
        self.notices: list[Event] = []
        """What to tell the family about how the save was found."""
        self.path, self._unattended = files.real_path(path), unattended
        self._lock, self._backups = Lock(self.path), backups.Backups(self.path)
        self._tables: Tables | None = None
        self._source: Path | None = None
        """What is read from: the save, a backup that is yet to take its place, or nothing for a new one."""
        self._revision, self._behind = 0, False
        self._set_aside_as: Literal["damaged", "old"] | None = None
        """Why the file that stands at the path is to be set aside."""
        try:
            self._take_lock_if_possible()
            self._examine()
            with suppress(*_DISK_FAULTS):
                self._open_for_writing()
        except BaseException:
            self.close()
            raise

    @property
    def writable(self) -> bool:
        return self._tables is not None

    @property
    def revision(self) -> int:
        """Goes up with every move that is written."""
        return self._revision

    def household(self) -> Household | None:
        with self.reading() as tables:
            return tables.household() if tables else None

    def history(self, story: str) -> History | None:
        with self.reading() as tables:
            return tables.history(story) if tables else None

    def commit(self, household: Household, histories: Mapping[str, History]) -> None:
        """Write the changes durably, so that they outlast a power cut. Raises CannotSave."""
        try:
            self._commit(household, histories)
        except CannotSave:
            # Closing has folded the log into the save, which may be all the room that it takes.
            self._commit(household, histories)
        for history in histories.values():
            history.saved()

    def purge_forgotten_notes(self) -> bool:
        """Purge forgotten notes, and return whether there were any. If the disk fails, the next start tries again."""
        notes = {}
        with suppress(*_DISK_FAULTS, ValueError):  # Damage that deep is for the backups to find.
            notes = forgotten.forgotten_notes(self._tables) if self._tables else {}
        if notes:
            self._disconnect()
            with suppress(*_DISK_FAULTS):
                forgotten.purge(self.path, notes)
            with suppress(*_DISK_FAULTS):
                self._open_for_writing()
        return bool(notes)

    @contextmanager
    def reading(self) -> Iterator[Tables | None]:
        """Yield the tables to read from, or None for a new save that is not on the disk yet."""
        if self._tables or not self._source:
            with reporting_damage(self.path):
                yield self._tables
        else:
            with files.reading(self._source, alone=True) as tables:
                yield tables

    @contextmanager
    def writing(self) -> Iterator[Tables]:
        """Yield the tables inside one write transaction. Raises CannotSave."""
        try:
            if not self._is_ready():
                self._reopen()
            assert self._tables
            with self._tables.transaction():
                yield self._tables
                revision = self._tables.revision()
            _checkpoint(self._tables.db)
            self._stamp = files.stamp(self.path)
        except _DISK_FAULTS as error:
            self._disconnect()
            raise CannotSave(f"can't write {self.path}: {error}; free some space, or check its permissions") from error
        self._revision = revision
        self._backups.refresh(revision, after=backups.EVERY)

    def close(self) -> None:
        if self._tables:
            self._backups.wait()
            self._backups.refresh(self._revision)
        self._disconnect()
        self._lock.release()

    def _commit(self, household: Household, histories: Mapping[str, History]) -> None:
        with self.writing() as tables:
            tables.put_household(household)
            for story, history in histories.items():
                tables.put_history(story, history, whole=self._behind)
        self._behind = False

    def _take_lock_if_possible(self) -> None:
        try:
            self._lock.take()
        except OSError as error:
            if error.errno in _NO_SUCH_PLACE:
                raise CompanionError(f"can't use {self.path}: {error.strerror}; choose another --save") from error

    def _examine(self, *, in_play: bool = False, written: int = 0) -> None:
        """Decide what to read from, and change nothing on the disk.

        Args:
            written: the revision that this game knows it wrote.
        """
        try:
            if not self._holds_a_save(in_play=in_play, written=written):
                self._source, self._set_aside_as = None, None
            elif ahead := self._backups.ahead_of_the_save(alone=True):
                self._source = ahead
                self._plan_to_set_aside("old", "save_behind")
            else:
                self._source, self._set_aside_as = self.path, None
        except Damaged as damage:
            self._source = self._backups.last_good()
            if not (self._source or self._unattended or in_play):
                raise CompanionError(
                    f"{self.path} is damaged ({damage.cause}) and has no good backup; "
                    "move it away to start again, or choose another file with --save"
                ) from damage
            self._plan_to_set_aside(
                "damaged", "save_mended" if in_play else "save_restored" if self._source else "save_lost"
            )
        self._behind |= self._source != self.path
        with self.reading() as tables:
            self._revision = tables.revision() if tables else 0

    def _plan_to_set_aside(self, why: Literal["damaged", "old"], notice: str) -> None:
        if not self._set_aside_as:
            self._set_aside_as = why
            self.notices.append(event(notice))

    def _holds_a_save(self, *, in_play: bool, written: int) -> bool:
        """Whether the file is a playable save, and not blank. Raises Damaged, Foreign or Newer."""
        blank, backed_up = files.is_blank(self.path), bool(self._backups.existing())
        if blank:
            if backed_up and (in_play or self.path.exists()):  # Whoever deletes a save between games wants a new one.
                raise Damaged(self.path, "it is empty")
            return False
        files.identify(self.path, backed_up=backed_up or in_play)
        with files.reading(self.path, alone=True) as tables:
            if tables.revision() < written:
                raise Damaged(self.path, "it has lost moves")
            suspect = self._backups.found_damage or self._backups.are_overdue(tables.revision())
            if suspect or self.path.stat().st_size <= _SMALL_BYTES:
                validation.check_every_page(tables)
            validation.check_playable(tables)
        return True

    def _open_for_writing(self) -> None:
        self._lock.take()
        if self._source != self.path:
            self._put_source_in_place()
        self._backups.retire(newer_than=self._revision)
        if not os.access(self.path, os.W_OK):  # SQLite would make a log that stays read-only after the save is not.
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        db = files.connect(self.path, "mode=rw")
        try:
            db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN IMMEDIATE; COMMIT")
            db.execute(f"PRAGMA busy_timeout = {_READER_WAIT_MS}")
            _checkpoint(db)
            self._stamp = files.stamp(self.path)
        except (sqlite3.Error, OSError):
            db.close()
            raise
        self._tables = Tables(db)
        self._backups.found_damage = False
        self._backups.refresh(self._revision)

    def _put_source_in_place(self) -> None:
        with files.replacing(self.path) as draft:
            if self._source:
                shutil.copyfile(self._source, draft)
            else:
                files.write_new_save(draft)
                self._backups.retire()
            files.set_aside(self.path, self._set_aside_as or "old")
        self._source, self._set_aside_as = self.path, None

    def _is_ready(self) -> bool:
        """Whether the connection is still good. SQLite would go on writing to a file that was deleted or replaced."""
        if not self._tables or self._backups.found_damage:
            return False
        return files.stamp(self.path) == self._stamp

    def _reopen(self) -> None:
        self._disconnect()
        was_ours, revision = self._lock.held, self._revision
        self._lock.take()
        self._examine(in_play=revision > 0, written=revision if was_ours else 0)
        # A commit of ours may have reached the disk, and still have been reported as failed.
        if self._source == self.path and self._revision not in (revision, revision + was_ours):
            self._revision = revision
            self._lock.release()
            raise CompanionError("another companion has played in it since")
        self._open_for_writing()

    def _disconnect(self) -> None:
        self._backups.wait()
        if self._tables:
            self._tables.db.close()
            self._tables = None


def _checkpoint(db: sqlite3.Connection) -> None:
    """Move the write-ahead log into the save, so that the save is complete even if its log is lost."""
    with suppress(sqlite3.Error):  # On a full disk, the moves are still safe in the log.
        db.execute("PRAGMA wal_checkpoint(FULL)")
