"""The family's current game and story, and playing a move in them."""

import copy
import random
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from companion.campaign import overheard
from companion.campaign.content import Content
from companion.campaign.history import History, Snapshot
from companion.campaign.household import Household
from companion.rules import engine
from companion.rules.dice import Dice, seeded
from companion.rules.game import Game, View
from companion.rules.state import FACES, AnyState
from companion.shared_types.events import Event
from companion.shared_types.moves import Move
from companion.story.adventures import can_open
from companion.story.context import StoryContext
from companion.story.narrator import dispatch
from companion.story.narrator.reply_builder import ReplyBuilder
from companion.story.whereabouts import situation_of


@dataclass
class Campaign:
    """Only a draft is ever changed. Once it is kept, it is a value."""

    content: Content
    household: Household
    histories: dict[str, History]
    """The stories opened so far."""
    random: random.Random
    events: list[Event] = field(default_factory=list)
    mid_step: bool = False
    """This utterance has made its undo step already."""
    left_story: str | None = None
    """The story that the latest change was a switch away from."""
    under_way: bool = False
    """The companion has narrated since it started, or since goodbye."""
    _decoded: "tuple[Snapshot, AnyState] | None" = None

    def draft(self) -> "Campaign":
        histories = {name: copy.copy(history) for name, history in self.histories.items()}
        household, chance = copy.deepcopy(self.household), copy.copy(self.random)
        return replace(self, household=household, histories=histories, random=chance, events=[], mid_step=False)

    def differs_from(self, other: "Campaign") -> bool:
        return self.household != other.household or self.history.now is not other.history.now

    @cached_property
    def view(self) -> View:
        """The JSON state. Ask only once the draft is kept."""
        throw = self.household.last_throw
        last_throw = throw and {"sides": throw.sides, "dice": list(throw.dice), "total": throw.total}
        own = {"paused": self.household.paused, "story": self.household.story or None, "last_throw": last_throw}
        game = {"turn": self.state.turn} | engine.view(self.game, self.state) | {"awaiting": self.awaiting}
        return game | self.content.storyteller.view(self.story_context()) | own

    @property
    def open_question(self) -> list[Event]:
        if self.household.hushed:
            return []
        question = self.state.question
        return (
            [question.prompt]
            if question
            else dispatch.open_question(self.content.storyteller.library, self.story_context())
        )

    @property
    def awaiting(self) -> str | None:
        """The kind of the open question. The rules' own comes before the narrator's."""
        if self.household.hushed:
            return None
        question = self.state.question
        return question.kind if question else dispatch.awaited(self.content.storyteller.library, self.story_context())

    @property
    def history(self) -> History:
        return self.histories[self.household.story]

    @property
    def snapshot(self) -> Snapshot:
        return self.history.now.snapshot

    @property
    def game(self) -> Game[Any]:
        return self.content.game(self.snapshot.game, self.household.cast.values())

    @property
    def state(self) -> AnyState:
        """The current game's, decoded once for each snapshot. It is shared, so change only a copy."""
        snapshot = self.snapshot
        if not (self._decoded and self._decoded[0] is snapshot):
            self._decoded = snapshot, self.game.load(snapshot.games.get(snapshot.game, {}))
        return self._decoded[1]

    @property
    def dice(self) -> Dice:
        return seeded(f"{self.household.seed}/{self.household.story}/{self.snapshot.game}")

    @property
    def just_rolled(self) -> bool:
        """The latest step was a roll, or waits to be one."""
        question = self.state.question
        rolled = any(event.kind == "outcome" for event in self.history.now.events)
        return self.history.can_undo and (rolled or (question is not None and question.kind == FACES))

    def story_context(self) -> StoryContext:
        """The storyteller's own copy of the tale, with the real habits."""
        return StoryContext(
            copy.deepcopy(self.snapshot.tale),
            self.household.habits,
            self.state,
            self.random,
            self.history.journal,
            self.snapshot.game,
            self.game.attempts,
        )

    def tell(self, kind: str, /, **facts: Any) -> None:
        self.events.append(Event(kind, facts))

    def play(self, move: Move) -> None:
        """Play a move of the game or of the story."""
        heard, game, storyteller, move = move, self.game, self.content.storyteller, overheard.to_play(move)
        context = replace(self.story_context(), state=copy.deepcopy(self.state))
        builder = ReplyBuilder(storyteller.library, context, game, self.dice, self.under_way)
        is_move = False
        if narrate := dispatch.play_for(move, builder.context):
            narrate(builder, move)
            self.under_way = True
        elif move.intent in storyteller.intents:
            builder.add(*storyteller.play(move, builder.context))
            dispatch.after_story_move(builder, move)
        else:
            # A roll that changes nothing still happened, and the next undo must not reach past it.
            is_move = not engine.is_query(game, move.intent)
            self._play_in_game(builder, move, heard)
        story_context, events = builder.context, builder.reply()
        self.events = [*(told for told in self.events if told.kind != "asked"), *events]
        if is_move or story_context.state != self.state or story_context.progress != self.snapshot.tale:
            snapshot = Snapshot(
                game.name, self.snapshot.games | {game.name: game.dump(story_context.state)}, story_context.progress
            )
            self.record(snapshot, move, events, answer=engine.is_answer(game, move.intent))

    def rewrite(self, move: Move, state: AnyState, events: list[Event]) -> None:
        """Make a step of a state that the rules reached by playing earlier steps again."""
        context = replace(self.story_context(), state=state)
        builder = ReplyBuilder(self.content.storyteller.library, context, self.game, self.dice, self.under_way)
        events = self._with_prompts(builder, events)
        games = self.snapshot.games | {self.game.name: self.game.dump(builder.state)}
        self.record(Snapshot(self.game.name, games, builder.progress), move, events)
        self.events += [*events, *self.open_question]

    def _with_prompts(self, builder: ReplyBuilder, events: list[Event], situation: str = "") -> list[Event]:
        events = self.content.storyteller.embellish(events, builder.context, situation)
        gifts = {told.facts["gives"]: told.facts["hero"] for told in events if "gives" in told.facts}
        for item, hero in gifts.items():
            builder.play(Move("gain_item").plus(hero=hero, item=item))  # The prompt has said it.
        return events

    def _play_in_game(self, builder: ReplyBuilder, move: Move, heard: Move) -> None:
        if builder.context.leading and can_open(builder.library, builder.context):
            dispatch.play_in_game(builder, move)
            return
        waiting = builder.state.question
        situation = situation_of(waiting.move if waiting and engine.is_answer(self.game, move.intent) else heard)
        events = self._with_prompts(builder, builder.play(move), situation)
        asked = builder.state.question and builder.state.question.prompt
        builder.add(*sorted(events, key=lambda told: told == asked))  # A question goes last, where it can be answered.

    def record(self, snapshot: Snapshot, move: Move, events: list[Event], *, answer: bool = False) -> None:
        kept = overheard.to_save(move, [*self.state.heroes, *self.game.bench])
        self.history.record(snapshot, kept, events, same_step=self.mid_step or answer)
        self.mid_step, self.left_story = True, None
