"""Hold what the handlers really do against the catalogue. Every line typed in a test passes through here."""

from companion.catalogue.declarations import catalogue
from companion.shared_types.events import Event

_KINDS = {bool: "flag", int: "number", str: "text", Event: "event", dict: "event"}


def check_turn(state):
    campaign, said = state.campaign, state.attention.last_said
    declared, game = catalogue(campaign.snapshot.game), campaign.state
    if said and state.attention.unrelated == 0:
        for told in (*said.events, *game.why):
            check_event(declared, told)
    for move in (*campaign.history.now.moves, *([game.question.move] if game.question else [])):
        check_move(declared, move)
    for key, value in state.expectation().context.items():
        assert key in declared.context, f"the context key {key} is not declared"
        assert value is False or _fits(value, declared.context[key]), f"the context key {key} is {value!r}"


def check_cards(campaign):
    game, state = campaign.game, campaign.state
    for name in (*state.heroes, *state.foes):
        for label in game.card(state, name):
            check_event(catalogue(game.name), label)


def check_event(declared, told):
    told = Event(**told) if isinstance(told, dict) else told
    assert told.kind in declared.events, f"the event {told.kind} is not declared"
    facts = declared.events[told.kind]
    for name in {*facts, *told.facts}:
        assert name in facts, f"the event {told.kind} has no declared fact {name}: {told.facts[name]!r}"
        value = told.facts.get(name)
        assert _fits(value, facts[name]), f"the event {told.kind} has {name}={value!r}, against its declaration"
        for item in value if isinstance(value, list | tuple) else [value]:
            if isinstance(item, Event | dict):
                check_event(declared, item)


def check_move(declared, move):
    assert move.intent in declared.intents, f"the intent {move.intent} is not declared"
    slots = declared.intents[move.intent]
    for name, value in move.slots:
        assert name in slots, f"the intent {move.intent} has no declared slot {name}: {value!r}"
        assert _fits(value, slots[name]), f"the intent {move.intent} has {name}={value!r}, against its declaration"


def _fits(value, declared):
    if value is None:
        return declared.optional
    if isinstance(value, list | tuple):
        lists = {kind[:-1] for kind in declared.kinds if kind.endswith("s")}
        return bool(lists) and {_kind(item) for item in value} <= lists
    return _kind(value) in declared.kinds


def _kind(value):
    return next((kind for cls, kind in _KINDS.items() if isinstance(value, cls)), None)
