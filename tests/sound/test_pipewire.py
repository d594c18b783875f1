"""The devices on a real PipeWire and WirePlumber, which Raspberry Pi OS uses."""

import contextlib
import re
import time
from pathlib import Path

import pytest

from companion.audio import routing, sound_server
from companion.audio.faults import FaultWatch
from companion.audio.microphone import Microphone
from companion.audio.speaker import Speaker
from companion.cli.main import main
from tests.support import pipewire
from tests.support.sound_card import wait_for

pytestmark = pytest.mark.skipif(not pipewire.AVAILABLE, reason="needs pipewire, wireplumber, pipewire-alsa and dbus")

JACK, USB = -100, 100  # priorities


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(routing, "_POLL_SECONDS", 0.1)
    with pipewire.PipeWire() as running:
        for name, value in running.variables.items():
            monkeypatch.setenv(name, value)
        running.start()
        yield running


class Devices(contextlib.ExitStack):
    """The microphone and speaker, watched as in a game."""

    def __init__(self, microphone=None, speaker=None):
        super().__init__()
        self.microphone = self.enter_context(Microphone(microphone))
        self.speaker = self.enter_context(Speaker(speaker))
        self.microphone.wait_for_first_try()
        self.speaker.wait_for_first_try()
        self.notes, moves = [], self.enter_context(routing.RoutingWatch(self.microphone, self.speaker))
        self.watch = FaultWatch(self.microphone, self.speaker, moves, self.notes.append)

    def next_event(self):
        """The clock runs fast, to skip the wait for a microphone."""
        return wait_for(lambda: self.watch.check(5 * time.monotonic()), "something to say")

    def in_use(self):
        routes = wait_for(lambda: sound_server.routes(self.microphone.process, self.speaker.process), "a link")
        return [*routes.recorded, *routes.played]


def test_a_late_speaker_and_a_lost_one_are_announced_although_the_jack_takes_the_sound(server):
    server.plug("microphone", "mic")
    server.plug("speaker", "jack", JACK)
    with Devices() as devices:
        assert devices.in_use() == ["mic", "jack"]
        server.plug("speaker", "usb", USB)
        assert (devices.next_event(), devices.watch.faulty) == ("speaker_changed", False)
        server.unplug("usb")
        assert (devices.next_event(), devices.watch.faulty) == ("speaker_lost", True)
        server.plug("speaker", "usb", USB)
        assert (devices.next_event(), devices.watch.faulty) == ("devices_back", False)
        assert (devices.in_use(), devices.notes) == (["mic", "usb"], [routing.SPEAKER_LOST])


def test_the_dummy_output_is_no_speaker_at_the_start_or_later(server):
    server.plug("microphone", "mic")
    server.plug("speaker", sound_server.DUMMY, JACK)
    with Devices() as devices:
        assert (devices.watch.check(0), devices.watch.audible) == (None, False)
        assert "can't use a speaker" in devices.notes.pop()
        server.plug("speaker", "usb", USB)
        assert devices.next_event() == "devices_back"
        server.unplug("usb")
        wait_for(lambda: devices.watch.check(0) or devices.watch.faulty, "the fault")
        assert (devices.watch.audible, devices.notes) == (False, [routing.DUMMY_SPEAKER])
        server.plug("speaker", "usb", USB)
        assert devices.next_event() == "devices_back"


def test_a_microphone_is_missed_until_it_is_plugged_in_and_again_when_it_is_pulled_out(server):
    server.plug("speaker", "usb")
    with Devices() as devices:
        assert devices.next_event() == "microphone_missing"
        server.plug("microphone", "mic")
        assert devices.next_event() == "devices_back"
        server.unplug("mic")
        assert devices.next_event() == "microphone_missing"


def test_only_real_devices_are_listed(server, capsys):
    """scripts/play goes by the stars, and offers typing if no microphone has one."""
    server.plug("speaker", sound_server.DUMMY)
    assert main(["devices"]) == 0
    assert capsys.readouterr().out.count("none; plug one in") == 2
    server.plug("microphone", "mic", **{"node.description": "Table Microphone"})
    assert main(["devices", "--mic", "table"]) == 0
    assert re.search(r"\* Table Microphone.*Speakers:\s+none", capsys.readouterr().out, re.DOTALL)


def test_a_named_device_is_opened_through_pipewire(server):
    card = {"alsa.card_name": "Puck", "alsa.name": "USB Audio"}
    server.plug("microphone", "webcam", USB)
    server.plug("speaker", "hdmi", USB)
    server.plug("microphone", "alsa_input.usb-Puck", **{"node.description": "Puck Mono"})
    server.plug("speaker", "puck", **card)
    with Devices("USB", "Puck: USB Audio (hw:2,0)") as devices:
        assert devices.in_use() == ["alsa_input.usb-Puck", "puck"]
        server.unplug("puck")
        wait_for(lambda: devices.watch.check(0) or devices.watch.faulty, "the fault")
        assert "can't use the speaker 'Puck" in devices.notes[0]
        server.plug("speaker", "puck", **card)
        assert (devices.next_event(), devices.in_use()) == ("devices_back", ["alsa_input.usb-Puck", "puck"])


def test_the_installers_setting_raises_the_volume_of_a_new_speaker():
    """Only hardware gets that volume, so WirePlumber's own script is made to print the one that it would give."""
    script = Path("/usr/share/wireplumber/scripts/policy-device-routes.lua")
    if not script.exists():
        pytest.skip("needs WirePlumber 0.4")

    def volume(setting):
        with pipewire.PipeWire() as server:
            server.configure("main.lua.d/80-companion.lua", setting)
            server.configure(
                f"scripts/{script.name}", script.read_text() + '\nLog.warning("volume=" .. default_volume)'
            )
            server.start()
            return float(wait_for(lambda: re.search(r"volume=(\S+)", server.log.read_text()), "the volume")[1])

    ours = (Path(__file__).parents[2] / "scripts/pi/wireplumber-volume.lua").read_text()
    assert [volume(""), volume(ours)] == pytest.approx([0.4**3, 0.8**3])
