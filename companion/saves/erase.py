"""Erase one story, or all of them, from a save and from every copy of it."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from companion.campaign.history import History
from companion.campaign.household import FIRST_STORY
from companion.errors import CompanionError
from companion.rules import games
from companion.rules.state import Descriptors, Hero
from companion.saves import copies, files
from companion.saves.backups import Backups
from companion.saves.faults import Damaged
from companion.saves.lock import Lock
from companion.saves.tables import Tables
from companion.story.progress import Habits


class Eraser:
    """Lists the stories in a save and its copies, and erases them on request."""

    def __init__(self, path: Path) -> None:
        self.path, self.copies = path, copies.survey(path)
        self.stories: dict[str, int] = {}
        """The number of moves in each story, including stories that are now only in a copy."""
        for copy in reversed(self.copies.intact):
            with files.reading(copy, alone=True) as tables:
                household, cursors = tables.household(), tables.cursors()
            for story in household.stories if household else ():
                self.stories.setdefault(story, cursors.get(story, 0))

    def replacement_backup(self) -> Path | None:
        """The backup that must take a damaged save's place before one story can be taken out of it."""
        if self.path not in self.copies.unreadable:
            return None
        if not (backup := Backups(self.path).last_good()):
            raise CompanionError(
                f"{self.path} is damaged and has no good backup, so one story can't be taken out of it; "
                "erase all of it with --all"
            )
        return backup

    def erase_story(self, story: str) -> None:
        backup = self.replacement_backup()
        for path in self.copies.unreadable:
            if path != self.path:
                path.unlink(missing_ok=True)
        for path in self.copies.intact:
            copies.rewrite(path, partial(_remove_story, story=story))
        if backup:
            with files.replacing(self.path) as draft:
                shutil.copyfile(backup, draft)

    def erase_all(self) -> None:
        for path in copies.all_files(self.path):
            path.unlink()


@contextmanager
def open_to_erase(path: Path) -> Iterator[Eraser]:
    """Lock a save and its copies for erasing. A file that is no save of this version is refused."""
    path = files.real_path(path)
    if not copies.all_files(path):
        raise CompanionError(f"there is no save at {path}, and so nothing to erase; name another with --save")
    lock = Lock(path)
    lock.take()
    try:
        if not files.is_blank(path):
            with suppress(Damaged):
                files.identify(path, backed_up=bool(Backups(path).existing()))
        with copies.locking_copies(path):
            yield Eraser(path)
    finally:
        lock.release()


def _remove_story(tables: Tables, story: str) -> None:
    """Delete a story, with the heroes and learned spellings that no other story uses."""
    if not (household := tables.household()):
        return
    history = tables.history(story)
    # Nothing says in which story a spelling was learned, so those of this story's heroes go with it.
    aliases = {heard: name for heard, name in household.aliases.items() if not tables.holds_text(name, story=story)}
    tables.delete_story(story)
    household.stories = [FIRST_STORY, *(name for name in household.stories if name not in (story, FIRST_STORY))]
    if household.story == story:
        household.story = FIRST_STORY
    if household.story not in tables.cursors():
        tables.put_history(household.story, History.begin(history.now.snapshot.game if history else games.DEFAULT))
    habits = household.habits
    household.habits = Habits(ideas=habits.ideas, length=habits.length, decks=habits.decks)
    household.aliases = {heard: name for heard, name in aliases.items() if tables.holds_text(name)}
    household.cast = {
        name: _without_erased_details(hero, tables) for name, hero in household.cast.items() if tables.holds_text(name)
    }
    tables.put_household(household, moves=0)


def _without_erased_details(hero: Hero, tables: Tables) -> Hero:
    """A saved hero, without the details that appear in none of the remaining stories."""

    def known(text: str) -> str:
        return text if text and tables.holds_text(text) else ""

    return replace(
        hero,
        title=known(hero.title),
        descriptors=Descriptors(**{key: known(text) for key, text in vars(hero.descriptors).items()}),
        pronunciation=known(hero.pronunciation),
        heard_as=known(hero.heard_as),
    )
