"""Upgrade game state that earlier versions stored, as it is loaded, so that the rules see only today's format."""

from dataclasses import replace
from typing import Any

from companion.campaign.history import Snapshot
from companion.english.nouns import singular

_PEOPLE = ("heroes", "retired")


def upgraded(snapshot: Snapshot) -> Snapshot:
    return replace(snapshot, games={name: _game(state) for name, state in snapshot.games.items()})


def _game(state: dict[str, Any]) -> dict[str, Any]:
    """Upgrade one game's state, if it is old: its `players` is then missing, or a list of the claimed heroes."""
    if not isinstance(claimed := state.get("players", []), list):
        return state
    foes = dict(state.get("foes", {}))
    names = {old: new for old in foes if (new := _foe_name(old)) not in foes}
    state = {key: part if key in _PEOPLE or not names else _renamed(part, names) for key, part in state.items()}
    return state | {"players": {}, "claimed": claimed}


def _foe_name(key: str) -> str:
    """Correct a foe's key. Old saves made a singular by dropping an s, which left "geese", "tomatoe" and "knive"."""
    return singular(f"{key}s" if key.endswith(("oe", "ve")) else key)


def _renamed(part: Any, names: dict[str, str]) -> Any:
    if isinstance(part, dict):
        return {names.get(key, key): _renamed(value, names) for key, value in part.items()}
    if isinstance(part, list):
        return [_renamed(item, names) for item in part]
    return names.get(part, part) if isinstance(part, str) else part
