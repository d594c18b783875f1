"""What is a save, what is not, and who may play in one."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from companion import limits
from companion.errors import CompanionError
from companion.saves.faults import Foreign, InUse, Newer
from companion.saves.reader import check, read_save
from companion.saves.save import Save
from companion.saves.tables import APPLICATION_ID, VERSION
from tests.support.kills import kill_at_random
from tests.support.typist import open_game


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def look(path):
    with read_save(path):
        pass


OPENERS = (Save, lambda path: Save(path, unattended=True), check, look)
FOREIGN = {
    "text": lambda path: path.write_text("Dear diary,\n"),
    "a page of text": lambda path: path.write_text("abc\n" * 1024),
    "picture": lambda path: path.write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(5000)),
    "database": lambda path: run_sql(path, "CREATE TABLE recipes (name)"),
    "database with a log": lambda path: run_sql(path, "PRAGMA journal_mode = WAL; CREATE TABLE household (body)"),
    "folder": lambda path: path.mkdir(),
}


def test_a_save_is_labelled_and_durable(tmp_path):
    with closing(Save(tmp_path / "new" / "folder" / "what? #1 100%.db")) as save, save.writing() as tables:
        pragmas = ("application_id", "user_version", "journal_mode", "synchronous", "fullfsync")
        assert [tables.db.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas] == [
            APPLICATION_ID,
            VERSION,
            "wal",
            2,
            1,
        ]


@pytest.mark.parametrize("kind", FOREIGN)
def test_a_foreign_file_is_refused_untouched(kind, tmp_path, contents):
    FOREIGN[kind](path := tmp_path / "story.db")
    before = contents(tmp_path)
    for opener in OPENERS:
        with pytest.raises(Foreign):
            opener(path)
    assert contents(tmp_path) == before


def test_a_newer_save_is_refused_untouched_though_it_has_backups(save, contents):
    run_sql(save, f"PRAGMA user_version = {VERSION + 1}")
    before = contents(save.parent)
    for opener in OPENERS:
        with pytest.raises(Newer, match="update companion"):
            opener(save)
    assert contents(save.parent) == before


def test_a_newer_version_that_is_still_in_the_log_is_refused(save):
    with closing(sqlite3.connect(save)) as newer:
        newer.execute(f"PRAGMA user_version = {VERSION + 1}")
        with pytest.raises(Newer):
            Save(save)


def test_a_path_that_cannot_be_a_file_is_refused(save):
    for path in (save / "story.db", save.with_name("x" * 300)):
        with pytest.raises(CompanionError, match="--save"):
            Save(path)


def test_an_empty_file_is_a_new_save(tmp_path):
    (path := tmp_path / "story.db").touch(mode=0o600)
    with open_game(path) as say:
        assert say("Mimo takes an injury").reply.text == "Mimo has one injury."
    modes = {file.name: file.stat().st_mode & 0o777 for file in tmp_path.iterdir()}
    assert modes == {"story.db": 0o600, "story.db.backup-1": 0o600}


def test_deleting_a_save_starts_again_and_keeps_its_backups(save):
    backup = save.with_name("story.db.backup-1").read_bytes()
    save.unlink()
    with open_game(save) as say:
        assert say.state["heroes"] == {}
        say("Ivy takes an injury")
    assert save.with_name("story.db.old-1").read_bytes() == backup


def test_a_second_game_is_refused_by_any_name_until_the_first_is_killed(save, tmp_path):
    (link := tmp_path / "link.db").symlink_to(save)
    command = [sys.executable, "-m", "companion", "play", "--text", "--mute", "--json", "--save", save]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        print("Ivy takes an injury", file=game.stdin, flush=True)
        game.stdout.readline()
        for path in (save, link):
            with pytest.raises(InUse):
                Save(path)
        with read_save(save) as reader:
            assert list(reader.journal(""))[-1].moves[0].text("hero") == "Ivy"
        game.kill()
    with open_game(link) as say:
        assert say.state["heroes"]["Ivy"]["injuries"] == 1


def test_kills_at_random_moments_lose_no_spoken_move(tmp_path):
    assert kill_at_random(tmp_path, kills=3, seed=1)["spoken"] > 0


def test_reading_makes_no_file_and_leaves_out_what_was_undone(save, contents):
    with open_game(save) as say:
        say("undo")
    before = contents(save.parent)
    with read_save(save) as reader:
        assert [entry.number for entry in reader.journal("")] == list(range(1, 22))
        assert reader.snapshot("").tale.notes == []
    assert check(save) == f"{save} holds 1 story and 21 moves, with a good backup"
    with pytest.raises(CompanionError, match="there is no save"):
        look(save.with_name("missing.db"))
    assert check(save.with_name("missing.db")).startswith("none yet")
    assert contents(save.parent) == before


def test_old_steps_stay_in_the_journal_but_leave_the_reach_of_undo(save, monkeypatch):
    monkeypatch.setattr(limits, "UNDO_STEPS", 3)
    with open_game(save) as say:
        say("Ivy takes an injury")
    with read_save(save) as reader:
        assert [bool(entry.moment) for entry in reader.journal("")] == [False] * 19 + [True] * 4
    with open_game(save) as say:
        assert [say("undo").decision for _ in range(4)] == ["act", "act", "act", "refuse"]


def test_overheard_talk_is_never_stored(save, contents):
    with open_game(save) as say:
        assert say("the password is swordfish").decision == "ignore"
        assert say("grandma has a swordfish, so Ivy takes an injury").decision == "act"
        assert say("Swordfish takes an injury").decision == "ask"
        say("no", "Ivy got a six")
    assert not any(b"swordfish" in content.lower() for content in contents(save.parent).values())
