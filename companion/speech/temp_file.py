"""A temporary file, for a library that will only take a path."""

import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path


@contextlib.contextmanager
def temp_file(suffix: str) -> Iterator[Path]:
    """In memory where that is possible, so that the voice can still say that the disk is full."""
    if sys.platform == "linux":
        with os.fdopen(os.memfd_create(suffix), "rb") as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.NamedTemporaryFile(suffix=suffix) as file:
            yield Path(file.name)
