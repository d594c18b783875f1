"""One utterance in, one exchange out: understanding, the table and the phrasebook, wired together."""

import json
import random
from dataclasses import dataclass, replace
from typing import Any

from companion.rules.game import View
from companion.seams.events import Event
from companion.seams.grammar import Grammar
from companion.seams.utterance import Utterance
from companion.speech.phrasebook import Phrasebook
from companion.speech.reply import Reply
from companion.table.host import Decision, Host
from companion.understanding.commands import NearMiss, Understood
from companion.understanding.understand import Manner, understand

_SOUNDS = {"act": "done", "ask": "ask", "refuse": "refuse"}


@dataclass(frozen=True)
class Exchange:
    heard: str
    source: str
    decision: Decision
    intent: str | None
    reply: Reply
    state: View

    def json(self) -> str:
        record = {"heard": self.heard, "source": self.source, "decision": self.decision, "intent": self.intent}
        return json.dumps(record | {"say": self.reply.text, "state": self.state})


class Conversation:
    def __init__(self, table: Host, manner: Manner | None = None, *, seed: int | None = None) -> None:
        self.table, self.manner = table, manner or Manner()
        self._chance = random.Random(seed)
        self._last: Reply | None = None

    @property
    def grammar(self) -> Grammar:
        return self.table.grammar

    @property
    def follow_up(self) -> bool:
        """It has just spoken, or waits for an answer, so no wake word is needed."""
        attention = self.table.attention
        return attention.replied or (self.view()["awaiting"] is not None and not attention.has_drifted)

    @property
    def amendable(self) -> bool:
        return self.table.amendable

    def view(self) -> View:
        return self.table.view()

    def greet(self) -> Reply:
        self._last = self._reply(self.table.greeting(), "hello")
        return self._last

    def announce(self, kind: str, /, **facts: Any) -> Reply:
        """Say something that no player asked for. It is not what "repeat" repeats."""
        return self._reply([Event(kind, facts)], "ask")

    def repeat(self) -> Reply:
        return replace(self._last, volume=self._volume) if self._last else self.announce("nothing_to_repeat")

    def answer(self, heard: Utterance, *, source: str, at: float | None = None) -> Exchange:
        """`at` is when the utterance ended, on the audio's own clock."""
        self.table.attention.advance(at)
        understood = understand(heard, self.grammar, self.manner, follow_up=self.follow_up)
        return self.take(understood, heard, source=source, at=at)

    def take(
        self, understood: Understood | NearMiss | None, heard: Utterance, *, source: str, at: float | None = None
    ) -> Exchange:
        self.table.attention.advance(at)
        turn = self.table.step(understood if isinstance(understood, Understood) else None)
        if turn.decision == "ignore":
            tone = isinstance(understood, NearMiss) and not self.table.resting
            reply = Reply(sounds=("near_miss",) * tone, volume=self._volume)
        elif turn.intent == "repeat" and self._last:
            reply = self.repeat()
        else:
            reply = self._reply(turn.events, _SOUNDS[turn.decision])
            self._last = self._last if turn.intent == "stop" else reply
        return Exchange(heard.text, source, turn.decision, turn.intent, reply, self.view())

    @property
    def _volume(self) -> float:
        return self.table.sitting.household.volume

    def _reply(self, events: list[Event], plain_sound: str) -> Reply:
        sitting = self.table.sitting
        stage = sitting.stage()
        phrasebook = Phrasebook(sitting.moment.game, self._chance, brief=sitting.shelf.storyteller.brief(stage))
        pronunciations = {name: hero.pronunciation for name, hero in stage.state.heroes.items() if hero.pronunciation}
        sounds = phrasebook.sounds(events) or (plain_sound,)
        return Reply(phrasebook.sentences(events), sounds, pronunciations, self._volume)
