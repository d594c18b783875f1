"""A light that shows whether the companion is listening."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

from companion.appliance.pins import claim

LightState = Literal["on", "off", "blink"]
"""On while it listens, off while it doesn't, blinking while something is wrong."""


class Light:
    """The status light. With no LED it does nothing, so that callers need not ask whether there is one."""

    def __init__(self, led: Any = None) -> None:
        self._led = led
        self._state: LightState = "off"

    def show(self, state: LightState) -> None:
        if self._led is None or state == self._state:
            return
        self._state = state
        if state == "blink":
            self._led.blink(on_time=0.25, off_time=0.25)
        elif state == "on":
            self._led.on()
        else:
            self._led.off()


@contextmanager
def open_light(pin: int | None) -> Iterator[Light]:
    if pin is None:
        yield Light()
        return
    with claim("LED", pin) as led:
        try:
            yield Light(led)
        finally:
            led.off()
