"""A private PipeWire and WirePlumber, with virtual devices that can be plugged in and out."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.sound_card import wait_for

# scripts/test unpacks ALSA's plug-in into the environment, since its package can't be installed beside PulseAudio's.
_PLUGIN = "usr/lib/*/alsa-lib/libasound_module_pcm_pipewire.so"
PLUGIN = next((path for root in (Path("/"), Path(sys.prefix, "pipewire-alsa")) for path in root.glob(_PLUGIN)), None)
AVAILABLE = PLUGIN and all(map(shutil.which, ("pipewire", "wireplumber", "dbus-daemon")))

_ALSA = f"""
pcm_type.pipewire.lib "{PLUGIN}"
pcm.pipewire.type pipewire
pcm.default.type pipewire
"""
_BUS = """<busconfig><listen>unix:path={}</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"""
_NO_HARDWARE = {
    "wireplumber.conf.d/89-test.conf": "wireplumber.profiles.main = "
    "{ hardware.audio = disabled, hardware.bluetooth = disabled, hardware.video-capture = disabled }",
    "main.lua.d/89-test.lua": "for _, monitor in ipairs { alsa_monitor, v4l2_monitor, libcamera_monitor } do "
    "monitor.enable = function() end end",
    "bluetooth.lua.d/89-test.lua": "bluez_monitor.enable = function() end",
}


class PipeWire(contextlib.ExitStack):
    """Programs started with `environment` reach it, and nothing else, through ALSA's `default` and `pipewire`."""

    def __init__(self):
        super().__init__()
        self._folder = folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="pw")))  # a short path
        self.config, self.log = folder / "config/wireplumber", folder / "log"
        (folder / "alsa.conf").write_text(_ALSA)
        (folder / "bus.conf").write_text(_BUS.format(folder / "bus"))
        for name, text in _NO_HARDWARE.items():
            self.configure(name, text)
        self.variables = {
            "XDG_RUNTIME_DIR": str(folder),
            "PIPEWIRE_RUNTIME_DIR": str(folder),
            "PIPEWIRE_REMOTE": "pipewire-0",
            "PULSE_SERVER": f"unix:{folder}/none",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder}/bus",
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
        }

    @property
    def environment(self):
        return os.environ | self.variables

    def configure(self, name, text):
        """Write one of WirePlumber's files, before it starts."""
        (self.config / name).parent.mkdir(parents=True, exist_ok=True)
        (self.config / name).write_text(text)

    def start(self):
        self._launch("dbus-daemon", "--nofork", f"--config-file={self._folder}/bus.conf")
        wait_for((self._folder / "bus").exists, "the bus")
        self._launch("pipewire")
        wait_for((self._folder / "pipewire-0").exists, "PipeWire")
        self._launch("wireplumber")
        wait_for(lambda: 'metadata.name = "default"' in self._run("pw-cli", "list-objects", "Metadata"), "WirePlumber")

    def plug(self, role, name, priority=0, **more):
        """Add a microphone or speaker. Of several, the one with the highest priority becomes the default."""
        props = {
            "factory.name": "support.null-audio-sink",
            "media.class": "Audio/Sink" if role == "speaker" else "Audio/Source/Virtual",
            "node.name": name,
            "audio.position": "FL,FR",
            "priority.session": priority + (1_000 if role == "speaker" else 2_000),  # as real devices rank
            "object.linger": True,
        }
        self._run("pw-cli", "create-node", "adapter", json.dumps(props | more))
        wait_for(lambda: f'"{name}"' in self._run("pw-cli", "list-objects", "Node"), name)

    def unplug(self, name):
        self._run("pw-cli", "destroy", name)

    def _run(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=30).stdout

    def _launch(self, *command):
        folders = {f"XDG_{kind.upper()}_HOME": str(self._folder / kind) for kind in ("config", "state")}
        log = self.enter_context(self.log.open("a"))
        server = self.enter_context(subprocess.Popen(command, env=self.environment | folders, stdout=log, stderr=log))
        self.callback(server.kill)
