"""Data flows one way, and a game's rules stay in its own package."""

import ast
from pathlib import Path

import pytest

import companion
from companion.rules import games

SOURCE = Path(companion.__file__).parent
PURE = {"abc", "collections", "copy", "dataclasses", "enum", "fractions", "functools", "itertools", "math", "msgspec"}
PURE |= {"random", "re", "typing", "unicodedata", "companion.limits", "companion.rules", "companion.shared_types"}
PURE |= {"companion.english.nouns", "companion.english.persons", "companion.english.sizes"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def within(name, packages):
    return any(name == package or name.startswith(package + ".") for package in packages)


def test_the_rules_import_no_audio_text_clock_or_storage():
    files = [path for path in (SOURCE / "rules").rglob("*.py") if path.name != "games.py"]
    assert [(path.name, name) for path in files for name in imports(path) if not within(name, PURE)] == []


@pytest.mark.parametrize("game", games.NAMES)
def test_nothing_imports_a_game(game):
    others = [path for path in SOURCE.rglob("*.py") if SOURCE / "rules" / game not in path.parents]
    assert [path for path in others if any(within(name, [f"companion.rules.{game}"]) for name in imports(path))] == []


def test_the_dialogue_has_no_clock_thread_disk_or_sound():
    allowed = PURE | {
        "companion.dialogue",
        "companion.campaign",
        "companion.story",
        "companion.english",
        "companion.catalogue",
    }
    files = (SOURCE / "dialogue").rglob("*.py")
    assert [(path.name, name) for path in files for name in imports(path) if not within(name, allowed)] == []
