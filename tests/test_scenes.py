import pytest

from tests.support.scenes import FOLDER, play_scene, read_scenes


@pytest.mark.parametrize(
    "scene",
    [
        pytest.param(scene, id=f"{path.stem}: {scene.title}")
        for path in sorted(FOLDER.glob("*.scene"))
        if path.stem not in ("natural", "meaning")  # tests/understanding/test_meaning.py plays these, with the encoder
        for scene in read_scenes(path)
    ],
)
def test_scene(scene, tmp_path):
    play_scene(scene, tmp_path / "save.db")
