"""The `companion` command: run one subcommand, and turn a failure into one line."""

import argparse
import keyword
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from companion import systems
from companion.cli import streams
from companion.errors import CompanionError

SUBCOMMANDS = {
    "play": "play by voice or by typing (the default)",
    "listen": "try a file of sentences on recordings",
    "devices": "list the microphones and speakers",
    "doctor": "find what is wrong, and say how to cure it",
    "models": "list, get, import and remove models",
    "cards": "write hero cards and a sheet of things to say, for printing",
    "journal": "write the story so far as a storybook",
    "check": "check the family's own phrases, prompts, heroes and adventures",
    "export": "write a save's stories as JSON",
    "import": "bring exported stories into a save",
    "erase": "erase one story, or all of them, for good",
}
"""Each is a module of this package with `add_arguments(parser)` and `run(options) -> int`."""


class _UsageError(CompanionError):
    """The command line itself is wrong."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise _UsageError(f"{message[:300]}; see `{self.prog} --help`")


def main(arguments: Sequence[str] | None = None) -> int:
    streams.prepare()
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
        return status
    except CompanionError as error:
        streams.complain(str(error))
        return 2 if isinstance(error, _UsageError) else 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        return 128 + signal.SIGPIPE
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)
        streams.complain(f"{cause}; check the path, its permissions and the free space, or run `companion doctor`")
        return 1
    finally:
        streams.drop_unwritten_output()


def _run(arguments: list[str]) -> int:
    if sys.platform == "win32":  # A wheel installs there without setup.py's check.
        raise CompanionError(f"this is Windows, and the companion needs {systems.SUPPORTED}")
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments.insert(0, "play")
    name, *rest = arguments
    if name not in SUBCOMMANDS:
        return _explain(name)
    from companion import memory  # It can't be imported on Windows.

    memory.collect_seldom()
    module = import_module(f"companion.cli.{name}{'_' if keyword.iskeyword(name) else ''}")
    parser = _Parser(prog=f"companion {name}", description=SUBCOMMANDS[name])
    module.add_arguments(parser)
    status: int = module.run(parser.parse_args(rest))
    return status


def _explain(word: str) -> int:
    """Answer --help or --version, or refuse a word that is no subcommand."""
    from importlib.metadata import metadata

    about = metadata("companion")
    parser = _Parser(prog="companion", description=about["Summary"], epilog="Each command has its own --help.")
    parser.add_argument("--version", action="version", version=f"companion {about['Version']}")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, summary in SUBCOMMANDS.items():
        commands.add_parser(name, help=summary)
    parser.parse_args(["--help" if word == "help" else word])
    return 0
