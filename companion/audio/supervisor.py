"""Keep a sound device open, whatever happens to it."""

import contextlib
import json
import threading
from abc import ABC, abstractmethod
from typing import Self

from companion.audio.devices import OPENING, OPENING_SECONDS, fault_message
from companion.audio.process import Child, ChildFailed
from companion.audio.sound_server import Role
from companion.errors import CompanionError

_FROZEN_SECONDS = 2.0
_RETRY_SECONDS = (0.1, 0.5, 1.0, 1.0, 2.0)


class Supervisor(ABC):
    """Runs a device's child from a thread, and replaces it whenever it dies or goes quiet."""

    def __init__(self, role: Role, name: str | None) -> None:
        self.role = role
        self.fault: str | None = None
        """Why the device can't be opened. A hiccup that one restart cures never shows here."""
        self.working = False
        self._name = name
        self._child: Child | None = None
        self._tried = threading.Event()
        self._has_worked = threading.Event()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._supervise, name=role, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self.reopen()
        self._thread.join(2)

    @property
    def process(self) -> int | None:
        return self._child.pid if self._child else None

    def wait_for_first_try(self) -> None:
        self._tried.wait()

    def require(self, timeout: float = 0.0) -> None:
        """Raise unless the device opens at the first try, or within `timeout` seconds more."""
        self.wait_for_first_try()
        if not self._has_worked.wait(timeout) and (fault := self.fault):
            raise CompanionError(fault)

    def reopen(self) -> None:
        if child := self._child:
            child.kill()

    @abstractmethod
    def _opened(self, rate: int, channels: int) -> None:
        """Start afresh with a new child."""

    @abstractmethod
    def _received(self, body: bytes) -> None:
        """Take one message from the child, on the supervisor's thread."""

    def _supervise(self) -> None:
        failures = 0
        while not self._closing.is_set():
            try:
                self._run_child()
            except ChildFailed as error:
                failures = 0 if self.working else failures + 1
                if failures:
                    self.fault = fault_message(self.role, self._name, str(error))
            self.working = False
            self._tried.set()
            self._closing.wait(_RETRY_SECONDS[min(failures, len(_RETRY_SECONDS) - 1)])

    def _run_child(self) -> None:
        with contextlib.ExitStack() as cleanup:
            with OPENING:
                if self._closing.is_set():
                    return
                child = self._child = Child("companion.audio.child", self.role, self._name or "")
                cleanup.callback(child.close)
                self._opened(*json.loads(child.receive(OPENING_SECONDS).body))
            while not self._closing.is_set():
                self._received(child.receive(_FROZEN_SECONDS).body)
                if not self.working:  # a frozen device can open, so only sound flowing proves it
                    self.working, self.fault = True, None
                    self._has_worked.set()
                    self._tried.set()
