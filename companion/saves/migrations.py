"""Upgrade game state that earlier versions stored, as it is loaded, so that the rules see only today's format."""

from dataclasses import replace
from typing import Any

from companion.campaign.history import Snapshot
from companion.english.nouns import singular
from companion.story.narrator.bag import bare
from companion.story.progress import Prize

_PEOPLE = ("heroes", "retired")


def upgraded(snapshot: Snapshot) -> Snapshot:
    try:
        games = {name: _with_prizes(_game(state), snapshot.tale.prizes) for name, state in snapshot.games.items()}
    except (AttributeError, TypeError) as error:
        raise ValueError(f"a game's state is garbled: {error!r}") from error
    return replace(snapshot, games=games)


def _game(state: dict[str, Any]) -> dict[str, Any]:
    """Upgrade one game's state, if it is old: its `players` is then missing, or a list of the claimed heroes."""
    if not isinstance(claimed := state.get("players", []), list):
        return state
    foes = dict(state.get("foes", {}))
    names = {old: new for old in foes if (new := _foe_name(old)) not in foes}
    state = {key: part if key in _PEOPLE or not names else _renamed(part, names) for key, part in state.items()}
    return state | {"players": {}, "claimed": claimed}


def _with_prizes(state: dict[str, Any], prizes: list[Prize]) -> dict[str, Any]:
    """Only F.I.G. used to keep items. In the other games, a hero held whatever prizes they had won."""
    return state | {
        group: {
            name: {"items": [bare(prize.name) for prize in prizes if prize.hero == name]} | hero
            for name, hero in state[group].items()
        }
        for group in _PEOPLE
        if group in state
    }


def _foe_name(key: str) -> str:
    """Correct a foe's key. Old saves made a singular by dropping an s, which left "geese", "tomatoe" and "knive"."""
    return singular(f"{key}s" if key.endswith(("oe", "ve")) else key)


def _renamed(part: Any, names: dict[str, str]) -> Any:
    if isinstance(part, dict):
        return {names.get(key, key): _renamed(value, names) for key, value in part.items()}
    if isinstance(part, list):
        return [_renamed(item, names) for item in part]
    return names.get(part, part) if isinstance(part, str) else part
