"""Find the games: each is a package here with a `GAME` class, and a folder of the same name in intents/."""

import importlib
import pkgutil
from pathlib import Path
from typing import Any

from companion.rules.game import Game

_PACKAGES = {
    module.name: importlib.import_module(f"{__package__}.{module.name}")
    for module in pkgutil.iter_modules([str(Path(__file__).parent)])
    if module.ispkg
}
NAMES = tuple(name for name, package in _PACKAGES.items() if hasattr(package, "GAME"))
DEFAULT = "fig"


def game_type(name: str) -> type[Game[Any]]:
    found: type[Game[Any]] = _PACKAGES[name].GAME
    return found
