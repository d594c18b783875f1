"""Child processes that can be killed at a deadline and never outlive their parent."""

import contextlib
import ctypes
import os
import queue
import select
import signal
import struct
import subprocess
import sys
import threading
from enum import IntEnum
from typing import IO, NamedTuple

_HEADER = struct.Struct("<BI")
_PR_SET_PDEATHSIG = 1


class Kind(IntEnum):
    READY = 0
    FAILED = 1
    SOUND = 2
    CUT = 3
    PLAYED = 4
    TEXT = 5
    END = 6


class Message(NamedTuple):
    kind: Kind
    body: bytes


class ChildFailed(Exception):
    """The child gave up, died or hung."""


class Child:
    """The parent's end. Linux ties a child to the thread that made it, so make it on one that lasts."""

    def __init__(self, module: str, *arguments: str) -> None:
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", module, *arguments],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        except OSError as error:
            raise ChildFailed(error.strerror) from error
        assert self._process.stdin and self._process.stdout
        self._requests, self._answers = self._process.stdin, self._process.stdout

    @property
    def pid(self) -> int:
        return self._process.pid

    def send(self, kind: Kind, body: bytes = b"") -> None:
        """A dead child is noticed by `receive`, not here."""
        with contextlib.suppress(OSError, ValueError):
            _write(self._requests, kind, body)

    def receive(self, timeout: float) -> Message:
        message = _read(self._answers, timeout)
        if message.kind is Kind.FAILED:
            raise ChildFailed(message.body.decode())
        return message

    def has_answered(self, timeout: float) -> bool:
        return bool(select.select([self._answers], [], [], timeout)[0])

    def kill(self) -> None:
        """Safe from any thread: whoever waits in `receive` wakes with ChildFailed."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with contextlib.suppress(subprocess.TimeoutExpired):  # a stuck driver can hold even a killed process
            self._process.wait(1)
        self._requests.close()
        self._answers.close()


class Parent:
    """The child's end. Making one binds this process's life to its parent's."""

    def __init__(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        if sys.platform == "linux":  # works even while a library hangs with the interpreter's lock held
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        self._answers = os.fdopen(os.dup(1), "wb", buffering=0)
        os.dup2(2, 1)  # libraries print
        self.requests: queue.SimpleQueue[Message] = queue.SimpleQueue()
        threading.Thread(target=self._collect, daemon=True).start()

    def send(self, kind: Kind, body: bytes = b"") -> None:
        _write(self._answers, kind, body)

    def fail(self, error: Exception) -> None:
        self.send(Kind.FAILED, (" ".join(str(error).split()) or type(error).__name__).encode())

    def _collect(self) -> None:
        with os.fdopen(0, "rb", buffering=0) as pipe, contextlib.suppress(ChildFailed):
            while True:
                self.requests.put(_read(pipe, None))
        os._exit(0)


def _write(pipe: IO[bytes], kind: Kind, body: bytes) -> None:
    rest = memoryview(_HEADER.pack(kind, len(body)) + body)
    while rest:
        rest = rest[pipe.write(rest) :]


def _read(pipe: IO[bytes], timeout: float | None) -> Message:
    kind, size = _HEADER.unpack(_read_exactly(pipe, _HEADER.size, timeout))
    return Message(Kind(kind), _read_exactly(pipe, size, timeout))


def _read_exactly(pipe: IO[bytes], size: int, timeout: float | None) -> bytes:
    content = b""
    while len(content) < size:
        if not select.select([pipe], [], [], timeout)[0]:
            raise ChildFailed("it is not answering")
        if not (more := pipe.read(size - len(content))):
            raise ChildFailed("it stopped suddenly")
        content += more
    return content
