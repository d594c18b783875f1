"""What can be wrong with a save."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.errors import CompanionError

_OUT_OF_REACH = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_FULL", "SQLITE_IOERR_SHM")
"""Failures that say nothing about what the file holds."""


class CannotSave(CompanionError):
    """The disk refused. Play goes on, and the next commit tries again."""


class Damaged(CompanionError):
    def __init__(self, path: Path, cause: object) -> None:
        said = str(cause).partition(" with text ")[0]  # sqlite3 goes on to quote the damaged bytes.
        self.cause = " ".join("".join(sign if sign.isprintable() else " " for sign in said).split())[:120]
        super().__init__(
            f"{path} is damaged ({self.cause}); `companion play` brings back its backup if it has one, "
            "or else move it away to start again"
        )


class Foreign(CompanionError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is not a companion save; choose another file with --save")


class Newer(CompanionError):
    def __init__(self, path: Path, version: int) -> None:
        super().__init__(f"{path} is from a newer companion (format {version}); update companion to open it")


class InUse(CompanionError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is in use by another companion; stop that one, or choose another file with --save")


@contextmanager
def reporting_damage(path: Path) -> Iterator[None]:
    """Turn a failure to read or to decode into one line."""
    try:
        yield
    except (sqlite3.Error, ValueError, TypeError, RecursionError) as error:
        if getattr(error, "sqlite_errorname", "").startswith(_OUT_OF_REACH):
            raise CompanionError(f"can't read {path}: {error}; check its permissions and the free space") from error
        raise Damaged(path, error) from error
