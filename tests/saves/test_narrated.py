"""What the second release (d3b4964) wrote must open whole. Mend the code, and leave these fixtures alone.

That release played `played.txt` into `story.db`, narrating and storing the ideas, and exported it as `story.json`.
It then played on from the save, and gave the states in `afterwards.jsonl`.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.saves.test_erase import found
from tests.saves.test_released import as_far_as
from tests.support.typist import open_game

NARRATED = Path(__file__).with_name("fixtures") / "narrated"


@pytest.fixture(params=["save", "export"])
def old_save(request, companion, tmp_path):
    (tmp_path / "family").mkdir()
    path = tmp_path / "family" / "story.db"
    if request.param == "save":
        return shutil.copyfile(NARRATED / "story.db", path)
    assert companion("import", NARRATED / "story.json", "--save", path)[0] == 0
    return path


def test_every_value_that_it_stored_is_read(old_save, companion):
    def holds(now, then):
        if isinstance(then, dict):
            return all(key in now and holds(now[key], then[key]) for key in then)
        return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then

    exported = json.loads(companion("export", "--save", old_save)[1])
    assert holds(exported, json.loads((NARRATED / "story.json").read_text()))


def test_it_plays_on_as_the_release_did(old_save):
    with open_game(old_save) as say:
        for then in map(json.loads, (NARRATED / "afterwards.jsonl").read_text("utf-8").splitlines()):
            now = json.loads(say(then["heard"]).json())
            assert (now["decision"], as_far_as(now["state"], then["state"])) == (then["decision"], then["state"])
        assert "Bob" in say("go back to the first story", "who is the troll").reply.text
    assert found(["biscuits"], old_save.parent) == set()  # That note had been forgotten.


def test_its_ideas_make_a_storybook_and_can_be_erased(old_save, companion, tmp_path):
    ideas = ["marzipan", "catapult", "wheelbarrow", "gooseberry", "wombat"]
    assert companion("journal", tmp_path, "--save", old_save)[0] == 0
    assert "wombat" in (tmp_path / "storybook.md").read_text()
    assert {word for _, word in found(ideas, old_save.parent)} == set(ideas)
    assert companion("erase", "--story", "moon trip", "--yes", "--save", old_save)[0] == 0
    assert found(ideas, old_save.parent) == set()
