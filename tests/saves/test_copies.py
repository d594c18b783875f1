"""Whatever becomes of the log, and whichever files a family copies, the newest whole copy wins."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from companion.errors import CompanionError
from companion.saves import backups, files
from companion.saves import save as save_module
from companion.saves.reader import check, read_save
from companion.saves.save import Save
from companion.saves.tables import PAGE_BYTES, VERSION
from tests.support.typist import open_game

LOSSES = {"emptied": lambda log: os.truncate(log, 0), "cut": lambda log: os.truncate(log, 5000), "deleted": os.unlink}


@pytest.fixture(autouse=True)
def _wait_for_backups_however_busy_the_machine(monkeypatch):
    monkeypatch.setattr(save_module, "_READER_WAIT_MS", 60_000)


def notes(count):
    return [f"remember that door {number} is locked" for number in range(count)]


def after_a_power_cut(save, *suffixes):
    """The files as they stand now, in another folder."""
    (folder := save.parent / "after the cut").mkdir()
    for suffix in ("", *suffixes):
        if files.beside(save, suffix).exists():
            shutil.copy(files.beside(save, suffix), folder)
    return folder / save.name


def moves_in(path):
    with read_save(path) as reader:
        return len(list(reader.journal("")))


def opened(path):
    with closing(Save(path)) as save:
        return [notice.kind for notice in save.notices], save.history("").cursor


@pytest.fixture
def behind(save):
    """A save of 22 moves, beside backups of 32 and 35 or so."""
    older = save.read_bytes()
    with open_game(save) as say:
        say(*notes(backups.EVERY + 3))
    save.write_bytes(older)
    return save


def test_the_save_alone_holds_every_move(tmp_path):
    with open_game(path := tmp_path / "story.db") as say:
        say(*notes(22))  # The last comes while a backup is being made.
        assert opened(after_a_power_cut(path)) == ([], 22)


@pytest.mark.parametrize("later", [0, 3])
@pytest.mark.parametrize("loss", LOSSES)
def test_losing_the_log_in_play_loses_no_move(loss, later, save):
    with open_game(save) as say:
        say(*notes(3))
        LOSSES[loss](files.beside(save, "-wal"))
        for _ in range(later):
            say("Ivy got a six")
        assert opened(after_a_power_cut(save, "-wal", "-shm")) == ([], 25 + later)


@pytest.mark.parametrize("loss", LOSSES)
def test_moves_that_a_long_export_held_in_a_lost_log_are_written_again(loss, save, monkeypatch):
    monkeypatch.setattr(save_module, "_READER_WAIT_MS", 0)
    with open_game(save) as say:
        with read_save(save):
            say(*notes(3))
        LOSSES[loss](files.beside(save, "-wal"))
        say("Ivy got a six")
        assert opened(after_a_power_cut(save)) == ([], 26)


def test_an_older_copy_written_over_the_save_in_play_is_set_aside(save):
    older = save.read_bytes()
    with open_game(save) as say:
        say(*notes(3))
        save.write_bytes(older)
        assert "mended" in say("Ivy got a six").reply.text
    assert (moves_in(save), moves_in(files.beside(save, ".damaged-1"))) == (26, 22)


def test_a_newer_backup_wins_aloud_and_the_older_save_is_kept(behind):
    with open_game(behind) as say:
        assert "My backup was newer" in say.greet().text
    assert opened(behind) == ([], 35)
    assert moves_in(files.beside(behind, ".old-1")) == 22


def test_a_save_whose_every_move_was_in_the_log_gives_way(behind):
    behind.unlink()
    files.write_new_save(behind)
    assert opened(behind) == (["save_behind"], 35)


def test_the_newest_backup_wins_whatever_its_name(behind):
    files.beside(behind, ".backup-1").replace(files.beside(behind, ".backup-2"))
    shutil.copy(behind, files.beside(behind, ".backup-1"))
    assert opened(behind) == (["save_behind"], 35)


def test_a_change_of_seed_does_not_hide_that_a_backup_is_newer(save):
    older = save.read_bytes()
    with open_game(save, seed=2) as say:
        say(*notes(2))
    save.write_bytes(older)
    assert opened(save) == (["save_behind"], 24)


@pytest.mark.parametrize("command", ["export", "journal", "cards"])
def test_reading_takes_the_newer_backup_and_says_so(command, behind, companion, contents, tmp_path):
    before = contents(behind.parent)
    status, _, error = companion(command, tmp_path / "out", "--save", behind)
    assert (status, moves_in(behind), contents(behind.parent)) == (0, 35, before)
    assert "is older than story.db.backup-1" in error
    with pytest.raises(CompanionError, match="is older than"):
        check(behind)


def scribble(backup):
    with backup.open("r+b") as file:
        file.seek(5 * PAGE_BYTES)
        file.write(bytes(PAGE_BYTES))


def upgrade(backup):
    with closing(sqlite3.connect(backup)) as db:
        db.execute(f"PRAGMA user_version = {VERSION + 1}")


@pytest.mark.parametrize("spoil", [scribble, upgrade])
def test_a_newer_backup_that_cannot_be_played_is_never_overwritten(spoil, behind):
    spoil(backup := files.beside(behind, ".backup-1"))
    spoiled = backup.read_bytes()
    with open_game(behind) as say:
        say(*notes(2 * backups.EVERY + 1))
    assert spoiled in [path.read_bytes() for path in behind.parent.glob("*.old-*")]


def test_a_save_brought_from_elsewhere_is_played_and_the_backups_of_the_last_are_kept(save, tmp_path):
    with open_game(elsewhere := tmp_path / "laptop.db", seed=2) as say:
        say("George takes an injury")
    shutil.copy(elsewhere, save)
    assert opened(save) == ([], 1)
    assert moves_in(files.beside(save, ".old-1")) == 22


APART = [
    (notes(2), []),
    (notes(2), ["Ivy takes an injury"]),
    (["undo"], []),
    (["undo", *notes(1)], ["Ivy takes an injury"]),
    (["start a new story called Moon"], []),
]


@pytest.mark.parametrize(("on_the_laptop", "on_the_pi"), APART)
def test_a_save_with_moves_that_no_backup_has_wins(on_the_laptop, on_the_pi, save, tmp_path):
    with open_game(laptop := shutil.copy(save, tmp_path / "laptop.db")) as say:
        state, cursor = say(*on_the_laptop).state, say.campaign.history.cursor
    with open_game(save) as say:
        say("louder", *["give me a good twist"] * 3, "louder", *on_the_pi)
    shutil.copy(laptop, save)
    with read_save(save) as reader:
        assert reader.warning is None
    with open_game(save) as say:
        assert "backup" not in say.greet().text
        assert (say.state, say.campaign.history.cursor) == (state, cursor)
    assert moves_in(files.beside(save, ".old-1")) == 22 + len(on_the_pi)


def test_a_save_that_lacks_only_an_answer_gives_way(save):
    with open_game(save) as say:
        say("we are using real dice", "George rolls two dice")
        older = save.read_bytes()
        say("two and five")
    save.write_bytes(older)
    assert opened(save) == (["save_behind"], 24)
