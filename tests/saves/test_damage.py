"""A damaged save is set aside, and the last good backup takes over."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from companion.errors import CompanionError
from companion.saves import backups, validation
from companion.saves import save as save_module
from companion.saves.faults import Damaged
from companion.saves.reader import check, read_save
from companion.saves.save import Save
from companion.saves.tables import PAGE_BYTES
from tests.support.typist import open_game


def overwrite(offset, garbage):
    def damage(path):
        with path.open("r+b") as file:
            file.seek(offset)
            file.write(garbage)

    return damage


def cut_to(size):
    return lambda path: path.write_bytes(path.read_bytes()[:size])


def edit(script):
    def damage(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(script)

    return damage


def noise(size):
    return random.Random(1).randbytes(size)


DAMAGE = {
    "cut in the header": cut_to(40),
    "cut in the middle": cut_to(3 * PAGE_BYTES + 100),
    "cut at the end": cut_to(-1000),
    "garbage in the magic": overwrite(0, b"garbage"),
    "garbage after the magic": overwrite(16, noise(84)),
    "a blank first page": overwrite(0, bytes(PAGE_BYTES)),
    "garbage in the middle": overwrite(5 * PAGE_BYTES, noise(PAGE_BYTES)),
    "a bad row": edit("UPDATE steps SET events = '[{' WHERE number = 3"),
    "a row that is not text": edit("UPDATE household SET body = CAST(x'ff00fe' AS TEXT)"),
    "a missing step": edit("DELETE FROM moments WHERE number = 10"),
    "a missing table": edit("DROP TABLE stories"),
    "a missing household": edit("DELETE FROM household"),
    "a state that does not load": edit(
        "UPDATE moments SET body = json_set(body, '$.games.fig.heroes', 7) WHERE number = 5"
    ),
    "an unknown game": edit("UPDATE moments SET body = json_set(body, '$.game', 'chess')"),
}
ONLY_BACKUPS_TELL = {"emptied": cut_to(0), "all text": lambda path: path.write_text("garbage")}


def delete_backups(save):
    for backup in save.parent.glob("*.backup-*"):
        backup.unlink()


@pytest.mark.parametrize("kind", DAMAGE | ONLY_BACKUPS_TELL)
def test_the_backup_takes_over_and_says_so_once(kind, save, state):
    (DAMAGE | ONLY_BACKUPS_TELL)[kind](save)
    ruin = save.read_bytes()
    with pytest.raises(Damaged):
        check(save)
    with open_game(save) as say:
        assert "went back to my backup" in say.greet().text
        assert say.state == state
        assert say("Ivy takes an injury").reply.text.count("backup") == 0
    assert [path.read_bytes() for path in save.parent.glob("*.damaged-*")] == ([ruin] if ruin else [])
    with closing(Save(save)) as again:
        assert (again.notices, again.history("").cursor) == ([], 23)


@pytest.mark.parametrize("kind", DAMAGE)
def test_with_no_backup_it_is_refused_untouched_unless_nobody_can_help(kind, save, contents):
    delete_backups(save)
    DAMAGE[kind](save)
    before = contents(save.parent)
    with pytest.raises(CompanionError, match="has no good backup; move it away"):
        Save(save)
    assert contents(save.parent) == before
    with closing(Save(save, unattended=True)) as fresh:
        assert ([notice.kind for notice in fresh.notices], fresh.household()) == (["save_lost"], None)
    assert save.with_name("story.db.damaged-1").read_bytes() == before["story.db"]


def test_a_damaged_backup_gives_way_to_the_older_one(save):
    for path in (save, save.with_name("story.db.backup-1")):
        DAMAGE["garbage in the middle"](path)
    with open_game(save) as say:
        assert say.state["heroes"]["Mimo"]["injuries"] == 1


def test_what_was_set_aside_is_never_overwritten(save):
    for ruin in ("first", "second"):
        save.write_text(ruin)
        Save(save).close()
    assert [path.read_text() for path in sorted(save.parent.glob("*.damaged-*"))] == ["first", "second"]


def test_the_log_of_a_killed_game_is_set_aside_with_it(save, state, tmp_path):
    with open_game(save) as say:
        say("Ivy takes an injury")
        killed = shutil.copytree(save.parent, tmp_path / "killed") / save.name
    log = killed.with_name("story.db-wal").read_bytes()
    DAMAGE["garbage in the magic"](killed)
    with open_game(killed) as say:
        assert say.state == state
    assert killed.with_name("story.db.damaged-1-wal").read_bytes() == log


def test_backups_roll_in_play_and_hold_no_more_than_two(save):
    with open_game(save) as say:
        say(*["Ivy got a six"] * backups.EVERY)
        say.conversation.saving.save._backups.wait()
        with read_save(save.with_name("story.db.backup-1")) as backup:
            assert "Ivy" in backup.snapshot("").games["fig"]["heroes"]
    assert sorted(path.name for path in save.parent.iterdir()) == ["story.db", "story.db.backup-1", "story.db.backup-2"]


@pytest.mark.parametrize("loss", [lambda path: path.unlink(), lambda path: shutil.rmtree(path.parent)])
def test_a_save_that_vanishes_in_play_is_written_again(loss, save):
    with open_game(save) as say:
        say("Ivy takes an injury")
        loss(save)
        state = say("George takes an injury").state
    with open_game(save) as say:
        assert say.state == state
        assert "George" not in say("undo").state["heroes"]


def test_damage_deep_in_a_large_save_never_reaches_its_backups(save, monkeypatch):
    """The start of a large save reads only what undo can reach, so it falls to the backup to notice."""
    monkeypatch.setattr(save_module, "_SMALL_BYTES", 0)
    edit("DELETE FROM moments WHERE number < 10; INSERT INTO steps VALUES ('', -1, 'fig', '[{', '[]')")(save)
    monkeypatch.setattr("companion.limits.UNDO_STEPS", 12)
    with open_game(save) as say:
        say(*["Ivy got a six"] * backups.EVERY)
        say.conversation.saving.save._backups.wait()
        exchange = say("George takes an injury")
    assert "so I mended it" in exchange.reply.text
    assert save.with_name("story.db.damaged-1").exists()
    assert check(save).endswith("1 story and 33 moves, with a good backup")
    with open_game(save) as say:
        assert say.state == exchange.state


def test_any_scribble_leaves_a_game_that_plays(save, tmp_path):
    chance, size = random.Random(7), save.stat().st_size
    for trial in range(40):
        path = shutil.copytree(save.parent, tmp_path / str(trial)) / save.name
        overwrite(chance.randrange(100, size), chance.randbytes(chance.choice([1, 8, 512])))(path)
        with open_game(path) as say:
            assert say.greet().text
            assert say("undo").decision == "act"


def test_damage_deep_in_a_large_save_with_no_backup_costs_nothing_more(save, monkeypatch):
    monkeypatch.setattr(save_module, "_SMALL_BYTES", 0)
    monkeypatch.setattr("companion.limits.UNDO_STEPS", 5)
    delete_backups(save)
    DAMAGE["a bad row"](save)
    with open_game(save) as say:
        say.conversation.saving.save._backups.wait()
        assert say("Ivy takes an injury").reply.text == "Ivy has one injury."
    assert [path.name for path in save.parent.iterdir()] == ["story.db"]


BAD_BYTES = edit("UPDATE steps SET events = replace(events, 'Luna', CAST(x'4cfffe1b' AS TEXT)) WHERE number = 3")


@pytest.mark.parametrize("kind", [*DAMAGE, *ONLY_BACKUPS_TELL, "bad bytes"])
def test_every_reader_takes_the_backup_and_says_so(kind, save, companion, contents, tmp_path, monkeypatch):
    if kind == "bad bytes":
        monkeypatch.setattr("companion.limits.UNDO_STEPS", 5)  # Out of undo's reach, play itself never reads them.
    whole = companion("export", "--save", save)[1]
    (DAMAGE | ONLY_BACKUPS_TELL | {"bad bytes": BAD_BYTES})[kind](save)
    before = contents(save.parent)
    assert companion("export", "--save", save)[1] == whole
    for command in ("export", "journal", "cards") if kind == "bad bytes" else ("export",):
        status, _, error = companion(command, tmp_path / command, "--save", save)
        assert status == 0 and "is damaged, so story.db.backup-1 was read instead" in error
    assert contents(save.parent) == before


def test_damaged_bytes_are_never_printed_or_backed_up(save, companion, monkeypatch):
    monkeypatch.setattr("companion.limits.UNDO_STEPS", 5)
    BAD_BYTES(save)
    assert not validation.is_intact(save)
    delete_backups(save)
    status, _, error = companion("export", save.with_name("out.json"), "--save", save)
    assert status == 1 and "is damaged" in error and error.isascii() and "kind" not in error
