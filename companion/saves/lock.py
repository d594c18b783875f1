"""Let one process at a time play in a save."""

import fcntl
import os
from contextlib import suppress
from pathlib import Path

from companion.saves.faults import InUse
from companion.saves.files import beside


class Lock:
    """An exclusive `flock` on a file beside the save. The kernel releases it if the process dies."""

    def __init__(self, save: Path) -> None:
        self._save, self._path = save, beside(save, ".lock")
        self._descriptor: int | None = None

    @property
    def held(self) -> bool:
        try:
            return self._descriptor is not None and os.path.samestat(os.fstat(self._descriptor), self._path.stat())
        except OSError:
            return False

    def take(self) -> None:
        """Raises InUse, or OSError where the file can't be made."""
        while not self.held:  # Its last holder may delete the file between our opening and locking it.
            self.release()
            self._path.parent.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(self._path, os.O_RDONLY | os.O_CREAT, 0o644)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as error:
                os.close(descriptor)
                raise InUse(self._save) if isinstance(error, BlockingIOError) else error from None
            self._descriptor = descriptor

    def release(self) -> None:
        if self.held:
            with suppress(OSError):
                self._path.unlink()
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
