"""Plain files as people lay them out: with titles, headings and wrapped lines."""

import textwrap

import pytest

from companion.cli.main import main
from tests.heroes.test_family import contents, read_one

PIP = "Pip the Brave: climbing; a curly tail; seeing the sea; a tin whistle"
PICNIC = [
    "The Runaway Picnic",
    "The picnic basket has grown legs! It runs off down the lane with Grandma Rose's best cake inside.",
    "It hops over the stream, and waves at you from the far bank. How do you cross?",
    "It hides up a tree. How do you get it down?",
    "The basket is tired at last. There are sandwiches for everyone!",
]
TITLE, HOOK, STREAM, TREE, ENDING = PICNIC


def assert_same(folder, name, written, clean):
    family = read_one(folder, name, written)
    assert family.mistakes + family.warnings == []
    assert contents(family) == contents(read_one(folder, name, clean))


@pytest.mark.parametrize(
    "form",
    [
        "{} things:",
        "{}",
        "{} Things",
        "## {} twists",
        "**{}**",
        "**{}:**",
        "[{}]",
        "== {} ==",
        "\n{}\n-----",
        "2. {}:",
        "Really {} surprises:",
        "{} things that happen",
    ],
)
@pytest.mark.parametrize("title", ["", "Our prompts\n\n", "Saturday's game\n====\n", "Good and bad things:\n"])
def test_any_heading_starts_its_list(form, title, tmp_path):
    written = f"{title}{form.format('Good')}\nGood news: a cake!\n{form.format('BAD')}\nBad luck!\n"
    (prompts,) = (family := read_one(tmp_path, "prompts.txt", written)).prompts
    assert (prompts.good, prompts.bad, family.mistakes, family.warnings) == (
        ("Good news: a cake!",),
        ("Bad luck!",),
        [],
        [],
    )


@pytest.mark.parametrize(
    "title",
    [
        "Heroes",
        "HEROES:",
        "Our heroes\n====",
        "Name",
        "Hero list",
        "The Smith family's heroes",
        "**Characters**",
        "Heroes of the Garden",
        "Name the Title: specialty; appearance; dream; possession",
    ],
)
def test_a_title_is_no_hero(title, tmp_path):
    assert_same(tmp_path, "heroes.txt", f"{title}\n{PIP}\nMax", f"{PIP}\nMax")


def test_heroes_who_sound_like_titles_stay(tmp_path):
    family = read_one(
        tmp_path, "heroes.txt", "Max the Hero\nHero Girl\nIvy the Friend of Heroes\npip\nbo: jumping\nzed"
    )
    assert [hero.name for hero in family.heroes] == ["Max", "Hero Girl", "Ivy", "Pip", "Bo", "Zed"]


@pytest.mark.parametrize("width", range(32, 100, 4))
def test_a_paragraph_is_one_part_wherever_it_is_wrapped(width, tmp_path):
    written = "\n\n".join(textwrap.fill(part, width) for part in PICNIC)
    family = read_one(tmp_path, "adventures/a.txt", written)
    assert [beat.text for beat in family.adventures["a"].beats] == [STREAM, TREE]
    assert_same(tmp_path, "adventures/a.txt", written, "\n".join(PICNIC))


@pytest.mark.parametrize(
    "written",
    [
        "\n\n".join([f"# {TITLE}", *PICNIC[1:]]),
        "\n".join(["# ours", *PICNIC]),
        "\n".join([TITLE, "=====", "by Dad", *PICNIC[1:], "THE END"]),
        f"{TITLE}\n\n{HOOK}\n\n{STREAM}\n{TREE}\n\n{ENDING}",
        f"Title: {TITLE}\nHook: {HOOK}\nBeats:\n1. {textwrap.fill(STREAM, 40)}\n2. {TREE}\nEnding:\n{ENDING}",
        f"{TITLE}\n{HOOK}\nScene 1\n{STREAM}\nScene 2\n{TREE}\nEnding\n{ENDING}",
    ],
    ids=range(6),
)
def test_labels_are_no_part_of_an_adventure(written, tmp_path):
    assert_same(tmp_path, "adventures/a.txt", written, "\n".join(PICNIC))


@pytest.mark.parametrize(
    ("name", "written", "clean"),
    [
        ("monsters.txt", "Our monsters\nA yeti.", "A yeti."),
        ("monsters.txt", "A vacuum cleaner\nthat eats toys.\nA yeti.", "A vacuum cleaner that eats toys.\nA yeti."),
        ("good.txt", "- You meet kind old\n  Mr Fox.\n- A cake!", "You meet kind old Mr Fox.\nA cake!"),
        ("riddles.txt", "What purrs and\nsleeps? Our cat.", "What purrs and sleeps? Our cat."),
        ("ideas.txt", "Scary monsters:\nA yeti.\n\nPlaces\nA cave.", "monster:\nA yeti.\nplace:\nA cave."),
        ("heroes.txt", textwrap.fill(PIP, 58) + "\nMax", f"{PIP}\nMax"),
        ("heroes.txt", textwrap.fill(PIP, 30) + "\nMax", f"{PIP}\nMax"),
        ("phrases.txt", "Our phrases\noopsie = undo", "oopsie = undo"),
    ],
)
def test_lists_may_have_titles_and_wrapped_lines(name, written, clean, tmp_path):
    assert_same(tmp_path, name, written, clean)


def test_entries_with_no_full_stops_and_comments_stay_as_they_are(tmp_path):
    (ideas,) = read_one(tmp_path, "monsters.txt", "A sock monster\n# friends\n A yeti\na troll\n- Treasure").ideas
    assert ideas.monster == ("A sock monster", "A yeti", "a troll", "Treasure")
    (prompts,) = read_one(tmp_path, "good.txt", "Good luck\nbad:\nBad news").prompts
    assert (prompts.good, prompts.bad) == (("Good luck",), ("Bad news",))


def test_a_hero_whose_descriptors_are_listed_below_is_a_mistake(tmp_path):
    (mistake,) = read_one(tmp_path, "heroes.txt", "Pip:\n- climbing\n- a curly tail").mistakes
    assert "heroes.txt:1: " in mistake and "on one line" in mistake


@pytest.mark.parametrize(
    ("name", "written", "line"),
    [
        ("heroes.txt", "Saturday Club\n\nPip\nMax", 1),
        ("heroes.txt", "Pip\nGrown-ups:\nMax", 2),
        ("prompts.txt", "Good:\nA cake!\n\nSetbacks\nIt rains.", 4),
        ("good.txt", "You are given a ride home by old\nMr Fox.", 1),
        ("adventures/a.txt", "\n\n".join(PICNIC).replace(". How", ".\nHow", 1), 5),
    ],
)
def test_check_names_a_line_that_could_be_meant_two_ways(name, written, line, tmp_path, capsys):
    read_one(tmp_path, name, written)
    assert main(["check", str(tmp_path / name)]) == 0
    said = capsys.readouterr().out
    assert f"{tmp_path / name}:{line}: " in said and "No mistakes" not in said
