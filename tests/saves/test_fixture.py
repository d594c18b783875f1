"""A save of the first format, and its export, must always open."""

import shutil
from pathlib import Path

import pytest

from tests.support.typist import open_game

FIXTURE = Path(__file__).with_name("fixtures") / "version1.db"


@pytest.fixture(params=["save", "export"])
def old_save(request, companion, tmp_path):
    path = tmp_path / "story.db"
    if request.param == "save":
        return shutil.copyfile(FIXTURE, path)
    assert companion("import", FIXTURE.with_suffix(".json"), "--save", path)[0] == 0
    return path


def test_it_plays_on_from_where_it_was_left(old_save):
    with open_game(old_save) as say:
        assert say.greet().text.startswith("Welcome back")
        assert (say.state["story"], say.state["awaiting"]) == ("Dragon Island", "faces")
        assert say.state["adventure"]
        assert say("redo").state["heroes"]["Ivy"]["injuries"] == 1
        roll = say("undo", "two and five").state["last_roll"]
        assert (roll["hero"], roll["dice"]) == ("George", [2, 5])
        assert "Bob" in say("who is the troll").reply.text

        assert say("let's play Lands").state["foes"]["orc"]["count"] == 1
        assert say("let's play Fia Dice").state["heroes"]["Ivy"]["hp"] == 3
        assert say("let's play Froth").state["foes"]["orc"]["resistance"] == 8
        while say("undo").decision == "act":
            assert say("status").reply.text
        assert (say.state["game"], say.state["heroes"]) == ("fig", {})

        heroes = say("go back to the first story").state["heroes"]
        assert (list(heroes), heroes["Mimo"]["injuries"]) == (["Pip", "Mimo", "Luna"], 1)
        assert "feather" in heroes["Luna"]["items"][0]
