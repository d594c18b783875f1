"""Read the replies folders, and check them against the catalogue. speech/wording.py explains their braces."""

import functools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from string import Formatter
from typing import Any

from companion.catalogue.declarations import LISTS, TYPES, Catalogue, Fields, catalogue
from companion.catalogue.files import SourceLocation, game_files

_FITS = {"?": TYPES, "@": TYPES - {"event", "events"}, "/": LISTS | {"number"}, "each": LISTS, "or": LISTS}
_PLAINLY_WORDED = TYPES - {"flag"}


@dataclass(frozen=True)
class ReplyEntry:
    """How one event is worded: a template, a list of variants, or `say` with perhaps `short` and `sound`."""

    location: SourceLocation
    say: tuple[str, ...]
    short: tuple[str, ...] = ()
    sound: str = ""


@functools.cache
def entries(game: str) -> Mapping[str, ReplyEntry]:
    """Load a game's replies by event. They replace common ones of the same name, and add to their lookup tables."""
    found = dict(entry for file, document in game_files(game, "replies") for entry in _flatten(file, document))
    _check_all(catalogue(game), found)
    return found


def _flatten(location: SourceLocation, table: Mapping[Any, Any], prefix: str = "") -> Iterator[tuple[str, ReplyEntry]]:
    for key, value in table.items():
        kind, here = prefix + str(key).lower(), location / key
        if not isinstance(value, dict):
            yield kind, ReplyEntry(here, _variants(value))
        elif "say" in value:
            here.allow(value, ("say", "short", "sound"), "key")
            yield (
                kind,
                ReplyEntry(here, _variants(value["say"]), _variants(value.get("short", [])), value.get("sound", "")),
            )
        else:
            yield from _flatten(here, value, kind + ".")


def _variants(value: str | list[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)


def _check_all(declared: Catalogue, replies: Mapping[str, ReplyEntry]) -> None:
    tables: dict[str, list[str]] = {}
    for kind in replies:
        tables.setdefault(kind.rpartition(".")[0], []).append(kind)
    unused = dict(replies)
    for event, facts in events_to_word(declared, replies):
        if event not in replies:
            declared.locations["events", event].fail(f"the event {event} has no reply; add one to a replies folder")
        reached = [event]
        for kind in reached:
            entry = replies[kind]
            for table in _check(entry.location, " ".join((*entry.say, *entry.short, entry.sound)), facts):
                reached += [each for each in entry.location.find(table, tables, "table") if each not in reached]
            unused.pop(kind, None)
    for kind, entry in unused.items():
        entry.location.find(kind, declared.events, "event")


def events_to_word(declared: Catalogue, replies: Mapping[str, ReplyEntry]) -> Iterator[tuple[str, Fields]]:
    """Yield each event that needs a reply, with its facts. `journal.*` declares second wordings of other events."""
    yield from ((kind, facts) for kind, facts in declared.events.items() if not kind.endswith(".*"))
    for kind, entry in replies.items():
        table, _, retold = kind.partition(".")
        if (more := declared.events.get(f"{table}.*")) is not None:
            yield kind, {**({} if retold == "other" else entry.location.find(retold, declared.events, "event")), **more}


def _check(location: SourceLocation, template: str, facts: Fields) -> Iterator[str]:
    """Check a template's braces against the event's facts, and yield the lookup tables that it uses."""
    try:
        fields = [(name, spec or "") for _, name, spec, _ in Formatter().parse(template) if name is not None]
    except ValueError:
        location.fail("a brace has no partner")
    for name, spec in fields:
        use = spec[0] if spec.startswith(("?", "@")) else "/" if "/" in spec else spec
        if use not in (*_FITS, "", "a"):
            location.fail(f"{{{name}:{spec}}} is no way to word a fact; see companion/speech/wording.py")
        if wrong := location.find(name, facts, "fact").kinds - _FITS.get(use, _PLAINLY_WORDED):
            location.fail(f"the fact {name} is declared as {min(wrong)}, which {{{name}:{spec}}} can't word")
        if use == "?":
            yield from _check(location, spec[1:], facts)
        elif use == "@":
            yield spec[1:]
