"""One button, on a GPIO pin or a key, as the gestures that a hand makes with it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from companion.appliance.pins import claim

Gesture = Literal["down", "tap", "up"]
"""Every "down" is followed by a "tap" if the button was let go quickly, or else by an "up"."""

TAP_SECONDS = 0.35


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
    button: int | str | None, report: Callable[[Gesture], object], clock: Callable[[], float] = time.monotonic
) -> Iterator[None]:
    """Call `report`, from another thread, with each gesture made on a GPIO pin or a named key."""
    gestures = Gestures(report, clock)
    if button is None:
        yield
    elif isinstance(button, int):
        with claim("Button", button, bounce_time=0.02) as switch:
            switch.when_pressed = gestures.press
            switch.when_released = gestures.release
            yield
    else:
        from companion.appliance.keys import watch_key

        with watch_key(button, gestures.press, gestures.release):
            yield
