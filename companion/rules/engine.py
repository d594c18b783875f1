"""Apply one move to one state, in any game."""

import copy
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Generic

from companion import limits
from companion.rules import creation, everyday, helping, items, party, players, roster, totals
from companion.rules.dice import Call, Dice, Fallen, calls_in, with_afterthoughts
from companion.rules.game import FacesWanted, Game, Handlers, Play, View
from companion.rules.state import FACES, Question, S
from companion.shared_types.events import Event, Refused
from companion.shared_types.moves import Move

_ACTIONS: Handlers = {**items.MOVES, **totals.MOVES}
_MOVES: Handlers = {
    **everyday.MOVES,
    **party.MOVES,
    **players.MOVES,
    **creation.MOVES,
    **roster.MOVES,
    **helping.MOVES,
    **_ACTIONS,
}
_ANSWERS: Handlers = {**creation.ANSWERS, **roster.ANSWERS}
_QUERIES: Handlers = {**everyday.QUERIES, **party.QUERIES, **players.QUERIES, **roster.QUERIES, **items.QUERIES}
_RESUMING = ("choose_dice", "stop_helping")
"""These change a roll that waits for its dice, and then go on with it."""


@dataclass(frozen=True)
class Done(Generic[S]):
    state: S
    events: list[Event] = field(default_factory=list)
    fallen: list[Fallen] = field(default_factory=list)


def handlers(game: Game[Any]) -> Handlers:
    return {**_MOVES, **_ANSWERS, **_QUERIES, **game.moves, **game.answers, **game.queries}


def is_answer(game: Game[Any], intent: str) -> bool:
    return intent == FACES or intent in game.answers or intent in _ANSWERS


def is_action(game: Game[Any], intent: str) -> bool:
    """Whether it happens in the story, and is no change to who plays or how."""
    return intent in game.moves or intent in _ACTIONS


def is_query(game: Game[Any], intent: str) -> bool:
    return intent in game.queries or intent in _QUERIES


def apply(game: Game[S], state: S, move: Move, dice: Dice, kept: list[Fallen] | None = None) -> Done[S]:
    """Return the state after a move, with what to say. `state` itself is never changed.

    Rolls take their faces out of `kept`, while it has any.

    Raises:
        Refused: the move is against the rules.
    """
    _refuse_huge_numbers(move)
    play = Play(game, copy.deepcopy(state), move, dice, kept=[] if kept is None else kept)
    party.join_those_named(play, acting=is_action(game, move.intent))
    question = play.state.question
    if is_query(game, move.intent):
        {**_QUERIES, **game.queries}[move.intent](play)
        return Done(play.state, play.events)
    play.state.question = None
    if not is_answer(game, move.intent):
        after = creation.interrupt(play, question) if question else []
        play.state.question = None
        game.bring_on(play)
        return _work_through(play, [move, *after], calls_in(move), question if move.intent in _RESUMING else None)
    if question is None:
        raise Refused("nothing_asked")
    if move.intent == FACES:
        waiting = with_afterthoughts(question.move, move)
        return _work_through(play, [waiting, *question.agenda], question.calls + calls_in(move), question)
    return _work_through(play, [move, *question.agenda], calls_in(move), question)


def view(game: Game[S], state: S) -> View:
    """The JSON state, but for what the campaign adds."""
    own = game.view(state)
    for name, hero in state.heroes.items():
        descriptors = {key: text or None for key, text in asdict(hero.descriptors).items()}
        own["heroes"][name] |= {"title": hero.title or None, "descriptors": descriptors, "playing": hero.playing}
        own["heroes"][name]["items"] = list(hero.items)
    awaiting = state.question.kind if state.question else None
    return {
        "game": game.name,
        "scene": state.scene,
        "house_rules": dict(state.house_rules),
        "awaiting": awaiting,
        "players": dict(state.players),
        "helpers": list(state.helpers),
        **own,
    }


def _work_through(start: Play[S], agenda: list[Move], calls: list[Call], answering: Question | None = None) -> Done[S]:
    """Play moves in order, each all or nothing, until one has a question."""
    state, events, fallen = start.state, start.events, list[Fallen]()
    handlers = {**_MOVES, **_ANSWERS, **start.game.moves, **start.game.answers}
    while agenda and not state.question:
        move, *agenda = agenda
        if move.intent not in handlers:
            raise Refused("not_in_this_game")
        play = replace(
            start,
            state=copy.deepcopy(state),
            move=move,
            calls=list(calls),
            answering=answering,
            events=[],
            agenda=[],
            fallen=[],
        )
        try:
            handlers[move.intent](play)
        except FacesWanted as wanted:
            state.question = Question(FACES, wanted.prompt, move, calls=calls, rollers=wanted.rollers)
            events.append(wanted.prompt)
        else:
            state, calls, agenda = play.state, play.calls, play.agenda + agenda
            events += play.events
            fallen += play.fallen
    if state.question:
        state.question.agenda = agenda
    return Done(state, events, fallen)


def _refuse_huge_numbers(move: Move) -> None:
    for slot, value in move.slots:
        if isinstance(value, int) and value > limits.NUMBER and slot not in ("face", "against"):
            raise Refused("too_big", most=limits.NUMBER)
