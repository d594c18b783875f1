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
from companion.story.stage import Stage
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
        return engine.view(self.game, self.state) | self.shelf.storyteller.view(self.stage()) | own

    @property
    def open_question(self) -> list[Event]:
        return [question.prompt] if (question := self.state.question) else []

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
        game, stage, storyteller = self.game, self.stage(), self.shelf.storyteller
        if move.intent in storyteller.intents:
            events = storyteller.play(move, stage)
        else:
            dice = seeded(f"{self.household.seed}/{self.household.story}/{game.name}")
            done = engine.apply(game, self.state, move, dice)
            stage = replace(stage, state=done.state)
            asked = done.state.question and done.state.question.prompt
            # A question goes last, where it can be answered.
            events = sorted(storyteller.embellish(done.events, stage), key=lambda told: told == asked)
        self.events += events
        # A roll that changes nothing still happened, and the next undo must not reach past it.
        is_move = not (move.intent in storyteller.intents or engine.is_query(game, move.intent))
        if is_move or stage.state != self.state or stage.tale != self.moment.tale:
            moment = Moment(game.name, self.moment.games | {game.name: game.dump(stage.state)}, stage.tale)
            self.record(moment, move, events, answer=engine.is_answer(game, move.intent))

    def record(self, moment: Moment, move: Move, events: list[Event], *, answer: bool = False) -> None:
        self.history.record(moment, move, events, same_step=self.mid_step or answer)
        self.mid_step, self.left_story = True, None
