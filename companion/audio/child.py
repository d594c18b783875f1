"""The only process that touches PortAudio. It moves raw bytes, and stays small by leaving numpy to its parent."""

import contextlib
import json
import os
import queue
import struct
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, cast

from companion.audio.devices import PIPEWIRE, Device, choose, with_nodes
from companion.audio.process import Kind, Parent
from companion.audio.sound_server import Role, pipewire_nodes

TIMESTAMP = struct.Struct("<d")
"""Starts each block from the microphone: when its last sample came, by time.monotonic."""
PROGRESS = struct.Struct("<Qdd")
"""Starts the speaker's report: bytes played or cut so far, when the last of them will have been heard, and when the
device last took any. The rest is exactly what the device has taken since the last report, silence included."""

_BLOCK_SECONDS = {"microphone": 0.032, "speaker": 0.025}
_BUFFER_SECONDS = {"microphone": 0.2, "speaker": 0.05}
_USUAL_RATE = 48_000
_REPORT_SECONDS = 0.4
_STALL_SECONDS = 1.5


def main(task: str, name: str = "") -> None:
    parent = Parent()
    try:
        import sounddevice

        if task == "list":
            parent.send(Kind.READY, json.dumps(_devices(sounddevice)).encode())
            return
        playback = _Playback()
        stream = open_stream(sounddevice, cast(Role, task), name, playback.fill if task == "speaker" else None)
        stream.start()
        parent.send(Kind.READY, json.dumps([int(stream.samplerate), stream.channels]).encode())
        (playback.serve if task == "speaker" else _record)(stream, parent)
    except Exception as error:
        parent.fail(error)


def open_stream(sounddevice: Any, role: Role, name: str, callback: Callable[..., None] | None = None) -> Any:
    """Open a device at 48 kHz, which is the quickest to convert, or else at its own rate."""
    device = choose(_devices(sounddevice), role, name)
    if device is None:
        raise LookupError("none was found")
    if device.node:
        # Once moved to another device, a stream never comes back. So it ends with this one, and is opened again.
        os.environ.update(PIPEWIRE_NODE=device.node, PIPEWIRE_PROPS="{ node.dont-reconnect = true }")

    def attempt(rate: int, channels: int) -> Any:
        return (sounddevice.RawInputStream if role == "microphone" else sounddevice.RawOutputStream)(
            device=device.number,
            samplerate=rate,
            channels=channels,
            dtype="int16",
            blocksize=round(rate * _BLOCK_SECONDS[role]),
            latency=_BUFFER_SECONDS[role],
            callback=callback,
        )

    for rate in (_USUAL_RATE, device.rate):
        with contextlib.suppress(sounddevice.PortAudioError):
            return attempt(rate, min(device.channels(role), 2))  # a sound server offers dozens, all but two empty
    return attempt(device.rate, device.channels(role))


def _devices(sounddevice: Any) -> list[Device]:
    default_input, default_output = sounddevice.default.device
    devices = [
        Device(
            found["name"],
            found["max_input_channels"],
            found["max_output_channels"],
            int(found["default_samplerate"]),
            index == default_input,
            index == default_output,
            index,
        )
        for index, found in enumerate(sounddevice.query_devices())
    ]
    nodes = pipewire_nodes() if any(device.name == PIPEWIRE for device in devices) else None
    return devices if nodes is None else with_nodes(devices, nodes)


def _record(stream: Any, parent: Parent) -> None:
    """Send blocks until a stall, after which a sound server hands over all that it kept as if it were new."""
    now = time.monotonic()
    while True:
        block, _ = stream.read(stream.blocksize)
        before, now = now, time.monotonic()
        if now - before > _STALL_SECONDS:
            return
        waiting = stream.read_available / stream.samplerate
        parent.send(Kind.SOUND, TIMESTAMP.pack(now - waiting) + bytes(block))


class _Playback:
    """Plays silence between replies, because an idle Bluetooth speaker swallows the next half second."""

    def __init__(self) -> None:
        self._waiting, self._taken = bytearray(), bytearray()
        self._changing = threading.Lock()
        self._filled_at = self._sounded_at = 0.0

    def fill(self, block: Any, *_: object) -> None:
        with self._changing:
            self._filled_at = time.monotonic()
            if self._waiting:
                self._sounded_at = self._filled_at
            block[:] = self._waiting[: len(block)].ljust(len(block), b"\0")
            del self._waiting[: len(block)]
            self._taken += block

    def serve(self, stream: Any, parent: Parent) -> None:
        """Queue the parent's sound and report progress. Reports stop if the device freezes, so the parent can tell."""
        received, timeout = 0, _BLOCK_SECONDS["speaker"]
        while stream.active:
            request = None
            with contextlib.suppress(queue.Empty):
                request = parent.requests.get(timeout=timeout)
            with self._changing:
                if request:
                    received += len(request.body)
                    self._waiting += request.body
                    if request.kind is Kind.CUT:
                        self._waiting.clear()
                heard_by = self._sounded_at + stream.latency + _BLOCK_SECONDS["speaker"]
                progress = PROGRESS.pack(received - len(self._waiting), heard_by, self._filled_at) + self._taken
                flowing, self._taken = bool(self._taken), bytearray()
                sounding = self._waiting or time.monotonic() < heard_by
                timeout = _BLOCK_SECONDS["speaker"] / 2 if sounding or not flowing else _REPORT_SECONDS
            if flowing:
                parent.send(Kind.PLAYED, progress)


if __name__ == "__main__":
    main(*sys.argv[1:])
