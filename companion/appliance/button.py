"""One button, on a GPIO pin or a key, as the gestures that a hand makes with it."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Literal

from companion.appliance.pins import claim
from companion.errors import CompanionError

Gesture = Literal["down", "tap", "up"]
"""Every "down" is followed by a "tap" if the button was let go quickly, or else by an "up"."""

TAP_SECONDS = 0.35
RETRY_SECONDS = 3.0


class Gestures:
    """Turns a switch's changes into gestures."""

    def __init__(self, report: Callable[[Gesture], object], clock: Callable[[], float] = time.monotonic) -> None:
        self._report = report
        self._clock = clock
        self._down_since: float | None = None

    def press(self) -> None:
        if self._down_since is None:
            self._down_since = self._clock()
            self._report("down")

    def release(self) -> None:
        if self._down_since is not None:
            held, self._down_since = self._clock() - self._down_since, None
            self._report("tap" if held < TAP_SECONDS else "up")


@contextmanager
def open_button(
    button: int | str, report: Callable[[Gesture], object], clock: Callable[[], float] = time.monotonic
) -> Iterator[Callable[[], bool]]:
    """Call `report`, from another thread, with each gesture made on a GPIO pin or a named key.

    Yields a test of whether the button is connected, since a key's device may come and go.
    """
    gestures = Gestures(report, clock)
    if isinstance(button, int):
        with claim("Button", button, bounce_time=0.02) as switch:
            switch.when_pressed = gestures.press
            switch.when_released = gestures.release
            yield lambda: True
    else:
        from companion.appliance.keys import watch_key

        with watch_key(button, gestures.press, gestures.release) as connected:
            yield connected


class Button(ExitStack):
    """The button in the settings, which is tried again for as long as it can't be opened."""

    def __init__(self, name: int | str | None, report: Callable[[Gesture], object]) -> None:
        super().__init__()
        self._name, self._report = name, report
        self._connected: Callable[[], bool] | None = None
        self._retry_at = 0.0

    @property
    def working(self) -> bool:
        return bool(self._connected and self._connected())

    def open(self) -> None:
        if self._name is not None and not self._connected:
            self._connected = self.enter_context(open_button(self._name, self._report))

    def retry(self, now: float) -> None:
        if now >= self._retry_at:
            self._retry_at = now + RETRY_SECONDS
            with suppress(CompanionError):  # The first failure has been reported.
                self.open()
