"""Notice a sound server that gives us our own speaker in place of a microphone, as it does when one is unplugged."""

import contextlib
import json
import subprocess
import threading
from collections.abc import Callable
from typing import Any, Self

from companion.audio.microphone import Microphone
from companion.audio.speaker import Speaker

_PROCESS = "application.process.id"
_GLANCE_SECONDS = 2.0
_LONGEST_WAIT = 4  # glances


def listens_to_speaker(microphone: int | None, speaker: int | None) -> bool | None:
    """Take the ids of the two processes. None means that no server knows of both."""
    for command, sinks in _SERVERS:
        with contextlib.suppress(OSError, subprocess.SubprocessError, ValueError, LookupError):
            report = json.loads(subprocess.run(command, capture_output=True, check=True, timeout=2).stdout)
            heard, played = sinks(report, str(microphone), str(speaker))
            if heard and played:
                return not heard.isdisjoint(played)
    return None


def _pipewire(objects: Any, microphone: str, speaker: str) -> tuple[set[int], set[int]]:
    infos = {each["id"]: each.get("info") or {} for each in objects}

    def process(node: int) -> str:
        props = infos[node]["props"]
        return str(props.get(_PROCESS) or infos.get(props.get("client.id"), {}).get("props", {}).get(_PROCESS))

    links = [(info["output-node-id"], info["input-node-id"]) for info in infos.values() if "input-node-id" in info]
    heard = {origin for origin, target in links if process(target) == microphone}
    return heard, {target for origin, target in links if process(origin) == speaker}


def _pulseaudio(report: Any, microphone: str, speaker: str) -> tuple[set[str], set[str]]:
    def used(streams: str, process: str, kind: str, name: str) -> set[str]:
        indexes = {each[kind] for each in report[streams] if each["properties"].get(_PROCESS) == process}
        return {each[name] for each in report[f"{kind}s"] if each["index"] in indexes}

    return used("source_outputs", microphone, "source", "name"), used("sink_inputs", speaker, "sink", "monitor_source")


_SERVERS: list[tuple[list[str], Callable[[Any, str, str], tuple[set[Any], set[Any]]]]] = [
    (["pw-dump"], _pipewire),
    (["pactl", "--format=json", "list"], _pulseaudio),
]


class RoutingWatch:
    """Between replies a speaker is perfectly silent, as no room is, so only then is the server asked."""

    def __init__(self, microphone: Microphone, speaker: Speaker) -> None:
        self._microphone, self._speaker = microphone, speaker
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="routing", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._thread.join(1)

    def _watch(self) -> None:
        microphone, glances = self._microphone, 0
        while not self._closing.wait(_GLANCE_SECONDS):
            glances = glances + 1 if microphone.is_blank else 0
            if microphone.impostor or glances % _LONGEST_WAIT == 1:
                looped = listens_to_speaker(microphone.process, self._speaker.process)
                microphone.impostor = microphone.impostor if looped is None else looped
