"""Read a save without locking it, changing it or making any file, even while a game is running."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path

from companion.campaign.history import Snapshot
from companion.campaign.household import Household
from companion.errors import CompanionError
from companion.saves import files, validation
from companion.saves.backups import Backups
from companion.saves.faults import Damaged
from companion.saves.tables import StoredStep, Tables


class Reader:
    """A read-only view of a save. `warning` says if a backup is being read in its place."""

    def __init__(self, tables: Tables, household: Household, *, warning: str | None) -> None:
        self.tables, self.household, self.warning = tables, household, warning

    def snapshot(self, story: str) -> Snapshot:
        """The current state of one story."""
        if not (history := self.tables.history(story)):
            raise CompanionError(f"nothing has been played in the story {story[:40]!r}; choose another")
        return history.now.snapshot

    def journal(self, story: str) -> Iterator[StoredStep]:
        """A story's steps, oldest first, without those that were undone."""
        cursor = self.tables.cursors().get(story, 0)
        return takewhile(lambda step: step.number <= cursor, self.tables.steps(story, 1))


@contextmanager
def read_save(path: Path) -> Iterator[Reader]:
    """Open the save, or a backup if that is intact and the save is not. Moves made meanwhile don't show."""
    path = files.real_path(path)
    source, warning = _newest_intact_copy(path)
    with files.reading(source) as tables:
        validation.check_playable(tables)
        if not (household := tables.household()):
            raise CompanionError(f"nothing has been played in {path}; play a game first, or name another with --save")
        yield Reader(tables, household, warning=warning)


def check(path: Path) -> str:
    """Read every page of a save and sum it up, or raise CompanionError with the cure."""
    path = files.real_path(path)
    if _is_new(path):
        return f"none yet; play will make {path}"
    validation.check_intact(path)
    if ahead := Backups(path).ahead_of_the_save():
        raise CompanionError(f"{path} is older than {ahead.name}; `companion play` puts the newer one in its place")
    with files.reading(path) as tables:
        cursors = tables.cursors()
    backup = "a good backup" if Backups(path).last_good() else "no backup yet"
    stories = "1 story" if len(cursors) == 1 else f"{len(cursors)} stories"
    moves = sum(cursors.values())
    return f"{path} holds {stories} and {moves:,} {'move' if moves == 1 else 'moves'}, with {backup}"


def _newest_intact_copy(path: Path) -> tuple[Path, str | None]:
    """The file to read, with a warning if that is not the save itself."""
    try:
        if _is_new(path):
            raise CompanionError(f"there is no save at {path}; play a game first, or name a save with --save")
        validation.check_intact(path)
    except Damaged:
        if backup := Backups(path).last_good():
            return backup, f"{path} is damaged, so {backup.name} was read instead; it may lack the last few moves"
        files.identify(path, backed_up=True)
        return path, None  # The damage may lie in a part that is not wanted.
    if ahead := Backups(path).ahead_of_the_save():
        return ahead, f"{path} is older than {ahead.name}, so that was read instead"
    return path, None


def _is_new(path: Path) -> bool:
    """Whether there is no save yet. Raises CompanionError for a file that is neither blank nor a save."""
    blank, backed_up = files.is_blank(path), bool(Backups(path).existing())
    if blank and not (backed_up and path.exists()):
        return True
    files.identify(path, backed_up=backed_up)
    return False
