"""All that the dialogue knows. Only the campaign is ever saved."""

import copy
import math
from dataclasses import dataclass, field, replace

from companion.campaign.active_grammar import ActiveGrammar
from companion.campaign.campaign import Campaign
from companion.campaign.overheard import to_play
from companion.dialogue.clarifications import Clarification
from companion.dialogue.signals import Effect, Say
from companion.rules.game import View
from companion.shared_types.expectation import NARRATORS_QUESTIONS, Expectation, Sensitivity
from companion.shared_types.moves import Move
from companion.shared_types.verdict import Referent, Understood

_THROWN = {"throw": "dice", "throw_again": "dice", "flip_coin": "coin"}


@dataclass(frozen=True)
class ListeningSetup:
    """What the companion is plugged into, and how the family wants to be listened to."""

    microphone: bool = False
    headset: bool = False
    may_switch_off: bool = False
    sensitivity: Sensitivity = "normal"
    wake_word: str = ""


@dataclass(frozen=True)
class Countdown:
    """The table's timer, while it runs."""

    ends: float
    lengths: tuple[int, ...]
    """In seconds: as it was set, and after each change. Any of them names it."""


@dataclass
class Attention:
    """What it has in mind for the moment."""

    clarification: Clarification | None = None
    asleep: bool = False
    teaching: bool = False
    """A first-timer has been told to try a roll."""
    replied: bool = False
    """It spoke last, and not long ago."""
    replied_at: float | None = None
    unrelated: int = 0
    """Utterances that it has ignored since."""
    last_done: tuple[Move, ...] = ()
    last_said: Say | None = None
    last_meant: Understood | None = None
    """What it last did, refused or asked about."""
    asked: bool = False
    """Its last reply was a question, which it has not had to ask twice."""
    request: frozenset[str] = frozenset()
    """The last utterance, if that was a request that it let pass."""
    countdown: Countdown | None = None
    earlier_countdown: Countdown | None = None
    """The timer as it was before its last change, for an undo."""
    spoken_of: Referent = field(default_factory=Referent)
    nameless: int = 0
    """Utterances since then that named no hero."""


@dataclass
class TurnTaking:
    """Who is speaking."""

    speaking: bool = False
    speaking_since: float = -math.inf
    held_since: float | None = None
    speech_began_at: float = -math.inf
    interrupted: bool = False
    """This press of the button cut a reply short."""
    switching_off: bool = False


@dataclass
class DialogueState:
    campaign: Campaign
    active_grammar: ActiveGrammar
    setup: ListeningSetup
    seed: int
    """For the next reply's wording."""
    attention: Attention = field(default_factory=Attention)
    turn_taking: TurnTaking = field(default_factory=TurnTaking)

    @property
    def resting(self) -> bool:
        return self.campaign.household.paused or self.attention.asleep

    @property
    def hushed(self) -> bool:
        return self.campaign.household.hushed

    @property
    def narrator_asks(self) -> bool:
        return self.active_grammar.context["awaiting"] in NARRATORS_QUESTIONS

    @property
    def amendable(self) -> bool:
        """Dice were just called out, and more may follow."""
        moves, mind = self.campaign.history.now.moves, self.attention
        just_called = any(to_play(done) in moves[-1:] or done.intent == "more_faces" for done in mind.last_done)
        return mind.replied and just_called and bool(moves) and moves[-1].has("face")

    @property
    def just_threw(self) -> str | bool:
        """What a bare "again" would throw."""
        done = self.attention.last_done if self.attention.replied else ()
        return bool(done) and _THROWN.get(done[-1].intent, False)

    def view(self) -> View:
        clarification = self.attention.clarification
        return self.campaign.view | {"awaiting": clarification.kind} if clarification else self.campaign.view

    def expectation(self) -> Expectation:
        context = self.active_grammar.context | {
            "clarifying": self.attention.clarification.kind if self.attention.clarification else False,
            "replied": self.attention.replied,
            "resting": self.resting,
            "called": self.amendable,
            "timing": self.attention.countdown is not None,
            "correctable": self.attention.last_meant is not None,
            "just_threw": self.just_threw,
            "interruptible": self.setup.microphone or self.setup.headset,
        }
        if self.just_threw:  # The game's last move is no longer the last thing done.
            context["last_move"] = False
        grammar, game, setup = self.active_grammar.grammar(context), self.campaign.snapshot.game, self.setup
        last = None if self.resting else self.attention.last_meant
        return Expectation(grammar, context, setup.sensitivity, setup.wake_word, game, last)


class Turn:
    """One step in the making: a copy of the state to change freely, and the effects so far."""

    def __init__(self, state: DialogueState, now: float) -> None:
        self.attention, self.turn_taking = copy.copy(state.attention), copy.copy(state.turn_taking)
        self.state = replace(state, attention=self.attention, turn_taking=self.turn_taking)
        self.now = now
        self.countdown = state.attention.countdown  # A draft, until the breath is accepted.
        self.effects: list[Effect] = []

    def do(self, *effects: Effect) -> None:
        self.effects += effects

    @property
    def since_reply(self) -> float:
        return 0 if self.attention.replied_at is None else self.now - self.attention.replied_at
