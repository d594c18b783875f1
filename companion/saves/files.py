"""Low-level work on save files: identify one, open it read-only, and replace it atomically."""

import fcntl
import itertools
import os
import shutil
import sqlite3
import struct
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from companion.errors import CompanionError
from companion.saves.faults import Damaged, Foreign, Newer, reporting_damage
from companion.saves.tables import APPLICATION_ID, PAGE_BYTES, SCHEMA, VERSION, WATERMARK, Tables

_MAGIC = b"SQLite format 3\0"
_HEADER = struct.Struct(">16s44xi4xi28x")
"""The magic, the format's version and the application id."""


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def real_path(path: Path) -> Path:
    """Resolve symbolic links, so that a save has one lock and one set of backups under any name."""
    if os.path.exists(path) and not path.is_file():  # noqa: PTH110  Path.exists raises on a forbidden folder
        raise Foreign(path)
    return Path(os.path.realpath(path))


def is_blank(path: Path) -> bool:
    try:
        return path.stat().st_size == 0
    except FileNotFoundError:
        return True
    except OSError as error:
        raise CompanionError(f"can't use {path}: {error.strerror}; choose another file with --save") from error


def stamp(path: Path) -> list[tuple[int, int, int]]:
    """A fingerprint that changes if a save or its log is deleted, emptied, replaced or written over."""
    found = (file.stat() for file in (path, beside(path, "-wal")) if file.exists())
    return [(status.st_ino, status.st_size, status.st_mtime_ns) for status in found]


def identify(path: Path, *, backed_up: bool = False) -> None:
    """Raise Foreign, Damaged or Newer, judging by the first page alone: SQLite may write to a file that it opens.

    Args:
        backed_up: backups lie beside the file, so it was a save, however little it now looks like one.
    """
    try:
        with path.open("rb") as file:
            page = file.read(PAGE_BYTES)
    except OSError as error:
        raise CompanionError(f"can't read {path}: {error.strerror}; check its permissions") from error
    if len(page) < _HEADER.size:
        raise Damaged(path, "it is cut short") if backed_up or _MAGIC.startswith(page[: len(_MAGIC)]) else Foreign(path)
    magic, version, application = _HEADER.unpack_from(page)
    if (magic, application) == (_MAGIC, APPLICATION_ID):
        return _check_version(path, version)
    another_database = magic == _MAGIC and b"CREATE " in page
    if WATERMARK.encode() in page or (not another_database and (backed_up or _looks_like_ruined_save(path, page))):
        raise Damaged(path, "its header is garbled")
    raise Foreign(path)


@contextmanager
def reading(path: Path, *, alone: bool = False) -> Iterator[Tables]:
    """Open a save in one read-only transaction, which creates no file and needs no room on the disk.

    Args:
        alone: no game is writing, so the log's shared-memory index is not needed.
    """
    if not beside(path, "-wal").exists():
        options, locking = "mode=ro&immutable=1", "NORMAL"
    elif alone or not beside(path, "-shm").exists():
        options, locking = "mode=ro&vfs=unix-none", "EXCLUSIVE"  # The log's index is then built in memory.
    else:
        options, locking = "mode=ro&readonly_shm=1", "NORMAL"  # Or else SQLite would rebuild a stale index on the disk.
    with reporting_damage(path), closing(connect(path, options)) as db:
        db.executescript(f"PRAGMA locking_mode = {locking}; BEGIN")
        _check_version(path, db.execute("PRAGMA user_version").fetchone()[0])
        yield Tables(db)


def connect(path: Path, options: str) -> sqlite3.Connection:
    db = sqlite3.connect(f"{path.absolute().as_uri()}?{options}", uri=True, isolation_level=None, timeout=0.5)
    db.execute("PRAGMA fullfsync = ON")  # On a Mac, a plain fsync stops at the drive's cache.
    return db


def write_new_save(path: Path) -> None:
    with closing(connect(path, "mode=rwc")) as db:
        db.executescript(f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; {SCHEMA} PRAGMA journal_mode = WAL")


def write_copy(tables: Tables, path: Path) -> None:
    with closing(connect(path, "mode=rwc")) as copy:
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        tables.db.backup(copy)


@contextmanager
def replacing(path: Path, *, like: Path | None = None) -> Iterator[Path]:
    """Replace a file atomically with the draft that this yields, so that a power cut leaves the old or the new.

    The new file takes the permissions of `like`, or else of the file that it replaces.
    """
    draft = beside(path, ".draft")
    try:
        draft.unlink(missing_ok=True)
        yield draft
        _flush(draft)
        with suppress(OSError):
            shutil.copymode(like or path, draft)
        draft.replace(path)
        with suppress(OSError):  # Some file systems can't flush a folder.
            _flush(path.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def unused_name(path: Path, label: str) -> Path:
    names = (beside(path, f".{label}-{number}") for number in itertools.count(1))
    return next(name for name in names if not (name.exists() or beside(name, "-wal").exists()))


def set_aside(path: Path, label: str) -> None:
    """Give a save and its log a name that nothing will overwrite, before another file replaces it."""
    aside = unused_name(path, label)
    if not is_blank(path):
        try:
            aside.hardlink_to(path)  # A save that went missing, even for an instant, would start a new story.
        except OSError:
            path.rename(aside)
    with suppress(FileNotFoundError):
        beside(path, "-wal").rename(beside(aside, "-wal"))
    beside(path, "-shm").unlink(missing_ok=True)


def _check_version(path: Path, version: int) -> None:
    if version > VERSION:
        raise Newer(path, version)
    if version < 1:
        raise Damaged(path, "it has no version")


def _looks_like_ruined_save(path: Path, first_page: bytes) -> bool:
    """Whether a file with no header is probably a ruined save: it is binary, and a whole number of pages long."""
    is_text = all(byte >= ord(" ") or byte in b"\t\n\r" for byte in first_page)
    return not first_page.startswith(_MAGIC) and not is_text and path.stat().st_size % PAGE_BYTES == 0


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            with suppress(OSError):  # Not every file system can.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
