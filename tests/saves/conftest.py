"""Saves to ruin, and ways to look at them."""

import shutil

import pytest

from companion.cli.main import main
from tests.support.typist import open_game


@pytest.fixture(scope="session")
def _played(tmp_path_factory):
    path = tmp_path_factory.mktemp("played") / "story.db"
    with open_game(path) as say:
        say("Mimo takes an injury", *["Luna got a four and a five"] * 20, "remember that the troll is called Bob")
        return path, say.state


@pytest.fixture
def state(_played):
    """Where `save` stands."""
    return _played[1]


@pytest.fixture
def save(_played, tmp_path):
    """A game that was closed in good order, with its two backups."""
    return shutil.copytree(_played[0].parent, tmp_path / "family") / "story.db"


@pytest.fixture
def contents():
    return lambda folder: {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def companion(capsys):
    """Run a command in this process, and return its status, stdout and stderr."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        out, error = capsys.readouterr()
        assert error.count("\n") == 1 or status == 0, error
        return status, out, error

    return run
