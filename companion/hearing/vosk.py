"""The Vosk recogniser."""

from pathlib import Path


def has_model(folder: Path) -> bool:
    return (folder / "am" / "final.mdl").is_file()
