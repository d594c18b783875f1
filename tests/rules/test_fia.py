"""Fia Dice's odds and limits. The worked examples, and most rule numbers, are in tests/scenes/fia*.scene."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product

import pytest
from icepool import d6

from companion.rules import engine
from companion.rules.fia import Fia
from companion.rules.fia.state import FiaHero
from companion.rules.fia.tasks import result_of, success_chance, ways
from companion.shared_types.events import Refused
from companion.shared_types.moves import move
from companion.speech.phrasebook import Phrasebook
from companion.story.twists import WORDS
from tests.support.longest import longest_reply
from tests.support.random_games import play_at_random

GAME = Fia()
ODDS = {
    1: [0, 1, 1, 1, 1, 1, 1, 0],
    2: [1, 2, 3, 5, 7, 9, 8, 1],
    3: [4, 6, 13, 25, 43, 61, 51, 13],
    4: [15, 26, 63, 137, 261, 373, 304, 117],
}
"""For each pool, the ways to get 0 or less, 1 to 6, and 7 or more."""


def play(state, *moves, faces=()):
    """Play moves in order, with these faces for the dice that the companion throws."""
    thrown = iter(faces)
    for made in moves:
        done = engine.apply(GAME, state, made, lambda nth, sides: next(thrown))
        state = done.state
    return done


def start(*moves, faces=()):
    state = GAME.new()
    state.heroes["Pip"] = FiaHero("Pip")
    state.house_rules["diverse"] = True
    return play(state, *moves, faces=faces).state if moves else state


def fight(*preparations):
    """Pip goes first, against a wolf that will last."""
    wolf = move("add_foe", rival="wolf", what="hp", amount=50)
    return start(wolf, *preparations, move("start_fight"), faces=[6, 1])


def given(what, amount, **whose):
    return move("set_numbers", what=what, amount=amount, **whose)


def test_fia_1_fia_3_a_new_hero_has_the_starting_numbers():
    pip = engine.view(GAME, start())["heroes"]["Pip"]
    assert [pip[key] for key in ("hp", "ap", "fp", "pt", "skills")] == [5, 10, 10, 0, {}]
    assert [*pip["traits"].values(), *pip["stats"].values()] == [0] * 12


@pytest.mark.parametrize(("dice", "successes"), [(1, 4), (2, 30), (3, 193), (4, 1192)])
def test_fia_7_the_odds_table_holds_for_every_roll(dice, successes):
    state, found, degrees = start(), Counter(), Counter()
    for faces in combinations_with_replacement(range(1, 7), dice):
        orders = set(permutations(faces))
        made = play(state, move("roll", count=dice), faces=faces[::-1]).state.last_roll
        assert {result_of(order) for order in orders} == {made.result}
        found[made.row] += len(orders)
        degrees[made.degree > 0] += len(orders)
    assert [found[row] for row in range(8)] == ODDS[dice]
    assert degrees[True] == successes
    assert success_chance(dice) == Fraction(successes, 6**dice)


def test_fia_8_no_other_pick_gives_a_better_result():
    for faces in product(range(1, 7), repeat=4):
        picks = [(face, faces[:index] + faces[index + 1 :]) for index, face in enumerate(faces)]
        assert result_of(faces) == max(face + rest.count(6) - rest.count(1) for face, rest in picks)


@pytest.mark.parametrize("dice", [5, 8])
def test_the_spoken_chances_are_exact_for_big_pools(dice):
    results = d6.pool(dice).expand().map(result_of, star=False)
    assert ways(dice) == dict(results.items())


@pytest.mark.parametrize(
    ("faces", "degree", "twists"),
    [
        ([1, 1, 1], 0, ["bad", "bad"]),
        ([1, 1], 0, ["bad", "bad"]),
        ([1], 0, ["bad"]),
        ([2], 0, []),
        ([3], 1, ["bad"]),
        ([4], 2, []),
        ([5], 3, []),
        ([6], 4, ["good"]),
        ([6, 6], 5, ["good", "good"]),
        ([6, 6, 6], 5, ["good", "good"]),
    ],
)
def test_fia_9_fia_10_each_result_has_its_degree_and_twists(faces, degree, twists):
    done = play(start(), move("roll", face=faces))
    assert done.state.last_roll.degree == degree
    assert [told.facts["mood"] for told in done.events if told.kind == "twist"] == twists
    assert done.state.heroes == start().heroes


def test_fia_19_what_is_bad_for_a_foe_is_told_as_good_for_the_heroes():
    done = play(fight(), move("next_turn"), move("attack", foe="wolf", face=1))
    assert [told.facts["mood"] for told in done.events if told.kind == "twist"] == ["good"]


def damage_odds(state, **attack):
    hits = (play(state, move("attack", face=4, **attack), faces=faces) for faces in product(range(1, 7), repeat=2))
    return Counter(50 - hit.state.foes["wolf"].hp for hit in hits)


def test_fia_20_the_odds_of_unmodified_damage():
    assert damage_odds(fight()) == {0: 21, 1: 5, 2: 4, 3: 3, 4: 2, 5: 1}


@pytest.mark.parametrize(("attack", "bonus"), [({}, 3 - 1), ({"magic": True}, 1 - 4), ({"edge": True}, 3 - 1 + 1)])
def test_fia_20_stats_and_an_edge_shift_the_damage(attack, bonus):
    pip = given(["strength", "sorcery"], [3, 1], hero="Pip")
    wolf = given(["defense", "resistance"], [1, 4], foe="wolf")
    assert damage_odds(fight(pip, wolf), **attack) == dict((d6 - d6 + bonus).clip(0, None).items())


def test_fia_24_a_skill_is_paid_for_once_while_real_dice_are_awaited():
    state = fight(move("learn", skill="kicking", free=True))
    asked = play(state, move("choose_dice", who="players"), move("attack", thing="kicking")).state
    assert asked.heroes["Pip"].fp == 10
    assert play(asked, move("faces", face=[2, 2])).state.heroes["Pip"].fp == 8


def test_fia_32_each_level_costs_two_more_than_the_last_one_held():
    state = start(move("learn", skill="kicking", free=True), given("pt", 11))
    assert play(state, move("improve", skill="kicking", count=2)).state.heroes["Pip"].pt == 11 - 3 - 4
    with pytest.raises(Refused, match="too_few_stars"):
        play(state, move("improve", skill="kicking", count=3))


@pytest.mark.parametrize("faces", [[1, 1, 1], [2, 1], [2], [3], [5], [6], [6, 6, 2]])
def test_a_rolls_reply_leaves_room_for_its_prompts(faces):
    skill, gate = move("learn", skill="kicking", free=True), move("add_obstacle", rival="gate")
    hurt = move("injure", hero="Pip", count=4)
    late = play(fight(skill, gate, hurt), move("next_turn"), move("guard")).state  # Pip's action starts a round
    actions = [
        move(intent, count=len(faces), thing="kicking") for intent in ("roll", "attack", "try_to_heal", "work_on")
    ]
    for state, action in [(start(), actions[0]), *product([late], actions)]:
        events = play(state, action, faces=[*faces, 6, 1]).events
        said = longest_reply("fia", events)
        most = 33 if action.intent == "attack" else 30  # its two damage dice are said too
        assert len(said.split()) + (WORDS if any(told.kind == "twist" for told in events) else 0) <= most, said


def in_range(state):
    """FIA-4, FIA-27 and FIA-29."""
    everyone, combat = state["heroes"] | state["foes"], state["combat"]
    for one in everyone.values():
        assert all(0 <= one[meter] <= one[f"max_{meter}"] for meter in ("hp", "ap", "fp"))
        assert one.get("pt", 0) >= 0
        assert one["down"] == (one["hp"] == 0)
        assert not (one["guarding"] or one["ready"]) or (combat and not one["down"])
    assert state["turn"] in (None, *everyone)
    assert not (combat and state["contest"])
    in_conflict = combat["initiative"] if combat else state["contest"]["sides"] if state["contest"] else []
    assert not any(everyone[name].get("away") or everyone[name].get("obstacle") for name in in_conflict)
    if in_conflict:
        standing = [name for name in in_conflict if everyone[name]["hp"]]
        assert len({name in state["foes"] for name in standing} if combat else standing) == 2
    if combat:
        assert len(set(combat["order"])) == len(combat["order"])
        assert set(combat["order"]) <= set(combat["initiative"])


def test_a_long_random_game_keeps_every_value_in_range(tmp_path):
    opening = ["use the diverse rules", "Mimo and Luna start a fight with a wolf with thirty hearts"]
    acted = play_at_random("fia", tmp_path, in_range, lines=400, opening=opening)
    assert {"roll", "injure", "learn", "add_foe"} <= set(acted)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_long_random_fight_keeps_its_order(seed):
    """Random sentences seldom come in turn, so these moves mostly name nobody."""
    chance, words = random.Random(seed), Phrasebook("fia")
    state = start(move("add_hero", name="Zed"), move("choose_dice", who="players" if seed % 2 else "companion"))
    acted = Counter()
    for _ in range(300):
        hero, foe = chance.choice(["Pip", "Zed"]), chance.choice(["wolf", "wolf 2"])
        moves = [
            *(move(intent) for intent in ("guard", "ready", "walk", "next_turn", "roll", "help", "turn_order")),
            *(move(intent, hero=hero) for intent in ("heal", "revive", "rejoin", "join_fight", "guard")),
            *[move("attack", rival=foe), move("attack", friend=hero), move("attack", hero=hero, rival=foe)] * 2,
            move("try_to_heal", friend=hero),
            move("injure", hero=hero, count=2),
            move("start_fight", many=2, rival="wolf"),
        ]
        made = chance.choice(moves if state.combat else [moves[-1], move("rest"), move("rejoin")])
        if state.question and chance.random() < 0.95:
            made = move("faces", face=chance.randint(1, 6))
        try:
            done = engine.apply(GAME, state, made, lambda nth, sides: chance.randint(1, sides))
        except Refused as refusal:
            assert words.sentences([refusal.event])
            continue
        state = done.state
        acted[made.intent] += 1
        assert words.sentences(done.events)
        in_range(engine.view(GAME, state))
    assert {"attack", "guard", "ready", "next_turn"} <= set(acted)
