"""What the storybook tells, and where its chapters break."""

import re
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest

from companion.cli.main import main
from companion.printouts.chapters import chapters_of
from companion.printouts.second_person import about, without_closing_question
from companion.runtime import saving
from companion.shared_types.events import event
from tests.support.typist import open_game

DAYS = [
    [line for line in day.splitlines() if not line.startswith("#")]
    for day in Path(__file__).with_name("week.txt").read_text().split("\n\n")
]
A_MORNING = ["Mimo got a five", "give Mimo a magic hat", "a troll appears", "Luna takes an injury", "heal Luna"]


def play(save, *lines, game="fig"):
    with open_game(save, game) as say:
        for line in lines:
            assert say(line).decision == "act", line


def book_of(save):
    assert main(["journal", str(save.with_suffix(".md")), "--save", str(save)]) == 0
    return save.with_suffix(".md").read_text()


def chapters(save):
    return re.split("## Chapter ", book_of(save))[1:]


@pytest.fixture
def save(tmp_path):
    return tmp_path / "save.db"


def test_a_week_is_a_chapter_a_day_with_its_dates_or_without(save, tmp_path):
    for day in DAYS:
        play(save, *day)
    told = chapters(save)
    assert len(told) == len(DAYS) and "Ruby the Brave, played by Tess" in book_of(save)
    assert re.search("Ruby and Mimo.*forest.*golden spoon.*candy magic.*lantern.*we promised", told[0], re.S | re.I)
    assert re.search("three goblins.*fight.*the goblins.*only wanted some cake", told[1], re.S)
    assert re.search("Luna and Mimo.*ladder.*troll.*Bob.*Luna hands the map to Mimo", told[2], re.S)
    assert not re.search(r"\b(You|[Yy]our|dice)\b", "".join(told))
    for text in told:
        sentences = re.findall(r"[A-Z][^.!?\n]+[.!?]", text)
        assert len(set(sentences)) == len(sentences)

    assert main(["export", str(tmp_path / "week.json"), "--save", str(save)]) == 0
    assert main(["import", str(tmp_path / "week.json"), "--save", str(tmp_path / "copy.db")]) == 0
    assert chapters(tmp_path / "copy.db") == told

    with closing(sqlite3.connect(save)) as db, db:  # As an old save has it.
        db.execute("UPDATE steps SET events = json_remove(events, '$[0]') WHERE events ->> '$[0].kind' = 'played'")
    undated = chapters(save)
    assert len(undated) == len(DAYS) and undated[0] == told[0]
    assert "ladder" in undated[1] and "troll" in undated[2]  # That day had no roll call, so a new scene divides it.


def test_a_new_date_begins_a_chapter_however_short_the_last(save, monkeypatch):
    with open_game(save) as say:
        for day, line in enumerate(["Mimo got a five", "Luna got a five"], start=1):
            monkeypatch.setattr(saving, "date", SimpleNamespace(today=lambda day=day: date(2030, 1, day)))
            say(line)
    assert [("Mimo" in text, "Luna" in text) for text in chapters(save)] == [(True, False), (False, True)]


def test_when_the_clock_stands_still_a_goodbye_or_a_restart_ends_a_day_that_is_long_enough(save, monkeypatch):
    monkeypatch.setattr(saving, "date", SimpleNamespace(today=lambda: date(2030, 1, 1)))
    play(save, *A_MORNING, "goodbye", "Ivy got a five")
    play(save, "George got a five")
    assert [("Ivy" in text, "George" in text) for text in chapters(save)] == [(False, False), (True, True)]


def test_a_run_of_rolls_is_told_once_for_each_hero(save):
    play(save, *["Mimo got a three", "Luna got a five"] * 10, "Mimo got a five")
    (text,) = chapters(save)
    assert len(text.split()) < 90 and re.search(r"Mimo[^.]*\. It's no good at first|Mimo and Luna [^.]* manage", text)


def test_what_was_put_right_is_told_as_it_should_have_been(save):
    play(save, "Mimo takes an injury", "give Ivy a hat to keep")
    play(save, "Mimo's injury was really Luna's")
    (text,) = chapters(save)
    assert "Luna comes away with a bump" in text and "better" not in text and text.count("bump") == 1


def test_an_injury_that_never_happened_knocks_nobody_out(save):
    play(save, "Luna takes three injuries", "Luna takes an injury", "Luna should not have had that injury")
    assert not re.search("out cold|wakes", book_of(save))


def test_a_hero_who_is_back_the_same_day_does_not_stay_at_home(save):
    play(save, "Mimo, Luna and Ivy are playing today", "Mimo and Ivy are away today", "Mimo is back", "Mimo got a five")
    assert "Ivy stays at home" in book_of(save)


def test_a_forgotten_die_changes_how_the_one_roll_went(save, tmp_path):
    play(save, "Mimo got a two", "Mimo's extra die is a five")
    play(tmp_path / "plain.db", "Mimo got a five")
    assert chapters(save) == chapters(tmp_path / "plain.db")


@pytest.mark.parametrize("game", ["fig", "lands", "fia", "froth"])
def test_a_thing_is_told_of_as_it_is_kept_passed_on_and_lost(save, game):
    play(save, "Luna keeps a silver key", "Luna gives Mimo the key", "Mimo loses the key", game=game)
    (text,) = chapters(save)
    assert "Luna hands the silver key to Mimo" in text and text.count("silver key") == 3


def test_a_look_at_another_game_leaves_nobody_out_of_the_cast(save):
    play(save, "Tess is playing Luna", "Luna got a five", "let's play Lands", "Mimo joins the party")
    cover = book_of(save).split("## Chapter")[0]
    assert "Luna the Night Sorceress, played by Tess" in cover and "**Mimo" in cover and "playing Fig" in cover


def test_a_gift_is_told_once_by_the_twist_that_gave_it():
    twist = event("prompt", text="You find an invisible hat. What now?", mood="good", hero="Ivy")
    events = (twist, event("item_gained", hero="Ivy", item="invisible hat"))
    (chapter,) = chapters_of([SimpleNamespace(game="fig", moves=(), events=events, sitting=None)], [], [])
    assert [told.facts["found"] for told in chapter.events] == ["Ivy finds an invisible hat."]


@pytest.mark.parametrize(
    ("twist", "told"),
    [
        ("You find a shiny key.", "Ivy finds a shiny key."),
        ("You suddenly feel brave. What now?", "Ivy suddenly feels brave."),
        ("You can float.", "Ivy can float."),
        ("You're stuck in a tuba.", "Ivy is stuck in a tuba."),
        ("A net drops on you.", "A net drops on Ivy."),
        ("Your shoes squeak.", "Ivy's shoes squeak."),
        ('The troll asks, "Who is there?"', 'The troll asks, "Who is there?"'),
        ("The band starts up. Cover your ears!", "The band starts up."),
        ("You can moo. Show us!", "Ivy can moo."),
        ("Hold on to your hat! The wind is rising.", ""),
        ("You slip and fall.", ""),
        ("You and a friend hide.", ""),
        ("Something you need turns up.", ""),
        ("You lose your hat.", ""),
    ],
)
def test_a_twist_is_told_of_the_hero_or_left_out(twist, told):
    assert about("Ivy", without_closing_question(twist)) == told
