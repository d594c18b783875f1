"""Say something, and remember having said it."""

from companion.dialogue import attention
from companion.dialogue.clarifications import Clarification
from companion.dialogue.signals import Decided, Decision, Say
from companion.dialogue.state import Turn
from companion.shared_types.events import Event, event
from companion.shared_types.moves import Move

Answer = tuple[Decided, Say | None]

_SOUNDS = {"act": "done", "ask": "ask", "refuse": "refuse"}


def greet(turn: Turn) -> Say:
    campaign = turn.state.campaign
    if campaign.household.paused:
        events = [event("hello_paused")]
    elif campaign.history.cursor == 0:
        events = [event("hello", game=campaign.game.name)]
    else:
        recap = campaign.content.storyteller.recap(campaign.draft().story_context())
        events = [event("hello_again", game=campaign.game.name), *recap, *campaign.open_question]
    attention.note_reply(turn)
    turn.attention.last_said = Say(tuple(events), "hello", turn.state.seed)
    return turn.attention.last_said


def ask(turn: Turn, clarification: Clarification) -> Answer:
    return reply(turn, "ask", clarification.moves[-1].intent, [clarification.prompt], clarification=clarification)


def reply(
    turn: Turn,
    decision: Decision,
    intent: str | None,
    events: list[Event],
    done: tuple[Move, ...] = (),
    clarification: Clarification | None = None,
) -> tuple[Decided, Say]:
    attention.note_reply(turn, done, clarification)
    turn.attention.asked = bool(clarification) or any(
        question in events for question in turn.state.campaign.open_question
    )
    turn.state.seed += 1
    say = Say(tuple(events), _SOUNDS[decision], turn.state.seed)
    if intent == "repeat" and decision == "act":
        say = turn.attention.last_said or say
    if intent != "stop":
        turn.attention.last_said = say
    return Decided(decision, intent), say
