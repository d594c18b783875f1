"""The button, the light, the watchdog and the off switch."""

import os
import queue
import socket
import struct
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import gpiozero
import pytest
from gpiozero.pins.mock import MockFactory

from companion.appliance import power
from companion.appliance.button import open_button
from companion.appliance.light import open_light
from companion.appliance.watchdog import Watchdog
from companion.errors import CompanionError
from tests.support.sound_card import wait_for


@pytest.fixture
def pins(monkeypatch):
    with MockFactory() as factory:
        monkeypatch.setattr(gpiozero.Device, "pin_factory", factory)
        yield factory
        factory.reset()


def test_a_short_press_is_a_tap_and_a_long_one_is_held(pins):
    gestures, moments = [], iter([0, 0.1, 5, 7])
    with open_button(17, gestures.append, clock=lambda: next(moments)):
        for _ in range(2):
            pins.pin(17).drive_low()
            pins.pin(17).drive_high()
    pins.pin(17).drive_low()
    assert gestures == ["down", "tap", "down", "up"]


def test_a_pin_cannot_be_both_button_and_light(pins):
    with open_button(17, print), pytest.raises(CompanionError, match="can't use GPIO 17"), open_light(17):
        pass


@pytest.mark.parametrize("number", [0, 4, 15])
def test_a_pi_5s_pins_are_found_whatever_the_kernel_numbers_them(tmp_path, monkeypatch, number):
    for chip, label in {11: b"gpio-brcmstb@107d508500", number: b"pinctrl-rp1", 12: b"gpio-brcmstb"}.items():
        (tmp_path / f"gpiochip{chip}").write_bytes(struct.pack("32s32sI", b"gpiochip", label, 54))
    opened, driver = [], SimpleNamespace(LGPIOFactory=lambda chip: opened.append(chip) or MockFactory())
    monkeypatch.setattr("companion.appliance.pins.DEVICES", tmp_path)
    monkeypatch.setattr("fcntl.ioctl", lambda chip, _request, _buffer: chip.read())
    monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", driver)
    monkeypatch.setattr(gpiozero.Device, "pin_factory", None)
    with open_button(17, print), open_light(27):
        assert opened == [number]


def test_a_machine_with_no_pins_says_so(monkeypatch):
    monkeypatch.setattr(gpiozero.Device, "pin_factory", None)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "absent")
    with pytest.raises(CompanionError, match="no GPIO pins"), open_button(17, print):
        pass


def test_the_light_glows_blinks_and_is_left_off(pins):
    pin = pins.pin(27)
    with open_light(27) as light:
        light.show("on")
        assert pin.state
        light.show("off")
        assert not pin.state
        pin.clear_states()
        wait_for(lambda: light.show("blink") or len(pin.states) >= 3, "a blink")  # Asking again must not restart it.
        assert [change.state for change in pin.states[:3]] == [False, True, False]
        light.show("on")
    assert not pin.state


@pytest.fixture
def plug_in(monkeypatch):
    """Plug in a gadget: a pipe of the kernel's own event records, read by evdev's own reader."""
    evdev = pytest.importorskip("evdev")
    from companion.appliance import keys

    gadgets = {}

    class Gadget(evdev.eventio.EventIO):
        def __init__(self, name, *key_names):
            self.path = self.name = name
            self._codes = [evdev.ecodes.ecodes[key] for key in key_names]
            self.fd, self._kernel = os.pipe()
            gadgets[name] = self

        def capabilities(self):
            return {evdev.ecodes.EV_KEY: self._codes}

        def send(self, key, *values):
            for value in values:
                os.write(self._kernel, struct.pack("llHHi", 0, 0, evdev.ecodes.EV_KEY, evdev.ecodes.ecodes[key], value))

        def read(self):
            if self.path not in gadgets:
                raise OSError("No such device")
            return super().read()

        def unplug(self):
            del gadgets[self.path]
            os.close(self._kernel)

        def close(self):
            pass

    monkeypatch.setattr(evdev, "list_devices", lambda: list(gadgets))
    monkeypatch.setattr(evdev, "InputDevice", gadgets.get)
    monkeypatch.setattr(keys, "RESCAN_SECONDS", 0)
    return Gadget


def next_ones(gestures, count):
    return [gestures.get(timeout=60) for _ in range(count)]


def test_a_held_key_is_one_press_and_other_keys_are_nothing(plug_in):
    keyboard, gestures = plug_in("keyboard", "KEY_SPACE", "KEY_A"), queue.Queue()
    with open_button("KEY_SPACE", gestures.put, clock=iter([0, 2]).__next__):
        keyboard.send("KEY_A", 1, 0)
        keyboard.send("KEY_SPACE", 1, 2, 2, 0)
        assert next_ones(gestures, 2) == ["down", "up"]
    assert gestures.empty()


def test_a_headset_may_come_late_vanish_while_held_and_come_back(plug_in):
    gestures = queue.Queue()
    with open_button("KEY_PLAYPAUSE", gestures.put, clock=iter([0, 2, 3, 3]).__next__) as connected:
        assert not connected()
        headset = plug_in("headset", "KEY_PLAYCD", "KEY_PAUSECD")
        headset.send("KEY_PLAYCD", 1)
        assert next_ones(gestures, 1) == ["down"] and connected()
        headset.unplug()
        assert next_ones(gestures, 1) == ["up"] and not connected()
        plug_in("headset", "KEY_PLAYCD", "KEY_PAUSECD").send("KEY_PAUSECD", 1, 0)
        assert next_ones(gestures, 2) == ["down", "tap"]


def test_an_unknown_key_is_refused(plug_in):
    with pytest.raises(CompanionError, match="no key called KEY_BANANA"), open_button("KEY_BANANA", print):
        pass


def test_the_watchdog_beats_once_a_second_and_outlives_its_listener(monkeypatch):
    now = 100.0
    monkeypatch.setattr(time, "monotonic", lambda: now)
    # A socket's path must be short, which pytest's folders are not.
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"{folder}/notify")
        systemd.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", f"{folder}/notify")
        watchdog = Watchdog()
        for now in (100.0, 100.5, 101.0):  # noqa: B007
            watchdog.beat()
        assert [systemd.recv(99), systemd.recv(99)] == [b"READY=1\nWATCHDOG=1"] * 2
        with pytest.raises(BlockingIOError):
            systemd.recv(99)
    now = 200.0
    watchdog.beat()


@pytest.mark.parametrize(
    ("statuses", "tried"),
    [
        ({"systemctl": 0, "sudo": 0}, ["systemctl"]),
        ({"systemctl": 1, "sudo": 0, "systemd-run": 0}, ["systemctl", "sudo"]),
        ({"systemctl": 1, "sudo": 1, "systemd-run": 0}, ["systemctl", "sudo", "systemd-run"]),
    ],
)
def test_switching_off_uses_sudo_only_when_it_must(tmp_path, monkeypatch, statuses, tried):
    monkeypatch.setenv("PATH", str(tmp_path))  # The real commands are out of reach.
    for name, status in statuses.items():
        (tmp_path / name).write_text(f'#!/bin/sh\necho "{name} $*" >>"{tmp_path}/calls"\nexit {status}\n')
        (tmp_path / name).chmod(0o755)
    power.switch_off()
    calls = [line.split() for line in Path(tmp_path, "calls").read_text().splitlines()]
    assert [(call[0], call[-1]) for call in calls] == [(name, "poweroff") for name in tried]


def test_switching_off_without_permission_names_the_cure(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CompanionError, match="install-pi"):
        power.switch_off()
