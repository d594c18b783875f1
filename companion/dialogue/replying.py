"""Say something, and remember having said it."""

from companion.dialogue import attention
from companion.dialogue.doubts import Doubt
from companion.dialogue.signals import Decided, Decision, Say
from companion.dialogue.state import Turn
from companion.seams.events import Event, event
from companion.seams.moves import Move

Answer = tuple[Decided, Say | None]

_SOUNDS = {"act": "done", "ask": "ask", "refuse": "refuse"}


def greet(turn: Turn) -> Say:
    table = turn.state.table
    if table.household.paused:
        events = [event("hello_paused")]
    elif table.history.cursor == 0:
        events = [event("hello", game=table.game.name)]
    else:
        recap = table.shelf.storyteller.recap(table.draft().stage())
        events = [event("hello_again", game=table.game.name), *recap, *table.open_question]
    attention.note_reply(turn)
    turn.attention.last_said = Say(tuple(events), "hello", turn.state.seed)
    return turn.attention.last_said


def ask(turn: Turn, doubt: Doubt) -> Answer:
    return reply(turn, "ask", doubt.moves[-1].intent, [doubt.prompt], doubt=doubt)


def reply(
    turn: Turn,
    decision: Decision,
    intent: str | None,
    events: list[Event],
    done: tuple[Move, ...] = (),
    doubt: Doubt | None = None,
) -> tuple[Decided, Say]:
    attention.note_reply(turn, done, doubt)
    turn.attention.asked = bool(doubt) or any(question in events for question in turn.state.table.open_question)
    turn.state.seed += 1
    say = Say(tuple(events), _SOUNDS[decision], turn.state.seed)
    if intent == "repeat" and decision == "act":
        say = turn.attention.last_said or say
    if intent != "stop":
        turn.attention.last_said = say
    return Decided(decision, intent), say
