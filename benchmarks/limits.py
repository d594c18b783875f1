"""Go past each limit through the real command line, under a cap on memory and time, and show the refusal.

Run it on Linux, as `python -m benchmarks.limits [LIMIT...]`. It exits non-zero if any refusal is missing.
"""

import contextlib
import itertools
import json
import os
import resource
import subprocess
import sys
import tempfile
import wave
import zipfile
from pathlib import Path

from companion import limits

MEMORY_BYTES = 1_000_000_000
CPU_SECONDS = 30
TYPED = ["play", "--text", "--mute", "--json", "--save", "story.db"]
NAMES = [
    "".join(parts) for parts in itertools.product("BDFGKLMNPRSTVZ", ("ar", "ol", "ix", "un", "em"), "bdfgkmpz", "ou")
]


def typing(*lines, game="fig"):
    Path("stdin").write_text("\n".join(lines) + "\n")
    return [*TYPED, "--game", game]


def file(name, content="", size=None):
    (path := Path(name)).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content)
    if size:
        os.truncate(path, size)
    return name


def recording(seconds):
    with wave.open("sound.wav", "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 8000 * seconds)
    return "sound.wav"


def sentences(text="", size=None):
    return ["listen", "--sentences", file("sentences.yaml", text, size), recording(1)]


def templates(texts, **lists):
    return sentences(
        json.dumps({"language": "en", "intents": {"say": {"data": [{"sentences": texts}]}}, "lists": lists})
    )


def family(files):
    for name, content in files.items():
        file(f"config/companion/{name}", content)
    return ["check"]


def archive(members, megabytes=0):
    with zipfile.ZipFile("model.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        for number in range(members):
            with packed.open(f"model/{number}", "w", force_zip64=True) as member:
                member.writelines(itertools.repeat(bytes(1_000_000), megabytes))
    return ["models", "import", "vosk", "model.zip", "--unchecked"]


def export(rest):
    return ["import", file("stories.json", f'{{"format": "companion stories", "version": 1, {rest}}}')]


def some(limit):
    return NAMES[:: len(NAMES) // (limit + 1)][: limit + 1]


CASES = {
    "LINE_CHARACTERS": lambda: typing("roll " * 20_000_000),
    "COMMANDS": lambda: typing(". ".join(["Mimo takes an injury", "Luna takes an injury"] * limits.COMMANDS)),
    "NAME_CHARACTERS": lambda: typing("add a hero called " + "Zorblax" * 10),
    "HEROES": lambda: typing(*(f"add a hero called {name}" for name in some(limits.HEROES))),
    "FOES": lambda: typing(*(f"add a {name} as a foe" for name in some(limits.FOES)), game="lands"),
    "ITEMS": lambda: typing(*(f"give Mimo a magic {name}" for name in some(limits.ITEMS))),
    "NOTES": lambda: typing(*(f"remember that {name} likes cake" for name in some(limits.NOTES))),
    "STORIES": lambda: typing(*(f"start a new story called {name}" for name in some(limits.STORIES))),
    "NUMBER": lambda: typing("Mimo takes 999999 injuries"),
    "PLAIN_DICE": lambda: typing("roll 500 d6", game="froth"),
    "RATING": lambda: typing("set Mimo's fight to 500", game="lands"),
    "UNDO_STEPS": lambda: typing(*["Mimo got a six"] * (limits.UNDO_STEPS + 5), *["undo"] * (limits.UNDO_STEPS + 1)),
    "RECORDING_SECONDS": lambda: ["play", "--mute", "--audio", recording(limits.RECORDING_SECONDS + 1)],
    "RECORDING_BYTES": lambda: ["play", "--mute", "--audio", file("sound.wav", size=10**10)],
    "SETTINGS_BYTES": lambda: file("config/companion/settings.toml", size=10**10) and TYPED,
    "LEAD_IN_SECONDS": lambda: [*TYPED, "--lead-in", "1000"],
    "YAML_BYTES": lambda: sentences(size=10**10),
    "YAML_DEPTH": lambda: sentences("[" * 400_000 + "]" * 400_000),
    "YAML_ALIASES": lambda: sentences(
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 30}]\n" for n in range(15))
    ),
    "GRAMMAR_EDGES": lambda: templates([f"({';'.join(NAMES[:20])})"]),
    "LIST_PHRASES": lambda: templates(["{thing}"], thing={"values": [{"in": "(a|b) " * 60, "out": "x"}]}),
    "FAMILY_FILES": lambda: family({f"ideas/{name}.yaml": "monster: [a troll]" for name in NAMES}),
    "FAMILY_BYTES": lambda: family({f"ideas/{name}.yaml": "#" * 900_000 for name in NAMES[:30]}),
    "FAMILY_PHRASES": lambda: family({"phrases.yaml": "".join(f"{name} time: roll two dice\n" for name in NAMES)}),
    "PHRASE_CHARACTERS": lambda: family({"phrases.yaml": f"{'la ' * 300}la: roll two dice"}),
    "PHRASE_CHOICES": lambda: family({"phrases.yaml": f"go {'(a|b) ' * 25}now: roll two dice"}),
    "ARCHIVE_FILES": lambda: archive(50_000),
    "ARCHIVE_BYTES": lambda: archive(1, megabytes=limits.ARCHIVE_BYTES // 1_000_000 + 1),
    "EXPORT_BYTES": lambda: ["import", file("stories.json", size=10**10)],
    "EXPORT_STEPS": lambda: export(f'"stories": [{{"steps": [{",".join([json.dumps({"moves": []})] * 5_000_000)}]}}]'),
    "STEP_BYTES": lambda: export(f'"stories": [], "household": {{"stories": [{"[]," * 30_000_000}[]]}}'),
}


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def go_past(limit):
    """Whether it was refused, in what words, and the seconds of CPU time that the whole command took."""
    Path("stdin").touch()
    command = [sys.executable, "-m", "companion", *CASES[limit]()]
    homes = {f"XDG_{kind.upper()}_HOME": str(Path(kind).absolute()) for kind in ("config", "data", "cache")}
    before = sum(os.times()[2:4])
    with Path("stdin").open() as stdin:
        ran = subprocess.run(
            command, stdin=stdin, capture_output=True, text=True, env=os.environ | homes, preexec_fn=cap
        )
    seconds, last = sum(os.times()[2:4]) - before, "".join((ran.stdout + ran.stderr).splitlines()[-1:])
    if ran.returncode == 0 and last.startswith("{"):
        exchange = json.loads(last)
        return exchange["decision"] == "refuse", exchange["say"], seconds
    return ran.returncode > 0 and "Traceback" not in ran.stderr, (ran.stdout + ran.stderr).strip(), seconds


def main():
    missed = []
    for limit in sys.argv[1:] or CASES:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            refused, words, seconds = go_past(limit)
        print(
            f"{'ok' if refused else 'MISSED':6} {limit:18} {seconds:5.1f} s  {words.replace(folder, '')[:170]!r}",
            flush=True,
        )
        missed += [limit] * (not refused)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
