"""Every numbered rule of the four books is played in a scene."""

import re

import pytest

from tests.support.scenes import FOLDER, read_scenes

BOOKS = [("fig", "FIG", 40), ("lands", "LFF", 41), ("fia", "FIA", 33), ("froth", "FRO", 34)]


def numbers(cited):
    """Read "7, 9 and 11 to 13"."""
    spans = re.findall(r"(\d+)(?: to (?:[A-Z]+-)?(\d+))?", cited)
    return {number for first, last in spans for number in range(int(first), int(last or first) + 1)}


@pytest.mark.parametrize(("game", "prefix", "rules"), BOOKS)
def test_every_rule_is_named_by_a_scene(game, prefix, rules):
    scenes = [scene for path in FOLDER.glob("*.scene") for scene in read_scenes(path) if scene.game == game]
    citation = rf"{prefix}-(\d+(?:(?:, | and | to )(?:{prefix}-)?\d+)*)"
    cited = " ".join(found for scene in scenes for found in re.findall(citation, scene.title))
    assert numbers(cited) == set(range(1, rules + 1))
