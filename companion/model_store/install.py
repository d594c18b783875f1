"""Put a model in the data folder, or take it out: whole or not at all."""

import fcntl
import hashlib
import io
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from companion import folders, limits
from companion.errors import CompanionError
from companion.model_store.archive import unpack
from companion.model_store.manifest import Download, ModelEntry

ShowProgress = Callable[[int], object]
"""Is told how many of the model's bytes have arrived so far."""


def get(model: ModelEntry, show: ShowProgress) -> Path:
    """Download and install a model, and return its folder. A download that was cut short carries on."""
    from companion.model_store.download import fetch

    with _scratch_folder() as scratch:
        _downloads(model).mkdir(exist_ok=True)
        files, done = [], 0
        for download in model.downloads:
            files.append(path := _downloads(model) / download.sha256)
            with _PartFile(path, download, done, show) as file:
                if file.tell() < download.size:
                    fetch(download, file)
            if not _matches(path, download):
                path.unlink()
                raise _wrong_file(download)
            done += download.size
        folder = _install(model, files, scratch)
        shutil.rmtree(_downloads(model))
    return folder


def import_file(model: ModelEntry, path: Path, *, checked: bool = True) -> Path:
    """Install from a copy of the model's first download; any others lie beside it."""
    if not path.is_file():
        raise CompanionError(f"{path} is not a file; give the path of {model.downloads[0].name}")
    first = model.downloads[0].name  # A file that is named after the first is renamed with it.
    copies = [path.with_name(download.name.replace(first, path.name, 1)) for download in model.downloads]
    for copy in copies:
        if not copy.is_file():
            raise CompanionError(f"{copy} is missing; put it beside {path.name}")
        if copy.stat().st_size > limits.ARCHIVE_BYTES:
            raise CompanionError(f"{copy} is over {limits.ARCHIVE_BYTES:,} bytes; choose a smaller model")
    for copy, download in zip(copies, model.downloads, strict=True):
        try:
            matches = _matches(copy, download)
        except OSError as error:
            raise CompanionError(f"can't read {copy}: {error.strerror}; copy it again") from error
        if checked and not matches:
            raise _wrong_file(download)
    with _scratch_folder() as scratch:
        return _install(model, copies, scratch)


def remove(model: ModelEntry) -> bool:
    """Delete a model and any unfinished download of it. Return whether it was installed."""
    folder = folders.models() / model.name
    installed = os.path.lexists(folder)
    if installed or _downloads(model).exists():
        with _scratch_folder() as scratch:
            shutil.rmtree(_downloads(model), ignore_errors=True)
            if installed:
                folder.rename(scratch / "old")
    return installed


class _PartFile(io.BufferedWriter):
    """A download in progress, which reports its growth and stops at the size in the manifest."""

    def __init__(self, path: Path, download: Download, done: int, show: ShowProgress) -> None:
        super().__init__(io.FileIO(path, "a"))
        self._path, self._download, self._done, self._show = path, download, done, show

    def write(self, chunk: Any, /) -> int:
        if self.tell() + len(chunk) > self._download.size:
            self._path.unlink()
            raise _wrong_file(self._download)
        try:
            count = super().write(chunk)
        except OSError as error:
            raise _unwritable(error) from error
        self._show(self._done + self.tell())
        return count


def _downloads(model: ModelEntry) -> Path:
    """The folder that keeps a model's downloads until it is installed."""
    return folders.models() / f".{model.name}-download"


def _matches(path: Path, download: Download) -> bool:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == download.sha256


def _wrong_file(download: Download) -> CompanionError:
    return CompanionError(
        f"the file is not {download.name}: its checksum differs; fetch it again, "
        "or, if you trust it, use `companion models import --unchecked`"
    )


def _unwritable(error: OSError) -> CompanionError:
    cause = error.strerror
    return CompanionError(f"can't write to {folders.models()}: {cause}; check its permissions and the free space")


def _install(model: ModelEntry, files: list[Path], scratch: Path) -> Path:
    target, new = folders.models() / model.name, scratch / "new"
    new.mkdir()
    for download, path in zip(model.downloads, files, strict=True):
        if download.name.endswith(".zip"):
            unpack(path, new)
        else:
            shutil.copyfile(path, new / download.name)
    whole = _find(model, new)
    _sync([whole, *whole.rglob("*")])  # A Pi may lose its power just after the rename.
    if os.path.lexists(target):
        target.rename(scratch / "old")
    whole.rename(target)
    _sync([target.parent])
    return target


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    """An empty folder on the models' own disk, for one process at a time. It clears what a killed one left."""
    scratch = folders.models() / ".partial"
    try:
        scratch.parent.mkdir(parents=True, exist_ok=True)
        with (scratch.parent / ".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir()
            try:
                yield scratch
            finally:
                shutil.rmtree(scratch, ignore_errors=True)
    except BlockingIOError as error:
        raise CompanionError("another `companion models` is at work; wait for it to finish") from error
    except OSError as error:
        raise _unwritable(error) from error


def _find(model: ModelEntry, unpacked: Path) -> Path:
    """Return the model's own folder: an archive usually wraps it in one, and sometimes in none."""
    nearest = min([unpacked, *unpacked.iterdir()], key=lambda folder: len(model.missing_from(folder)))
    if missing := model.missing_from(nearest):
        raise CompanionError(
            f"this is no usable {model.name} model: it lacks {missing[0]}; use {model.downloads[0].url}"
        )
    return nearest


def _sync(paths: Iterable[Path]) -> None:
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
