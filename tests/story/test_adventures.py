"""From the hook to the ending."""

from dataclasses import replace

import pytest

from companion.rules import games
from companion.shared_types.events import Refused
from companion.story.progress import Quest
from tests.support.stories import HEROES, LIBRARY, Telling, aloud, words
from tests.support.typist import open_game

DRAGON = LIBRARY.adventures["dragon"]


def play_through(telling, *, success=True, position=1):
    heard = []
    while telling.progress.adventure:
        if telling.teller.context(telling.story_context)["choosing"]:
            heard.append(telling("choose_path", position=position))
        telling.roll(success=success)
        heard.append(telling("next_beat"))
        assert len(heard) < 10
    return heard


def begun(steps=0):
    telling = Telling(HEROES[:2])
    telling("start_adventure", title="dragon")
    for _ in range(steps):
        telling("next_beat")
    return telling


@pytest.mark.parametrize("key", LIBRARY.adventures)
def test_rolls_and_choices_change_what_comes(key):
    tellings = set()
    for success, position in [(True, 1), (True, 2), (False, 1), (False, 2)]:
        telling = Telling(HEROES[:2])
        assert LIBRARY.adventures[key].title in telling("start_adventure", title=key)
        heard = play_through(telling, success=success, position=position)
        ending = LIBRARY.adventures[key].ending if success else LIBRARY.adventures[key].bumpy_ending
        assert aloud(ending) in heard[-1]
        assert max(len(reply.split()) for reply in heard) <= 60
        tellings.add(tuple(heard))
    assert len(tellings) == 4


@pytest.mark.parametrize("size", range(len(HEROES) + 1))
def test_an_adventure_is_made_up_for_any_party(size):
    telling = Telling(HEROES[:size], seed=size)
    for _ in range(6):
        hook = telling("start_adventure", dreams=True)
        assert 3 <= telling.teller.view(telling.story_context)["adventure"]["beats"] <= 5
        assert "{" not in " ".join([hook, *play_through(telling)])


def test_the_heroes_take_turns_to_lead_and_the_others_get_a_beat():
    telling = Telling(HEROES[1:3])
    stories = [" ".join([telling("start_adventure", dreams=True), *play_through(telling)]) for _ in range(4)]
    assert len({story.partition("!")[0] for story in stories}) == 4
    assert sum("Mimo dreams of being famous" in story and "Luna, you dream of going" in story for story in stories) == 2
    assert sum("Luna dreams of going" in story and "Mimo, you dream of being famous" in story for story in stories) == 2


def test_a_dream_follows_its_hero_through_a_new_name():
    telling = Telling(HEROES[:2])
    telling("start_adventure", dreams=True)
    telling.story_context.state.heroes["Ruby"] = replace(telling.story_context.state.heroes.pop("Mimo"), name="Ruby")
    assert "Ruby dreams of being famous" in telling("adventure_goal")


def test_no_adventure_repeats_until_all_are_played():
    telling = Telling()
    assert len({telling("start_adventure").partition("!")[0] for _ in LIBRARY.adventures}) == len(LIBRARY.adventures)


def test_a_choice_is_put_twice_and_then_made():
    telling = begun(2)
    assert "the dark stairs, or the vine" in telling("next_beat")
    reply = telling("next_beat")
    assert any(aloud(path.text) in reply for path in DRAGON.beats[1].choice)


def test_five_minutes_go_to_the_last_challenge_and_the_ending():
    telling = begun(1)
    assert aloud(DRAGON.beats[-1].text) in telling("hurry", minutes=5)
    assert aloud(DRAGON.ending) in telling("next_beat")
    assert telling.progress.adventure is None


def test_ten_minutes_are_enough_for_three_beats():
    telling = begun(2)
    telling("hurry", minutes=10)
    assert telling.progress.adventure.beat == 2


def test_a_setting_brings_its_adventures_first():
    telling, settings = Telling(setting="sea"), []
    for _ in range(4):
        telling("start_adventure")
        settings.append(telling.story_context.progress.adventure.setting == "sea")
    assert settings == [True, True, False, False]


def test_one_minute_leaves_a_cliffhanger_for_next_time():
    telling = begun(1)
    assert aloud(DRAGON.cliffhanger) in telling("hurry", minutes=1)
    assert words(telling.teller.recap(telling.story_context)).endswith(f"{DRAGON.goal}. {DRAGON.cliffhanger}")
    assert aloud(DRAGON.beats[0].text) in telling("next_beat")
    assert aloud(DRAGON.beats[1].text) in telling("next_beat")


def test_a_save_outlives_changes_to_its_adventure():
    cut = Telling(adventure=Quest("dragon", beat=9, path=7))
    assert aloud(DRAGON.ending) in cut("next_beat")
    gone = Telling(adventure=Quest("removed", title="Gone", beat=2))
    assert gone.roll("good") and gone.teller.view(gone.story_context)["adventure"]["title"] == "Gone"
    with pytest.raises(Refused, match="adventure_missing"):
        gone("next_beat")


@pytest.mark.parametrize("game", games.NAMES)
def test_an_adventure_is_played_by_voice_in_every_game(tmp_path, game):
    with open_game(tmp_path / "save", game) as say:
        say("start the dragon adventure", "what happens next?", "what happens next?")
    with open_game(tmp_path / "save", game) as say:
        assert "ticklish" in say("let's climb the vine").reply.text
        assert say("undo").state["adventure"]["choices"] == ["the dark stairs", "the vine"]
        assert "Medicine" in say("we only have five minutes").reply.text
        assert say("and then what happens?").state["adventure"] is None
