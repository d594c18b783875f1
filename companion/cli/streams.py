"""Use stdin, stdout and stderr safely when one is closed, or is a broken pipe."""

import io
import os
import sys
from contextlib import suppress
from typing import Literal

from companion.errors import CompanionError


def prepare() -> None:
    """Point closed streams at /dev/null, or the next file opened would take a stream's descriptor and its output."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            os.set_inheritable(nowhere := os.open(os.devnull, os.O_RDWR), True)
            setattr(sys, name, os.fdopen(nowhere, mode, errors="backslashreplace"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name may hold letters that the terminal lacks.


def require(name: Literal["stdin", "stdout"], purpose: str) -> None:
    if getattr(sys, f"__{name}__") is None:
        raise CompanionError(f"{name} is closed, and {purpose} needs it; give it a terminal, a pipe or a file")


def complain(message: str) -> None:
    with suppress(OSError):
        print("companion:", " ".join(message.splitlines()), file=sys.stderr)


def drop_unwritten_output() -> None:
    """Discard output that can't be flushed, so that Python doesn't report the same failure again as it exits."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
