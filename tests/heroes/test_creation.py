import random

import numpy
import pytest

from companion import limits
from companion.campaign.content import sentence_files
from companion.dialogue.state import ListeningSetup
from companion.hearing.engines import open_recognizer
from companion.rules import games
from companion.yaml_files import INTENTS, read_yaml
from tests.support import voices
from tests.support.typist import open_game


def speak(typist, recognizer, text):
    (exchange,) = typist.listen(recognizer, numpy.pad(voices.say(text), voices.RATE // 2))
    return exchange


def test_a_hero_with_an_invented_name_is_made_by_voice_and_injured_after_a_restart(tmp_path):
    recognizer, save = open_recognizer("moonshine"), tmp_path / "save.db"
    with open_game(save) as table:
        for line in ("Let's make a new hero.", "Candy magic.", "Skip.", "Skip.", "Skip.", "Her name is Zorblax."):
            assert speak(table, recognizer, line).decision == "act", line
        (written,) = table.state["heroes"]  # as the recogniser spelled it
    with open_game(save) as table:
        heroes = speak(table, recognizer, "Zorblax takes an injury.").state["heroes"]
    assert list(heroes) == [written]
    assert (heroes[written]["injuries"], heroes[written]["descriptors"]["specialty"]) == (1, "candy magic")


def test_after_a_quiet_minute_it_asks_again_before_it_takes_an_answer(tmp_path):
    with open_game(tmp_path / "save.db", setup=ListeningSetup(microphone=True)) as say:
        say("make a hero", at=1)
        stale = say("shoes on, everybody out", at=100)
        assert (stale.decision, stale.state["awaiting"]) == ("ask", "specialty")
        assert say("flying", at=110).state["awaiting"] == "appearance"


def test_the_voice_is_given_the_pronunciation_until_the_name_changes(tmp_path):
    with open_game(tmp_path / "save.db") as say:
        told = say("add a hero called Siobhan", "you say it like shiv awn")
        assert told.reply.pronunciations == {"Siobhan": "shiv awn"}
        assert say("rename Siobhan to Max").reply.pronunciations == {}


def test_a_full_party_is_refused_before_the_first_question(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "HEROES", 1)
    with open_game(tmp_path / "save.db") as say:
        assert say("Mimo joins the party", "make a hero").decision == "refuse"
        assert say("retire Mimo", "Luna joins the party", "bring back Mimo").decision == "refuse"


def test_a_name_that_is_too_long_leaves_the_question_open(tmp_path):
    with open_game(tmp_path / "save.db") as say:
        refused = say("make a hero", *["skip"] * 4, "Z" + "ab" * limits.NAME_CHARACTERS)
        assert (refused.decision, refused.state["awaiting"]) == ("refuse", "name")


@pytest.mark.parametrize("game", games.NAMES)
def test_no_game_redefines_a_list_or_rule_that_heroes_are_described_with(game):
    ours = [read_yaml(INTENTS / f"common/sentences/{name}.yaml") for name in ("creation", "descriptions", "roster")]
    others = [document for document in sentence_files(game) if document not in ours]
    for section in ("lists", "expansion_rules"):
        mine, theirs = ({name for document in some for name in document.get(section, ())} for some in (ours, others))
        assert not mine & theirs


LINES = (  # noqa: SIM905
    "make a hero|finish my hero|skip|skip, skip and go back|no|no, flying|I don't know|the third one|you choose|"
    "cancel|start over|she wants to yodel|Pip|Pip the Bold|her name is Mimo|it's spelled B, O|"
    "it's pronounced pipe|rename Pip to Mimo|rename Mimo to Pip|retire Pip|retire Mimo|bring back Pip|"
    "bring back Mimo|who's playing|everyone|Mimo and Luna|yes|undo|redo|Pip takes an injury|Mimo takes an injury|"
    "it's Pip's turn|Mimo sits out|status|who are our heroes|we are using real dice|roll two dice|"
    "Pip fights a troll|Pip starts a fight with a wolf|new scene"
).split("|")


@pytest.mark.parametrize("game", games.NAMES)
def test_in_any_order_names_stay_unique_and_a_refusal_changes_nothing(game, tmp_path):
    with open_game(tmp_path / "save.db", game) as say:
        for line in random.Random(game).choices(LINES, k=120):
            before, exchange = say.state, say(line)
            state = say.campaign.state
            assert not state.heroes.keys() & state.retired.keys()
            assert all(name == hero.name for name, hero in state.heroes.items())
            assert state.turn not in state.retired
            if exchange.decision == "refuse":
                assert exchange.state | {"awaiting": None} == before | {"awaiting": None}
