"""Take one utterance at a time: doubt it or play it, save, and say what happened."""

import random
import secrets
from dataclasses import dataclass, field
from typing import Literal

from companion import limits
from companion.rules import engine, games
from companion.rules.game import View
from companion.saves.faults import CannotSave
from companion.saves.save import Save
from companion.seams.events import Event, Refused, Unconfirmed, event
from companion.seams.grammar import Grammar
from companion.seams.moves import Move, move
from companion.table import doubts, switching
from companion.table.attention import Attention
from companion.table.controls import CONTROLS
from companion.table.doubts import Doubt
from companion.table.expectation import Expectation
from companion.table.history import History
from companion.table.household import Household
from companion.table.shelf import Shelf
from companion.table.table import Table
from companion.understanding.commands import Stranger, Understood

Decision = Literal["act", "ask", "refuse", "ignore"]

_WAKING = ("resume", "switch_game")


@dataclass(frozen=True)
class Turn:
    decision: Decision
    intent: str | None = None
    events: list[Event] = field(default_factory=list)


@dataclass(frozen=True)
class Rig:
    """What the table is plugged into."""

    microphone: bool = False
    """Goodbye then puts it to sleep."""
    headset: bool = False
    may_switch_off: bool = False


class Host:
    def __init__(
        self, save: Save, shelf: Shelf, *, game: str | None = None, seed: int | None = None, rig: Rig | None = None
    ) -> None:
        household = save.household() or Household(seed=secrets.randbits(48))
        household.seed = household.seed if seed is None else seed
        history = save.history(household.story) or History.begin(game or games.DEFAULT)
        self.sitting = Table(shelf, household, {household.story: history}, save.history, random.Random(seed))
        self.attention = Attention()
        self._save, self._rig, self._expectation = save, rig or Rig(), Expectation()
        self._notices: list[Event] = []
        self._unsaved = not save.writable
        self._notices += [event("cannot_save")] * self._unsaved
        draft = self.sitting.draft()
        if game:
            switching.switch_game(draft, move("switch_game", game=game))
        self._keep(draft)

    @property
    def grammar(self) -> Grammar:
        """The sentences and names that make sense now."""
        mind = self.attention
        doubt = mind.doubt.kind if mind.doubt else False
        return self._expectation.grammar(
            {
                "doubt": doubt,
                "replied": mind.replied,
                "resting": self.resting,
                "called": self.amendable,
                "headset": self._rig.headset,
            }
        )

    @property
    def resting(self) -> bool:
        return self.sitting.household.paused or self.attention.asleep

    @property
    def amendable(self) -> bool:
        """Dice were just called out, and more may follow."""
        moves = self.sitting.history.now.moves
        return bool(moves) and moves[-1].has("face") and self.attention.just_did(moves[-1])

    def view(self) -> View:
        awaiting = self.attention.doubt.kind if self.attention.doubt else self._view["awaiting"]
        return self._view | {"awaiting": awaiting}

    def greeting(self) -> list[Event]:
        sitting = self.sitting
        if sitting.household.paused:
            events = [event("hello_paused")]
        elif sitting.history.cursor == 0:
            events = [event("hello", game=sitting.game.name)]
        else:
            events = [event("hello_again", game=sitting.game.name), *sitting.shelf.storyteller.recap(sitting.stage())]
            events += [sitting.state.question.prompt] if sitting.state.question else []
        self.attention.advance(0 if self._rig.microphone else None)
        self.attention.answered((), None)
        return [*events, *self._take_notices()]

    def step(self, understood: Understood | None) -> Turn:
        """Whatever it changes is saved before it returns."""
        self.save_what_is_left()
        if understood is None:
            self.attention.overheard()
            return Turn("ignore")
        moves = doubts.moves_in(understood)
        if self._is_echo(moves):
            return Turn("ignore")
        if len(moves) > limits.COMMANDS:
            return self._say("refuse", moves[-1].intent, [event("too_much_at_once")])
        if self._answers_a_stale_question(moves):
            return self._say("ask", moves[0].intent, [event("as_i_was_saying"), *self._open_question()])
        if not understood.sure and not doubts.unclear_name(moves):
            return self._ask(doubts.did_you_say(understood))
        return self._attempt(moves)

    def save_what_is_left(self) -> None:
        if self._unsaved:
            self._commit()

    def _commit(self) -> None:
        try:
            self._save.commit(self.sitting.household, self.sitting.histories)
        except CannotSave:
            self._notices += [] if self._unsaved else [event("cannot_save")]
            self._unsaved = True
        else:
            self._notices += [event("saving_again")] if self._unsaved else []
            self._unsaved = False

    def _attempt(self, moves: tuple[Move, ...]) -> Turn:
        draft, doubt, first = self.sitting.draft(), self.attention.doubt, moves[0]
        if doubt and first.intent in ("yes", "no", "undo", "pick_name"):
            if not (moves := (*self._clear_up(doubt, first, draft), *moves[1:])):
                return self._say("act", first.intent, [event("never_mind"), *self._open_question()])
        elif doubt and first.intent == "repeat":
            return self._say("act", first.intent, [doubt.prompt], doubt=doubt)
        if unclear := doubts.unclear_name(moves):
            return self._ask(unclear)
        for index, made in enumerate(moves):
            try:
                self._play(draft, made)
            except Unconfirmed as drastic:
                confirmed = (*moves[:index], made.plus(confirmed=True), *moves[index + 1 :])
                return self._ask(Doubt("really", drastic.event, confirmed))
            except Refused as refusal:
                return self._say("refuse", made.intent, [refusal.event, *[event("did_none")] * (len(moves) > 1)])
        self._keep(draft)
        return self._say("act", moves[-1].intent, [*draft.events, *self._heed(moves, draft.events)], done=moves)

    def _clear_up(self, doubt: Doubt, answer: Move, draft: Table) -> tuple[Move, ...]:
        if answer.intent == "pick_name":
            if isinstance(doubt.unclear, Stranger):
                draft.household.aliases[doubt.unclear.lower()] = answer.text("hero")
            return doubt.on_name(answer.text("hero"))
        if answer.intent == "yes":
            draft.household.aliases.update(doubt.spellings)
            return doubt.on_yes()
        return ()

    def _play(self, draft: Table, made: Move) -> None:
        if made.intent == "are_you_there":
            draft.tell("here_but_resting" if draft.household.paused or self.attention.asleep else "here")
        elif made.intent == "switch_off" and not self._rig.may_switch_off:
            raise Refused("may_not_switch_off")
        elif made.intent in CONTROLS:
            CONTROLS[made.intent](draft, made)
        else:
            draft.play(made)

    def _heed(self, moves: tuple[Move, ...], events: list[Event]) -> list[Event]:
        """Fall asleep or wake, and end a lesson once its roll is made."""
        mind, intent = self.attention, moves[-1].intent
        mind.asleep = (mind.asleep or (intent == "goodbye" and self._rig.microphone)) and intent not in _WAKING
        taught = mind.teaching and any(told.kind == "outcome" for told in events)
        mind.teaching = intent == "how_to_play" or (mind.teaching and not taught)
        return [event("lesson")] * taught + [event("asleep")] * (mind.asleep and intent == "goodbye")

    def _keep(self, draft: Table) -> None:
        before, self.sitting = self.sitting, draft
        if draft.household != before.household or draft.history.now is not before.history.now:
            self._commit()
        self._expectation.update(draft)
        story = draft.shelf.storyteller.view(draft.stage())
        self._view = {**engine.view(draft.game, draft.state), "paused": draft.household.paused, **story}
        self._view["story"] = draft.household.story or None

    def _ask(self, doubt: Doubt) -> Turn:
        return self._say("ask", doubt.moves[-1].intent, [doubt.prompt], doubt=doubt)

    def _say(
        self,
        decision: Decision,
        intent: str,
        events: list[Event],
        done: tuple[Move, ...] = (),
        doubt: Doubt | None = None,
    ) -> Turn:
        self.attention.answered(done, doubt)
        return Turn(decision, intent, [*events, *self._take_notices()])

    def _take_notices(self) -> list[Event]:
        notices, self._notices = [*self._save.notices, *self._notices], []
        self._save.notices.clear()
        return notices

    def _open_question(self) -> list[Event]:
        return [question.prompt] if (question := self.sitting.state.question) else []

    def _is_echo(self, moves: tuple[Move, ...]) -> bool:
        """Two answers in a row may well be the same: "six", and then "six"."""
        answers = moves[0].intent in ("more_faces", "louder", "quieter") or engine.is_answer(
            self.sitting.game, moves[0].intent
        )
        return not answers and self.attention.is_echo(moves)

    def _answers_a_stale_question(self, moves: tuple[Move, ...]) -> bool:
        question = self.sitting.state.question
        stale = self.attention.has_drifted and question is not None and question.free_text
        return stale and engine.is_answer(self.sitting.game, moves[0].intent) and moves[0].has("text")
