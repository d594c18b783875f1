"""Where the family has got to, and how a move carries it on."""

import copy
import random
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from companion.rules import engine
from companion.rules.dice import seeded
from companion.rules.game import Game, View
from companion.rules.state import FACES, AnyState
from companion.seams.events import Event
from companion.seams.moves import Move
from companion.story.adventures import can_open
from companion.story.narrator import plays
from companion.story.narrator.evening import Evening
from companion.story.stage import Stage
from companion.table import overheard
from companion.table.history import History, Moment
from companion.table.household import Household
from companion.table.shelf import Shelf


@dataclass
class Table:
    """Only a draft is ever changed. Once it is kept, it is a value."""

    shelf: Shelf
    household: Household
    histories: dict[str, History]
    """The stories opened so far."""
    find_story: Callable[[str], History | None]
    """Any other, as it was saved."""
    random: random.Random
    events: list[Event] = field(default_factory=list)
    mid_step: bool = False
    """This utterance has made its undo step already."""
    left_story: str | None = None
    """The story that the latest change was a switch away from."""
    under_way: bool = False
    """The companion has narrated since it started, or since goodbye."""

    def draft(self) -> "Table":
        histories = {name: copy.copy(history) for name, history in self.histories.items()}
        household, chance = copy.deepcopy(self.household), copy.copy(self.random)
        return replace(self, household=household, histories=histories, random=chance, events=[], mid_step=False)

    def differs_from(self, other: "Table") -> bool:
        return self.household != other.household or self.history.now is not other.history.now

    @cached_property
    def view(self) -> View:
        """The JSON state. Ask only once the draft is kept."""
        throw = self.household.last_throw
        last_throw = throw and {"sides": throw.sides, "dice": list(throw.dice), "total": throw.total}
        own = {"paused": self.household.paused, "story": self.household.story or None, "last_throw": last_throw}
        game = {"turn": self.state.turn} | engine.view(self.game, self.state) | {"awaiting": self.awaiting}
        return game | self.shelf.storyteller.view(self.stage()) | own

    @property
    def open_question(self) -> list[Event]:
        if self.household.hushed:
            return []
        question = self.state.question
        return [question.prompt] if question else plays.open_question(self.shelf.storyteller.library, self.stage())

    @property
    def awaiting(self) -> str | None:
        """The kind of the open question. The rules' own comes before the narrator's."""
        if self.household.hushed:
            return None
        question = self.state.question
        return question.kind if question else plays.awaited(self.shelf.storyteller.library, self.stage())

    @property
    def history(self) -> History:
        return self.histories[self.household.story]

    @property
    def moment(self) -> Moment:
        return self.history.now.moment

    @property
    def game(self) -> Game[Any]:
        return self.shelf.game(self.moment.game, self.household.cast.values())

    @property
    def state(self) -> AnyState:
        state: AnyState = self.game.load(self.moment.games.get(self.moment.game, {}))
        return state

    @property
    def just_rolled(self) -> bool:
        """The latest step was a roll, or waits to be one."""
        question = self.state.question
        rolled = any(event.kind == "outcome" for event in self.history.now.events)
        return self.history.can_undo and (rolled or (question is not None and question.kind == FACES))

    def stage(self) -> Stage:
        """The storyteller's own copy of the tale, with the real habits."""
        return Stage(
            copy.deepcopy(self.moment.tale),
            self.household.habits,
            self.state,
            self.random,
            self.history.journal,
            self.moment.game,
        )

    def tell(self, kind: str, /, **facts: Any) -> None:
        self.events.append(Event(kind, facts))

    def play(self, move: Move) -> None:
        """Play a move of the game or of the story."""
        game, storyteller, move = self.game, self.shelf.storyteller, overheard.to_play(move)
        dice = seeded(f"{self.household.seed}/{self.household.story}/{game.name}")
        evening = Evening(storyteller.library, self.stage(), game, dice, self.under_way)
        is_move = False
        if narrate := plays.play_for(move, evening.stage):
            narrate(evening, move)
            self.under_way = True
        elif move.intent in storyteller.intents:
            evening.add(*storyteller.play(move, evening.stage))
            plays.after_story_move(evening, move)
        else:
            # A roll that changes nothing still happened, and the next undo must not reach past it.
            is_move = not engine.is_query(game, move.intent)
            self._play_in_game(evening, move)
        stage, events = evening.stage, evening.reply()
        self.events = [*(told for told in self.events if told.kind != "asked"), *events]
        if is_move or stage.state != self.state or stage.tale != self.moment.tale:
            moment = Moment(game.name, self.moment.games | {game.name: game.dump(stage.state)}, stage.tale)
            self.record(moment, move, events, answer=engine.is_answer(game, move.intent))

    def _play_in_game(self, evening: Evening, move: Move) -> None:
        if evening.stage.leading and can_open(evening.library, evening.stage):
            plays.play_in_game(evening, move)
            return
        events = self.shelf.storyteller.embellish(evening.play(move), evening.stage)
        asked = evening.state.question and evening.state.question.prompt
        evening.add(*sorted(events, key=lambda told: told == asked))  # A question goes last, where it can be answered.

    def record(self, moment: Moment, move: Move, events: list[Event], *, answer: bool = False) -> None:
        kept = overheard.to_save(move, [*self.state.heroes, *self.game.bench])
        self.history.record(moment, kept, events, same_step=self.mid_step or answer)
        self.mid_step, self.left_story = True, None
