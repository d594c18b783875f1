"""The shell scripts, in a scratch checkout, with stand-ins for every program that could change the machine."""

import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from companion import systems

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the scripts install only on Linux")

PROJECT = Path(__file__).parents[2]
HARMLESS = "bash cat cksum dirname echo env getent grep id readlink sed uname xargs"
BOTH = "Microphones:\n  * USB  (48000 Hz)\nSpeakers:\n  * USB  (48000 Hz)\n* marks the ones that will be used."
NO_MICROPHONE = BOTH.replace("* USB  (48000 Hz)", "  none; plug one in", 1)
NEITHER = BOTH.replace("* USB  (48000 Hz)", "  none; plug one in")


class Checkout:
    def __init__(self, folder):
        self.root, self.path, self._calls = folder / "our 100% game", folder / "path", folder / "calls"
        shutil.copytree(PROJECT / "scripts", self.root / "scripts")
        for name in ("pyproject.toml", "requirements.lock"):
            shutil.copy(PROJECT / name, self.root)
        self.path.mkdir()
        for name in HARMLESS.split():
            (self.path / name).symlink_to(shutil.which(name))
        self.system("dpkg", "echo arm64")
        self.system("getconf", "echo glibc 2.36")
        self.system("dpkg-query", "echo installed")
        self.record("apt-get")
        self.system("sudo", 'exec "$@"')
        self.venv("pip", f": '{self.root}/.venv/'")
        self.pip()
        self.companion()

    def system(self, name, body):
        self._write(self.path / name, body)

    def record(self, name):
        self.system(name, self._recorded(name))

    def become(self, system, processor, version):
        for name in ("apt-get", "dpkg"):
            (self.path / name).unlink()
        self.system("uname", f'[ "$1" = -m ] && echo {processor} || echo {system}')
        self.system("sw_vers", f"echo {version}")
        self.system("getconf", f"echo glibc {version}" if version else "exit 1")

    def venv(self, name, body):
        self._write(self.root / ".venv/bin" / name, body)

    def pip(self, then=""):
        self.venv("python", f'[ "$1" = --version ] && exit\necho noise\n{self._recorded("python")}\n{then}')

    def companion(self, devices=BOTH, models="echo progress"):
        answers = f"devices) echo '{devices}';; models) {models};; play) printf '<%s>' \"$@\"; cat;;"
        self.venv("companion", f"{self._recorded('companion')}\ncase $1 in {answers} esac")

    def run(self, script, *arguments, typed=""):
        self._calls.write_text("")
        environment = {"PATH": str(self.path), "HOME": os.environ["HOME"]}
        command = [self.root / "scripts" / script, *arguments]
        return subprocess.run(command, input=typed, env=environment, cwd=self.path, capture_output=True, text=True)

    def calls(self, start):
        return [call for call in self._calls.read_text().splitlines() if call.startswith(start)]

    def _recorded(self, name):
        return f'echo "{name} $*" >>"{self._calls}"'

    def _write(self, path, body):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)  # It may be a link to the real program.
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_play_leaves_stdin_stdout_and_the_arguments_to_the_game(checkout):
    checkout.system("dpkg-query", 'case "$*" in *espeak-ng) ;; *) echo installed;; esac')
    played = checkout.run("play", "--text", "--save", "our story.db", typed="roll three dice\n")
    assert played.stdout == "<play><--text><--save><our story.db>roll three dice\n"
    assert checkout.calls("apt-get install")[0].endswith("--no-remove espeak-ng")


def test_play_installs_again_only_when_the_lock_changes(checkout):
    def installs():
        assert checkout.run("play").stdout == "<play>"
        return len(checkout.calls("python -m pip install") + checkout.calls("apt-get"))

    assert [installs(), installs()] == [2, 0]
    (checkout.root / "requirements.lock").write_text("rich==13\n")
    assert installs() == 2


@pytest.mark.parametrize(
    ("devices", "arguments", "added"),
    [
        (NO_MICROPHONE, [], ["--text"]),
        (NEITHER, ["--json"], ["--text", "--mute"]),
        (NEITHER, ["--audio", "a.wav", "--speak-to=b.wav"], []),
        (NEITHER, ["--mic", "USB", "--speaker", "USB"], []),
        (NEITHER, ["--service"], []),
    ],
)
def test_play_does_without_a_device_unless_it_was_asked_for(checkout, devices, arguments, added):
    checkout.companion(devices)
    played = checkout.run("play", *arguments)
    assert played.stdout == "".join(f"<{word}>" for word in ["play", *arguments, *added])
    assert ("no microphone" in played.stderr) == ("--text" in added)


@pytest.mark.parametrize(
    ("arguments", "models"),
    [
        ([], ["meaning", "piper"]),
        (["--recognizer", "vosk"], ["vosk", "meaning", "piper"]),
        (["--recognizer=vosk", "--mute"], ["vosk", "meaning"]),
        (["--recognizer", "vosk", "--model", "mine", "--voice", "pyttsx3"], ["meaning"]),
        (["--help"], []),
        (["doctor"], []),
    ],
)
def test_play_fetches_the_models_that_it_will_use(checkout, arguments, models):
    assert checkout.run("play", *arguments).returncode == 0
    assert [call.split()[3] for call in checkout.calls("companion models get")] == models


def test_without_a_network_each_nicety_is_one_line_and_vosk_is_a_failure(checkout):
    checkout.run("play")
    checkout.companion(models="echo 'companion: no network' >&2; exit 1")
    played = checkout.run("play")
    assert (played.stdout, played.stderr) == (
        "<play>",
        "Understanding only the listed sentences, since the meaning model can't be fetched: no network\n"
        "Using the plain voice, since Piper can't be set up: no network\n",
    )
    played = checkout.run("play", "--recognizer", "vosk")
    assert (played.returncode, played.stdout, played.stderr) == (1, "", "companion: no network\n")


def test_a_failed_install_is_tried_again(checkout):
    checkout.pip(then="exit 1")
    assert "pip.log says more" in checkout.run("play").stderr
    checkout.pip()
    assert checkout.run("play", "--mute").returncode == 0
    assert checkout.calls("python -m pip install")


def test_macos_is_told_what_to_install(checkout):
    checkout.become("Darwin", "arm64", "15.1")
    shutil.rmtree(checkout.root / ".venv")
    played = checkout.run("play")
    assert played.returncode == 1
    assert re.search("brew install .* speexdsp", played.stderr)


@pytest.mark.parametrize("command", [["play"], ["test"], ["install-pi", "--dry-run"]])
def test_a_32_bit_system_is_refused(checkout, command):
    checkout.system("dpkg", "echo armhf")
    refused = checkout.run(*command)
    assert (refused.returncode, refused.stdout, refused.stderr.count("\n")) == (1, "", 1)
    assert "64-bit" in refused.stderr


@pytest.mark.parametrize(
    ("system", "processor", "version", "name"),
    [
        ("Linux", "x86_64", "2.34", None),
        ("Linux", "aarch64", "2.31", None),
        ("Linux", "aarch64", "2.28", "Linux with glibc 2.28"),
        ("Darwin", "arm64", "15.0", None),
        ("Darwin", "arm64", "26.1", None),
        ("Linux", "x86_64", "2.31", "Linux with glibc 2.31"),
        ("Linux", "x86_64", "2.5", "Linux with glibc 2.5"),
        ("Linux", "x86_64", "", "Linux with no glibc"),
        ("Linux", "armv7l", "2.36", "Linux on armv7l"),
        ("Darwin", "x86_64", "15.2", "an Intel Mac"),
        ("Darwin", "arm64", "14.7", "macOS 14.7"),
        ("Windows", "x86_64", "", "Windows"),
        ("FreeBSD", "amd64", "", "FreeBSD"),
    ],
)
def test_the_scripts_and_pip_say_what_is_supported_before_installing(
    checkout, monkeypatch, system, processor, version, name
):
    checkout.become("MINGW64_NT-10.0" if system == "Windows" else system, processor, version)
    played = checkout.run("play", "--mute")
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("platform.machine", lambda: processor)
    monkeypatch.setattr("platform.mac_ver", lambda: (version, "", ""))
    monkeypatch.setattr("platform.libc_ver", lambda: ("glibc" if version else "", version))
    if name is None:
        assert (played.stdout, systems.unsupported()) == ("<play><--mute>", None)
        return
    with pytest.raises(SystemExit) as refusal:
        runpy.run_path(PROJECT / "setup.py")
    assert played.stderr == f"{refusal.value}\n" == f"This is {name}, and the companion needs {systems.SUPPORTED}.\n"
    assert (played.returncode, checkout.calls("")) == (1, [])


def test_the_journal_is_kept_and_a_bluetooth_speaker_is_never_a_headset():
    """Of journald's settings files the last by name wins, and Raspberry Pi OS has one that keeps nothing."""
    journal = re.search(r"^journal=(.*)", (PROJECT / "scripts/install-pi").read_text(), re.MULTILINE)[1]
    assert Path(journal).name > "40-rpi-volatile-storage.conf"
    assert "\nStorage=persistent\n" in (PROJECT / "scripts/pi/journald.conf").read_text()
    assert "autoswitch-to-headset-profile = false" in (PROJECT / "scripts/pi/wireplumber.conf").read_text()


@pytest.mark.parametrize(
    ("flags", "plan"), [([], ["libatomic1", "bound the logs", "companion.service"]), (["--undo"], ["remove"])]
)
def test_a_dry_run_only_tells(checkout, home, flags, plan):
    checkout.system("dpkg-query", "exit 1")
    told = checkout.run("install-pi", "--dry-run", *flags)
    assert told.returncode == 0
    assert all(line.startswith("Would ") for line in told.stdout.splitlines())
    assert all(part in told.stdout for part in plan)
    assert (checkout.calls(""), list(home.iterdir())) == ([], [])


@pytest.mark.parametrize(
    ("failing", "lacking"),
    [("none", None), ("vosk", "the Vosk model."), ("meaning|piper", "the meaning model, the Piper voice.")],
)
def test_the_installer_sets_up_the_service_and_ends_by_naming_what_is_missing(checkout, home, failing, lacking):
    for name in ("mkdir", "ln"):
        (checkout.path / name).symlink_to(shutil.which(name))
    for name in ("gpasswd", "install", "journalctl", "loginctl", "sh", "systemctl"):
        checkout.record(name)
    checkout.system("id", '[ "$1" = -un ] && echo parent || echo users')
    checkout.system("getent", "exit 0")
    checkout.system("dpkg", '[ "$1" = --print-architecture ] && echo arm64')  # and WirePlumber is 0.4
    checkout.companion(models=f"case $3 in {failing}) exit 1;; esac")
    (checkout.root / ".venv/pyvenv.cfg").touch()
    installed = checkout.run("install-pi", "--vosk")
    assert (home / ".config/systemd/user/default.target.wants/companion.service").exists()
    assert "gpasswd --add parent pipewire" in checkout.calls("gpasswd")
    assert any(call.endswith("wireplumber/main.lua.d/80-companion.lua") for call in checkout.calls("install"))
    assert (installed.returncode, "Done" in installed.stdout) == ((1, False) if lacking else (0, True))
    assert not lacking or f"but without {lacking}" in installed.stderr.splitlines()[-1]


def test_play_offers_typing_on_a_processor_that_cannot_listen(checkout, tmp_path):
    (tmp_path / "cpuinfo").write_text("flags : sse2 avx\n")
    script = checkout.root / "scripts/play"
    script.write_text(script.read_text().replace("/proc/cpuinfo", str(tmp_path / "cpuinfo")))
    assert checkout.run("play").stdout == "<play><--text>"


def test_the_service_gets_no_network(checkout):
    assert "RestrictAddressFamilies=AF_UNIX AF_NETLINK" in checkout.run("install-pi", "--print-unit").stdout.split("\n")


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_the_unit(checkout, tmp_path):
    unit = tmp_path / "companion.service"
    unit.write_text(checkout.run("install-pi", "--print-unit").stdout)

    def complaints():
        environment = os.environ | {"XDG_RUNTIME_DIR": str(tmp_path)}
        verify = ["systemd-analyze", "--user", "verify", unit]
        verdict = subprocess.run(verify, env=environment, capture_output=True, text=True)
        return verdict.returncode, [line for line in verdict.stderr.splitlines() if unit.name in line]

    assert complaints() == (0, [])
    (checkout.root / ".venv/bin/companion").unlink()
    assert "not executable" in complaints()[1][0]
