"""Keep every test out of the real home folder, while downloaded models stay cached between runs."""

import os
from pathlib import Path

import pytest

from companion import folders, memory, model_store
from companion.model_store import install
from companion.model_store.manifest import manifest

memory.collect_seldom()

# These are settled before any test moves the home folder.
os.environ.setdefault("HF_HOME", str(Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "huggingface")))
if english_vosk := model_store.installed("vosk"):
    os.environ.setdefault("COMPANION_TEST_VOSK_EN", str(english_vosk))
_MEANING = model_store.installed("meaning") or install.get(manifest()["meaning"], lambda _count: None)


def _move_home(patch, home):
    patch.setenv("HOME", str(home))
    for kind in ("data", "config", "cache", "state"):
        patch.setenv(f"XDG_{kind.upper()}_HOME", str(home / kind))
    patch.delenv("NOTIFY_SOCKET", raising=False)


@pytest.fixture(scope="session", autouse=True)
def _home_for_shared_fixtures(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        _move_home(patch, tmp_path_factory.mktemp("home"))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory):
    """An empty home folder for this test and the processes it starts: no settings, save or models."""
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("home")
        _move_home(patch, folder)
        yield folder


@pytest.fixture
def piper_installed(home):
    """Put the real Piper voice where `companion models get piper` would, and return its folder."""
    pytest.importorskip("piper")
    from tests.support.voices import voice_files

    model, folder = voice_files("ljspeech"), folders.models() / "piper"
    folder.mkdir(parents=True)
    for file in (model, Path(f"{model}.json")):
        (folder / file.name).symlink_to(file)
    return folder


@pytest.fixture
def meaning_installed(home):
    """Put the real sentence encoder where `companion models get meaning` would, and return its folder."""
    folder = folders.models() / "meaning"
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.symlink_to(_MEANING)
    return folder
