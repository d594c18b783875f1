"""Claim a GPIO pin, or say why it can't be had."""

import contextlib
import fcntl
import os
import struct
import warnings
from pathlib import Path
from typing import Any, Literal

from companion.errors import CompanionError

DEVICES = Path("/dev")

_CHIP_INFO, _GET_CHIP_INFO = struct.Struct("32s32sI"), 0x8044B401  # of linux/gpio.h: a name, a label and a count
_PI_5_HEADER = b"pinctrl-rp1"


def claim(kind: Literal["Button", "LED"], pin: int, **options: object) -> Any:
    """Return the gpiozero device of that kind. The caller closes it."""
    try:
        import gpiozero
    except ImportError as error:
        raise CompanionError('a GPIO pin needs gpiozero; run pip install ".[button]"') from error
    try:
        chosen = gpiozero.Device.pin_factory or "GPIOZERO_PIN_FACTORY" in os.environ
        if not chosen and (chip := _pi_5_chip()) is not None:
            from gpiozero.pins.lgpio import LGPIOFactory

            gpiozero.Device.pin_factory = LGPIOFactory(chip)
        with warnings.catch_warnings(action="ignore"):  # It warns of each pin library that it tries in vain.
            return getattr(gpiozero, kind)(pin, **options)
    except (gpiozero.BadPinFactory, ImportError) as error:
        raise CompanionError("no GPIO pins can be reached; on a Raspberry Pi, run scripts/install-pi") from error
    except Exception as error:  # Each pin library has errors of its own.
        cause = " ".join(str(error).split())
        raise CompanionError(f"can't use GPIO {pin} ({cause}); choose a free pin, or stop what holds it") from error


def _pi_5_chip() -> int | None:
    """Find the chip of a Pi 5's header by its label. gpiozero tries 4 and 0, but its number varies with the kernel."""
    for path in DEVICES.glob("gpiochip[0-9]*"):
        with contextlib.suppress(OSError), path.open("rb", buffering=0) as chip:
            _, label, _ = _CHIP_INFO.unpack(fcntl.ioctl(chip, _GET_CHIP_INFO, bytes(_CHIP_INFO.size)))
            if label.rstrip(b"\0") == _PI_5_HEADER:
                return int(path.name.removeprefix("gpiochip"))
    return None
