"""`step` touches no disk. Whole games are played in a fresh process, where nothing is cached yet."""

import subprocess
import sys
import threading
from pathlib import Path

from companion import memory
from companion.rules import games
from companion.runtime import conversation
from tests.support.typist import open_game

PLAY = """Mimo and Luna are playing today|Mimo takes an injury|he takes an injury|undo|why|help|status|a troll appears
Mimo rolls two dice|give me a good twist|give me a monster|give me a riddle|remember that the key is red|no, blue
let's make a hero|juggling|give me ideas|the first one|skip|skip|Pip|roll a d8|flip a coin|set a timer for a minute
start an adventure|what's our quest|next part|end the adventure|tell me a story about a tractor|I ride a giant hedgehog
I tickle it|you choose|I sing a song|I give it my sandwich|you choose|I hide|where were we|stop the story|new scene"""
STORIES = "start a new story called moon base|switch to the story called space pirates|undo|switch to the first story"
DISK = ("open", "import", "os.listdir", "os.scandir", "sqlite3.connect")


def play_with_the_disk_forbidden(path):
    real_step, touched, stepping, decisions = conversation.step, [], [], []

    def step(*arguments):
        stepping.append(threading.get_ident())
        try:
            return real_step(*arguments)
        finally:
            stepping.pop()

    def audit(event, arguments):
        if threading.get_ident() in stepping and event in DISK:  # Backups have a thread of their own.
            touched.append((event, arguments[0]))

    def on_call(frame, event, called):  # A query on an open connection raises no audit event.
        if stepping and event == "c_call" and type(getattr(called, "__self__", None)).__module__ == "sqlite3":
            touched.append(("sqlite3", called.__name__))

    memory.collect_seldom()  # as the program does
    conversation.step = step
    sys.addaudithook(audit)
    with open_game(Path(path)) as say:
        say.greet()
        for game in games.NAMES:
            decisions += [say(line).intent for line in f"let's play {game}|{PLAY}".replace("\n", "|").split("|")]
            assert say.state["game"] == game
        sys.setprofile(on_call)
        assert [say(line).state["story"] for line in STORIES.split("|")] == [
            "moon base",
            "space pirates",
            "moon base",
            None,
        ]
        sys.setprofile(None)
    assert decisions.count("attempt") >= len(games.NAMES)
    assert touched == [], touched


def test_step_opens_no_file_and_runs_no_query(tmp_path):
    with open_game(path := tmp_path / "save.db") as say:
        say("start a new story called space pirates", "Ivy takes an injury", "switch to the first story")
    code = "import sys, tests.dialogue.test_no_disk as test; test.play_with_the_disk_forbidden(sys.argv[1])"
    done = subprocess.run(
        [sys.executable, "-c", code, path], cwd=Path(__file__).parents[2], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
