import contextlib
import os
import signal
import time
from types import SimpleNamespace

import numpy
import pytest

from companion.audio import microphone as capture
from companion.audio import routing
from companion.audio.blocks import Converter
from companion.audio.child import open_stream
from companion.audio.devices import Device, choose
from companion.audio.faults import FaultWatch
from companion.audio.microphone import Microphone
from companion.audio.speaker import Speaker
from companion.cli.main import main
from tests.support import processes
from tests.support.sound_card import wait_for

DEVICES = [
    Device("HDMI (hw:0,0)", 0, 8, 48_000, default_output=True),
    Device("USB Audio Pro (hw:1,0)", 6, 0, 48_000),
    Device("USB Audio (hw:2,0)", 1, 2, 44_100),
]


@pytest.mark.parametrize(
    ("role", "name", "index"),
    [
        ("speaker", None, 0),
        ("microphone", None, 1),
        ("microphone", "usb audio", 2),
        ("microphone", "USB Audio (hw:5,0)", 2),
        ("microphone", "PRO", 1),
        ("speaker", "usb", 2),
        ("microphone", "HDMI", None),
    ],
)
def test_a_name_finds_its_device_wherever_it_was_plugged_in(role, name, index):
    assert choose(DEVICES, role, name) == (None if index is None else DEVICES[index])


def test_a_fussy_microphone_is_opened_at_its_own_rate_and_channels():
    def stream(**asked):
        if (asked["samplerate"], asked["channels"]) != (48_000, 6):
            raise ValueError
        return asked

    array = {"name": "Array", "max_input_channels": 6, "max_output_channels": 0, "default_samplerate": 48_000.0}
    portaudio = SimpleNamespace(
        query_devices=lambda: [array],
        default=SimpleNamespace(device=(0, -1)),
        RawInputStream=stream,
        PortAudioError=ValueError,
    )
    assert open_stream(portaudio, "microphone", "")["device"] == 0


def test_devices_are_listed(card, capsys):
    assert main(["devices", "--mic", "vmic"]) == 0
    assert "* vmic" in capsys.readouterr().out
    card.stop()
    assert main(["devices"]) == 0
    assert capsys.readouterr().out.count("none; plug one in") == 2


def test_old_talk_is_dropped_and_a_silent_microphone_is_noticed(card, monkeypatch):
    tone = 0.3 * numpy.sin(numpy.arange(4_000) * 2 * numpy.pi * 440 / 16_000)
    with Microphone("vmic") as microphone:
        microphone.require()
        card.talk(numpy.pad(tone, (0, 8_000)))
        blocks = []
        while microphone.backlog:
            blocks.append(microphone.read(0).samples)
        heard = numpy.concatenate(blocks)
        assert abs(numpy.fft.rfft(heard)).argmax() * 16_000 / len(heard) == pytest.approx(440, abs=5)

        monkeypatch.setattr(capture, "SILENT_SECONDS", 0.1)
        wait_for(lambda: microphone.silent, "the silence to be noticed")
        monkeypatch.setattr(capture, "SILENT_SECONDS", 30)
        wait_for(lambda: card.talk(tone) or not microphone.silent, "sound to be noticed")


def test_talk_that_the_sound_server_kept_through_a_stall_is_not_heard(card):
    others = set(processes.children(os.getpid()))
    with Microphone("vmic") as microphone:
        microphone.require()
        (recorder,) = set(processes.children(os.getpid())) - others
        os.kill(recorder, signal.SIGSTOP)
        card.talk(0.3 * numpy.sin(numpy.arange(22_000) / 5))
        time.sleep(0.1)
        with contextlib.suppress(ProcessLookupError):  # on a slow machine it has been replaced by now
            os.kill(recorder, signal.SIGCONT)
        resumed = time.monotonic()
        while (block := wait_for(lambda: microphone.read(1), "sound")).end < resumed + 0.5:
            assert abs(block.samples).max(initial=0) < 0.01


def test_each_fault_is_told_once_and_only_when_it_can_be_heard():
    microphone = SimpleNamespace(role="microphone", fault="no microphone", silent=False)
    speaker, notes = SimpleNamespace(role="speaker", fault="no speaker", working=False), []
    watch = FaultWatch(microphone, speaker, routing.Routing(), notes.append)
    assert [watch.check(0), watch.check(10)] == [None, None]
    speaker.fault, speaker.working = None, True
    assert [watch.check(11), watch.check(14), watch.check(20)] == [None, "microphone_missing", None]
    microphone.fault, speaker.working = None, False  # a hiccup, too brief to be a fault
    assert watch.check(20.5) is None
    speaker.working = True
    assert [watch.check(21), watch.check(22)] == ["devices_back", None]
    assert sorted(notes) == ["no microphone", "no speaker"]
    microphone.silent = True
    assert [watch.check(60), watch.check(90)] == ["microphone_silent", None]


@pytest.mark.parametrize("rate", [16_000, 44_100, 48_000])
def test_any_rate_is_converted_whole_and_without_aliases(rate):
    time = numpy.arange(rate) / rate
    sound = sum(numpy.sin(2 * numpy.pi * hertz * time) for hertz in (1_000, 11_000) if hertz < rate / 2)
    converter, stereo = Converter(rate, 2), (8_192 * sound).astype("int16")[:, None].repeat(2, axis=1)
    heard = numpy.concatenate([converter.convert(part.tobytes()) for part in numpy.array_split(stereo, 37)])
    assert 15_500 < len(heard) <= 16_000
    spectrum = abs(numpy.fft.rfft(heard[4_000:12_000])) / 4_000
    assert spectrum[500] == pytest.approx(0.25, abs=0.01)
    assert numpy.delete(spectrum, 500).max() < 0.002


def test_the_speakers_monitor_is_no_microphone(card, monkeypatch):
    monkeypatch.setattr(routing, "_POLL_SECONDS", 0.2)
    with (
        Microphone("vmic") as microphone,
        Speaker("vspeaker") as speaker,
        routing.RoutingWatch(microphone, speaker) as moves,
    ):
        notes = []
        watch = FaultWatch(microphone, speaker, moves, notes.append)
        microphone.require()
        speaker.require()
        assert watch.check(time.monotonic()) is None
        card.listen_to("speaker")
        assert wait_for(lambda: watch.check(time.monotonic()), "news") == "microphone_missing"
        assert "the speaker's own sound" in notes[0]
        card.listen_to("mic")
        assert wait_for(lambda: watch.check(time.monotonic()), "news") == "devices_back"
