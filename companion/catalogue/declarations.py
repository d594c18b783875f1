"""Read a game's declared intents, events and context keys. docs/adding-a-game.md gives the format."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from companion.catalogue.files import SourceLocation, game_files, undeclared
from companion.errors import CompanionError

LISTS = frozenset({"texts", "numbers", "events"})
TYPES = LISTS | {"text", "number", "flag", "event"}


@dataclass(frozen=True)
class Type:
    """The declared type of a slot or a fact. `text|event?` is either of the two, or left out."""

    kinds: frozenset[str]
    optional: bool


Fields = Mapping[str, Type]


@dataclass
class Catalogue:
    """One game's intents with their slots, events with their facts, and context keys."""

    intents: dict[str, Fields] = field(default_factory=dict)
    events: dict[str, Fields] = field(default_factory=dict)
    context: dict[str, Type] = field(default_factory=dict)
    locations: dict[tuple[str, str], SourceLocation] = field(default_factory=dict)
    """Where each is declared, by section and name."""


@functools.cache
def catalogue(game: str) -> Catalogue:
    """Load the common declarations and the game's. A game may declare a name again, to add slots or facts."""
    whole = Catalogue()
    sections = {"intents": whole.intents, "events": whole.events}
    for file, document in game_files(game, "catalogue"):
        file.allow(document, [*sections, "context"], "section")
        whole.context |= _fields(file / "context", document.get("context", {}))
        for section, declared in sections.items():
            for name, fields in document.get(section, {}).items():
                location, earlier = file / section / name, whole.locations.get((section, name))
                if earlier and earlier.path.parent == file.path.parent:
                    location.fail(f"{name} is declared in {earlier.path.name} already; keep one of the two")
                declared[name] = {**declared.get(name, {}), **_fields(location, fields)}
                whole.locations[section, name] = location
    return whole


def check_handlers(game: str, handlers: Mapping[str, Any]) -> None:
    """Check that every intent has a handler, and every handler an intent."""
    declared = catalogue(game)
    for intent in declared.intents.keys() - handlers.keys():
        declared.locations["intents", intent].fail(f"nothing in {game} handles the intent {intent}; add its handler")
    for intent in handlers.keys() - declared.intents.keys():
        code, problem = handlers[intent].__code__, undeclared(intent, declared.intents, "intent")
        raise CompanionError(f"{code.co_filename}:{code.co_firstlineno}: {problem} in a catalogue folder")


def _fields(location: SourceLocation, fields: Any) -> dict[str, Type]:
    if not isinstance(fields, dict):
        location.fail("this is not a list of names with types; write {hero: text, count: number}, or {}")
    types = {name: _type(str(text)) for name, text in fields.items()}
    for name, declared in types.items():
        for kind in declared.kinds - TYPES:
            (location / name).fail(f"there is no type {kind}; use one of {', '.join(sorted(TYPES))}")
    return types


@functools.cache
def _type(text: str) -> Type:
    return Type(frozenset(text.removesuffix("?").split("|")), text.endswith("?"))
