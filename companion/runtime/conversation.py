"""What the three drivers share: feed the dialogue, and carry out its effects."""

import random
from collections.abc import Callable
from dataclasses import replace

from companion.catalogue.declarations import check_handlers
from companion.dialogue.playing import handlers
from companion.dialogue.signals import Decided, Heard, Input, Order, Save, Say, SetTimer, Timer, TimerRang
from companion.dialogue.state import Rig, State
from companion.dialogue.step import step
from companion.runtime.saving import Saving
from companion.runtime.show import Exchange, Show
from companion.seams.expectation import Expectation
from companion.speech.phrasebook import Phrasebook
from companion.speech.reply import Reply
from companion.speech.stock import own_sentences
from companion.table.sayable import sayable_at
from companion.table.shelf import Shelf
from companion.table.table import Table


class Conversation:
    def __init__(
        self, saving: Saving, shelf: Shelf, rig: Rig, *, game: str | None = None, seed: int | None = None
    ) -> None:
        table = saving.open_table(shelf, game, seed)
        check_handlers(table.game.name, handlers(table))
        self.state = State(table, sayable_at(table), rig, seed=random.Random(seed).getrandbits(32))
        self.expectation = self.state.expectation()
        self.timers: dict[Timer, float] = {}
        self.saving, self.show = saving, Show()
        self.speak: Callable[[Reply], object] = lambda reply: None
        self.wait: Callable[[], object] = lambda: None
        self.obey: Callable[[Order], object] = lambda order: None

    def feed(self, given: Input, now: float, source: str = "") -> None:
        """Whatever changes is saved before a word of it is said."""
        if isinstance(given, Heard):
            self.saving.catch_up(self.state.table)
        self.state, effects = step(self.state, given, now)
        decided, reply = Decided("ignore"), None
        for effect in effects:
            match effect:
                case Save():
                    self.saving.commit(effect.table)
                case Say():
                    notices = self.saving.take_notices() if effect.events else []
                    reply = worded(replace(effect, events=(*effect.events, *notices)), self.state.table)
                    self.speak(reply)
                case Decided():
                    decided = effect
                case SetTimer(name, None):
                    self.timers.pop(name, None)
                case SetTimer(name, float() | int() as at):
                    self.timers[name] = at
                case Expectation():
                    self.expectation = effect
                case str():
                    self.obey(effect)
        if isinstance(given, Heard):
            heard, view = given.verdict.utterance.text, self.state.view()
            self.show.exchange(Exchange(heard, source, decided.decision, decided.intent, reply or Reply(), view))
        elif reply:
            self.show.reply(reply)

    def foresee(self, heard: Heard, now: float) -> Reply:
        """Return what would be said to this. Nothing comes of it."""
        state, effects = step(self.state, heard, now)
        return next((worded(effect, state.table) for effect in effects if isinstance(effect, Say)), Reply())

    def take_turn(self, given: Input, now: float, source: str = "") -> None:
        """Return once the reply has been said."""
        self.feed(given, now, source)
        self.wait()
        self.feed("finished_speaking", now)

    def advance(self, now: float) -> None:
        """Ring the timers that are due, in order."""
        while due := [(at, name) for name, at in self.timers.items() if at <= now]:
            at, name = min(due)
            del self.timers[name]
            self.feed(TimerRang(name), at)


def worded(say: Say, table: Table) -> Reply:
    stage = table.stage()
    phrasebook = Phrasebook(table.moment.game, random.Random(say.seed), brief=table.shelf.storyteller.brief(stage))
    pronunciations = {name: hero.pronunciation for name, hero in stage.state.heroes.items() if hero.pronunciation}
    sounds = phrasebook.sounds(say.events) or (say.sound,)
    sentences, household = phrasebook.sentences(say.events), table.household
    stock = own_sentences(sentences, say.events, table.moment.game, table.game.bench)
    return Reply(sentences, sounds, pronunciations, household.volume, held=say.held, pace=household.pace, stock=stock)
