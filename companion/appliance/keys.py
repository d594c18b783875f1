"""Watch one key on every keyboard, pedal and headset, as they come and go."""

import contextlib
import select
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

from companion.errors import CompanionError

try:
    import evdev
except ImportError as error:
    raise CompanionError('a key as the button needs Linux and evdev; run pip install ".[button]"') from error

RESCAN_SECONDS = 2.0

# The one button of a Bluetooth headset sends "play" and "pause" by turns.
_SAME_BUTTON = {"KEY_PLAYPAUSE": ("KEY_PLAYCD", "KEY_PAUSECD")}


@contextlib.contextmanager
def watch_key(name: str, press: Callable[[], None], release: Callable[[], None]) -> Iterator[Callable[[], bool]]:
    """Call back from another thread, and yield a test of whether any device has the key. Other keys go unread."""
    watcher = _Watcher(_codes(name), press, release)
    thread = threading.Thread(target=watcher.run, name="keys", daemon=True)
    thread.start()
    try:
        yield watcher.has_devices
    finally:
        watcher.stop.set()
        thread.join()


def devices_with(name: str) -> list[str]:
    """Return the names of the devices that have this key, among those that this user may read."""
    names = []
    for device in _open_new(_codes(name), set()):
        names.append(device.name)
        device.close()
    return names


def _codes(name: str) -> set[int]:
    if name not in evdev.ecodes.ecodes:
        raise CompanionError(f"there is no key called {name}; `python -m evdev.evtest` names a key as you press it")
    return {evdev.ecodes.ecodes[key] for key in (name, *_SAME_BUTTON.get(name, ()))}


def _open_new(codes: set[int], known: set[str]) -> Iterator[Any]:
    for path in set(evdev.list_devices()) - known:
        with contextlib.suppress(OSError):  # unplugged since it was listed
            device = evdev.InputDevice(path)
            if codes.intersection(device.capabilities().get(evdev.ecodes.EV_KEY, ())):
                yield device
            else:
                device.close()


class _Watcher:
    def __init__(self, codes: set[int], press: Callable[[], None], release: Callable[[], None]) -> None:
        self.stop = threading.Event()
        self._codes = codes
        self._press = press
        self._release = release
        self._devices = list(_open_new(codes, set()))

    def has_devices(self) -> bool:
        return bool(self._devices)

    def run(self) -> None:
        next_scan = 0.0
        while not self.stop.is_set():
            if time.monotonic() >= next_scan:
                self._devices += _open_new(self._codes, {device.path for device in self._devices})
                next_scan = time.monotonic() + RESCAN_SECONDS
            for device in select.select(self._devices, [], [], 0.2)[0]:
                self._read(device)
        for device in self._devices:
            device.close()

    def _read(self, device: Any) -> None:
        try:
            events = list(device.read())
        except BlockingIOError:
            return
        except OSError:
            self._devices.remove(device)
            device.close()
            self._release()  # Unplugged while held, it would otherwise stay down for ever.
            return
        for event in events:
            if event.type == evdev.ecodes.EV_KEY and event.code in self._codes:
                (self._press if event.value else self._release)()
