"""Check sentence files against the catalogue."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from companion.catalogue.declarations import Catalogue, Fields
from companion.catalogue.files import SourceLocation
from companion.shared_types.grammar import FLAGS

_FILE_KEYS = ("language", "intents", "lists", "expansion_rules")
_BLOCK_KEYS = ("sentences", "slots", "metadata", "requires_context", "excludes_context", "lists", "expansion_rules")
_WILDCARD_KEYS = ("wildcard", "most", "without", "plain", "across_pauses", "punctuated", "nameless")
_LIST_KEYS = ("values", "names", "pronouns", "range", "any_number", *_WILDCARD_KEYS)
_RULE, _SLOT = re.compile(r"<(\w+)\+?>"), re.compile(r"\{([^:}]+):?([^}]*)\}")


def check_sentences(declared: Catalogue, files: list[tuple[SourceLocation, Any]]) -> None:
    rules: dict[str, str] = {}
    lists: dict[str, set[str]] = {}
    for file, document in files:
        file.allow(document, _FILE_KEYS, "section")
        rules |= document.get("expansion_rules", {})
        for name, kinds in _lists(file, document):
            lists.setdefault(name, set()).update(kinds)
    shared = _Rules(rules)
    for file, document in files:
        for intent, spec in document.get("intents", {}).items():
            slots = (file / "intents" / intent).find(intent, declared.intents, "intent")
            (file / "intents" / intent).allow(spec, ["data"], "key")
            for index, block in enumerate(spec["data"]):
                location = file / "intents" / intent / "data" / index
                own = _Rules(rules | block["expansion_rules"]) if "expansion_rules" in block else shared
                _check_block(location, block, slots, declared.context)
                _check_slots(
                    location / "sentences", block["sentences"], slots, own, lists | dict(_lists(location, block))
                )


class _Rules:
    """Finds the slots in templates, following their expansion rules."""

    def __init__(self, rules: Mapping[str, str]) -> None:
        self._rules = rules
        self._found: dict[str, set[tuple[str, str]]] = {}

    def slots(self, location: SourceLocation, template: str) -> set[tuple[str, str]]:
        """The list and the slot's name in each pair of braces, with those in the rules that the template uses."""
        found = set(_SLOT.findall(template))
        for name in _RULE.findall(template):
            if name not in self._found:
                self._found[name] = set()  # The compiler refuses a rule that contains itself.
                self._found[name] = self.slots(location, location.find(name, self._rules, "rule"))
            found |= self._found[name]
        return found


def _check_block(location: SourceLocation, block: Any, slots: Fields, context: Fields) -> None:
    location.allow(block, _BLOCK_KEYS, "key")
    (location / "metadata").allow(block.get("metadata", {}), FLAGS, "flag")
    for name, value in block.get("slots", {}).items():
        _check_type(location / "slots" / name, "slot", name, slots, {_kind(value)})
    for section in ("requires_context", "excludes_context"):
        for key, wanted in block.get(section, {}).items():
            values = wanted if isinstance(wanted, list) else [wanted]
            kinds = {_kind(value) for value in values if value is not False}  # Any key is false while it has no value.
            _check_type(location / section / key, "context key", key, context, kinds)


def _check_slots(
    location: SourceLocation, sentences: list[Any], slots: Fields, rules: _Rules, lists: Mapping[str, set[str]]
) -> None:
    for index, sentence in enumerate(sentences):
        line = location / index
        for source, name in rules.slots(line, str(sentence)):
            kinds = {"number"} if ".." in source else line.find(source, lists, "list")
            _check_type(line, "slot", name or source, slots, kinds)


def _check_type(location: SourceLocation, what: str, name: str, declared: Fields, kinds: set[str]) -> None:
    if wrong := kinds - location.find(name, declared, what).kinds:
        location.fail(f"the {what} {name} is {min(wrong)} here, but is declared as {'|'.join(declared[name].kinds)}")


def _lists(location: SourceLocation, owner: Any) -> Iterator[tuple[str, set[str]]]:
    """Each list, with the types of its values. One that is filled during play has none."""
    for name, spec in owner.get("lists", {}).items():
        (location / "lists" / name).allow(spec, _LIST_KEYS, "key")
        kinds = {_kind(value.get("out") if isinstance(value, dict) else value) for value in spec.get("values", ())}
        yield name, kinds | {kind for key, kind in (("range", "number"), ("wildcard", "text")) if key in spec}


def _kind(value: object) -> str:
    if isinstance(value, list):
        return f"{_kind(value[0])}s"
    return "flag" if isinstance(value, bool) else "number" if isinstance(value, int) else "text"
