"""`companion export` and `companion import`."""

import json
import random
import shutil
from contextlib import closing

import pytest

from companion import limits
from companion.errors import CompanionError
from companion.saves.export import export_pieces, read_export
from companion.saves.merge import merge
from companion.saves.reader import check, read_save
from companion.saves.save import Save
from tests.support.typist import content, open_game

TRIALS = 150


@pytest.fixture
def export(save, companion, tmp_path):
    with open_game(save) as say:
        say(
            "start a new story called Dragon Island",
            "add a hero called Zoë",
            "Zoë takes an injury",
            "Ivy got a six",
            "undo",
        )
    companion("export", "--save", save, path := tmp_path / "stories.json")
    return path


@pytest.fixture
def neighbours(tmp_path):
    with open_game(path := tmp_path / "neighbours" / "story.db", seed=2) as say:
        say("George takes an injury", "quieter")
    return path


def heroes_by_story(path):
    with read_save(path) as save:
        return {name: list(save.snapshot(name).games["fig"]["heroes"]) for name in save.household.stories}


def test_a_round_trip_loses_nothing(export, save, companion, tmp_path):
    companion("import", export, "--save", moved := tmp_path / "moved.db")
    assert companion("export", "--save", moved)[1] == export.read_text()
    lines = ("redo", "roll three dice", "undo", "undo", "undo", "go back to the first story", "who is Bob")
    with open_game(save, seed=1) as here, open_game(moved, seed=1) as there:
        for line in lines:
            assert here(line) == there(line)


def test_a_story_that_came_in_as_the_first_story_does_not_hide_ours(export, neighbours, companion):
    """Earlier releases let a story have that name."""
    stories = json.loads(export.read_text())
    stories["household"]["stories"][0] = "the first story"
    next(story for story in stories["stories"] if not story["name"])["name"] = "the first story"
    export.write_text(json.dumps(stories))
    companion("import", export, "--save", neighbours)
    with open_game(neighbours) as say:
        assert say("switch to the story called the first story").state["story"] == "the first story"
        assert list(say("switch to the first story").state["heroes"]) == ["George"]


FIRST = ["the first story", "First", "our main story", "1st story", "my original story", " THE  FIRST "]
UNSAYABLE = ["龙", "🐉", "...", "bell\a"]
SAYABLE = ["Trolls", "Zoë's Part 3", "Lands", "first day at school", "Dragon Island story"]
ODD = ["undo", "no I meant", "um", "the", "a", "Help! Stop!", "not now", "yes", "go go go", "my my", "3.5", "and then"]
ODD += ["the story", "sorry I mean Pip", "roll two dice", "please", "D&D", "wait no", "called", "b-b-bears", "if"]


@pytest.mark.parametrize("name", FIRST + UNSAYABLE + SAYABLE + ODD)
def test_a_name_for_an_import_is_refused_or_can_be_asked_for(name, two_saves, companion, tmp_path, monkeypatch):
    monkeypatch.setattr("companion.saves.merge.Content", content)
    folder = shutil.copytree(two_saves, tmp_path / "both")
    status, _, error = companion("import", folder / "theirs.json", "--save", folder / "ours.db", "--as", name)
    assert name in ODD or (status == 0) == (name in SAYABLE)
    if status:
        assert "choose another name for --as" in error
        return
    with open_game(folder / "ours.db") as say:
        assert say(f"switch to the story called {name}").state["story"] == name
        assert list(say("switch to the first story").state["heroes"]) == ["George"]


@pytest.fixture(scope="module")
def two_saves(tmp_path_factory):
    folder = tmp_path_factory.mktemp("both")
    for name, hero in ("ours", "George"), ("theirs", "Mimo"):
        with open_game(folder / f"{name}.db") as say:
            say(f"{hero} takes an injury")
    with read_save(folder / "theirs.db") as save:
        (folder / "theirs.json").write_bytes(b"".join(export_pieces(save)))
    return folder


def test_every_story_that_is_named_aloud_can_be_asked_for(tmp_path):
    with open_game(tmp_path / "story.db") as say:
        for name in FIRST + UNSAYABLE + SAYABLE + ODD:
            say(f"start a new story called {name}")
        named = say.campaign.household.stories[1:]
        assert set(SAYABLE) <= set(named) and not set(FIRST + UNSAYABLE) & set(named)
        for name in named:
            assert say("switch to the first story").state["story"] is None
            assert say(f"switch to the story called {name}").state["story"] == name


def test_names_that_sound_alike_are_one_name(export, neighbours, companion):
    export.write_text(export.read_text().replace("Dragon Island", "Part 2"))
    with open_game(neighbours) as say:
        say("start a new story called part two", "Ivy takes an injury")
    assert "different story 'part two'" in companion("import", export, "--save", neighbours, "--as", "Trolls")[2]


RESAVED = {
    "a byte order mark": lambda text: text.encode("utf-8-sig"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "indented and sorted": lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True).encode(),
}


@pytest.mark.parametrize("way", RESAVED)
def test_an_export_reads_the_same_however_it_was_saved(way, export, companion, tmp_path):
    (resaved := tmp_path / "resaved.json").write_bytes(RESAVED[way](export.read_text()))
    companion("import", resaved, "--save", moved := tmp_path / "moved.db")
    assert json.loads(companion("export", "--save", moved)[1]) == json.loads(export.read_text())


def test_another_encoding_is_not_guessed_at(export, companion):
    export.write_bytes(export.read_text().encode("cp1252"))
    assert "UTF-8" in companion("import", export)[2]


def test_importing_twice_changes_nothing(export, save, companion, contents):
    before = contents(save.parent)
    assert companion("import", export, "--save", save)[1].count("Already had") == 2
    assert contents(save.parent) == before


def test_a_different_story_of_the_same_name_stops_the_whole_import(export, neighbours, companion, contents):
    before = contents(neighbours.parent)
    for flags in ([], ["--as", "dragon island"], ["--as", "?"], ["--as", "x" * 41]):
        status, _, error = companion("import", export, "--save", neighbours, *flags)
        assert status == 1 and "--as" in error
    assert contents(neighbours.parent) == before


def test_both_can_be_kept(export, neighbours, companion):
    assert companion("import", export, "--save", neighbours, "--as", "Trolls")[0] == 0
    assert heroes_by_story(neighbours) == {"": ["George"], "Trolls": ["Mimo", "Luna"], "Dragon Island": ["Zoë"]}
    with open_game(neighbours) as say:
        assert say("status").reply.volume < 1
        assert say("switch to the Trolls story").state["heroes"]["Mimo"]["injuries"] == 1


def test_replacing_keeps_a_copy(export, neighbours, companion):
    assert "story.db.replaced-1" in companion("import", export, "--save", neighbours, "--replace")[1]
    assert heroes_by_story(neighbours) == {"": ["Mimo", "Luna"], "Dragon Island": ["Zoë"]}
    assert heroes_by_story(neighbours.with_name("story.db.replaced-1")) == {"": ["George"]}


def test_an_import_waits_for_no_game(export, neighbours, companion):
    with open_game(neighbours):
        assert "in use" in companion("import", export, "--save", neighbours, "--replace")[2]
        assert companion("export", "--save", neighbours)[0] == 0


def test_an_export_overwrites_only_an_export_and_only_when_told(export, save, companion, contents):
    before = contents(save.parent)
    assert "--replace" in companion("export", "--save", save, export)[2]
    assert companion("export", "--save", save, export, "--replace")[0] == 0
    assert "is not an export" in companion("export", "--save", save, save, "--replace")[2]
    assert "no folder" in companion("export", "--save", save, save.parent / "nowhere" / "out.json")[2]
    assert "no save" in companion("export", "--save", save.with_name("none.db"), save.with_name("out.json"))[2]
    assert contents(save.parent) == before


BAD = {
    "not a companion's export": [lambda text: "", lambda text: "[1]", lambda text: '{"name": "Mimo"}'],
    "a newer companion": [lambda text: text.replace('"version":1', '"version":2')],
    "can't be imported": [
        lambda text: text[:-100],
        lambda text: text.replace('"injuries":1', '"injuries":"many"'),
        lambda text: text.replace('"cursor":22', '"cursor":23'),
        lambda text: text.replace('"number":7,', '"number":6,'),
        lambda text: text.replace('"game":"fig"', '"game":"os"'),
        lambda text: text.replace('"name":"Mimo"', '"name":"Momo"'),
        lambda text: text.replace("Dragon Island", "x" * 41),
        lambda text: text.replace('"volume":1.0', '"volume":50'),
        lambda text: text.replace('"notes":[]', f'"notes":{json.dumps(["x"] * (limits.NOTES + 1))}'),
        lambda text: text.replace('"events":[]', '"events":' + "[" * 100_000),
    ],
}


@pytest.mark.parametrize("complaint", BAD)
def test_a_bad_export_is_refused_before_anything_is_made(complaint, export, companion, tmp_path):
    for spoil in BAD[complaint]:
        (bad := tmp_path / "bad.json").write_text(spoil(export.read_text()))
        assert complaint in companion("import", bad, "--save", tmp_path / "new" / "story.db")[2]
        assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("limit", ["EXPORT_BYTES", "EXPORT_STEPS", "STEP_BYTES", "STORIES", "HEROES"])
def test_an_export_past_a_limit_is_refused(limit, export, monkeypatch):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(CompanionError, match="over 1 "):
        read_export(export)


def mutate(document, chance):
    """Change or drop one value, at any depth."""
    node = document
    while True:
        key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (node[key] and isinstance(node[key], dict | list)) or chance.random() < 0.15:
            break
        node = node[key]
    if chance.random() < 0.3:
        del node[key]
    else:
        node[key] = chance.choice([None, True, -1, 0, 2**70, 0.5, "", "fig", "{hero}", "\0", [], [[]], {}, {"a": 1}])


def test_a_mangled_export_is_refused_or_makes_a_save_that_plays(export, tmp_path):
    chance, text, accepted = random.Random(3), export.read_text(), 0
    for trial in range(TRIALS):
        mutate(document := json.loads(text), chance)
        export.write_text(json.dumps(document))
        try:
            stories = read_export(export)
        except CompanionError:
            continue
        with closing(Save(path := tmp_path / f"{trial}.db")) as save:
            merge(save, stories)
        check(path)
        with open_game(path) as say:
            say.greet()
            say("status", "redo", "undo", "go back to the first story", "what happened last time", "roll two dice")
        accepted += 1
    assert 0 < accepted < TRIALS
