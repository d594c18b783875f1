"""Read YAML as people save it."""

import re
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import yaml

from companion import limits
from companion.errors import CompanionError

INTENTS = files("companion.intents")

_BOOLEAN = "tag:yaml.org,2002:bool"


class _Loader(yaml.CSafeLoader):
    """Keeps "yes", "no", "on" and "off" as the words they are."""


_Loader.yaml_implicit_resolvers = {
    letter: [(tag, re.compile("true$|false$", re.I) if tag == _BOOLEAN else pattern) for tag, pattern in resolvers]
    for letter, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
}


def read_yaml(path: Traversable) -> Any:
    """Return a file's content, or raise an error that names the file and the line."""
    try:
        with path.open("rb") as file:
            content = file.read(limits.YAML_BYTES + 1)
    except OSError as error:
        raise CompanionError(f"can't read {path}: {error.strerror}; check the path") from error
    if len(content) > limits.YAML_BYTES:
        raise CompanionError(f"{path} is over {limits.YAML_BYTES:,} bytes; split it into smaller files")
    try:
        return yaml.load(content, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise CompanionError(f"{path}:{line}: {error.problem}; check the quotes and the indentation") from error
    except yaml.YAMLError as error:
        raise CompanionError(f"{path} is not text; save it as UTF-8") from error


def read_folder(folder: Traversable) -> list[Any]:
    """The content of every YAML file in one of our own folders, in order of name."""
    return [read_yaml(path) for path in sorted(folder.iterdir(), key=str) if path.name.endswith(".yaml")]
