"""What an install holds. scripts/check-install does the same with pip, in new environments."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.voices import recording

PROJECT = Path(__file__).parents[2]
SHIPPED_AS = {"companion": "companion", "intents": "companion/intents", "models": "companion/models"}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy of the project, with a new game and a stray compiled file."""
    folder = tmp_path_factory.mktemp("source")
    for name in SHIPPED_AS:
        shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(PROJECT / name, folder)
    for name in ("companion/rules/new/__init__.py", "intents/new/sentences/a.yaml", "companion/cli/__pycache__/a.pyc"):
        (folder / name).parent.mkdir(parents=True)
        (folder / name).touch()
    return folder


@pytest.fixture(scope="module")
def wheel(source):
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, capture_output=True, check=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        yield wheel


def test_the_wheel_holds_every_file_with_no_list_to_keep(source, wheel):
    expected = {
        f"{inside}/{path.relative_to(source / name)}"
        for name, inside in SHIPPED_AS.items()
        for path in (source / name).rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected


def test_the_wheel_plays_a_recording_outside_the_checkout_with_no_models_installed(wheel, tmp_path):
    wheel.extractall(tmp_path)
    # With -S, Python sees the dependencies but not the hook of an editable install.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(path for path in sys.path if "-packages" in path)}
    play = [sys.executable, "-S", "-m", "companion", "--json", "--mute", "--audio", recording("Roll three dice.")]
    played = subprocess.run(play, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert played.stderr == ""
    assert len(json.loads(played.stdout)["state"]["last_roll"]["dice"]) == 3


def test_the_lock_pins_every_dependency_within_its_range():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    pins = re.findall(r"^([\w.-]+)==(\S+)", (PROJECT / "requirements.lock").read_text(), re.MULTILINE)
    extras = [text for extra in project["optional-dependencies"].values() for text in extra]
    for wanted in map(Requirement, project["dependencies"] + extras):
        if not wanted.marker or wanted.marker.evaluate({"sys_platform": "linux"}):
            versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
            assert versions and all(version in wanted.specifier for version in versions), f"run scripts/lock: {wanted}"
