"""The promise itself: a spoken game opens no internet socket, and writes only in our own folders."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.voices import recording

APART = ["unshare", "--map-root-user", "--net"]
WRITING = re.compile(r"\b(mkdir|creat|rename|link|symlink)(at2?)?\(|O_CREAT|O_WRONLY|O_RDWR")


@pytest.fixture
def watched(home, tmp_path):
    """Run Python with no network and a bare environment, since a variable such as CI switches telemetry off."""
    if not shutil.which("strace") or subprocess.run([*APART, "true"], capture_output=True).returncode:
        pytest.skip("needs strace, and a network namespace")

    def run(*arguments):
        log = tmp_path / "calls"
        strace = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=socket,%file", "--output", log]
        bare = {"HOME": str(home), "PATH": "/usr/bin:/bin", "XDG_DATA_HOME": str(home / "data")}
        done = subprocess.run([*APART, *strace, sys.executable, "-B", *arguments], env=bare, capture_output=True)
        assert done.returncode == 0, done.stderr
        calls = log.read_text().splitlines()
        written = {path for call in calls if WRITING.search(call) for path in re.findall(r'"(/[^"]*)"', call)}
        return done.stdout, [call for call in calls if "AF_INET" in call], written

    return run


def test_the_watch_sees_a_socket_and_a_stray_file(watched, home):
    _, sockets, written = watched("-c", f"import socket; socket.socket(); open('{home}/stray', 'w')")
    assert (len(sockets), written) == (1, {f"{home}/stray"})


@pytest.mark.parametrize("voice", ["piper", "pyttsx3"])
def test_a_spoken_game_keeps_to_itself(watched, home, tmp_path, piper_installed, voice):
    clips = [recording(line) for line in ("Mimo takes an injury.", "Could we have that a bit louder?")]
    sound = tmp_path / "replies.wav"
    play = ["-m", "companion", "play", "--json", "--voice", voice, "--speak-to", sound, "--audio", *clips]
    output, sockets, written = watched(*play)
    assert json.loads(output.splitlines()[0])["intent"] == "injure"
    assert sockets == []
    ours = (f"{home}/data", str(sound), "/dev/", "/proc/self/")
    assert [path for path in written if not path.startswith(ours) and "__pycache__" not in path] == []
    assert [path.name for path in (home / "data").iterdir()] == ["companion"]
