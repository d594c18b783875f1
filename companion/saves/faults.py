"""The errors that opening, reading or writing a save can raise."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.errors import CompanionError

_ACCESS_ERRORS = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_FULL", "SQLITE_IOERR_SHM")
"""Failures that say nothing about what the file holds."""


class CannotSave(CompanionError):
    """A write failed. Play goes on, and the next commit tries again."""


class Damaged(CompanionError):
    """The file is a save, but can't be read."""

    def __init__(self, path: Path, cause: object) -> None:
        said = str(cause).partition(" with text ")[0]  # sqlite3 goes on to quote the damaged bytes.
        self.cause = " ".join("".join(sign if sign.isprintable() else " " for sign in said).split())[:120]
        super().__init__(
            f"{path} is damaged ({self.cause}); `companion play` brings back its backup if it has one, "
            "or else move it away to start again"
        )


class Foreign(CompanionError):
    """The file is not a save at all."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is not a companion save; choose another file with --save")


class Newer(CompanionError):
    """The file's format is newer than this version knows."""

    def __init__(self, path: Path, version: int) -> None:
        super().__init__(f"{path} is from a newer companion (format {version}); update companion to open it")


class InUse(CompanionError):
    """Another process holds the save's lock."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is in use by another companion; stop that one, or choose another file with --save")


@contextmanager
def reporting_damage(path: Path) -> Iterator[None]:
    """Turn a failure to read or decode a save into Damaged, or into an error about access."""
    try:
        yield
    except (sqlite3.Error, ValueError, TypeError, RecursionError) as error:
        if getattr(error, "sqlite_errorname", "").startswith(_ACCESS_ERRORS):
            raise CompanionError(f"can't read {path}: {error}; check its permissions and the free space") from error
        raise Damaged(path, error) from error
