"""`companion doctor`, on a virtual sound card and with no sound at all."""

import re
import shutil
import threading
import time
from collections import namedtuple

import numpy
import pytest

from companion import folders, systems
from companion.appliance import checks, voltage
from companion.cli.main import main
from companion.doctor import examination, sound_check
from companion.doctor.sound_check import SoundCheck
from companion.errors import CompanionError
from companion.hearing.engines import open_recognizer
from tests.support import sound_card
from tests.support.voices import VOICES, say


def findings(capsys):
    rows = re.findall(r"^(ok|note|FAULT) +(.{12})(.*)", capsys.readouterr().out, re.MULTILINE)
    return {topic.strip(): f"{verdict} {text}" for verdict, topic, text in rows}


@pytest.mark.skipif(not sound_card.AVAILABLE, reason="needs PulseAudio")
def test_the_loop_hears_itself_and_then_a_person(piper_installed, monkeypatch, capsys):
    speak = SoundCheck._say

    def speak_and_be_answered(self, name):
        heard = speak(self, name)
        if name == "your_turn":
            person.start()
        return heard

    answer = say("Five yellow bananas.", "john")
    person = threading.Thread(target=lambda: card.talk(answer))
    monkeypatch.setattr(sound_check, "ANSWER_SECONDS", 60)  # It stops once it has heard, however busy the machine.
    monkeypatch.setattr(SoundCheck, "_say", speak_and_be_answered)
    with sound_card.SoundCard() as card:
        card.feed_back()
        for name, value in card.variables.items():
            monkeypatch.setenv(name, value)
        assert main(["doctor", "--loop"]) == 0
        person.join()
    found = findings(capsys)
    assert found["voice"] == "ok Piper speaks"
    assert re.search(r"takes \d+\.\d\d s to hear and \d+\.\d\d s to make", found["speed"])
    assert found["echo"].startswith("ok it heard itself")
    assert found["talk over"].startswith("ok its own echo is cancelled")
    assert found["your voice"].startswith("ok it heard you")
    assert not folders.default_save().exists()


def test_every_fault_is_found_in_one_visit(tmp_path, capsys):
    folders.config().mkdir(parents=True)
    folders.settings_file().write_text("voice = 3")
    (folders.config() / "phrases.yaml").write_text("[unclosed")
    (folders.models() / "piper").mkdir(parents=True)
    folders.default_save().write_text("a shopping list")
    absent = ["--mic", "no such thing", "--speaker", "no such thing", "--voice", "piper", "--model", str(tmp_path)]
    assert main(["doctor", "--loop", *absent]) == 1
    found = findings(capsys)
    for topic, cure in {
        "settings": "must be auto, piper or pyttsx3",
        "save": "--save",
        "models": "companion models get piper",
        "voice": "--voice pyttsx3",
        "recogniser": "leave out --model",
        "speaker": "companion devices",
        "microphone": "companion devices",
    }.items():
        assert found[topic].startswith("FAULT") and cure in found[topic]
    assert re.match(r"note .*phrases.yaml:\d", found["own words"])
    assert found["loop"].startswith("note skipped")
    assert folders.default_save().read_text() == "a shopping list"


def tone(level):
    return (level * numpy.sin(numpy.arange(16_000) / 5)).clip(-1, 1).astype("float32")


@pytest.mark.parametrize(
    ("check", "level", "kind", "words"),
    [
        (checks.room_level, 0, CompanionError, "unmute"),
        (checks.room_level, 0.2, checks.Advice, "loud"),
        (checks.voice_level, 0.002, checks.Advice, "faint"),
        (checks.voice_level, 2, CompanionError, "overloaded"),
    ],
)
def test_a_bad_level_is_named(check, level, kind, words):
    with pytest.raises(CompanionError, match=words) as finding:
        check(tone(level))
    assert finding.type is kind


def test_good_levels_are_given_in_decibels():
    assert checks.room_level(tone(0.001)) == "the room is at -63 dB"
    assert checks.voice_level(tone(0.1)) == "the voice is at -23 dB"


def test_a_full_disk_and_an_impossible_folder_are_faults(tmp_path, monkeypatch):
    assert str(tmp_path) in checks.disk(tmp_path / "not/yet/save.db")
    (tmp_path / "file").touch()
    with pytest.raises(CompanionError, match="can't write in"):
        checks.disk(tmp_path / "file/save.db")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(3e6))
    with pytest.raises(CompanionError, match="only 3 MB free"):
        checks.disk(tmp_path / "save.db")


@pytest.mark.parametrize(("alarm", "finding"), [("0", "ok the voltage held"), ("1", "FAULT the voltage is too low")])
def test_a_supply_that_sags_only_under_load_is_reported_last(tmp_path, monkeypatch, capsys, alarm, finding):
    def work(_report, _options):
        (sensor / "in0_lcrit_alarm").write_text(f"{alarm}\n")
        time.sleep(0.5)
        (sensor / "in0_lcrit_alarm").write_text("0\n")

    monkeypatch.setattr(voltage, "SENSORS", tmp_path)
    assert voltage.VoltageWatch().check() is None
    (sensor := tmp_path / "hwmon1").mkdir()
    (sensor / "name").write_text("rpi_volt\n")
    (sensor / "in0_lcrit_alarm").write_text("0\n")
    monkeypatch.setattr(voltage, "_ALARM_SECONDS", 0.02)
    monkeypatch.setattr(examination, "_check_parts", work)
    assert main(["doctor"]) == int(alarm)
    assert findings(capsys)["power"].startswith(finding)


@pytest.mark.parametrize(
    ("line", "lacks"),
    [("flags\t: sse2 avx fma", "AVX2"), ("flags\t: avx2 fma f16c", None), ("Features\t: fp asimd", None)],
)
def test_an_old_pc_is_offered_typing_and_does_not_crash(tmp_path, monkeypatch, line, lacks):
    (tmp_path / "cpuinfo").write_text(f"processor\t: 0\n{line}\n")
    monkeypatch.setattr(systems, "CPUINFO", tmp_path / "cpuinfo")
    with pytest.raises(CompanionError, match=f"lacks {lacks}.*--text" if lacks else "no Vosk model"):
        open_recognizer("vosk")


@pytest.mark.parametrize("voice", VOICES)
def test_the_test_line_is_caught_when_its_words_run_together(voice):
    detector = sound_check.PhraseDetector(open_recognizer("moonshine"))
    detector.feed(numpy.pad(say("Testing five yellow bananas.", voice), 8000), last=True)
    assert detector.caught
