"""Try each part in turn, and say each fault with its cure."""

import argparse
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

import numpy
import soxr

from companion import folders, model_store, settings
from companion.appliance import checks
from companion.appliance.button import open_button
from companion.appliance.light import open_light
from companion.appliance.voltage import VoltageWatch
from companion.audio import devices, microphone, routing, sound_server, speaker
from companion.audio.cancelling import speex
from companion.audio.sound_check_marker import mark_sound_check
from companion.doctor import speed
from companion.doctor.sound_check import PhraseDetector, SoundCheck, line
from companion.errors import CompanionError
from companion.family.folder import read_family
from companion.hearing.engines import open_recognizer
from companion.hearing.recognizer import RATE, Recognizer, Samples
from companion.model_store.manifest import manifest
from companion.saves import reader
from companion.settings import Settings
from companion.speech.fragments import Fragment
from companion.speech.playback import ReplyPlayer
from companion.speech.voice import Voice, piper_model


def examine(options: argparse.Namespace) -> None:
    """Print a line for each part, and raise if any has a fault."""
    report = _Report()
    with VoltageWatch() as voltage:
        _check_parts(report, options)
        report.check("power", voltage.check)
    if report.faults:
        raise CompanionError(f"found faults in: {', '.join(report.faults)}; each one's line gives the cure")
    print("Ready to play." if options.loop else "Ready to play. `companion doctor --loop` also tries it aloud.")


def _check_parts(report: "_Report", options: argparse.Namespace) -> None:
    doctor = _Doctor(options)
    report.check("settings", doctor.settings)
    report.check("own words", _own_words)
    report.check("service", _service)
    report.check("disk", lambda: checks.disk(doctor.chosen.save))
    report.check("save", lambda: reader.check(doctor.chosen.save))
    report.check("models", _models)
    report.check("meaning", _meaning)
    ready = [
        report.check("voice", doctor.voice),
        report.check("recogniser", doctor.recognizer),
        report.check("speaker", doctor.speaker),
        report.check("microphone", doctor.microphone),
    ]
    if all(ready[:2]):
        report.check("speed", doctor.speed)
    if ready[-1]:
        report.check("level", doctor.level)
    report.check("canceller", _canceller)
    report.check("button", doctor.button)
    report.check("light", doctor.light)
    if options.loop and all(ready):
        report.check("loop", lambda: doctor.loop(report))
    elif options.loop:
        report.say("note", "loop", "skipped; cure the faults above first")


class _Report:
    def __init__(self) -> None:
        self.faults: list[str] = []

    def check(self, topic: str, run: Callable[[], str | None]) -> bool:
        """Return whether that part works. A `run` that returns None has nothing to check here."""
        try:
            if found := run():
                self.say("ok", topic, found)
        except checks.Advice as advice:
            self.say("note", topic, str(advice))
        except (CompanionError, OSError) as fault:
            self.say("FAULT", topic, str(fault))
            self.faults.append(topic)
            return False
        return True

    def say(self, verdict: str, topic: str, text: str) -> None:
        print(f"{verdict:<6}{topic:<12}{text}", flush=True)


class _Doctor:
    """The checks that open a part as play would. Later ones use what earlier ones found."""

    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self.chosen = Settings(**settings.from_flags(options))
        self._room: Samples
        self._phrase: Samples | None = None
        self._recognizer: Recognizer

    def settings(self) -> str:
        self.chosen, path = settings.from_options(self._options), folders.settings_file()
        return str(path) if path.exists() else f"the defaults; there is no {path}"

    def voice(self) -> str:
        notes: list[str] = []
        with Voice(self.chosen.voice, notes.append) as voice:
            voice.settle()
            pieces = list(voice.speak(Fragment(line("phrase").text)))
        if not any(piece.any() for piece in pieces):
            raise CompanionError("the voice is silent; install espeak-ng, or choose another --voice")
        self._phrase = soxr.resample(numpy.concatenate(pieces), speaker.RATE, RATE)
        if notes:
            raise CompanionError("Piper is damaged; run `companion models get piper --again`")
        if piper_model(self.chosen.voice):
            return "Piper speaks"
        if self.chosen.voice == "auto":
            raise checks.Advice("pyttsx3 speaks; for a more natural voice, run `companion models get piper`")
        return "pyttsx3 speaks"

    def recognizer(self) -> str:
        self._recognizer = open_recognizer(self.chosen.recognizer, self.chosen.model)
        if self._phrase is None:
            return "it loads"
        detector = PhraseDetector(self._recognizer)
        detector.feed(self._phrase, last=True)
        if not detector.caught:
            raise checks.Advice(f'it loads, but missed the voice\'s "{detector.phrase}"; try your own with --loop')
        return f'it understood the voice saying "{detector.phrase}"'

    def speed(self) -> str:
        with Voice(self.chosen.voice, lambda _note: None) as voice:
            voice.settle()
            return speed.assess(speed.measure(voice, self._recognizer))

    def speaker(self) -> str:
        with speaker.Speaker(self.chosen.speaker) as output:
            output.require()
            if (routes := sound_server.routes(None, output.process)) and sound_server.DUMMY in routes.played:
                raise CompanionError(routing.DUMMY_SPEAKER)
        return _device_name("speaker", self.chosen.speaker)

    def microphone(self) -> str:
        self._room = microphone.record(self.chosen.mic, seconds=1)
        if not self._room.any():
            with microphone.Microphone(self.chosen.mic) as source, speaker.Speaker(self.chosen.speaker) as output:
                source.wait_for_first_try()
                output.wait_for_first_try()
                if (routes := sound_server.routes(source.process, output.process)) and routes.records_speaker:
                    raise CompanionError(routing.RECORDS_SPEAKER)
        return _device_name("microphone", self.chosen.mic)

    def level(self) -> str:
        if self._options.loop and not self._room.any():
            return "the room is perfectly silent, so the loop will tell whether the microphone is muted"
        return checks.room_level(self._room)

    def button(self) -> str | None:
        button = self.chosen.button
        if button is None:
            if self.chosen.push_to_talk:
                raise CompanionError("push_to_talk is on, but there is no button; set one, or turn it off")
            return None
        if isinstance(button, int):
            with open_button(button, lambda _gesture: None):
                return f"GPIO {button} is free"
        from companion.appliance.keys import devices_with

        if names := devices_with(button):
            return f"{button} is on {', '.join(names)}"
        raise CompanionError(f"no device has {button}; connect it, and check that you are in the group `input`")

    def light(self) -> str | None:
        if self.chosen.light is None:
            return None
        if self.chosen.light == self.chosen.button:
            raise CompanionError(f"GPIO {self.chosen.light} is the button's; give the light another pin")
        with open_light(self.chosen.light):
            return f"GPIO {self.chosen.light} is free"

    def loop(self, report: _Report) -> None:
        chosen = self.chosen
        with (
            mark_sound_check(),
            Voice(chosen.voice, lambda note: report.say("note", "voice", note)) as voice,
            speaker.Speaker(chosen.speaker) as output,
            microphone.Microphone(chosen.mic) as source,
            ReplyPlayer(voice, output, chosen.lead_in) as aloud,
        ):
            voice.settle()
            output.require()
            source.require()
            sound_check = SoundCheck(aloud, output, source, self._recognizer)
            report.check("echo", sound_check.speaker_to_microphone)
            report.check("talk over", sound_check.cancelling)
            report.check("your voice", sound_check.person_to_microphone)


def _device_name(role: sound_server.Role, name: str | None) -> str:
    device = devices.choose(devices.list_devices(), role, name)
    if device is None:
        raise CompanionError(devices.fault_message(role, name, "it has just gone"))
    return device.name


def _canceller() -> str:
    if not speex.library():
        install = "brew install speexdsp" if sys.platform == "darwin" else "sudo apt install libspeexdsp1"
        raise checks.Advice(f"its own echo can't be cancelled, so it takes turns; run `{install}`")
    return "SpeexDSP is installed"


def _own_words() -> str | None:
    family = read_family(folders.config())
    if family.mistakes:
        raise checks.Advice(f"{family.mistakes[0]} (`companion check` lists every mistake)")
    return ", ".join(path.name for path in family.files) or None


def _models() -> str:
    for model in manifest().values():
        if model_store.installed(model.name):
            continue
        if model.embedded:
            raise CompanionError(f"{model.name} is missing; install the companion again")
        if (folders.models() / model.name).exists():
            raise CompanionError(f"{model.name} is incomplete; run `companion models get {model.name}`")
    return ", ".join(name for name in manifest() if model_store.installed(name))


def _meaning() -> str:
    from companion.understanding.reader.model import DOWNLOAD, SentenceReader

    if not (folder := model_store.installed(DOWNLOAD)):
        raise checks.Advice("only the listed sentences are understood; run `companion models get meaning`")
    SentenceReader(folder)
    return "it understands your own words"


def _service() -> None:
    if not (folders.config().parent / "systemd/user/companion.service").exists():
        return
    with suppress(OSError, subprocess.SubprocessError):
        asking = ("systemctl", "--user", "is-active", "companion")
        state = subprocess.run(asking, capture_output=True, text=True, timeout=10).stdout.strip()
        if state == "active":
            raise checks.Advice("it is running, and may hold the pins; `systemctl --user stop companion` frees them")
        raise checks.Advice(f"it is {state or 'out of reach'}; `journalctl --user-unit companion` says why")
