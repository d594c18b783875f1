"""Kill the real command line at random moments, and see what is left."""

import json
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from itertools import count

from companion.saves.reader import check, read_save
from companion.saves.save import Save
from tests.support.typist import open_game

_HEROES = ("Loogie", "Mimo", "George", "Luna", "Ivy")
_PHASES = ("opening", "playing", "playing", "closing")
_KILLS_A_SAVE = 10


def kill_at_random(folder, kills, seed):
    """Each game takes up the save just as the last kill left it. Returns what happened, counted."""
    chance, tally = random.Random(seed), Counter()
    for run in count():
        if tally["kills"] == kills:
            break
        if run % _KILLS_A_SAVE == 0:
            save, kept = folder / f"family{run}" / "story.db", []
        rolls = [(chance.choice(_HEROES), chance.randint(4, 6), chance.randint(1, 6)) for _ in range(25)]
        phase = _PHASES[run % len(_PHASES)] if run % _KILLS_A_SAVE else "opening"
        spoken, was_killed = _play_until_killed(save, rolls, phase, chance)
        found = _inspect_a_copy(save, folder / "copy", spoken, len(kept))
        owed = [*kept, *rolls[: len(spoken)]]
        assert found in (owed, [*kept, *rolls[: len(spoken) + 1]]), f"run {run} lost or invented a move"
        tally.update(
            {"kills": was_killed, phase: was_killed, "spoken": len(spoken), "unspoken": len(found) - len(owed)}
        )
        kept = found
    return tally


def _play_until_killed(save, rolls, phase, chance):
    lock = save.with_name(f"{save.name}.lock")
    if phase == "opening":
        lock.unlink(missing_ok=True)  # so that its coming shows when the save is opened
    command = [sys.executable, "-m", "companion", "play", "--text", "--mute", "--json", "--save", str(save)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        game.stdin.writelines(f"{hero} got a {first} and a {second}\n" for hero, first, second in rolls)
        game.stdin.close()
        while phase == "opening" and not lock.exists() and game.poll() is None:
            time.sleep(0.001)
        wanted = {"opening": 0, "playing": chance.randrange(1, len(rolls)), "closing": len(rolls)}[phase]
        lines = [game.stdout.readline() for _ in range(wanted)]
        time.sleep(chance.uniform(0, 0.02))
        game.kill()
        lines += game.stdout.readlines()
    assert game.returncode in (0, -9)
    spoken = [json.loads(line) for line in lines if line.endswith("\n")]
    assert all(exchange["decision"] == "act" for exchange in spoken)
    return spoken, game.returncode == -9


def _inspect_a_copy(save, copy, spoken, before):
    """The rolls in the journal. Opening the original would tidy up after the kill."""
    shutil.rmtree(copy, ignore_errors=True)
    path = shutil.copytree(save.parent, copy) / save.name
    with closing(Save(path)) as opened:
        assert not opened.notices, "the save was damaged"
        if not opened.household():
            return []
    check(path)
    with read_save(path) as reader:
        moves = [move for entry in reader.journal("") for move in entry.moves]
    if spoken:
        with open_game(path, seed=None) as say:
            say(*["undo"] * (len(moves) - before - len(spoken)), "status")
            assert say.state == spoken[-1]["state"]
    return [(move.text("hero") or move.text("roller"), *move.all("face")) for move in moves]
