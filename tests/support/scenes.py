"""Read and play the scene files in tests/scenes.

    == A title (fig)                 a new scene on a new save
    == A title (fig fia)             the same scene in each of these games
    Mimo takes an injury => act; heroes.Mimo.injuries=1; say~Mimo
    ---                              quit, and start again on the same save

A check is a decision (or several, as in ask|refuse), `same` for an unchanged state, or a path with one of
=, !=, #= (length), ~ and !~ (regular expressions). A path is `say`, `intent` or dotted keys into the state.
A path that leads nowhere fails, except that `heroes.Pip=null` checks that a name from the scene or the bench is absent.
"""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from tests.support.declared import check_cards
from tests.support.typist import content, open_game

FOLDER = Path(__file__).parents[1] / "scenes"
_BY_NAME = {"heroes", "foes", "allies", "bonuses", "conditions", "skills"}


@dataclass
class Scene:
    title: str
    game: str
    runs: list = field(default_factory=lambda: [[]])


def read_scenes(path):
    scenes = []
    for line in map(str.strip, path.read_text().splitlines()):
        if heading := re.fullmatch(r"== (.*) \(([\w ]+)\)", line):
            scenes.append(Scene(*heading.groups()))
        elif line == "---":
            scenes[-1].runs.append([])
        elif line and not line.startswith("#"):
            words, _, checks = line.partition(" => ")
            scenes[-1].runs[-1].append((words, [check for check in checks.split("; ") if check]))
    return [
        Scene(f"{scene.title}, in {game}" if " " in scene.game else scene.title, game, scene.runs)
        for scene in scenes
        for game in scene.game.split()
    ]


def play_scene(scene, save):
    lines = (words for run in scene.runs for words, _ in run)
    before, script = None, " ".join([*content().game(scene.game).bench, *lines]).lower()
    for run in scene.runs:
        with open_game(save, scene.game) as say:
            for words, checks in run:
                before = before or say.state
                record = json.loads(say(words).json())
                for check in checks:
                    context = f"{words!r}: wanted {check} of {record['decision']} {record['intent']}: {record['say']!r}"
                    assert holds(check, record, before, script), f"{context}, in {record['state']}"
                before = record["state"]
            check_cards(say.campaign)


def holds(check, record, before, script=""):
    if check == "same":
        return record["state"] | {"awaiting": None} == before | {"awaiting": None}
    if re.fullmatch(r"((act|ask|refuse|ignore)\|?)+", check):
        return record["decision"] in check.split("|")
    path, operator, wanted = re.fullmatch(r"([\w. -]+?)(#=|!=|!~|=|~)(.*)", check).groups()
    value = _at(path, record, script)
    if operator == "#=":
        return value is not None and len(value) == int(wanted)
    text = (value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))).lower()
    found = re.search(wanted, text, re.I) if "~" in operator else text == wanted.lower()
    return bool(found) != operator.startswith("!")


def _at(path, record, script):
    value = record if path in ("say", "intent") else record["state"]
    keys = path.lower().split(".")
    for depth, key in enumerate(keys):
        pairs = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
        parts = {str(name).lower(): item for name, item in pairs}
        is_a_name = depth == len(keys) - 1 > 0 and keys[depth - 1] in _BY_NAME and key in script
        assert key in parts or is_a_name, f"{path} leads nowhere: no {key} among {list(parts)}"
        value = parts.get(key)
    return value
