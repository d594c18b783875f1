"""Bring foes on, and find the one that a player means. A foe is kept under its singular, lower-case name."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from companion import limits
from companion.english.nouns import is_plural, plural, singular
from companion.rules.naming import folded, is_part_of, telling_words
from companion.rules.state import F, State
from companion.shared_types.events import Refused


def foe_name(said: str) -> str:
    """The key for "the Cave Trolls" is "cave troll"."""
    return singular(re.sub(r"^(the|an?) |['’]s?$", "", " ".join(said.lower().split())))  # noqa: RUF001


def find_foe(state: State[Any, F, Any], said: str, *, arriving: bool = False) -> F | None:
    """The foe of that name, or else the only one with those words in its name: "pirate" for the pirate captain.

    One that is `arriving` is of a known kind only by its last word: a troll may be a cave troll, but a pirate is no
    captain.
    """
    name = foe_name(said)
    same = [foe for key, foe in state.foes.items() if folded(name) == folded(key)]
    fits = same or [foe for key, foe in state.foes.items() if key.endswith(f" {name}")]
    if not (fits or arriving):
        fits = [foe for key, foe in state.foes.items() if is_part_of(name, key) and not key[-1].isdigit()]
    return fits[0] if same or len(fits) == 1 else None


def add_foe(state: State[Any, F, Any], foe: F) -> F:
    """It takes the place of any foe of the same name."""
    if len(foe.name) > limits.NAME_CHARACTERS:
        raise Refused("name_too_long")
    if foe.name not in state.foes and len(state.foes) >= limits.FOES:
        raise Refused("too_many_foes", most=limits.FOES)
    state.foes[foe.name] = foe
    return foe


def group_wordings(names: Collection[str]) -> dict[str, str]:
    """The plurals of `foe_wordings`, kept plural: for kinds of which there are several."""
    return {said: plural(name) for said, name in foe_wordings(names).items() if is_plural(said) and name in names}


def name_words(names: Iterable[str]) -> dict[str, str]:
    """The words that pick out one foe each. They stand for themselves, for `find_foe` to look up."""
    words = [word for name in names if not name[-1].isdigit() for word in set(telling_words(name))]
    return {word: word for word in sorted(words) if words.count(word) == 1}


def foe_wordings(names: Iterable[str]) -> dict[str, str]:
    """For a game's vocabulary: each name, its plural, and each word of it that no other foe shares."""
    names = list(names)
    heads = [name.split()[-1] for name in names]
    forms = {head: name for head, name in zip(heads, names, strict=True) if heads.count(head) == 1}
    forms |= {name: name for name in names}
    return name_words(names) | {plural(form): name for form, name in forms.items()} | forms
