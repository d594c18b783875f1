import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import limits
from companion.english.words import phrase, split
from companion.errors import CompanionError
from companion.rules import games
from companion.shared_types.verdict import UnknownName
from companion.understanding.reading import read
from companion.understanding.templates import compile_templates
from companion.yaml_files import read_yaml
from tests.support.typist import open_game

WORDINGS = read_yaml(Path(__file__).with_name("wordings.yaml"))


@pytest.fixture(scope="module")
def grammar(tmp_path_factory):
    with open_game(tmp_path_factory.mktemp("table") / "save.db") as say:
        say("Mimo and Luna join the party")
        return say.grammar


def intents(text, grammar):
    understood = read(text, grammar)
    return [command.intent + ("" if understood.sure else "?") for command in understood.moves] if understood else []


@pytest.mark.parametrize("intent", WORDINGS)
def test_each_wording_reaches_its_own_intent(intent, grammar):
    wanted = [] if intent == "nothing" else [intent]
    assert {text: found for text in WORDINGS[intent] if (found := intents(text, grammar)) != wanted} == {}


@pytest.mark.parametrize("game", games.NAMES)
def test_everyday_talk_is_no_command_in_any_game(game, tmp_path):
    talk = ["I got two cookies", "can you help me", "start the car", "pass me the dice", "I'm six", "Mom, help!", "yes"]
    with open_game(tmp_path / "save.db", game) as say:
        assert [line for line in talk if say(line).decision != "ignore"] == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Roll TWO dice.", "roll 2 dice"),
        ("twenty-five, six four", "25 6 4"),
        ("twenty, five", "20 5"),
        ("one hundred twenty one", "121"),
        ("It\u2019s Zoë\u2019s", "it 's zoe 's"),
        ("with +2", "with plus 2"),
        ("2d6 -1 2.5 6-4-1", "2 d 6 minus 1 2.5 6 4 1"),
        ("roll 2d6, I got 6-4", "roll 2 d 6 i got 6 4"),
        ("3d6 6\u20134-1 -2", "3 d 6 6 4 1 minus 2"),
        ("2d6-1 + 3-1", "2 d 6 minus 1 plus 3 minus 1"),
        ("2 d 6-1 times 3-1", "2 d 6 minus 1 times 3 minus 1"),
    ],
)
def test_words_are_made_plain(text, words):
    assert " ".join(phrase(text)) == words


def test_mom_is_not_mimo_and_ivy_is_not_in_privy(grammar):
    for name in ("Mom", "privy"):
        (command,) = read(f"{name} takes an injury", grammar).moves
        assert command.slots[0] == ("hero", name)
        assert isinstance(command.slots[0][1], UnknownName)


def test_a_near_miss_is_asked_about(grammar):
    assert intents("Mimo takes an injuree", grammar) == ["injure?"]


@pytest.mark.parametrize(
    ("text", "hero"),
    [
        ("Mimo takes an injury, no wait, Luna takes an injury", "Luna"),
        ("Mimo takes an injury, I mean Luna", "Luna"),
        ("Luna, sorry, Mimo takes an injury", "Mimo"),
    ],
)
def test_only_the_correction_counts(text, hero, grammar):
    assert [dict(command.slots)["hero"] for command in read(text, grammar).moves] == [hero]


@pytest.mark.parametrize("ending", ["no wait, undo that", "never mind", "just kidding"])
def test_a_command_taken_back_does_nothing(ending, grammar):
    assert read(f"Mimo takes an injury, {ending}", grammar) is None
    assert read(f"Mimo takes an injury. {ending}", grammar) is None


def test_a_command_has_a_longest_length_so_long_lines_stay_cheap(grammar):
    assert intents("I got " + "a two and " * 9 + "a five", grammar) == ["roll"]
    assert intents("I got " + "a two and " * limits.COMMAND_WORDS + "a five", grammar) == []


def test_hassil_syntax_and_loops():
    document = {
        "intents": {"pack": {"data": [{"sentences": ["(pack[s];now) <thing+> in {1..3:bags} bag[s]"]}]}},
        "expansion_rules": {"thing": "[and] {thing}"},
        "lists": {"thing": {"values": ["map", {"in": "rope[s]", "out": "rope"}]}},
    }
    small = compile_templates([document]).grammar()
    (command,) = read("Packs now map and ropes in two bags", small).moves
    assert command.slots == (("thing", "map"), ("thing", "rope"), ("bags", 2))
    assert read("now pack map in four bags", small) is None


@pytest.mark.parametrize(
    ("sentence", "cause"),
    [("{nothing}", "no list"), ("<nothing>", "no rule"), ("<loop>", "itself"), ("(a|b)" * 30, "over")],
)
def test_a_bad_template_names_its_fault(sentence, cause):
    document = {"intents": {"x": {"data": [{"sentences": [sentence]}]}}, "expansion_rules": {"loop": "a <loop>"}}
    with pytest.raises(CompanionError, match=cause):
        compile_templates([document])


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(max_size=60))
def test_any_text_can_be_read(grammar, text):
    assert all(word.text for word in split(text))
    understood = read(text, grammar)
    assert understood is None or understood.moves


def test_a_salad_of_game_words_never_breaks_the_table(tmp_path):
    chance = random.Random(1)
    words = [word for texts in WORDINGS.values() for text in texts for word in text.split()] + list(",.?") * 40
    with open_game(tmp_path / "save.db") as say:
        for _ in range(1000):
            before = say.state | {"awaiting": None}
            exchange = say(" ".join(chance.choices(words, k=chance.randint(0, 6))))
            assert exchange.decision == "act" or exchange.state | {"awaiting": None} == before
