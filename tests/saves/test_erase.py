"""What a parent erases, and a note that was forgotten, is afterwards in no file. All else stays."""

import io
import shutil
import sys

import pytest

from companion import folders
from companion.saves import copies, files
from companion.saves.reader import check, read_save
from companion.speech.cache import SpeechCache
from tests.support.typist import open_game

SECRETS = ("zanzibar", "quillon", "kwillun", "marzipan", "gherkin")
NOTE = "remember that my gran hides the marzipan in a harpsichord"


def found(words, *places):
    """Each file that has one of the words in its bytes."""
    paths = [path for place in places for path in place.rglob("*") if path.is_file()]
    return {(path.name, word) for path in paths for word in words if word.encode() in path.read_bytes().lower()}


def stories_in(path):
    with read_save(path) as save:
        return {name: list(save.tables.steps(name)) for name in save.household.stories}


def strew_copies(save):
    """One of each kind of file that can lie beside a save."""
    for suffix in (".old-1", ".replaced-1", ".old-1.backup-1", ".draft"):
        shutil.copy(save, files.beside(save, suffix))
    files.beside(save, ".damaged-1").write_bytes(b"garbage" + save.read_bytes()[7:])


def pull_the_plug(save, folder):
    """The files of a running game, log and all."""
    assert files.beside(save, "-wal").stat().st_size
    return shutil.copytree(save.parent, folder) / save.name


@pytest.fixture(scope="module")
def _lived_in(tmp_path_factory):
    with open_game(path := tmp_path_factory.mktemp("lived") / "story.db") as say:
        say("add a hero called Tansy", "remember that the troll is called Bob", "louder")
        say("start a new story called Zanzibar Two", "add a hero called Quillon", "Tansy takes an injury", NOTE)
        say("Quillon takes an injury", "go back to the first story", "switch to the story called Zanzibar Two")
        say.campaign.household.aliases["kwillun"] = "Quillon"
        say.campaign.household.cast["Tansy"].descriptors.possession = "a gherkin"
        say(*["Quillon got a six"] * 10, "what do you remember")
        say.conversation.saving.save._backups.wait()
        return pull_the_plug(path, path.parent.with_name("lived in"))


@pytest.fixture
def lived_in(_lived_in, tmp_path):
    save = shutil.copytree(_lived_in.parent, tmp_path / "family") / "story.db"
    strew_copies(save)
    SpeechCache().put("a sentence", b"zanzibar")
    return save


@pytest.fixture
def answer(monkeypatch):
    return lambda text: monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))


def test_an_erased_story_is_in_no_file_and_the_other_is_whole_in_every_copy(lived_in, companion):
    first = stories_in(lived_in)[""]
    assert {word for _, word in found(SECRETS, lived_in.parent)} == set(SECRETS)
    status, out, _ = companion("erase", "--story", "zanzibar 2", "--yes", "--save", lived_in)
    assert status == 0 and "'Zanzibar Two' (14 moves)" in out and "deleted whole: story.db.damaged-1" in out
    assert found(SECRETS, lived_in.parent, folders.data()) == set()
    for suffix in ("", ".backup-1", ".old-1", ".replaced-1"):
        assert stories_in(files.beside(lived_in, suffix)) == {"": first}
    assert check(lived_in).endswith("with a good backup")
    with open_game(lived_in) as say:
        assert "backup" not in say.greet().text
        assert list(say.campaign.household.cast) == ["Tansy"]
        reply = say("who is the troll").reply
        assert "Bob" in reply.text and reply.volume > 1


@pytest.mark.parametrize("name", ["first", "The First Story", ""])
def test_the_first_story_can_be_erased_and_begins_again(name, lived_in, companion):
    other = stories_in(lived_in)["Zanzibar Two"]
    assert companion("erase", "--story", name, "--yes", "--save", lived_in)[0] == 0
    assert found(["troll", "bob"], lived_in.parent) == set()
    assert stories_in(lived_in)["Zanzibar Two"] == other
    with open_game(lived_in) as say:
        assert say("go back to the first story").state["heroes"] == {}


def test_all_leaves_only_what_is_not_ours(lived_in, companion, answer):
    for name in ("story.db.txt", "other.db", "story.db2"):
        lived_in.with_name(name).write_text("ours to keep")
    answer("Yes\r\n")
    assert companion("erase", "--all", "--save", lived_in)[0] == 0
    assert sorted(path.name for path in lived_in.parent.iterdir()) == ["other.db", "story.db.txt", "story.db2"]
    assert found(SECRETS, folders.data()) == set()


REFUSALS = [
    (["--all"], "no\n", "not yes"),
    (["--story", "first"], "\n", "not yes"),
    (["--all"], "", "add --yes"),
    (["--yes"], "", "one of 'first', 'Zanzibar Two'"),
    (["--yes", "--story", "Zanzi"], "", "choose from 'first', 'Zanzibar Two'"),
    (["--yes", "--story", "?"], "", "no story called"),
    (["--yes", "--story", "first", "--all"], "", "not allowed with"),
]


@pytest.mark.parametrize(("flags", "typed", "cause"), REFUSALS)
def test_in_any_doubt_nothing_is_erased(flags, typed, cause, lived_in, companion, answer, contents):
    files.beside(lived_in, ".lock").unlink()
    before = contents(lived_in.parent)
    answer(typed)
    status, _, error = companion("erase", *flags, "--save", lived_in)
    assert status and cause in error
    assert contents(lived_in.parent) == before


def test_an_only_story_needs_no_name(save, companion):
    assert companion("erase", "--yes", "--save", save)[0] == 0
    assert found(["troll"], save.parent) == set()
    with open_game(save) as say:
        assert (say.state["heroes"], say("undo").decision) == ({}, "refuse")


@pytest.mark.parametrize("suffix", ["", ".old-1"])
def test_a_running_game_is_not_erased(suffix, lived_in, companion):
    with open_game(files.beside(lived_in, suffix)):
        assert "in use" in companion("erase", "--all", "--yes", "--save", lived_in)[2]
    assert "Zanzibar Two" in stories_in(lived_in)


def test_what_is_not_a_save_is_left_alone(companion, tmp_path):
    assert "no save" in companion("erase", "--all", "--yes", "--save", tmp_path / "none" / "story.db")[2]
    (letter := tmp_path / "letter.txt").write_text("Dear Gran")
    assert "not a companion save" in companion("erase", "--all", "--yes", "--save", letter)[2]
    assert list(tmp_path.iterdir()) == [letter]


def test_a_damaged_save_gives_way_to_its_backup(lived_in, companion):
    first = stories_in(lived_in)[""]
    lived_in.write_bytes(b"garbage" + lived_in.read_bytes()[7:])
    assert "takes its place" in companion("erase", "--story", "Zanzibar Two", "--yes", "--save", lived_in)[1]
    assert found(SECRETS, lived_in.parent) == set()
    assert check(lived_in) and stories_in(lived_in) == {"": first}


def test_a_damaged_save_with_no_backup_can_only_go_whole(save, companion):
    for backup in save.parent.glob("*.backup-*"):
        backup.unlink()
    save.write_bytes(save.read_bytes()[:9000])
    assert "--all" in companion("erase", "--story", "first", "--yes", "--save", save)[2]
    assert companion("erase", "--all", "--yes", "--save", save)[0] == 0
    assert list(save.parent.iterdir()) == []


def test_the_copies_of_a_deleted_save_are_erased(lived_in, companion):
    lived_in.unlink()
    assert companion("erase", "--story", "Zanzibar Two", "--yes", "--save", lived_in)[0] == 0
    assert found(SECRETS, lived_in.parent) == set()


@pytest.mark.parametrize("later", [0, 8])
@pytest.mark.parametrize("forget", ["forget that note", "forget about the marzipan"])
def test_a_forgotten_note_is_in_no_file_after_the_next_start(forget, later, save, tmp_path, monkeypatch):
    monkeypatch.setattr("companion.limits.UNDO_STEPS", 5)
    with open_game(save) as say:
        say(NOTE)
    strew_copies(save)
    with open_game(save) as say:
        assert "marzipan" in say(forget, "undo", "what do you remember").reply.text
        state = say(forget, *["Ivy got a six"] * later).state
        say.conversation.saving.save._backups.wait()
        save = pull_the_plug(save, tmp_path / "unplugged")
    with open_game(save) as say:
        assert found(["marzipan", "harpsichord"], save.parent) == set()
        assert (say.state, say.campaign.snapshot.tale.notes) == (state, ["the troll is called Bob"])
        assert "backup" not in say.greet().text
        assert later or "gone for good" in say("undo").reply.text
        say("no it was a four", "and a five", "no that was Luna")
        assert "marzipan" not in say("what do you remember").reply.text
    assert {name for name, _ in found(["troll"], save.parent)} >= {"story.db.damaged-1", "story.db.old-1"}
    assert len(copies.survey(save).intact) == 6


def test_what_the_storyteller_made_of_a_forgotten_note_goes_too(tmp_path):
    with open_game(path := tmp_path / "story.db") as say:
        say("remember that the troll is called Zanzibar", NOTE, "Mimo takes an injury")
        for _ in range(200):
            if "Zanzibar" in say("Mimo got a two", "undo", "Mimo got a one").reply.text:
                break
        assert "Zanzibar" in str(say.campaign.history.now.events)
        say("forget about the troll", "forget about the marzipan")
    with open_game(path):
        assert found(["zanzibar", "marzipan"], tmp_path) == set()


KEPT = {
    "forgetting was undone": ([NOTE, "forget that note", "undo"], []),
    "it was said again": ([NOTE, "forget that note", NOTE], []),
    "another was forgotten": ([NOTE, "forget about the troll"], []),
    "starting again can be undone": ([NOTE, "forget about the troll", "start a new game", "yes"], ["undo"]),
    "another story has it": (
        [NOTE, "start a new story called Moon", NOTE, "forget that note"],
        ["go back to the first story"],
    ),
}


@pytest.mark.parametrize("case", KEPT)
def test_a_note_that_is_not_forgotten_stays(case, save):
    before, after = KEPT[case]
    with open_game(save) as say:
        assert say(*before).decision == "act"
    with open_game(save) as say:
        assert "marzipan" in say(*after, "what do you remember").reply.text
