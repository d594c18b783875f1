"""Write printouts to disk, overwriting only files that the companion made."""

from collections.abc import Mapping
from pathlib import Path

from companion.errors import CompanionError
from companion.printouts.markup import SIGNATURE
from companion.saves import files


def write(out: Path, default_name: str, texts: Mapping[str, str]) -> str:
    """Write each text under its own file ending, and return the paths for printing."""
    stem = out / default_name if out.is_dir() else out.with_suffix("") if out.suffix.lower() in texts else out
    if not stem.absolute().parent.is_dir():
        raise CompanionError(f"there is no folder {stem.parent}; make it, or write somewhere else")
    paths = {out if out.suffix.lower() == end else Path(f"{stem}{end}"): text for end, text in texts.items()}
    for path in paths:
        if path.exists() and not _is_ours(path):
            raise CompanionError(f"{path} exists, and is not one of companion's pages; choose another name")
    for path, text in paths.items():
        with files.replacing(files.real_path(path)) as draft:
            draft.write_text(text, encoding="utf-8")
    return " and ".join(str(path.absolute()) for path in paths)


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(100)
    return not start or SIGNATURE.encode() in start
