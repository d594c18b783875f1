"""Follow our streams as the sound server moves them, since sound keeps flowing when a device is unplugged."""

import threading
from typing import Self

from companion.audio import sound_server
from companion.audio.devices import fault_message
from companion.audio.microphone import Microphone
from companion.audio.sound_server import DeviceRoutes, Role
from companion.audio.speaker import Speaker

RECORDS_SPEAKER = fault_message("microphone", None, "the sound server gives the speaker's own sound in its place")
DUMMY_SPEAKER = fault_message("speaker", None, "the sound server has only its dummy output")
SPEAKER_LOST = "the speaker has gone, so sound goes to another output; plug it in or switch it on again"

_POLL_SECONDS = 2.0


class Routing:
    """What the server's successive answers mean for the players."""

    def __init__(self) -> None:
        self.faults: dict[Role, str] = {}
        self.moves = 0
        """How often the sound has moved from one real output to another."""
        self._last: DeviceRoutes | None = None
        self._lost = False

    def update(self, routes: DeviceRoutes) -> None:
        faults: dict[Role, str] = {"microphone": RECORDS_SPEAKER} if routes.records_speaker else {}
        moved = False
        if sound_server.DUMMY in routes.played:
            faults["speaker"] = DUMMY_SPEAKER
        else:
            last, self._last = self._last, routes
            if last and last.played != routes.played:
                # An output that was there all along, such as an empty headphone jack, may reach nobody.
                moved, self._lost = True, last.played.isdisjoint(routes.outputs) and routes.played <= last.outputs
            if self._lost:
                faults["speaker"] = SPEAKER_LOST
        self.faults = faults
        self.moves += moved


class RoutingWatch(Routing):
    """Keeps the routing up to date from a thread."""

    def __init__(self, microphone: Microphone, speaker: Speaker) -> None:
        super().__init__()
        self._microphone, self._speaker = microphone, speaker
        self._links: str | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="routing", daemon=True)

    def __enter__(self) -> Self:
        self._poll()  # so that the greeting is not played to the dummy
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._thread.join(1)

    def _watch(self) -> None:
        while not self._closing.wait(_POLL_SECONDS):
            self._poll()

    def _poll(self) -> None:
        links = sound_server.pipewire_links()
        if links and links == self._links:
            return
        self._links = None
        if routes := sound_server.routes(self._microphone.process, self._speaker.process):
            self._links = links
            self.update(routes)
        elif not self._speaker.working:  # Its supervisor reports that, and no server may be there when it returns.
            self.faults = {}
