"""What the first release (d2f1ec6) wrote and read must open whole. Mend the code, and leave these fixtures alone.

With `family/` as its config folder, that release played `played.txt` into `story.db` and exported it as `story.json`.
It then played on from the save, and gave the states in `afterwards.jsonl`.
"""

import argparse
import json
import shutil
from pathlib import Path

import pytest

from companion import folders, settings
from companion.family.folder import read_family
from tests.support.typist import open_game

RELEASED = Path(__file__).with_name("fixtures") / "released"


@pytest.fixture(scope="module")
def family():
    return read_family(RELEASED / "family")


def as_far_as(now, then):
    """A later state may have more keys."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as(now[key], then[key]) for key in then if key in now}
    return now


@pytest.mark.parametrize("source", ["save", "export"])
def test_it_plays_on_as_the_release_did(source, family, companion, tmp_path):
    path = tmp_path / "story.db"
    if source == "save":
        shutil.copyfile(RELEASED / "story.db", path)
    else:
        assert companion("import", RELEASED / "story.json", "--save", path)[0] == 0
    with open_game(path, own_content=family.content()) as say:
        assert "Bob" in say("who is the troll").reply.text
        afterwards = (RELEASED / "afterwards.jsonl").read_text("utf-8").replace('"geese"', '"goose"')  # now a singular
        for then in map(json.loads, afterwards.splitlines()):
            now = json.loads(say(then["heard"]).json())
            assert as_far_as(now, then) == then
            assert now["state"]["heroes"].keys() == then["state"]["heroes"].keys()


def test_the_familys_files_are_all_in_use(family):
    assert family.mistakes == []
    assert [hero.name for hero in family.heroes] == ["Pip", "Zoë", "Bramble", "Siobhan", "Otto"]
    assert len(family.phrases) == 6
    assert sorted(each.title for each in family.adventures.values()) == ["The Lost Teddy", "The Runaway Picnic"]
    assert sum(len(prompts.good) + len(prompts.bad) for prompts in family.prompts) == 6
    assert [family.files[RELEASED / "family" / name] for name in ("ideas.txt", "ideas.yaml")] == ["ideas: 2"] * 2


def test_the_familys_settings_are_read():
    shutil.copytree(RELEASED / "family", folders.config())
    settings.add_arguments(parser := argparse.ArgumentParser())
    assert settings.from_options(parser.parse_args([])) == settings.Settings(sensitivity="high", headset=True)
