"""F.I.G.'s odds and limits. The rules' worked examples, and most rule numbers, are in tests/scenes/fig.scene."""

import functools
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from icepool import d6

from companion.rules import engine
from companion.rules.fig import Fig
from companion.rules.fig.rolling import success_chance
from companion.rules.fig.state import Conflict, FigHero
from companion.shared_types.moves import move
from tests.support.random_games import play_at_random
from tests.support.typist import open_game

GAME = Fig()


def start(carry=0, **house_rules):
    state = GAME.new()
    state.heroes["Pip"], state.carry = FigHero("Pip"), carry
    state.house_rules |= house_rules
    return state


def every_roll(state, stated, thrown=None):
    """The state after each way in which the dice can fall."""
    for faces in product(range(1, 7), repeat=thrown or stated):
        after = engine.apply(GAME, state, move("roll", count=stated), lambda nth, sides, f=faces: f[nth]).state
        assert after.last_roll.dice == list(faces)
        yield after


def chances(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


@pytest.mark.parametrize("dice", [1, 2, 3, 4, 5])
def test_fig_15_the_result_is_the_highest_die(dice):
    highest = d6.highest(dice)
    found = chances(state.last_roll.result for state in every_roll(start(), dice))
    assert found == {face: highest.probability(face) for face in range(1, 7)}


@pytest.mark.parametrize("carry", [-1, 1])
def test_fig_22_pips_shift_the_result_and_leave_the_pool(carry):
    state = start(carry)
    state.house_rules["carry"] = "pip"
    shifted = (d6.highest(2) + carry).clip(1, 6)
    found = chances(after.last_roll.result for after in every_roll(state, 2))
    assert found == {face: shifted.probability(face) for face in shifted.outcomes()}


@pytest.mark.parametrize(("dice", "each"), [(2, Fraction(1, 36)), (3, Fraction(16, 216)), (4, Fraction(165, 1296))])
def test_fig_23_the_odds_of_criticals(dice, each):
    rolls = [state.last_roll for state in every_roll(start(criticals=True), dice)]
    assert chances(roll.critical for roll in rolls) == {"success": each, "failure": each, None: 1 - 2 * each}
    assert chances(roll.success for roll in rolls)[True] == success_chance(dice, criticals=True)


@pytest.mark.parametrize("dice", range(1, 11))
def test_the_spoken_chances_are_exact(dice):
    assert success_chance(dice) == d6.highest(dice).probability(">=", 4)


@pytest.mark.parametrize(("base", "percent"), [(1, 52.2), (2, 74.5), (3, 93.5)])
def test_fig_31_to_38_one_fresh_hero_wins_a_conflict(base, percent):
    @functools.cache
    def wins(heroes, foes, carry):
        state = start(carry)
        state.conflict, state.heroes["Pip"].injuries = Conflict(3, heroes, foes), heroes
        afters = list(every_roll(state, base, thrown=max(1, base + carry - heroes)))
        going_on = (wins(s.conflict.heroes, s.conflict.foes, s.carry) for s in afters if s.conflict)
        return Fraction(sum(going_on) + sum(s.last_roll.success for s in afters if not s.conflict), len(afters))

    assert round(100 * float(wins(0, 0, 0)), 1) == percent


def test_fig_1_a_table_of_seven_has_no_winner(tmp_path):
    with open_game(tmp_path / "save.db") as say:
        say("Mimo, Luna, George, Loogie and Ivy join the party", "add a hero called Pip", "add a hero called Max")
        say("start a fight, difficulty one", "Pip got a five")
        assert (len(say.state["heroes"]), say.state["conflict"]) == (7, None)
        assert say("Max rolls").decision == "act"


def test_fig_7_a_title_adds_no_die(tmp_path):
    with open_game(tmp_path / "save.db") as say:
        assert len(say("add a hero called Daisy the Brave", "Daisy rolls with brave").state["last_roll"]["dice"]) == 1


def in_range(state):
    assert state["carry"] in (-1, 0, 1)
    for hero in state["heroes"].values():
        assert hero["injuries"] >= 0
        assert hero["passed_out"] == (
            state["house_rules"]["passing_out"] and hero["injuries"] >= 4 and not hero["gone"]
        )
    if conflict := state["conflict"]:
        assert 0 <= conflict["heroes"] < conflict["difficulty"]
        assert 0 <= conflict["foes"] < conflict["difficulty"]
    if roll := state["last_roll"]:
        assert 1 <= len(roll["dice"]) <= 10
        assert {*roll["dice"], roll["result"]} <= set(range(1, 7))


@pytest.mark.parametrize("opening", [(), ("we are using real dice", "turn on criticals and turn on conflict choices")])
def test_long_random_games(tmp_path, opening):
    acted = play_at_random("fig", tmp_path, in_range, seed=len(opening), lines=400, opening=opening)
    assert {"roll", "injure", "heal", "start_conflict", "gain_item"} <= set(acted)
