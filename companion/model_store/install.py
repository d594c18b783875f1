"""Put a model in the data folder, or take it out: whole or not at all."""

import fcntl
import hashlib
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from companion import folders, limits
from companion.errors import CompanionError
from companion.model_store.archive import unpack
from companion.model_store.download import chunks_of
from companion.model_store.manifest import Download, ModelEntry

Advance = Callable[[int], object]
"""Is told of each further count of bytes, for a progress bar."""


def get(model: ModelEntry, advance: Advance) -> Path:
    """Download and install a model, and return its folder."""
    return _install(model, [chunks_of(download) for download in model.downloads], advance, checked=True)


def import_file(model: ModelEntry, path: Path, advance: Advance, *, checked: bool = True) -> Path:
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
    return _install(model, [_chunks_of_file(copy) for copy in copies], advance, checked=checked)


def remove(model: ModelEntry) -> bool:
    """Return whether there was anything to remove."""
    if not os.path.lexists(folders.models() / model.name):
        return False
    with _workbench() as bench:
        (folders.models() / model.name).rename(bench / "old")
    return True


def _install(model: ModelEntry, sources: list[Iterator[bytes]], advance: Advance, *, checked: bool) -> Path:
    target = folders.models() / model.name
    with _workbench() as bench:
        new = bench / "new"
        new.mkdir()
        for download, chunks in zip(model.downloads, sources, strict=True):
            is_archive = download.name.endswith(".zip")
            path = (bench if is_archive else new) / download.name
            with path.open("wb") as file:
                for chunk in _verified(chunks, download) if checked else chunks:
                    advance(file.write(chunk))
            if is_archive:
                unpack(path, new)
        whole = _find(model, new)
        _sync([whole, *whole.rglob("*")])  # A Pi may lose its power just after the rename.
        if os.path.lexists(target):
            target.rename(bench / "old")
        whole.rename(target)
        _sync([target.parent])
    return target


@contextmanager
def _workbench() -> Iterator[Path]:
    """An empty folder on the models' own disk, for one process at a time. It clears what a killed one left."""
    bench = folders.models() / ".partial"
    try:
        bench.parent.mkdir(parents=True, exist_ok=True)
        with (bench.parent / ".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(bench, ignore_errors=True)
            bench.mkdir()
            try:
                yield bench
            finally:
                shutil.rmtree(bench, ignore_errors=True)
    except BlockingIOError as error:
        raise CompanionError("another `companion models` is at work; wait for it to finish") from error
    except OSError as error:
        raise CompanionError(
            f"can't write to {bench.parent}: {error.strerror}; check its permissions and the free space"
        ) from error


def _verified(chunks: Iterator[bytes], download: Download) -> Iterator[bytes]:
    digest, size = hashlib.sha256(), 0
    for chunk in chunks:
        digest.update(chunk)
        if (size := size + len(chunk)) > download.size:
            break
        yield chunk
    if digest.hexdigest() != download.sha256:
        raise CompanionError(
            f"the file is not {download.name}: its checksum differs; fetch it again, "
            "or, if you trust it, use `companion models import --unchecked`"
        )


def _chunks_of_file(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            while chunk := file.read(1 << 16):
                yield chunk
    except OSError as error:
        raise CompanionError(f"can't read {path}: {error.strerror}; copy it again") from error


def _find(model: ModelEntry, unpacked: Path) -> Path:
    """An archive usually wraps the model in one folder, and sometimes in none."""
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
