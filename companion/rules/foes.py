"""Bring foes on, and find the one that a player means. A foe is kept under its singular, lower-case name."""

import re
from collections.abc import Iterable
from typing import Any

from companion import limits
from companion.english.nouns import is_plural, plural, singular
from companion.rules.naming import folded
from companion.rules.state import F, State
from companion.shared_types.events import Refused


def foe_name(said: str) -> str:
    """The key for "the Cave Trolls" is "cave troll"."""
    return singular(re.sub(r"^(the|an?) |['’]s?$", "", " ".join(said.lower().split())))  # noqa: RUF001


def _spellings(key: str) -> tuple[str, ...]:
    """An older save may keep a foe under a wrong singular, such as "geese" or "tomatoe"."""
    return key, singular(key), singular(f"{key}s")


def find_foe(state: State[Any, F, Any], said: str) -> F | None:
    """The foe of that name, or else the only one whose name ends so: "troll" will do for the cave troll."""
    name = foe_name(said)
    same = [foe for key, foe in state.foes.items() if folded(name) in map(folded, _spellings(key))]
    fits = same or [foe for key, foe in state.foes.items() if key.endswith(f" {name}")]
    return fits[0] if same or len(fits) == 1 else None


def add_foe(state: State[Any, F, Any], foe: F) -> F:
    """It takes the place of any foe of the same name."""
    if len(foe.name) > limits.NAME_CHARACTERS:
        raise Refused("name_too_long")
    if foe.name not in state.foes and len(state.foes) >= limits.FOES:
        raise Refused("too_many_foes", most=limits.FOES)
    state.foes[foe.name] = foe
    return foe


def group_wordings(names: Iterable[str]) -> dict[str, str]:
    """The plurals of `foe_wordings`, kept plural: for kinds of which there are several."""
    return {said: plural(name) for said, name in foe_wordings(names).items() if is_plural(said)}


def foe_wordings(names: Iterable[str]) -> dict[str, str]:
    """For a game's vocabulary: each name, its plural, and its last word where no other foe shares that."""
    names = list(names)
    heads = [name.split()[-1] for name in names]
    forms = {head: name for head, name in zip(heads, names, strict=True) if heads.count(head) == 1}
    forms |= {name: name for name in names}
    return {plural(form): name for form, name in forms.items()} | forms
