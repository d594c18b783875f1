import pytest

from companion.hearing.engines import open_recognizer
from tests.support.typist import open_game


@pytest.fixture(scope="session")
def moonshine():
    return open_recognizer("moonshine")


@pytest.fixture
def table(tmp_path):
    with open_game(tmp_path / "save.db", "fig") as typist:
        yield typist
