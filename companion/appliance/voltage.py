"""Watch a Raspberry Pi's supply, which may sag only under load."""

import threading
import time
from pathlib import Path
from typing import Self

from companion.errors import CompanionError

SENSORS = Path("/sys/class/hwmon")

_ALARM_SECONDS = 2.0
"""The kernel sets or clears the alarm this often, by whether the voltage dipped since the last time."""


class VoltageWatch:
    """Reads the low-voltage alarm from a thread, for as long as it is open."""

    def __init__(self) -> None:
        sensors = (name.parent for name in SENSORS.glob("*/name") if name.read_text().strip() == "rpi_volt")
        self._sensor = next(sensors, None)
        self._sagged = False
        self._closing = threading.Event()

    def __enter__(self) -> Self:
        if self._sensor:
            threading.Thread(target=self._watch, args=[self._sensor], name="voltage", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()

    def check(self) -> str | None:
        """Raise if the voltage has dipped at any time. None means that this is no Pi."""
        if not self._sensor:
            return None
        time.sleep(1.25 * _ALARM_SECONDS)  # for news of the last moments
        if self._sagged:
            raise CompanionError("the voltage is too low; use a stronger supply or battery, and a short cable")
        return "the voltage held steady"

    def _watch(self, sensor: Path) -> None:
        while not self._closing.is_set():
            self._sagged |= (sensor / "in0_lcrit_alarm").read_text().strip() == "1"
            self._closing.wait(_ALARM_SECONDS / 4)
