"""Feed inputs to the dialogue and carry out its effects. Live, typed and recorded play all use this."""

import random
from collections.abc import Callable
from dataclasses import replace

from companion.campaign.active_grammar import active_grammar_for
from companion.campaign.campaign import Campaign
from companion.campaign.content import Content
from companion.catalogue.declarations import check_handlers
from companion.dialogue.playing import handlers
from companion.dialogue.signals import (
    Decided,
    Effect,
    Heard,
    Input,
    LoadStory,
    Order,
    SaveGame,
    Say,
    SetTimer,
    Timer,
    TimerRang,
)
from companion.dialogue.state import DialogueState, ListeningSetup
from companion.dialogue.step import step
from companion.runtime.display import Display, Exchange
from companion.runtime.saving import Saving
from companion.shared_types.expectation import Expectation
from companion.speech.cache import own_sentences
from companion.speech.phrasebook import Phrasebook
from companion.speech.reply import Reply


class Conversation:
    """A game in progress: the dialogue's state and timers, with its save, display and voice."""

    def __init__(
        self,
        saving: Saving,
        content: Content,
        setup: ListeningSetup,
        *,
        game: str | None = None,
        seed: int | None = None,
    ) -> None:
        campaign = saving.open_campaign(content, game, seed)
        check_handlers(campaign.game.name, handlers(campaign))
        self.state = DialogueState(
            campaign, active_grammar_for(campaign), setup, seed=random.Random(seed).getrandbits(32)
        )
        self.expectation = self.state.expectation()
        self.timers: dict[Timer, float] = {}
        self.saving, self.display = saving, Display()
        self.speak: Callable[[Reply], object] = lambda reply: None
        self.wait: Callable[[], object] = lambda: None
        self.obey: Callable[[Order], object] = lambda order: None

    def feed(self, given: Input, now: float, source: str = "") -> None:
        """Step the dialogue with one input, and carry out the effects. Changes are saved before the reply is spoken."""
        if isinstance(given, Heard):
            self.saving.catch_up(self.state.campaign)
        self.state, effects = self._step(self.state, given, now)
        decided, reply = Decided("ignore"), None
        for effect in effects:
            match effect:
                case SaveGame():
                    self.saving.commit(effect.campaign)
                case Say():
                    notices = self.saving.take_notices() if effect.events else []
                    reply = worded(replace(effect, events=(*effect.events, *notices)), self.state.campaign)
                    self.speak(reply)
                case Decided():
                    decided = effect
                    if effect.intent == "goodbye":
                        self.saving.end_sitting()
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
            self.display.exchange(Exchange(heard, source, decided.decision, decided.intent, reply or Reply(), view))
        elif reply:
            self.display.reply(reply)

    def _step(self, state: DialogueState, given: Input, now: float) -> tuple[DialogueState, list[Effect]]:
        after, effects = step(state, given, now)
        match effects:
            case [LoadStory(name)]:
                return self._step(replace(state, campaign=self.saving.with_story(state.campaign, name)), given, now)
        return after, effects

    def predict_reply(self, heard: Heard, now: float) -> Reply:
        """Return the reply that this utterance would get, without changing anything."""
        state, effects = self._step(self.state, heard, now)
        return next((worded(effect, state.campaign) for effect in effects if isinstance(effect, Say)), Reply())

    def take_turn(self, given: Input, now: float, source: str = "") -> None:
        """Feed one input, and wait until its reply has been spoken."""
        self.feed(given, now, source)
        self.wait()
        self.feed("finished_speaking", now)

    def advance(self, now: float) -> None:
        """Ring the timers that are due, in order."""
        while due := [(at, name) for name, at in self.timers.items() if at <= now]:
            at, name = min(due)
            del self.timers[name]
            self.feed(TimerRang(name), at)


def worded(say: Say, campaign: Campaign) -> Reply:
    """Turn a `Say` effect's events into the sentences and sounds of a reply."""
    story_context = campaign.story_context()
    phrasebook = Phrasebook(
        campaign.snapshot.game, random.Random(say.seed), brief=campaign.content.storyteller.brief(story_context)
    )
    pronunciations = {
        name: hero.pronunciation for name, hero in story_context.state.heroes.items() if hero.pronunciation
    }
    sounds = phrasebook.sounds(say.events) or (say.sound,)
    (sentences, cues), household = phrasebook.script(say.events), campaign.household
    cache = own_sentences(sentences, say.events, campaign.snapshot.game, campaign.game.bench)
    return Reply(
        sentences, sounds, pronunciations, household.volume, held=say.held, pace=household.pace, cache=cache, cues=cues
    )
