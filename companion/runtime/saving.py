"""Load the campaign from a save, and write its changes back. A full disk stops no game."""

import random
import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import date

from companion.campaign import switching
from companion.campaign.campaign import Campaign
from companion.campaign.content import Content
from companion.campaign.history import History, Sitting
from companion.campaign.household import Household
from companion.rules import games
from companion.saves.faults import CannotSave
from companion.saves.save import Save
from companion.shared_types.events import Event, event
from companion.shared_types.moves import move
from companion.speech.cache import SpeechCache


class Saving:
    """Connects a campaign to its save, and collects notices when saving fails or works again."""

    def __init__(self, save: Save) -> None:
        if save.purge_forgotten_notes():
            with suppress(OSError):
                SpeechCache().clear()
        self.save, self._failing = save, not save.writable
        self._sitting = save.revision
        if self._failing:
            save.notices.append(event("cannot_save"))

    def open_campaign(self, content: Content, game: str | None, seed: int | None) -> Campaign:
        household = self.save.household() or Household(seed=secrets.randbits(48))
        household.seed = household.seed if seed is None else seed
        history = self.save.history(household.story) or History.begin(game or games.DEFAULT)
        saved = Campaign(content, household, {household.story: history}, random.Random(seed))
        campaign = saved.draft()
        if game:
            switching.switch_game(campaign, move("switch_game", game=game))
        if campaign.differs_from(saved):
            self.commit(campaign)
        return campaign

    def with_story(self, campaign: Campaign, name: str) -> Campaign:
        """Return the campaign with one more story's history loaded from the save."""
        history = self.save.history(name) or History.begin(campaign.snapshot.game)
        return replace(campaign, histories=campaign.histories | {name: history})

    def end_sitting(self) -> None:
        self._sitting = self.save.revision

    def commit(self, campaign: Campaign) -> None:
        for history in campaign.histories.values():
            history.date_unsaved_steps(Sitting(date.today().isoformat(), self._sitting))
        try:
            self.save.commit(campaign.household, campaign.histories)
            failing = False
        except CannotSave:
            failing = True
        if failing != self._failing:
            self.save.notices.append(event("cannot_save" if failing else "saving_again"))
        self._failing = failing

    def catch_up(self, campaign: Campaign) -> None:
        """Try again to save, if the last commit failed."""
        if self._failing:
            self.commit(campaign)

    def take_notices(self) -> list[Event]:
        """What the family has yet to be told about the save."""
        notices, self.save.notices = self.save.notices, []
        return notices
