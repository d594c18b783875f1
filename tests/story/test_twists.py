"""Something good and something bad."""

import re
from dataclasses import replace
from typing import get_args

import msgspec
import pytest

from companion import limits
from companion.campaign.content import Content
from companion.family.folder import read_family
from companion.story import lexicon, twists, whereabouts
from companion.story.library import Extra, load_library
from companion.story.placeholders import wanted
from companion.story.progress import Habits, Offer
from companion.story.prompt_schema import BadTwist, GoodTwist, Prompts
from companion.story.settings import Setting, Situation
from companion.story.storyteller import Storyteller
from tests.story.test_writing import CLUMSY
from tests.support.stories import HEROES, LIBRARY, Telling
from tests.support.typist import open_game

GOOSE = BadTwist(text="You annoy a swan.", later="That swan is back!")
SETTINGS, SITUATIONS = ([name for name in get_args(names) if name] for names in (Setting, Situation))
GENERAL = [file for file in LIBRARY.prompts if not (file.setting or file.situation or file.game or file.conflict)]
ANYWHERE = {mood: [card for file in GENERAL for card in getattr(file, mood)] for mood in ("good", "bad")}
ALL = [(file, mood, card) for file in LIBRARY.prompts for mood in ("good", "bad") for card in file.twists(mood)]


def rolls(telling, count, *moods, **facts):
    return [text for _ in range(count) for text in telling.roll(*moods, **facts)]


def tagged(name):
    return {card.text for file, _, card in ALL if name in (file.setting, file.game, card.situation or file.situation)}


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
    plain = {card for card in ANYWHERE["good"] if isinstance(card, str) and not wanted(card)}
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
    space, fia = tagged("space"), tagged("fia")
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


@pytest.mark.parametrize("mood", ["good", "bad"])
def test_there_are_enough_twists(mood):
    plain = [card for card in ANYWHERE[mood] if isinstance(card, str) and not wanted(card)]
    assert len(plain) > twists.REST
    assert sum(len(card.split()) <= twists.WORDS // 2 for card in plain) >= 50
    for name in [*SETTINGS, *SITUATIONS]:
        assert len(tagged(name) & {card.text for _, its_mood, card in ALL if its_mood == mood}) >= 12, name


def test_the_settings_file_names_every_setting_and_real_deeds():
    file = whereabouts.settings_file()
    assert (set(file.settings), set(file.situations)) == (set(SETTINGS), set(SITUATIONS))
    assert set().union(*file.situations.values()) <= set(lexicon.families())
    words = [place for each in file.settings.values() for place in (*each.faraway, *each.everyday, *each.parts)]
    assert len(set(words)) == len(words)


def test_a_twist_for_anywhere_names_no_scenery():
    scenery = r"\b(floor|ground|door|wall|ceiling|window|stairs|tree|grass|sky|wind|weather|road|town|crowd|guard)s?\b"
    assert [card.text for file, _, card in ALL if not file.setting and re.search(scenery, card.text, re.I)] == []


def test_whatever_a_twist_hands_over_is_tagged():
    hands_over = re.compile(r"You find (?!out)|gives you (an?|its|his|her) (?!ride|wink|hint|high|push|tow|lick|.*hug)")
    untagged = {card.text for _, mood, card in ALL if mood == "good" and not getattr(card, "gives", "")}
    not_things = ("nickname", "cuddle", "push", "idea")
    assert [text for text in untagged if hands_over.search(text) and not any(word in text for word in not_things)] == []
    gifts = [card for _, _, card in ALL if getattr(card, "gives", "")]
    assert [card.text for card in gifts if card.gives.split()[-1] not in card.text] == []


@pytest.mark.parametrize("file", LIBRARY.prompts, ids=lambda file: file.setting or file.situation or file.game)
def test_every_twist_is_dealt_and_reads_well_where_it_is_tagged(file, monkeypatch):
    for mood in ("good", "bad"):
        for card in file.twists(mood):
            alone = msgspec.structs.replace(file, **{"good": (), "bad": (), mood: (card,)})
            monkeypatch.setattr(LIBRARY, "prompts", [alone])
            notes = ["the troll is called Bob", "we are in the mill", "it is late"]
            telling = Telling(
                [replace(HEROES[1], items=["kite"]), HEROES[2]], setting=file.setting, game=file.game, notes=notes
            )
            offer = Offer(mood, "Mimo", "orc", file.conflict, situation=card.situation or file.situation)
            [told] = twists.twist(LIBRARY, telling.story_context, offer, rolled=True)
            for text in filter(None, [told.facts["text"], offer.behind]):
                assert re.fullmatch(r"[A-Z][^{}]*[.!?]", text) and not CLUMSY.search(text), text


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_setting_gets_its_own_twists_and_no_others(setting):
    heard = set(rolls(Telling(setting=setting), 20, "bad"))
    foreign = set().union(*map(tagged, {*SETTINGS, *SITUATIONS} - {setting, whereabouts.wider(setting)}))
    assert len(heard & tagged(setting)) >= 8
    assert not heard & foreign - tagged(setting)


@pytest.mark.parametrize(
    ("note", "setting"),
    [
        ("we're on a pirate ship", "ship"),
        ("we are sailing across the sea", "ship"),
        ("we are at sea", "ship"),
        ("we are deep under the sea", "sea"),
        ("we are underwater", "sea"),
        ("the story is set in a big old castle", "castle"),
        ("we are in the kitchen of the palace", "castle"),
        ("we are in a space ship", "space"),
        ("we are on a desert island", "beach"),
        ("we are at a forest school", "school"),
        ("we are in the kitchen", "home"),
        ("we are on our way to the castle", ""),
        ("we are looking at the moon", ""),
        ("we are not at school", ""),
        ("we were in the jungle", ""),
        ("the key is in the cave", ""),
        ("we are in trouble with the school", ""),
    ],
)
def test_a_note_says_where_the_story_is(note, setting):
    telling = Telling()
    telling("remember", note=note)
    assert telling.progress.setting == setting


def test_a_room_does_not_move_the_story_and_a_forgotten_note_leaves_no_setting():
    telling = Telling()
    for note in ("we are on a ship", "we are in the kitchen"):
        telling("remember", note=note)
    assert telling.progress.setting == "ship"
    telling("forget", topic="ship")
    assert telling.progress.setting == ""


def test_a_place_and_its_threads_stay_behind_when_the_story_moves():
    telling = Telling(library=family(bad=(GOOSE,)))
    telling("remember", note="we are in the spooky castle")
    assert any(telling.roll("bad") == [GOOSE.text] for _ in range(60))
    telling("set_setting", setting="space")
    heard = rolls(telling, 100, "bad")
    assert GOOSE.later not in heard
    assert "castle" not in " ".join(heard)


def test_an_adventure_leaves_the_last_setting_behind():
    telling = Telling(setting="ship")
    telling("start_adventure", title="socks")
    assert telling.progress.adventure.key == "socks"
    assert not tagged("ship") & set(rolls(telling, 20, "bad"))
    telling("set_setting", setting="ship")
    assert tagged("ship") & set(rolls(telling, 20, "bad"))


def test_the_setting_is_named_aloud_and_only_ours_is_saved(tmp_path):
    with open_game(tmp_path / "save") as say:
        for line, setting in [
            ("our story is at a school", "school"),
            ("we are in the kitchen", "school"),
            ("let's play in the garden", "school"),
            ("set the story at sea", "ship"),
            ("set the story in the sea", "sea"),
            ("our story is set in a crumbling castle", "castle"),
            ("our story takes place in Tuscany", ""),
            ("undo", "castle"),
        ]:
            say(line)
            assert say.campaign.snapshot.tale.setting == setting, line
    assert not re.search(rb"(?i)tuscany|crumbling", (tmp_path / "save").read_bytes())


def game_with(path, game=None, **prompts):
    return open_game(path / "save", game, own_content=Content(storyteller=Storyteller(family(**prompts))))


def until(say, text, *lines):
    return any(text in say("heal everyone", *lines).reply.text for _ in range(25))


@pytest.mark.parametrize(
    ("lines", "situation"),
    [
        (["Mimo rolls one die to sneak past the guard"], "sneaking"),
        (["we are using real dice", "Mimo rolls to climb the wall", "I got a six"], "journey"),
        (["give me something good for a chase"], "chase"),
    ],
)
def test_a_twist_suits_what_the_hero_is_doing(tmp_path, lines, situation):
    with open_game(tmp_path / "save") as say:
        heard = " ".join(say(*lines).reply.text for _ in range(20))
    assert sum(text in heard for text in tagged(situation)) >= 5
    assert not any(text in heard for other in set(SITUATIONS) - {situation} for text in tagged(other))


def test_a_twist_uses_the_foes_and_things_in_play(tmp_path):
    with game_with(tmp_path, good=("{foe} admires {item}.",)) as say:
        say("give Mimo a magic rope", "a troll appears")
        assert until(say, "The troll admires Mimo's", "Mimo got a six")


HAT = GoodTwist(text="A hat lands on you.", gives="woolly hat")


def test_what_a_twist_gives_is_kept_in_the_rolls_own_step(tmp_path):
    with game_with(tmp_path, good=(HAT,)) as say:
        assert until(say, HAT.text, "Mimo got a six")
        assert "woolly hat" in say.state["heroes"]["Mimo"]["items"]
        before = say.state
        assert "Mimo keeps the woolly hat." in say("another one").reply.text
        assert say.state == before
        assert "roll" in say("undo").reply.text
        assert not any("woolly hat" in hero["items"] for hero in say.state["heroes"].values())


@pytest.mark.parametrize(("game", "roll"), [("fia", "Mimo got a six"), ("froth", "Mimo rolls against difficulty two")])
def test_other_games_keep_what_a_twist_gives(tmp_path, game, roll):
    with game_with(tmp_path, game, good=(GoodTwist(text="Ooh, a hat!", gives="hat"),)) as say:
        assert any("Ooh, a hat!" in say(roll).reply.text for _ in range(60))
        assert "hat" in say.state["heroes"]["Mimo"]["items"]
        say("undo")
        assert not any("hat" in hero["items"] for hero in say.state["heroes"].values())


@pytest.mark.parametrize("line", ["give me something good for Mimo", "I got a six"])
def test_nothing_is_given_on_request_or_to_nobody(tmp_path, line):
    with game_with(tmp_path, good=(HAT,)) as say:
        say("Mimo and Luna are playing today")
        assert not until(say, HAT.text, line)


def test_nothing_is_given_to_a_full_bag_or_twice():
    for bag in (["Woolly Hat"], ["sock"] * limits.ITEMS, ["sock"]):
        telling = Telling([replace(HEROES[0], items=bag)], library=family(good=(HAT,)))
        assert (HAT.text in rolls(telling, 25, "good", hero="Pip")) == (bag == ["sock"])


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("setting: School\nsituation: Chase\ngood:\n  - {text: A hat!, gives: hat}\n", ""),
        ("good: [Hello.]\nsituation: sneeking\n", ":2: .*use sneaking"),
        ("good:\n  - text: A hat!\n    gives: a hat\n", ":3: .*`gives: hat`"),
        ("bad:\n  - text: A hat!\n    gives: hat\n", ":3: .*means nothing here"),
    ],
)
def test_a_familys_tags_are_checked(tmp_path, text, problem):
    (tmp_path / "prompts.yaml").write_text(text)
    broken = read_family(tmp_path).broken
    assert re.search(problem, broken[0]) if problem else broken == []
