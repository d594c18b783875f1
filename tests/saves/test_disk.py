"""With a full or read-only disk it says so once, plays on, and saves when it can."""

import os
import resource
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from companion.saves.reader import check, read_save
from tests.support.typist import open_game

CANNOT, AGAIN = "I can't save", "I can save again"
_NOBODY = 65534


@contextmanager
def no_room(folder):
    """The kernel refuses this process any write to a file."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def no_permission(folder):
    """Root may write anywhere, so it stops being root."""
    modes = {path: path.stat().st_mode for path in (folder, *folder.iterdir())}
    user = os.geteuid()
    for path in modes:
        path.chmod(0o555 if path.is_dir() else 0o444)
    os.seteuid(user or _NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for path, mode in modes.items():
            path.chmod(mode)


@contextmanager
def full(folder):
    with (filler := folder / "filler").open("wb", buffering=0) as file, pytest.raises(OSError, match="No space"):
        while True:
            file.write(bytes(4096))
    yield
    filler.unlink()


@contextmanager
def read_only(folder):
    subprocess.run(["mount", "-o", "remount,ro", folder], check=True)
    yield
    subprocess.run(["mount", "-o", "remount,rw", folder], check=True)


@pytest.fixture
def disk(fault, save):
    """An empty folder that anyone can reach: a small disk of its own, for the faults that need one."""
    with tempfile.TemporaryDirectory() as name:
        if fault not in (full, read_only):
            yield Path(name)
            return
        mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", name]
        if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
            pytest.skip("mounting a small disk is not allowed here")
        yield Path(name)
        subprocess.run(["umount", name], check=True)


def said(say, *lines):
    return " ".join(say(line).reply.text for line in lines)


@pytest.mark.parametrize("found", ["nothing", "a save", "a killed game's save", "a damaged save"])
@pytest.mark.parametrize("fault", [no_room, no_permission, full, read_only])
def test_from_the_start(fault, found, disk, save):
    path = disk / save.name
    with open_game(save) as say:
        say("Mimo takes an injury", "undo", "George takes an injury")
        if found == "a killed game's save":
            shutil.copytree(save.parent, disk, dirs_exist_ok=True)
    if found in ("a save", "a damaged save"):
        shutil.copytree(save.parent, disk, dirs_exist_ok=True)
    if found == "a damaged save":
        path.write_text("garbage")
    with ExitStack() as stack:
        with fault(disk):
            say = stack.enter_context(open_game(path))
            greeting = say.greet().text
            room_in_the_old_log = ["Ivy got a five"] * 10 if found == "a killed game's save" else []
            later = said(say, *room_in_the_old_log, "Ivy takes an injury", "Luna got a six", "undo")
        assert (greeting + later).count(CANNOT) == 1
        assert CANNOT in greeting or room_in_the_old_log
        assert ("backup" in greeting, "backup" in later) == (found == "a damaged save", False)
        assert ("George" in say.state["heroes"]) == (found != "nothing")
        assert said(say, "status", "status").count(AGAIN) == 1
        state = say.state
    with open_game(path) as say:
        assert say.state == state
        assert say("redo").state["last_roll"]["dice"] == [6]


@pytest.mark.parametrize("fault", [no_room, full])
def test_in_the_middle_of_a_game(fault, disk, save):
    path = shutil.copytree(save.parent, disk, dirs_exist_ok=True) / save.name
    with open_game(path) as say:
        say("Ivy takes an injury")
        with fault(disk):
            meanwhile = said(say, *["Ivy got a five and a six"] * 30, "George takes an injury")
        assert (meanwhile.count(CANNOT), meanwhile.count(AGAIN)) == (1, 0)
        assert say("and off they went").decision == "ignore"
        assert "54 moves" in check(path), "even overheard talk is a chance to save"
        assert AGAIN in said(say, "status")


@pytest.mark.parametrize("left_by", ["a game", "a killed game", "a game that found no room"])
@pytest.mark.parametrize("fault", [full, read_only])
def test_it_can_still_be_read_to_write_elsewhere(fault, left_by, disk, save, companion, tmp_path):
    path = disk / save.name
    with open_game(save) as say:
        say("George takes an injury")
        if left_by == "a killed game":
            shutil.copytree(save.parent, disk, dirs_exist_ok=True)
    if left_by != "a killed game":
        shutil.copy(save, path)
    with fault(disk):
        if left_by == "a game that found no room":
            with open_game(path) as say:
                assert CANNOT in say.greet().text
        for command, name in [("export", "out.json"), ("journal", "journal.html"), ("cards", "cards.html")]:
            assert companion(command, tmp_path / name, "--save", path)[0] == 0
            assert "George" in (tmp_path / name).read_text()
        assert "23 moves" in check(path)


@pytest.mark.parametrize("fault", [no_room])
def test_reading_after_a_power_cut_writes_nothing(fault, disk, save):
    """SQLite's own way to read a log begins by rewriting its index. This needs no disk of its own."""
    with open_game(save) as say:
        say("George takes an injury")
        path = shutil.copytree(save.parent, disk, dirs_exist_ok=True) / save.name
    with fault(disk), read_save(path) as reader:
        assert "George" in reader.snapshot("").games["fig"]["heroes"]


@pytest.mark.parametrize("fault", [no_permission])
def test_it_never_saves_over_a_game_that_was_played_meanwhile(fault, disk, save):
    path = shutil.copytree(save.parent, disk, dirs_exist_ok=True) / save.name
    with ExitStack() as stack:
        with fault(disk):
            locked_out = stack.enter_context(open_game(path))
        with open_game(path) as say:
            state = say("George takes an injury").state
        assert AGAIN not in said(locked_out, "Ivy takes an injury", "status")
    with open_game(path) as say:
        assert say.state == state
