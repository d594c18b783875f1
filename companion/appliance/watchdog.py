"""Tell systemd that the companion is alive, so that it is restarted when it hangs."""

import contextlib
import os
import socket
import time


class Watchdog:
    """A client of systemd's watchdog. It does nothing outside a service."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._next_beat = 0.0

    def beat(self) -> None:
        """Call this from the loop that must not hang, as often as is handy: it sends once a second."""
        if self._address and (now := time.monotonic()) >= self._next_beat:
            self._next_beat = now + 1
            # A beat that can't be delivered is no reason to stop the game.
            with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
                line.sendto(b"READY=1\nWATCHDOG=1", socket.MSG_DONTWAIT, self._address)
