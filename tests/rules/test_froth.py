"""FROTH's odds and limits. The worked examples, and the other rule numbers, are in tests/scenes/froth*.scene."""

from collections import Counter
from itertools import product

import pytest
from icepool import d20

from companion.rules import engine
from companion.rules.froth import Froth
from companion.rules.froth.adversaries import READY_MADE
from companion.rules.froth.state import Condition, FrothHero
from companion.shared_types.events import Refused
from companion.shared_types.moves import move
from companion.speech.phrasebook import Phrasebook
from tests.support.random_games import play_at_random
from tests.support.typist import open_game

GAME = Froth()
FACES = range(1, 21)


def start(**numbers):
    state = GAME.new()
    state.heroes["Pip"] = FrothHero("Pip", **numbers)
    return state


def play(state, intent, /, *, lands_on=None, **slots):
    return engine.apply(GAME, state, move(intent, **slots), lambda nth, sides: lands_on)


def every_check(state, **slots):
    return [play(state, "check", lands_on=face, **slots) for face in FACES]


def column(done):
    """The twists, signed, or else the outcome."""
    moods = [told.facts["mood"] for told in done.events if told.kind == "twist"]
    return moods.count("good") - moods.count("bad") or GAME.view(done.state)["last_roll"]["outcome"]


@pytest.mark.parametrize(
    ("level", "bonus", "faces"),
    [
        (1, 0, [0, 4, 5, 1, 5, 5, 0]),
        (1, 3, [0, 1, 5, 1, 5, 5, 3]),
        (4, 0, [2, 5, 5, 1, 5, 2, 0]),
        (7, 0, [5, 5, 5, 1, 4, 0, 0]),
        (10, 0, [8, 5, 5, 1, 1, 0, 0]),
    ],
)
def test_fro_7_to_10_the_table_of_odds(level, bonus, faces):
    found = Counter(map(column, every_check(start(), level=level, plus=bonus)))
    assert [found[each] for each in (-2, -1, "failure", "stalemate", "success", 1, 2)] == faces


@pytest.mark.parametrize("level", [1, 2, 9])
def test_fro_4_5_and_9_at_equal_levels_the_effect_is_the_face_less_ten(level):
    effects = [done.state.last_roll.effect for done in every_check(start(level=level), level=level)]
    assert effects == list((d20 - 10).outcomes())


@pytest.mark.parametrize("difficulty", [1, 2, 11, 20, 21, 30])
def test_the_spoken_chances_are_exact(difficulty):
    (told,) = play(start(), "chances", difficulty=difficulty).events
    ways = {"chances_certain": 20, "chances_none": 0}.get(told.kind, told.facts["ways"])
    rolled = sum(done.state.last_roll.effect > 0 for done in every_check(start(), difficulty=difficulty))
    assert ways == rolled == 20 * (d20 + 1).probability(">", difficulty)


def test_fro_11_two_twists_are_two_prompts_and_change_no_number(tmp_path):
    with open_game(tmp_path / "save.db", "froth") as say:
        heroes = say("Mimo joins the party").state["heroes"]
        for _ in range(10):
            exchange = say("Mimo rolled a one against level ten")
            prompts = [told.facts["text"] for told in say.campaign.events if told.kind == "prompt"]
            assert len(set(prompts)) == 2
            assert exchange.state["heroes"] == heroes


@pytest.mark.parametrize(("size", "malus"), [(1, 1), (5, 1), (6, 3), (10, 3), (11, 5), (40, 5)])
def test_fro_17_and_18_a_swap_gives_back_exactly_what_was_lost(size, malus):
    hero = play(play(start(hp=7), "injure", count=size).state, "swap").state.heroes["Pip"]
    assert (hero.hp, hero.conditions) == (7, [Condition(malus)])


@pytest.mark.parametrize(("held", "rank"), list(product([(), (1,), (3,), (5,), (1, 3), (3, 5), (1, 3, 5)], [1, 3, 5])))
def test_fro_19_a_condition_goes_to_the_next_free_rank_up(held, rank):
    state = start(conditions=[Condition(each) for each in held])
    if free := [each for each in (1, 3, 5) if each >= rank and each not in held]:
        after = play(state, "give_condition", rank=rank).state.heroes["Pip"]
        assert [condition.rank for condition in after.conditions] == sorted([*held, free[0]])
    else:
        with pytest.raises(Refused):
            play(state, "give_condition", rank=rank)


@pytest.mark.parametrize(
    ("name", "level", "hearts", "bonuses"),
    [
        ("goblin", 1, 11, [1, 1]),
        ("goblin minion", 1, 1, [1]),
        ("orc", 2, 12, [1, 3, 1]),
        ("troll", 1, 22, [1, 1]),
        ("dragon", 4, 28, []),
        ("locked door", 3, 13, []),
    ],
)
def test_fro_31_the_ready_made_adversaries(name, level, hearts, bonuses):
    foe = play(start(), "add_foe", foe=name).state.foes[name]
    assert (foe.level, foe.hp, list(foe.bonuses.values())) == (level, hearts, bonuses)
    assert foe.harmless == (name == "locked door")


@pytest.mark.parametrize("foe", [None, *READY_MADE])
def test_a_check_leaves_twelve_of_thirty_words_for_its_prompts_and_speaks_no_sign(foe):
    for plus, minus in [(0, 0), (9, 0), (0, 9)]:
        for done in every_check(start(), foe=foe, plus=plus, minus=minus):
            said = " ".join(Phrasebook("froth").sentences(told for told in done.events if told.kind != "foe_met"))
            assert len(said.split()) <= (18 if done.state.last_roll.effect else 30), said
            assert "minus" not in said


def in_range(state):
    """FRO-2, FRO-3, FRO-15, FRO-19, FRO-25 and FRO-32."""
    for hero in state["heroes"].values():
        assert 0 <= hero["hp"] <= hero["max_hp"] == 10 + hero["level"]
        assert 0 <= hero["xp"] < hero["level"]
        assert 0 <= hero["picks"] < hero["level"]
    for foe in state["foes"].values():
        assert 0 <= foe["resistance"] <= foe["max_resistance"]
    for each in [*state["heroes"].values(), *state["foes"].values()]:
        ranks = Counter(condition["malus"] for condition in each["conditions"])
        assert each["level"] >= 1
        assert {*ranks, *each["bonuses"].values()} <= {1, 3, 5}
        assert max(ranks.values(), default=0) <= {"minion": 0, "nemesis": 2}.get(each.get("type"), 1)
    if (roll := state["last_roll"]) and roll["outcome"]:
        assert roll["dice"][0] in FACES
        assert roll["effect"] == roll["result"] - roll["difficulty"]


@pytest.mark.parametrize("opening", [(), ("we are using real dice", "a troll appears", "Mimo is adept at rope")])
def test_long_random_games(tmp_path, opening):
    acted = play_at_random("froth", tmp_path, in_range, seed=len(opening), lines=200, opening=opening)
    assert "check" in acted
    assert len(acted.keys() & GAME.moves.keys()) >= 8
