"""Shut the computer down safely."""

import contextlib
import subprocess

from companion.errors import CompanionError

_SUDO = ("sudo", "--non-interactive", "systemctl", "poweroff")  # what scripts/install-pi permits
_COMMANDS = (
    ("systemctl", "--no-ask-password", "poweroff"),  # enough for root, or someone logged in at the machine
    _SUDO,
    ("systemd-run", "--user", "--wait", "--collect", *_SUDO),  # the service's ban on networks bars sudo inside it
)


def switch_off() -> None:
    """Return once the shutdown has begun; systemd then sends SIGTERM."""
    for command in _COMMANDS:
        with contextlib.suppress(OSError, subprocess.SubprocessError):
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=20, check=True)
            return
    raise CompanionError("this user may not switch the computer off; run scripts/install-pi, which permits it")
