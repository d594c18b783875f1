"""Ask PipeWire or PulseAudio which devices it has, and which of them a process is using."""

import contextlib
import json
import subprocess
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

Role = Literal["microphone", "speaker"]

DUMMY = "auto_null"
"""The output that both servers make up when there is no speaker."""

_PROCESS = "application.process.id"
_ROLES: dict[str, Role] = {"Audio/Source": "microphone", "Audio/Sink": "speaker"}


class PipeWireNode(NamedTuple):
    """A microphone or speaker as PipeWire knows it."""

    role: Role
    name: str
    description: str
    alsa_name: str
    """What PortAudio calls the same device, if it is on a sound card."""


class DeviceRoutes(NamedTuple):
    """Where the server has connected our two streams, by its names for the devices."""

    recorded: frozenset[str]
    played: frozenset[str]
    outputs: frozenset[str]
    """Every output that the server has."""

    @property
    def records_speaker(self) -> bool:
        """With no microphone, a server may record an output in its place."""
        return not self.recorded.isdisjoint(self.played)


def pipewire_nodes() -> list[PipeWireNode] | None:
    """Return PipeWire's devices, less the dummy, or None if it is not running."""
    objects = _ask("pw-dump")
    return None if objects is None else [node for node in _nodes(objects) if node.name != DUMMY]


def routes(microphone: int | None, speaker: int | None) -> DeviceRoutes | None:
    """Look up the streams of two process ids. None means that no server is playing the speaker's."""
    for command, read in ((["pw-dump"], _pipewire_routes), (["pactl", "--format=json", "list"], _pulseaudio_routes)):
        with contextlib.suppress(LookupError):  # a report in a form that we don't know
            if speaker and (report := _ask(*command)) and (found := read(report, microphone, speaker)).played:
                return found
    return None


def pipewire_links() -> str | None:
    """Return a text that changes whenever PipeWire moves a stream. It costs far less than `routes`."""
    return _output("pw-link", "--links", "--id")


def _output(*command: str) -> str | None:
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True, timeout=2)
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.decode(errors="replace")


def _ask(*command: str) -> Any:
    try:
        return json.JSONDecoder().raw_decode(_output(*command) or "")[0]  # pw-dump may append later changes
    except ValueError:
        return None


def _properties(entry: Any) -> Any:
    return (entry.get("info") or {}).get("props") or {}


def _nodes(objects: Any) -> Iterator[PipeWireNode]:
    for props in map(_properties, objects):
        if "node.name" in props and (role := _ROLES.get(props.get("media.class", "").removesuffix("/Virtual"))):
            name = str(props["node.name"])
            alsa_name = f"{props['alsa.card_name']}: {props.get('alsa.name')}" if "alsa.card_name" in props else ""
            yield PipeWireNode(role, name, str(props.get("node.description", name)), alsa_name)


def _pipewire_routes(objects: Any, microphone: int | None, speaker: int) -> DeviceRoutes:
    props = {each["id"]: _properties(each) for each in objects}

    def linked(process: int | None, ours: str, theirs: str) -> frozenset[str]:
        clients = {number for number, each in props.items() if str(each.get(_PROCESS, "")) == str(process)}
        streams = {number for number, each in props.items() if each.get("client.id") in clients}
        devices = {link[theirs] for link in props.values() if link.get(ours) in streams}
        return frozenset(str(props[number].get("node.name")) for number in devices & props.keys())

    return DeviceRoutes(
        recorded=linked(microphone, "link.input.node", "link.output.node"),
        played=linked(speaker, "link.output.node", "link.input.node"),
        outputs=frozenset(node.name for node in _nodes(objects) if node.role == "speaker"),
    )


def _pulseaudio_routes(report: Any, microphone: int | None, speaker: int) -> DeviceRoutes:
    def linked(process: int | None, streams: str, kind: str) -> frozenset[str]:
        indexes = {each[kind] for each in report[streams] if each["properties"].get(_PROCESS) == str(process)}
        return frozenset(
            each["name"].removesuffix(".monitor") for each in report[f"{kind}s"] if each["index"] in indexes
        )

    return DeviceRoutes(
        recorded=linked(microphone, "source_outputs", "source"),
        played=linked(speaker, "sink_inputs", "sink"),
        outputs=frozenset(sink["name"] for sink in report["sinks"]),
    )
