"""The game that scripts/check-arm plays, in the current folder, with the emulated Python."""

import json
import platform
import subprocess
import sys
import wave

from companion.english.words import split
from companion.understanding.reader.inputs import Situation
from companion.understanding.reader.model import installed_reader

SITTINGS = {
    "pyttsx3": [
        ("Roll three dice.", lambda told: len(told["state"]["last_roll"]["dice"]) == 3),
        ("The cave is very dark.", lambda told: told["decision"] == "ignore"),
        ("George takes two injuries.", lambda told: injuries(told) == 2),
        ("Take that back.", lambda told: "George" not in told["state"]["heroes"]),
        ("George takes an injury.", lambda told: injuries(told) == 1),
    ],
    "piper": [("George takes an injury.", lambda told: injuries(told) == 2)],
}
"""For each voice, what is said and what must follow. Piper, which is slow to emulate, takes up the same save."""

PATIENT_COMPANION = """
from companion.cli.main import main
from companion.speech import voice
voice.LOADING_SECONDS = voice.HUNG_SECONDS = 900
raise SystemExit(main())
"""
"""An emulated voice is so slow that it would be taken for hung."""


def injuries(told):
    return told["state"]["heroes"]["George"]["injuries"]


def play(voice, turns):
    clips = [f"{voice}-{number}.wav" for number in range(len(turns))]
    for clip, (line, _) in zip(clips, turns, strict=True):
        subprocess.run(["espeak-ng", "-v", "en-us", "-s", "140", "-w", clip, line], check=True)
    flags = ["--json", "--seed", "1", "--save", "save.db", "--voice", voice, "--speak-to", f"{voice}.wav"]
    command = [sys.executable, "-c", PATIENT_COMPANION, "play", *flags, "--audio", *clips]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode or "companion: " in done.stderr:  # as when one voice fails and the other takes over
        sys.exit(f"The game ended with status {done.returncode}, and said:\n{done.stderr}")
    words = 0
    for told, (line, follows) in zip(map(json.loads, done.stdout.splitlines()), turns, strict=True):
        print(f"> {told['heard']}\n{told['say']}".strip(), flush=True)
        if not follows(told):
            sys.exit(f"{line!r} was not played as it should be")
        words += len(told["say"].split())
    with wave.open(f"{voice}.wav") as replies:
        seconds = replies.getnframes() / replies.getframerate()
    if seconds < words / 5:
        sys.exit(f"{voice} did not speak the replies")
    print(f"{voice} spoke {words} words, in {seconds:.0f} seconds of sound\n", flush=True)


def try_the_reader():
    situation = Situation(frozenset({"fig"}), {"a_hero": [("luna",)]})
    spans, _ = installed_reader().read(split("ouch, that costs Luna an injury"), situation)
    print(f"The reader found {spans}")
    if [span.label for span in spans] != ["injure"]:
        sys.exit("The reader misreads on this processor.")


if platform.machine() != "aarch64":
    sys.exit("This is not an ARM Python: run scripts/check-arm.")
for sitting in SITTINGS.items():
    play(*sitting)
try_the_reader()
subprocess.run([sys.executable, "-c", "import sounddevice, vosk"], check=True)
print(f"Played on aarch64, with Python {platform.python_version()} and glibc {platform.libc_ver()[1]}.")
