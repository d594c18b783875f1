"""The odds and limits of Lands Far and Fair. Its worked examples, and most rule numbers, are in lands.scene."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import factorial, prod

import pytest

from companion import limits
from companion.rules import engine
from companion.rules.lands import Lands
from companion.rules.lands.odds import compare, win_chance
from companion.rules.lands.state import ABILITIES, SEASONS
from companion.shared_types.events import Refused
from companion.shared_types.moves import move
from tests.support.longest import longest_reply
from tests.support.random_games import play_at_random
from tests.support.typist import open_game

GAME = Lands()

# Each side's dice, then the wins, ties and losses.
ODDS = [
    (1, 1, 15, 6, 15),
    (2, 1, 161, 0, 55),
    (3, 1, 1071, 0, 225),
    (2, 2, 615, 66, 615),
    (3, 2, 5128, 0, 2648),
    (3, 3, 22830, 996, 22830),
    (3, 5, 505295, 0, 1174321),
]


def play(*moves, state=None):
    state = state or GAME.new()
    for made in moves:
        state = engine.apply(GAME, state, made, lambda nth, sides: 1).state
    return state


def with_pip(**ratings):
    state = play(move("add_hero", name="Pip"))
    state.heroes["Pip"].sheet.ratings |= ratings
    return state


def hands(dice):
    """Each set of faces, with the number of orders in which it can fall."""
    for faces in combinations_with_replacement(range(1, 7), dice):
        yield list(faces), factorial(dice) // prod(map(factorial, Counter(faces).values()))


def tally(ours, theirs, judge):
    outcomes = Counter()
    for (faces, ways), (against, their_ways) in product(hands(ours), hands(theirs)):
        outcomes[judge(faces, against)] += ways * their_ways
    return outcomes["win"], outcomes["tie"], outcomes["loss"]


@pytest.mark.parametrize("row", ODDS)
def test_lff_6_the_odds_table(row):
    ours, theirs, *expected = row
    assert tally(ours, theirs, compare) == tuple(expected)
    assert win_chance(ours, theirs) == Fraction(expected[0], 6 ** (ours + theirs))


@pytest.mark.parametrize("row", ODDS[:5])
def test_lff_7_whole_challenges_cost_a_die_as_often_as_the_table_says(row):
    ours, theirs, *expected = row
    start = play(move("appear", foe="goblin", ability="fight", rating=theirs), state=with_pip(fight=ours))

    def by_dice_lost(faces, against):
        after = play(move("challenge", ability="fight", foe="goblin", face=faces, against=against), state=start)
        lost = (ours - after.heroes["Pip"].sheet.dice("fight"), theirs - after.foes["goblin"].members[0].dice("fight"))
        return {(0, 1): "win", (1, 1): "tie", (1, 0): "loss"}[lost]

    assert tally(ours, theirs, by_dice_lost) == tuple(expected)


@pytest.mark.parametrize(("ours", "theirs"), [(1, 0), (1, 6), (4, 4), (5, 2)])
def test_the_spoken_chances_are_exact_beyond_the_table(ours, theirs):
    assert win_chance(ours, theirs) == Fraction(tally(ours, theirs, compare)[0], 6 ** (ours + theirs))


def test_lff_24_move_it_runs_from_one_to_eight():
    start = with_pip()
    for size, speed, fine in product(range(4), range(4), (None, True)):
        after = play(move("cast", spell="move", size=size, speed=speed, fine=fine), state=start)
        assert len(after.last_roll.against) == 1 + size + speed + bool(fine)


def test_lff_11_a_scene_gives_back_only_the_conjure_lost_to_spells():
    failed_spell, lost_duel = move("cast"), move("challenge", ability="conjure", foe="sorcerer")
    state = play(failed_spell.plus(difficulty=9), lost_duel, state=with_pip(conjure=3))
    assert state.heroes["Pip"].sheet.dice("conjure") == 1
    assert play(move("new_scene"), state=state).heroes["Pip"].sheet.dice("conjure") == 2
    assert play(move("rest"), state=state).heroes["Pip"].sheet.dice("conjure") == 3


def test_lff_40_all_twenty_creatures_by_voice(tmp_path):
    book = """orc 0 1 1 1 1, troll 0 3 1 1 1, dragon 5 10 4 5 3, champion 0 3 2 2 2, sorcerer 5 2 1 1 3,
    death lord 1 5 2 1 1, skeleton 0 1 1 1 0, vampire 3 3 4 1 3, wraith 3 2 4 1 1, zombie 0 1 1 0 0, bear 0 3 2 0 0,
    horse 0 1 3 0 0, lion 0 3 3 0 0, serpent 1 2 2 1 0, wolf 0 1 2 0 0, soldier 0 2 1 1 1, archer 0 1 1 2 1,
    knight 0 3 3 0 2, elf 1 1 2 3 1, dwarf 0 3 1 0 1"""
    with open_game(tmp_path / "save.db", "lands") as say:
        for name, *ratings in (entry.strip().rsplit(" ", 5) for entry in book.split(",")):
            say(f"two {re.sub('f$', 've', name)}s appear")
            foe = say(f"a {name} appears").state["foes"][name]
            assert [foe["count"], *(str(foe[ability]) for ability in ABILITIES)] == [3, *ratings]
        assert len(say.state["foes"]) == 20


@pytest.mark.parametrize(
    "made",
    [
        move("appear", fresh_many=limits.FOES + 1, foes="orc"),
        move("appear", foe="orc", ability="fight", rating=limits.RATING + 1),
        move("cast", spell="blast", foe="orc", power=limits.RATING + 1),
        move("roll", count=limits.PLAIN_DICE + 1),
    ],
)
def test_a_number_past_its_limit_is_refused(made):
    with pytest.raises(Refused, match="too_many"):
        play(made, state=with_pip())


def test_a_roll_is_told_in_thirty_words_whichever_wording_is_drawn(tmp_path):
    rolls = ["everyone fights the dragon", "Mimo and Loogie fight three trolls", "George volleys at two bears"]
    rolls += ["Loogie and Mimo sweep the lion", "Luna casts move it, elephant size, bird speed, with fine work"]
    rolls += ["Mimo and Ivy sweep two soldiers", "Loogie sweeps the death lord", "Loogie fights the death lord"]
    rolls += ["Mimo, Ivy and George fight the death lord", "Luna blasts the dragon with power three"]
    with open_game(tmp_path / "save.db", "lands") as say:
        say("Mimo, Luna, George, Loogie and Ivy join the party", "Loogie rides a horse")
        for line in rolls * 5:
            say("we rest")
            assert say(line).decision == "act"
            said = longest_reply("lands", say.campaign.events)
            assert len(said.split()) <= 30, said


def in_range(state):
    groups = [*state["foes"].values(), *state["allies"].values()]
    heroes = list(state["heroes"].values())
    mounts = [hero["mount"] for hero in heroes if hero["mount"]]
    for sheet in [*heroes, *mounts, *(member for group in groups for member in group["members"])]:
        assert sheet["beaten"] == (sheet["fight"] == 0)
        for ability in ABILITIES:
            assert 0 <= sheet[ability] <= max(0, sheet["ratings"][ability] + sheet["boosts"].get(ability, 0))
    assert all(group["count"] == sum(not member["beaten"] for member in group["members"]) for group in groups)
    assert all(0 <= hero["points"] <= 2 for hero in heroes)
    assert state["season"] in SEASONS
    assert state["sacks"] >= 0
    if roll := state["last_roll"]:
        assert {*roll["dice"], *roll["against"]} <= set(range(1, 7))


@pytest.mark.parametrize("opening", [(), ("we are using real dice",)])
def test_long_random_games(tmp_path, opening):
    acted = play_at_random("lands", tmp_path, in_range, seed=len(opening), lines=180, opening=opening)
    assert {"challenge", "cast"} <= set(acted)
    assert len(set(acted) & set(GAME.moves)) >= 8
