"""The JSON export format: write a save as JSON, and read and validate an export."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

from companion import limits
from companion.campaign.history import Snapshot
from companion.campaign.household import Household
from companion.errors import CompanionError
from companion.rules import games
from companion.rules.naming import folded
from companion.saves import validation
from companion.saves.faults import Newer
from companion.saves.reader import Reader
from companion.saves.tables import VERSION, StoredStep, history_of
from companion.yaml_files import decoded

FORMAT = "companion stories"

_CURE = "make it again with `companion export`"
_LOUDEST = 2
_SLOWEST, _FASTEST = 0.5, 2
_encode = msgspec.json.encode
_decode_step = msgspec.json.Decoder(StoredStep).decode


class _Header(msgspec.Struct):
    format: str = ""
    version: int = 0


class _ExportedStep(msgspec.Struct, gc=False):
    """A step whose parts stay as raw JSON until they are needed, which saves most of the memory."""

    number: int
    game: str
    moves: msgspec.Raw
    events: msgspec.Raw
    moment: msgspec.Raw = msgspec.Raw(b"null")


class Story(msgspec.Struct):
    """One story of an export, with its steps and its undo cursor."""

    name: str
    cursor: int
    steps: list[_ExportedStep]

    def decoded_steps(self) -> Iterator[StoredStep]:
        return (_decode_step(_within_limit(_encode(step))) for step in self.steps)


class _Outline(msgspec.Struct):
    household: msgspec.Raw
    stories: list[Story]


@dataclass(frozen=True)
class Export:
    """The validated content of an export file."""

    household: Household
    stories: list[Story]


def export_pieces(save: Reader) -> Iterator[bytes]:
    """Yield the export in chunks: one JSON object, with a line for each step."""
    yield b'{"format":%b,"version":%d,\n"household":%b,\n"stories":[' % (
        _encode(FORMAT),
        VERSION,
        _encode(save.household),
    )
    for index, (name, cursor) in enumerate(save.tables.cursors().items()):
        yield b'%b\n{"name":%b,"cursor":%d,"steps":[' % (b"," if index else b"", _encode(name), cursor)
        yield from _lines(save.tables.steps(name))
        yield b"\n]}"
    yield b"\n]}\n"


def read_export(path: Path) -> Export:
    content = _read(path)
    try:
        _check_header(path, content)
        outline = msgspec.json.decode(content, type=_Outline)
        export = Export(msgspec.json.decode(_within_limit(bytes(outline.household)), type=Household), outline.stories)
        _check_household(export)
        for story in export.stories:
            _check_story(story)
    except (ValueError, RecursionError) as error:
        raise CompanionError(f"{path} can't be imported ({str(error)[:160]}); {_CURE}") from error
    return export


def _lines(steps: Iterable[StoredStep]) -> Iterator[bytes]:
    return (b"%b\n%b" % (b"," if index else b"", _encode(step)) for index, step in enumerate(steps))


def _read(path: Path) -> bytes:
    """Read the file as UTF-8 bytes, converting from UTF-16 (which PowerShell's `>` writes) if need be."""
    too_big = CompanionError(f"{path} is over {limits.EXPORT_BYTES:,} bytes; copy the save itself instead")
    content = bytearray()
    try:
        if path.stat().st_size > limits.EXPORT_BYTES:
            raise too_big
        with path.open("rb") as file:
            while block := file.read(1 << 20):  # A pipe has no size to ask for.
                content += block
                if len(content) > limits.EXPORT_BYTES:
                    raise too_big
    except OSError as error:
        raise CompanionError(f"can't read {path}: {error.strerror}; check the path") from error
    if content.startswith(b"SQLite format"):
        raise CompanionError(
            f"{path} is a database, not an export; if it is a save, run `companion export --save` on it"
        )
    if not (text := decoded(bytes(content), ("utf_8", "utf_16"))) and content:
        raise CompanionError(f"{path} is not in UTF-8; make it again with `companion export`")
    return text.encode()


def _check_header(path: Path, content: bytes) -> None:
    header = msgspec.json.decode(content, type=_Header) if content.lstrip()[:1] == b"{" else _Header()
    if header.format != FORMAT or header.version < 1:
        raise CompanionError(f"{path} is not a companion's export; make one with `companion export`")
    if header.version > VERSION:
        raise Newer(path, header.version)
    if content.count(b'"moves"') > limits.EXPORT_STEPS:  # Counted before any list is built.
        raise CompanionError(f"{path} has over {limits.EXPORT_STEPS:,} steps; copy the save itself instead")


def _within_limit(part: bytes) -> bytes:
    if len(part) > limits.STEP_BYTES:
        raise ValueError(f"one part is over {limits.STEP_BYTES:,} bytes")
    return part


def _check_household(export: Export) -> None:
    household, names = export.household, [story.name for story in export.stories]
    _at_most(limits.STORIES, len(household.stories), "stories")
    _at_most(limits.HEROES, len(household.cast), "heroes")
    if len({folded(name) for name in household.stories}) < len(household.stories) or len(set(names)) < len(names):
        raise ValueError("two stories have one name")
    if not set(names) <= set(household.stories) or household.story not in names:
        raise ValueError("its stories are not those that the household lists")
    for name in [*household.stories, *household.cast]:
        _at_most(limits.NAME_CHARACTERS, len(name), "letters in a name")
    if not _SLOWEST <= household.pace <= _FASTEST:
        raise ValueError("its pace is out of range")
    if not 0 < household.volume <= _LOUDEST:
        raise ValueError(f"the volume is not between 0 and {_LOUDEST}")


def _check_story(story: Story) -> None:
    recent, last = [], -1
    for step in story.decoded_steps():
        if not last < step.number <= min(story.cursor + limits.UNDO_STEPS, 2**53):
            raise ValueError(f"step {step.number} is out of order")
        if step.game not in games.NAMES:
            raise ValueError(f"there is no game called {step.game[:40]!r}")
        last = step.number
        if step.number >= story.cursor - limits.UNDO_STEPS:
            recent.append(step)
    history = history_of(recent, story.cursor)
    validation.check_history(history)
    for undoable in history.steps:
        _check_snapshot(undoable.snapshot)


def _check_snapshot(snapshot: Snapshot) -> None:
    """Check a snapshot against the limits. Its games must already have been validated."""
    _at_most(limits.NOTES, len(snapshot.tale.notes), "notes")
    for state in snapshot.games.values():
        _at_most(limits.FOES, len(state.get("foes", {})), "foes")
        _at_most(limits.HEROES, len(heroes := state.get("heroes", {})), "heroes")
        for name, hero in heroes.items():
            if hero["name"] != name:
                raise ValueError(f"the hero {name[:40]!r} has two names")


def _at_most(most: int, count: int, things: str) -> None:
    if count > most:
        raise ValueError(f"it has over {most} {things}")
