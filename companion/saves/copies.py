"""Find all the copies of a save, and rewrite one so that deleted text leaves no trace."""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from companion.errors import CompanionError
from companion.saves import files, validation
from companion.saves.lock import Lock
from companion.saves.tables import Tables

_SUFFIXES = r"(\.(backup|damaged|old|replaced)-\d+)*(\.draft)*(-wal|-shm|-journal)?"
"""A copy that has been played in with --save has copies of its own."""
_LOGS = ("-wal", "-shm", "-journal")


@dataclass(frozen=True)
class Copies:
    """A save's files, sorted into those that can be edited and those that can't."""

    intact: list[Path]
    """The save itself comes last, so that an interrupted purge or erase is still seen to be unfinished."""
    unreadable: list[Path]
    """Damaged saves, drafts that a power cut left, saves of a newer version, and their logs."""


def all_files(save: Path) -> list[Path]:
    """The save, its backups, the copies that were set aside, and their logs. The save comes last."""
    ours = re.compile(re.escape(save.name) + _SUFFIXES)
    beside = save.parent.iterdir() if save.parent.is_dir() else ()
    found = (path for path in beside if ours.fullmatch(path.name) and path.is_file())
    return sorted(found, key=lambda path: (path == save, path))


def survey(save: Path) -> Copies:
    paths = all_files(save)
    finished = (path for path in paths if not path.name.removeprefix(save.name).endswith((".draft", *_LOGS)))
    intact = [path for path in finished if validation.is_intact(path)]
    accounted_for = {files.beside(path, suffix) for path in intact for suffix in ("", *_LOGS)}
    return Copies(intact, [path for path in paths if path not in accounted_for])


@contextmanager
def locking_copies(save: Path) -> Iterator[None]:
    """Lock the copies of a save. Raises InUse if a game is being played in one."""
    with ExitStack() as stack:
        for path in all_files(save):
            if path != save and files.beside(path, ".lock").exists():
                stack.callback((lock := Lock(path)).release)
                lock.take()
        yield


def rewrite(path: Path, edit: Callable[[Tables], object]) -> None:
    """Edit a save in memory and write a new file, since SQLite leaves deleted text in free pages and in the log."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db, files.replacing(path) as draft:
        with files.reading(path, alone=True) as tables:
            tables.db.backup(db)
        db.execute("PRAGMA temp_store = MEMORY")
        edit(Tables(db))
        try:
            db.execute("VACUUM INTO ?", [str(draft.absolute())])
            with closing(files.connect(draft, "mode=rw")) as copy:
                copy.execute("PRAGMA journal_mode = WAL")
        except sqlite3.Error as error:
            raise CompanionError(f"can't write {draft}: {error}; free some space, or check its permissions") from error
        _drop_the_log(path)


def _drop_the_log(path: Path) -> None:
    """Checkpoint and delete the write-ahead log, so that it is not replayed into the new file."""
    if files.beside(path, "-wal").exists():
        with suppress(sqlite3.Error), closing(files.connect(path, "mode=rw")) as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for suffix in _LOGS:
        files.beside(path, suffix).unlink(missing_ok=True)
