"""The whole program, from microphone to speaker."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy
import pytest
import soxr
from rapidfuzz import fuzz, utils

from companion.audio import speaker as playback
from companion.hearing.engines import open_recognizer
from companion.speech.chimes import chime
from tests.support import processes
from tests.support.live_game import LiveRun
from tests.support.sound_card import RATE, first_word, likeness, wait_for
from tests.support.typist import open_game
from tests.support.voices import say

# Every Python process of the game imports this on starting, and logs each use of the network.
_NETWORK_LOG = """
import os, socket, sys
def log(event, arguments):
    if event.startswith("socket.get") or (event == "socket.__new__" and arguments[1] != socket.AF_UNIX):
        print(event, file=open(os.environ["NETWORK_LOG"], "a"), flush=True)
sys.addaudithook(log)
print("started", file=open(os.environ["NETWORK_LOG"], "a"), flush=True)
"""


def network_sockets(pids):
    """Those that native code holds too, which no hook in Python sees."""
    tables = [path for name in ("tcp", "tcp6", "udp", "udp6") if (path := Path("/proc/net", name)).exists()]
    inodes = {line.split()[9] for table in tables for line in table.read_text().splitlines()[1:]}
    return {f"socket:[{inode}]" for inode in inodes} & set(processes.open_files(pids))


@pytest.mark.parametrize(("voice", "stop"), [("piper", signal.SIGTERM), ("pyttsx3", signal.SIGINT)])
def test_a_short_game_in_a_room_where_it_hears_itself(card, piper_installed, tmp_path, voice, stop):
    (tmp_path / "sitecustomize.py").write_text(_NETWORK_LOG)
    watched = {"PYTHONPATH": str(tmp_path), "NETWORK_LOG": str(tmp_path / "network.log")}
    save = tmp_path / "save.db"
    card.feed_back()
    flags = ("--save", save, "--seed", 2, "--voice", voice, "--mic", "vmic", "--speaker", "VSPEAKER")
    with card.tap() as speaker, LiveRun(card, *flags, environment=watched) as run:
        greeting = run.wait_until_greeted(speaker)
        moment = time.monotonic()
        roll = run.ask("Roll three dice.")
        rolled = run.wait_for_reply(speaker, moment)
        moment = time.monotonic()
        injury = run.ask("Mimo takes an injury.")
        injured = run.wait_for_reply(speaker, moment)
        family = processes.family(run.process.pid)
        assert not network_sockets(family)
        run.process.send_signal(stop)
        assert run.wait() == 0

    assert run.exchanges == [roll, injury], "it answered itself"
    assert [note.split(".")[0] for note in run.notes] == ["Listening"]
    assert not any(map(processes.is_running, family))
    assert (tmp_path / "network.log").read_text().split() == ["started"] * len(family)

    assert (roll["decision"], roll["source"], len(roll["state"]["last_roll"]["dice"])) == ("act", "mic", 3)
    tunes = {result: soxr.resample(chime(f"result{result}"), playback.RATE, RATE) for result in range(1, 7)}
    assert max(tunes, key=lambda result: likeness(rolled[:RATE], tunes[result])) == roll["state"]["last_roll"]["result"]
    assert first_word(greeting) is not None
    with open_game(save) as table:
        assert table.state["heroes"]["Mimo"]["injuries"] == 1
        spoken = next(open_recognizer("moonshine").hear(numpy.pad(injured, RATE // 4), table.expectation))
    assert fuzz.ratio(spoken.free, injury["say"], processor=utils.default_process) > 60
    assert first_word(rolled) is not None


def test_the_game_goes_on_through_a_missing_frozen_and_unplugged_card(card, tmp_path):
    say("Mimo takes an injury."), say("Luna takes an injury.")
    card.stop()
    with LiveRun(card, "--save", tmp_path / "save.db", "--voice", "pyttsx3", "--service") as run:
        run.wait_for_note("can't use a microphone")
        card.start()
        with card.tap() as speaker:
            assert first_word(run.wait_until_greeted(speaker)) is not None

            before = set(processes.children(run.process.pid))
            card.freeze()
            wait_for(lambda: len(before - set(processes.children(run.process.pid))) == 2, "the freeze to be noticed")
            card.thaw()
            wait_for(card.in_use, "the devices to be opened again")
            assert run.ask("Mimo takes an injury.")["state"]["heroes"]["Mimo"]["injuries"] == 1

        card.stop()
        run.wait_for_note("can't use a microphone", times=2)
        card.start()
        with card.tap() as speaker:
            wait_for(lambda: first_word(speaker.wait_for_reply(0)) is not None, "it to say that it is back")
            wait_for(lambda: "Listening" in run.notes[-1], "it to listen again")
            heroes = run.ask("Luna takes an injury.")["state"]["heroes"]
        assert (heroes["Mimo"]["injuries"], heroes["Luna"]["injuries"]) == (1, 1)

        children = processes.children(run.process.pid)
        assert len(children) == 3
        os.kill(children[0], signal.SIGSTOP)  # so that it can't notice for itself
        run.process.kill()
        wait_for(lambda: not any(map(processes.is_running, children)), "the orphans to end")


@pytest.mark.parametrize("flags", [("--mic", "nosuch"), ("--text", "--speaker", "nosuch")])
def test_an_unknown_device_gets_one_line_and_no_save(card, tmp_path, flags):
    command = [sys.executable, "-m", "companion", "play", "--save", tmp_path / "save.db", *flags]
    result = subprocess.run(command, input="", capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "'nosuch'" in result.stderr
    assert "companion devices" in result.stderr
    assert not (tmp_path / "save.db").exists()
