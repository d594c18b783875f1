"""Claim a GPIO pin, or say why it can't be had."""

import warnings
from typing import Any, Literal

from companion.errors import CompanionError


def claim(kind: Literal["Button", "LED"], pin: int, **options: object) -> Any:
    """Return the gpiozero device of that kind. The caller closes it."""
    try:
        import gpiozero
    except ImportError as error:
        raise CompanionError('a GPIO pin needs gpiozero; run pip install ".[button]"') from error
    try:
        with warnings.catch_warnings(action="ignore"):  # It warns of each pin library that it tries in vain.
            return getattr(gpiozero, kind)(pin, **options)
    except gpiozero.BadPinFactory as error:
        raise CompanionError("no GPIO pins can be reached; on a Raspberry Pi, run scripts/install-pi") from error
    except Exception as error:  # Each pin library has errors of its own.
        cause = " ".join(str(error).split())
        raise CompanionError(f"can't use GPIO {pin} ({cause}); choose a free pin, or stop what holds it") from error
