"""What each of the reader's labels means in a game, from the meanings.yaml files in intents/."""

import functools
from typing import Any

import msgspec

from companion.shared_types.grammar import Context
from companion.understanding.proposals import Cost
from companion.yaml_files import INTENTS, read_yaml


class Meaning(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each field is explained in intents/common/meanings.yaml."""

    cost: Cost = "cheap"
    says: list[str] = []
    move: str = ""
    slots: dict[str, Any] = {}
    refusal: str = ""
    when: dict[str, list[str | bool]] = {}
    spare: frozenset[str] = frozenset()
    includes: frozenset[str] = frozenset()
    hero_from_story: bool = False
    answered: bool = False
    otherwise: "Meaning | None" = None

    def is_live(self, context: Context) -> bool:
        return all(context.get(key, False) in values for key, values in self.when.items())


@functools.cache
def meanings(game: str) -> dict[str, Meaning]:
    """A game's own entry for a label replaces those fields of the common one."""
    common, own = (INTENTS / owner / "meanings.yaml" for owner in ("common", game))
    entries = read_yaml(common)
    for label, entry in (read_yaml(own) if own.is_file() else {}).items():
        entries[label] = entries.get(label, {}) | entry
    return msgspec.convert(entries, dict[str, Meaning])
