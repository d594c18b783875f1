"""Write an export to a file, overwriting nothing but an earlier export."""

from pathlib import Path

from companion.errors import CompanionError
from companion.saves import files
from companion.saves.export import FORMAT, export_pieces
from companion.saves.reader import Reader


def write_export(save: Reader, out: Path, *, replace: bool) -> bool:
    """Return whether a file was made. A pipe or a device is written to, and never replaced."""
    if out.exists() and not out.is_file():
        with out.open("wb") as stream:
            stream.writelines(export_pieces(save))
        return False
    _check_free(out, replace=replace)
    with files.replacing(files.real_path(out)) as draft, draft.open("wb") as file:
        file.writelines(export_pieces(save))
    return True


def _check_free(out: Path, *, replace: bool) -> None:
    if not out.absolute().parent.is_dir():
        raise CompanionError(f"there is no folder {out.parent}; make it, or write somewhere else")
    if files.is_blank(out):
        return
    with out.open("rb") as file:
        if FORMAT.encode() not in file.read(100):
            raise CompanionError(f"{out} exists, and is not an export; choose another name")
    if not replace:
        raise CompanionError(f"{out} holds an earlier export; choose another name, or overwrite it with --replace")
