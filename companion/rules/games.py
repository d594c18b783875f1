"""Find the games: each is a package here with a `GAME` class, and a folder of the same name in intents/."""

import importlib
import pkgutil
from pathlib import Path
from typing import Any

from companion.rules.game import Game

NAMES = tuple(module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.ispkg)
DEFAULT = "fig"


def game_type(name: str) -> type[Game[Any]]:
    found: type[Game[Any]] = importlib.import_module(f"{__package__}.{name}").GAME
    return found
