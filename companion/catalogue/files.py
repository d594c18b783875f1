"""Load a game's YAML files, and report a mistake in one with its file and line."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TypeVar

import yaml

from companion.errors import CompanionError
from companion.yaml_files import read_yaml, read_yaml_tree, shipped_in

_T = TypeVar("_T")


class SourceLocation(NamedTuple):
    """A file, and the keys that lead to a part of it. Its line is looked for only once there is a mistake."""

    path: Path
    keys: tuple[str | int, ...] = ()

    def __truediv__(self, key: str | int) -> "SourceLocation":
        return SourceLocation(self.path, (*self.keys, key))

    def fail(self, problem: str) -> NoReturn:
        node, line = read_yaml_tree(self.path), 0
        for key in self.keys:
            if isinstance(node, yaml.SequenceNode):
                label = node = node.value[int(key)]
            elif isinstance(node, yaml.MappingNode):
                label, node = next((pair for pair in node.value if pair[0].value == str(key)), (node, None))
            line = label.start_mark.line
        raise CompanionError(f"{self.path}:{line + 1}: {problem}")

    def find(self, name: str, known: Mapping[str, _T], what: str) -> _T:
        """Look a name up, or fail here with a suggestion."""
        if name not in known:
            self.fail(undeclared(name, known, what))
        return known[name]

    def allow(self, part: Any, known: Collection[str], what: str) -> None:
        """Fail if this part has a key that is not `known`."""
        if not isinstance(part, dict):
            self.fail(f"this should hold keys, such as {min(known)}; check the indentation")
        for name in part.keys() - known:
            (self / name).fail(f"there is no {what} {name}; use one of {', '.join(sorted(known))}")


def undeclared(name: str, known: Collection[str], what: str) -> str:
    near = get_close_matches(str(name), known, n=1)
    return f"the {what} {name} is not declared; " + (f"write {near[0]}, or declare it" if near else "declare it")


def game_files(game: str, kind: str) -> list[tuple[SourceLocation, Any]]:
    """The common files of one kind and then the game's, each in order of name, with their content."""
    paths = (path for owner in ("common", game) for path in shipped_in(owner, kind))
    return [(SourceLocation(path), read_yaml(path) or {}) for path in paths]
