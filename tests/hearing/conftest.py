import pytest

from companion.hearing.engines import open_recognizer
from tests.support.table import sit_down


@pytest.fixture(scope="session")
def moonshine():
    return open_recognizer("moonshine")


@pytest.fixture
def table(tmp_path):
    with sit_down(tmp_path / "save.db", "fig") as typist:
        yield typist
