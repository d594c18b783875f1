"""Something good and something bad."""

import msgspec
import pytest

from companion.story.library import Extra, load_library
from companion.story.progress import Habits
from companion.story.prompt_schema import Prompts, Returning
from tests.support.stories import HEROES, LIBRARY, Telling
from tests.support.typist import open_game

GOOSE = Returning(text="You annoy a swan.", later="That swan is back!")


def rolls(telling, count, *moods, **facts):
    return [text for _ in range(count) for text in telling.roll(*moods, **facts)]


def family(**prompts):
    return load_library(Extra(prompts=[Prompts(**prompts)]))


@pytest.mark.parametrize("mood", ["good", "bad"])
@pytest.mark.parametrize(("setting", "conflict"), [("", False), ("sea", False), ("", True)])
def test_no_twist_repeats_in_150(mood, setting, conflict):
    heard = rolls(Telling(HEROES, setting=setting), 150, mood, hero="Mimo", conflict=conflict)
    assert len(set(heard)) == 150
    assert max(len(text.split()) for text in heard) <= 12


def test_the_whole_list_is_used_before_any_comes_again():
    telling = Telling()
    plain = {card for file in LIBRARY.prompts for card in file.good if not (file.setting or file.game or file.conflict)}
    plain = {card for card in plain if "{" not in card}
    for _ in range(2):
        assert set(rolls(telling, len(plain), "good")) == plain
    assert len(msgspec.json.encode(telling.habits)) < 1_200


def test_no_twist_repeats_across_restarts(tmp_path):
    heard = []
    for _ in range(3):
        with open_game(tmp_path / "save") as say:
            heard += [say("give me something bad").reply.text for _ in range(15)]
    assert len(set(heard)) == 45


def test_editing_the_library_keeps_the_deck():
    before, after = Telling(), Telling(library=family(good=("A llama waves.",)))
    heard = rolls(before, 80, "good")
    after.habits.decks = msgspec.json.decode(msgspec.json.encode(before.habits), type=Habits).decks
    later = rolls(after, 60, "good")
    assert "A llama waves." in later
    assert not set(heard) & set(later)


def test_two_twists_share_twelve_words():
    telling = Telling(HEROES)
    for first, second in (telling.roll("bad", "bad", hero="Luna") for _ in range(20)):
        assert first != second
        assert len(f"{first} {second}".split()) <= 12


def test_twists_know_the_story():
    notes = ["the troll is called Bob", "we are in the old mill", "the key is lost"]
    heard = " ".join(rolls(Telling(HEROES[1:3], notes=notes), 150, "good", hero="Mimo", foe="orc"))
    for known in (
        "Moon Sword",
        "blue skin",
        "dancing",
        "being famous",
        "Luna",
        "the orc",
        "Bob",
        "old mill",
        "is lost",
    ):
        assert known in heard


def test_a_setting_and_a_game_bring_their_own_twists():
    space, fia = (
        set(next(f.good for f in LIBRARY.prompts if name in (f.setting, f.game))) for name in ("space", "fia")
    )
    assert len(space & set(rolls(Telling(setting="space"), 20, "good"))) >= 8
    assert len(fia & set(rolls(Telling(game="fia"), 20, "good"))) >= 4
    assert not (space | fia) & set(rolls(Telling(setting="sea", game="fig"), 60, "good"))


def test_a_conflict_names_the_foe():
    assert sum("he orc" in text for text in rolls(Telling(), 20, "bad", foe="orc", conflict=True)) >= 12


def until_the_swan():
    telling = Telling(library=family(bad=(GOOSE,)))
    assert any(telling.roll("bad") == [GOOSE.text] for _ in range(30))
    return telling


def test_a_bad_twist_comes_back_later_and_once():
    heard = rolls(until_the_swan(), 20, "bad")
    assert heard.count(GOOSE.later) == 1
    assert heard[0] != GOOSE.later


def test_a_redrawn_twist_never_comes_back():
    telling = until_the_swan()
    tale = msgspec.to_builtins(telling.progress)
    assert telling("another_idea") != GOOSE.text
    assert msgspec.to_builtins(telling.progress) == tale
    assert GOOSE.later not in rolls(telling, 20, "bad")


def test_ideas_can_be_turned_off_and_still_asked_for():
    telling = Telling()
    telling("ideas_off")
    assert telling.roll("good") == []
    assert telling("twist", mood="good")
    telling("ideas_on")
    assert telling.roll("good")


def test_shorter_and_longer():
    telling, totals = Telling(), []
    for intent in ("shorter", "longer", "longer"):
        telling(intent)
        totals.append(len(" ".join(rolls(telling, 30, "good")).split()))
        assert telling.teller.brief(telling.story_context) == (intent == "shorter")
    assert totals[0] < totals[1] < totals[2]


@pytest.mark.parametrize("opening", ["start an adventure", "start a conflict with difficulty twenty"])
def test_a_rolls_whole_reply_is_at_most_thirty_words(tmp_path, opening):
    with open_game(tmp_path / "save") as say:
        assert say("longer", opening).decision == "act"
        for line in ["Mimo rolls with dancing", "Luna rolls four dice", "George got a one"] * 8:
            assert 0 < len(say("heal everyone", line).reply.text.split()) <= 30
