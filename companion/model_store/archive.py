"""Unpack an untrusted zip file safely."""

import io
import shutil
import stat
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from companion import limits
from companion.errors import CompanionError

_CURE = "download the model again from its makers"


class _LimitedReader(io.BufferedReader):
    """A file that refuses huge reads, since zipfile loads a whole index before we can count its entries."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > limits.ARCHIVE_FILES * 1_000:
            raise _too_many_files()
        return super().read(size)


def unpack(archive: Path, folder: Path) -> None:
    """Write the archive's files under `folder`, once all of its index has been found harmless."""
    try:
        with _LimitedReader(io.FileIO(archive)) as file, zipfile.ZipFile(file) as contents:
            members = contents.infolist()
            _check(members)
            for member in members:
                if not member.is_dir():
                    target = folder / member.filename
                    target.parent.mkdir(parents=True, exist_ok=True)
                    # zipfile stops at the size that the index declares.
                    with contents.open(member) as packed, target.open("xb") as unpacked:
                        shutil.copyfileobj(packed, unpacked, 1 << 16)
    except (FileExistsError, NotADirectoryError) as error:
        raise CompanionError(f"the archive uses one name twice; {_CURE}") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise CompanionError(f"the archive is damaged, or is no zip file; {_CURE}") from error


def _check(members: list[zipfile.ZipInfo]) -> None:
    if len(members) > limits.ARCHIVE_FILES:
        raise _too_many_files()
    if sum(member.file_size for member in members) > limits.ARCHIVE_BYTES:
        raise CompanionError(f"the archive unpacks to over {limits.ARCHIVE_BYTES:,} bytes; choose a smaller model")
    for member in members:
        if fault := _fault(member):
            raise CompanionError(f"{member.filename[:80]!r} in the archive {fault}; {_CURE}")


def _fault(member: zipfile.ZipInfo) -> str | None:
    path = PurePosixPath(member.filename)
    if path.is_absolute() or ".." in path.parts or "\\" in member.filename:
        return "points outside its folder"
    if not member.filename or len(member.filename.encode()) > 255 or member.header_offset < 0:
        return "has a damaged name or place"
    if stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        return "is a link or a device"
    if member.flag_bits & 1:
        return "needs a password"
    # zipfile can't bound the memory that the other methods take.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed in an unusual way"
    return None


def _too_many_files() -> CompanionError:
    return CompanionError(f"the archive holds over {limits.ARCHIVE_FILES:,} files, so it is no model; {_CURE}")
