"""Play every scene in tests/scenes, with the models that `scripts/play` installs."""

from collections import Counter

import pytest

from tests.support.scenes import FOLDER, play_scene, read_scenes

SCENES = [
    (f"{path.stem}: {scene.title}", scene) for path in sorted(FOLDER.glob("*.scene")) for scene in read_scenes(path)
]
KNOWN_FAILURES = {
    line for line in (FOLDER / "known_failures.txt").read_text().splitlines() if line and not line.startswith("#")
}
_FAILS = pytest.mark.xfail(reason="listed in known_failures.txt", raises=AssertionError, strict=True)


@pytest.mark.parametrize(
    "scene", [pytest.param(scene, id=name, marks=[_FAILS] * (name in KNOWN_FAILURES)) for name, scene in SCENES]
)
def test_scene(scene, meaning_installed, tmp_path):
    play_scene(scene, tmp_path / "save.db")


def test_each_known_failure_names_one_scene():
    scenes = Counter(name for name, _ in SCENES)
    assert {name for name in KNOWN_FAILURES if scenes[name] != 1} == set()
