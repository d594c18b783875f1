import pytest

from companion.campaign.history import Snapshot
from companion.rules.foes import find_foe
from companion.rules.games import game_type
from companion.saves.migrations import upgraded
from companion.story.progress import Prize, StoryProgress


def loaded(old):
    once = upgraded(Snapshot("fig", {"fig": old}))
    assert upgraded(once) == once
    return game_type("fig")().load(once.games["fig"])


@pytest.mark.parametrize(
    ("key", "said", "now"),
    [
        ("tomatoe", "tomatoes", "tomato"),
        ("geese", "geese", "goose"),
        ("bag of bee", "bag of bees", "bag of bee"),
        ("dove", "doves", "dove"),
        ("boss", "boss", "boss"),
    ],
)
def test_a_foe_saved_under_a_wrong_singular_is_still_found_and_fought(key, said, now):
    state = loaded({"foes": {key: {"name": key}}, "conflict": {"difficulty": 3, "foe": key}})
    assert find_foe(state, said).name == now
    assert list(state.foes) == state.conflict.against == [now]


def test_the_old_list_of_players_still_says_who_i_am():
    state = loaded({"heroes": {"Luna": {"name": "Luna"}}, "players": ["Luna"]})
    assert (state.claimed, state.players) == (["Luna"], {})


@pytest.mark.parametrize(("hero", "items"), [({}, ["jar of jam"]), ({"items": []}, [])])
def test_prizes_become_items_only_in_a_game_that_kept_none(hero, items):
    story = StoryProgress(prizes=[Prize("a jar of jam", "kind", "Luna"), Prize("a hat", "silly", "Mimo")])
    old = Snapshot("froth", {"froth": {"heroes": {"Luna": {"name": "Luna", **hero}}}}, story)
    assert upgraded(old).games["froth"]["heroes"]["Luna"]["items"] == items
