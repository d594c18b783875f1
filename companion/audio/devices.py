"""The machine's sound devices, and which of them a name means."""

import contextlib
import json
import re
import threading
from collections.abc import Sequence
from typing import Literal, NamedTuple

from companion.audio.process import Child, ChildFailed
from companion.errors import CompanionError

Role = Literal["microphone", "speaker"]

OPENING_SECONDS = 8.0
OPENING = threading.Lock()
"""PortAudio opens every device to list it, so two children starting together would find them busy."""


class Device(NamedTuple):
    name: str
    inputs: int
    outputs: int
    rate: int
    default_input: bool = False
    default_output: bool = False

    def channels(self, role: Role) -> int:
        return self.inputs if role == "microphone" else self.outputs

    def is_default(self, role: Role) -> bool:
        return self.default_input if role == "microphone" else self.default_output


def list_devices() -> list[Device]:
    """Ask a child, because merely importing PortAudio can hang or abort a process."""
    try:
        with OPENING, contextlib.closing(Child("companion.audio.child", "list")) as child:
            return [Device(*fields) for fields in json.loads(child.receive(OPENING_SECONDS).body)]
    except ChildFailed as error:
        raise CompanionError(
            f"can't list the sound devices ({error}); check that libportaudio2 is installed and sound works"
        ) from error


def choose(devices: Sequence[Device], role: Role, name: str | None) -> Device | None:
    """Take the device of that name, else the first whose name contains it; with no name, the default."""
    able = [device for device in devices if device.channels(role)]
    if not name:
        return next((device for device in able if device.is_default(role)), able[0] if able else None)
    wanted = lasting_name(name).casefold()
    for matches in (
        [device for device in able if device.name == name],
        [device for device in able if lasting_name(device.name).casefold() == wanted],
        [device for device in able if wanted in device.name.casefold()],
    ):
        if matches:
            return matches[0]
    return None


def lasting_name(name: str) -> str:
    """Drop the card's number, which changes when it is plugged in again."""
    return re.sub(r"\s*\(hw:\d+,\d+\)$", "", name.strip()) or name


def trouble(role: Role, name: str | None, cause: str) -> str:
    """Word a device's fault as one line, with the cure."""
    which = f"the {role} {name!r}" if name else f"a {role}"
    return f"can't use {which} ({cause}); plug one in, or pick one from `companion devices`"
