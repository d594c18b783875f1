"""The machine's sound devices, and which of them a name means."""

import contextlib
import json
import re
import threading
from collections.abc import Sequence
from typing import NamedTuple

from companion.audio.process import Child, ChildFailed
from companion.audio.sound_server import PipeWireNode, Role
from companion.errors import CompanionError

PIPEWIRE = "pipewire"
"""The ALSA device that leads to PipeWire."""
_SERVER_DEVICES = (PIPEWIRE, "pulse", "default")

OPENING_SECONDS = 8.0
OPENING = threading.Lock()
"""PortAudio opens every device to list it, so two children starting together would find them busy."""


class Device(NamedTuple):
    """A microphone, a speaker or both."""

    name: str
    inputs: int
    outputs: int
    rate: int
    default_input: bool = False
    default_output: bool = False
    number: int = 0
    """PortAudio's index of the device to open."""
    node: str = ""
    """PipeWire's name for it, if it is opened through PipeWire."""
    alsa_name: str = ""

    def channels(self, role: Role) -> int:
        return self.inputs if role == "microphone" else self.outputs

    def is_default(self, role: Role) -> bool:
        return self.default_input if role == "microphone" else self.default_output


def list_devices() -> list[Device]:
    """List the devices in a child process, because merely importing PortAudio can hang or abort a process."""
    try:
        with OPENING, contextlib.closing(Child("companion.audio.child", "list")) as child:
            return [Device(*fields) for fields in json.loads(child.receive(OPENING_SECONDS).body)]
    except ChildFailed as error:
        raise CompanionError(
            f"can't list the sound devices ({error}); check that libportaudio2 is installed and sound works"
        ) from error


def with_nodes(devices: Sequence[Device], nodes: Sequence[PipeWireNode]) -> list[Device]:
    """Put PipeWire's devices first, since opening a card directly fails while PipeWire holds it.

    The ALSA devices that lead to PipeWire open even with nothing behind them, so they lose the roles that it lacks.
    """
    server = next(device for device in devices if device.name == PIPEWIRE)
    listed, roles = [], {node.role for node in nodes}
    for role, name, description, alsa_name in nodes:
        inputs, outputs = (2, 0) if role == "microphone" else (0, 2)
        listed.append(Device(description, inputs, outputs, server.rate, False, False, server.number, name, alsa_name))
    for device in devices:
        if device.name in _SERVER_DEVICES:
            device = device._replace(
                inputs=device.inputs if "microphone" in roles else 0,
                outputs=device.outputs if "speaker" in roles else 0,
            )
        listed.append(device)
    return listed


def choose(devices: Sequence[Device], role: Role, name: str | None) -> Device | None:
    """Take the device of that name, else the first whose name contains it; with no name, the default."""
    able = [device for device in devices if device.channels(role)]
    if not name:
        return next((device for device in able if device.is_default(role)), able[0] if able else None)
    wanted = without_card_number(name).casefold()
    for matches in (
        [device for device in able if device.alsa_name.casefold() == wanted],
        [device for device in able if device.name == name],
        [device for device in able if without_card_number(device.name).casefold() == wanted],
        [device for device in able if wanted in f"{device.name}\n{device.alsa_name}\n{device.node}".casefold()],
    ):
        if matches:
            return matches[0]
    return None


def without_card_number(name: str) -> str:
    """Drop the card's number, which changes when it is plugged in again."""
    return re.sub(r"\s*\(hw:\d+,\d+\)$", "", name.strip()) or name


def fault_message(role: Role, name: str | None, cause: str) -> str:
    """Word a device's fault as one line, with the cure."""
    which = f"the {role} {name!r}" if name else f"a {role}"
    return f"can't use {which} ({cause}); plug one in, or pick one from `companion devices`"
