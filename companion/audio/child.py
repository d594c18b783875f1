"""The only process that touches PortAudio. It moves raw bytes, and stays small by leaving numpy to its parent."""

import json
import struct
import sys
import time
from typing import Any, cast

from companion.audio.devices import Device, Role, choose
from companion.audio.process import Kind, Parent

MOMENT = struct.Struct("<d")
"""Starts each block from the microphone: when its last sample came, by time.monotonic."""
PROGRESS = struct.Struct("<Qd")
"""The speaker's report: bytes played or cut so far, and when the last of them will have been heard."""

_BLOCK_SECONDS = {"microphone": 0.032, "speaker": 0.025}
_BUFFER_SECONDS = {"microphone": 0.2, "speaker": 0.05}
_REPORT_SECONDS = 0.4


def main(task: str, name: str = "") -> None:
    parent = Parent()
    try:
        import sounddevice

        if task == "list":
            parent.send(Kind.READY, json.dumps(_devices(sounddevice)).encode())
            return
        stream = open_stream(sounddevice, cast(Role, task), name)
        stream.start()
        parent.send(Kind.READY, json.dumps([int(stream.samplerate), stream.channels]).encode())
        (_record if task == "microphone" else _play)(stream, parent)
    except Exception as error:
        parent.fail(error)


def open_stream(sounddevice: Any, role: Role, name: str) -> Any:
    """Open at the device's own rate, since many refuse any other."""
    devices = _devices(sounddevice)
    device = choose(devices, role, name)
    if device is None:
        raise LookupError("none was found")

    def attempt(channels: int) -> Any:
        return (sounddevice.RawInputStream if role == "microphone" else sounddevice.RawOutputStream)(
            device=devices.index(device),
            samplerate=device.rate,
            channels=channels,
            dtype="int16",
            blocksize=int(device.rate * _BLOCK_SECONDS[role]),
            latency=_BUFFER_SECONDS[role],
        )

    try:
        return attempt(min(device.channels(role), 2))  # a sound server offers dozens of channels, all but two empty
    except sounddevice.PortAudioError:
        return attempt(device.channels(role))


def _devices(sounddevice: Any) -> list[Device]:
    default_input, default_output = sounddevice.default.device
    return [
        Device(
            found["name"],
            found["max_input_channels"],
            found["max_output_channels"],
            int(found["default_samplerate"]),
            index == default_input,
            index == default_output,
        )
        for index, found in enumerate(sounddevice.query_devices())
    ]


def _record(stream: Any, parent: Parent) -> None:
    while True:
        block, _ = stream.read(stream.blocksize)
        waiting = stream.read_available / stream.samplerate
        parent.send(Kind.SOUND, MOMENT.pack(time.monotonic() - waiting) + bytes(block))


def _play(stream: Any, parent: Parent) -> None:
    """Play silence between replies, because an idle Bluetooth speaker swallows the next half second."""
    size = stream.blocksize * stream.channels * stream.samplesize
    waiting = bytearray()
    received = 0
    reported = heard_by = 0.0
    while True:
        had_work = bool(waiting) or not parent.requests.empty()
        while not parent.requests.empty():
            kind, body = parent.requests.get()
            received += len(body)
            waiting += body
            if kind is Kind.CUT:
                waiting.clear()
        stream.write(waiting[:size].ljust(size, b"\0"))
        del waiting[:size]
        now = time.monotonic()
        if had_work:
            heard_by = now + stream.latency
        if (had_work and not waiting) or now - reported > _REPORT_SECONDS:
            parent.send(Kind.PLAYED, PROGRESS.pack(received - len(waiting), heard_by))
            reported = now


if __name__ == "__main__":
    main(*sys.argv[1:])
