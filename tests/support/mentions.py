"""Find the names of events, facts, intents and slots that the source spells out."""

import ast
from typing import NamedTuple

_TELLERS = {"event", "Event", "tell", "Refused", "Unconfirmed", "confirm", "about"}
_SLOT_READERS = {"all", "has", "text", "texts", "number"}


class Mention(NamedTuple):
    line: int
    what: str
    name: str
    fields: tuple = ()
    """The facts or slots that it is given there."""


def mentions(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Attribute(attr="plus")):
                yield from (Mention(node.lineno, "slot", name) for name in _keywords(node))
            case ast.Call(func=ast.Attribute(value=ast.Attribute(attr="facts"), attr="get"), args=[key, *_]):
                yield from _spelt(key, "fact")
            case ast.Subscript(value=ast.Attribute(attr="facts"), slice=key):
                yield from _spelt(key, "fact")
            case ast.Call(func=ast.Attribute(attr=called), args=[first, *_]) if called in _SLOT_READERS:
                yield from _spelt(first, "slot")
            case ast.Call(func=ast.Name(id=called) | ast.Attribute(attr=called), args=[first, *_]):
                if called in _TELLERS:
                    yield from _spelt(first, "event", _keywords(node))
                elif called in ("move", "Move"):
                    yield from _spelt(first, "intent", _keywords(node))
            case ast.Compare(left=ast.Attribute(attr="intent"), comparators=[other]):
                yield from _spelt(other, "intent")


def _keywords(call):
    return tuple(keyword.arg for keyword in call.keywords if keyword.arg)


def _spelt(node, what, fields=()):
    match node:
        case ast.Constant(value=str(name)):
            yield Mention(node.lineno, what, name, fields)
        case ast.IfExp():
            yield from _spelt(node.body, what, fields)
            yield from _spelt(node.orelse, what, fields)
        case ast.Tuple():
            for item in node.elts:
                yield from _spelt(item, what, fields)
