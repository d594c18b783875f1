"""Take the table out of a save, and keep it there. A full disk stops no game."""

import random
import secrets
from contextlib import suppress

from companion.rules import games
from companion.saves.faults import CannotSave
from companion.saves.save import Save
from companion.seams.events import Event, event
from companion.seams.moves import move
from companion.speech.stock import Stock
from companion.table import switching
from companion.table.history import History
from companion.table.household import Household
from companion.table.shelf import Shelf
from companion.table.table import Table


class Saving:
    def __init__(self, save: Save) -> None:
        if save.purge_forgotten_notes():
            with suppress(OSError):
                Stock().clear()
        self.save, self._failing = save, not save.writable
        if self._failing:
            save.notices.append(event("cannot_save"))

    def open_table(self, shelf: Shelf, game: str | None, seed: int | None) -> Table:
        household = self.save.household() or Household(seed=secrets.randbits(48))
        household.seed = household.seed if seed is None else seed
        history = self.save.history(household.story) or History.begin(game or games.DEFAULT)
        saved = Table(shelf, household, {household.story: history}, self.save.history, random.Random(seed))
        table = saved.draft()
        if game:
            switching.switch_game(table, move("switch_game", game=game))
        if table.differs_from(saved):
            self.commit(table)
        return table

    def commit(self, table: Table) -> None:
        try:
            self.save.commit(table.household, table.histories)
            failing = False
        except CannotSave:
            failing = True
        if failing != self._failing:
            self.save.notices.append(event("cannot_save" if failing else "saving_again"))
        self._failing = failing

    def catch_up(self, table: Table) -> None:
        if self._failing:
            self.commit(table)

    def take_notices(self) -> list[Event]:
        """What the family has yet to be told about the save."""
        notices, self.save.notices = self.save.notices, []
        return notices
