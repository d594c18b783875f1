import random

import pytest

from companion.rules import games
from tests.support.typist import open_game

COMMANDS = ["Mimo takes an injury", "Rosie takes an injury", "Luna rolls two dice", "I got a two and a five"]
COMMANDS += ["add a hero called Pip", "remember that the key is red", "how is Ivy", "two orcs appear", "roll a d8"]
CUES = [
    "no",
    "no, I said",
    "oops, I meant",
    "not",
    "no it was",
    "wait,",
    "make it",
    "not Mimo,",
    "not red,",
    "not a two,",
]
VALUES = [
    "Luna",
    "Josie",
    "a four",
    "three",
    "a million",
    "blue",
    "undo",
    "louder",
    "Ivy and George",
    "goblins",
    "zero",
]


@pytest.mark.parametrize("game", games.NAMES)
def test_any_correction_gets_a_clean_answer_and_changes_nothing_unless_it_acts(game, tmp_path):
    chance, acted = random.Random(game), 0
    with open_game(tmp_path / "save.db", game) as say:
        for _ in range(40):
            before = say(chance.choice(COMMANDS)).state | {"awaiting": None}
            exchange = say(f"{chance.choice(CUES)} {chance.choice(VALUES)}")
            acted += exchange.decision == "act"
            assert exchange.decision == "act" or exchange.state | {"awaiting": None} == before
            assert bool(exchange.reply.text) == (exchange.decision != "ignore")
    assert acted
