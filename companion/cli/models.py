"""`companion models`: list, get, import and remove the models of the manifest."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from companion import folders, model_store
from companion.errors import CompanionError
from companion.model_store import install
from companion.model_store.manifest import ModelEntry, manifest


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION")
    parser.set_defaults(action=_list)
    actions.add_parser("list", help="show what is installed (the default)")

    def add(name: str, action: Callable[[argparse.Namespace], None], about: str) -> argparse.ArgumentParser:
        child = actions.add_parser(name, help=about, description=about)
        child.add_argument("name", type=str.lower, choices=list(manifest()))
        child.set_defaults(action=action)
        return child

    get = add("get", _get, "download a model, check it and install it")
    get.add_argument("--again", action="store_true", help="replace an installed copy")
    get.add_argument("--quiet", action="store_true", help="show only progress and failures")
    import_ = add("import", _import, "install a model from a file that was downloaded elsewhere")
    import_.add_argument("file", type=Path, help="the model's .zip, or its .onnx with its .json beside it")
    import_.add_argument("--unchecked", action="store_true", help="accept another model of the same kind")
    add("remove", _remove, "delete an installed model")


def run(options: argparse.Namespace) -> int:
    options.action(options)
    return 0


def _list(_options: argparse.Namespace) -> None:
    for model in manifest().values():
        status = (
            "not installed" if not model_store.installed(model.name) else "built in" if model.embedded else "installed"
        )
        size = f"{model.size / 1e6:.0f} MB" if model.downloads else ""
        print(f"{model.name:<10} {status:<13} {size:>6}  {model.title} ({model.licence})")
    print(f"Models are installed in {folders.models()}")


def _get(options: argparse.Namespace) -> None:
    folder = model_store.installed(options.name)
    if folder is None or options.again:
        model = _downloadable(options.name)
        with _progress(model.name, model.size) as show:
            folder = install.get(model, show)
    if not options.quiet:
        _report(options.name, folder)


def _import(options: argparse.Namespace) -> None:
    model = _downloadable(options.name)
    _report(model.name, install.import_file(model, options.file, checked=not options.unchecked))


def _remove(options: argparse.Namespace) -> None:
    removed = install.remove(_downloadable(options.name))
    print(f"{options.name} is removed" if removed else f"{options.name} was not installed")


def _downloadable(name: str) -> ModelEntry:
    model = manifest()[name]
    if model.embedded:
        raise CompanionError(f"{name} comes and goes with the companion itself; to play with another, use --model DIR")
    return model


def _report(name: str, folder: Path) -> None:
    print(f"{name} is installed in {folder}")
    if name == "piper" and find_spec("piper") is None:
        print('To hear it, also run: pip install ".[piper]"')


@contextmanager
def _progress(name: str, size: int) -> Iterator[install.ShowProgress]:
    if not sys.stdout.isatty():
        yield lambda _count: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    columns = (name, BarColumn(), DownloadColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(), transient=True) as progress:
        task = progress.add_task(name, total=size)
        yield lambda count: progress.update(task, completed=count)
