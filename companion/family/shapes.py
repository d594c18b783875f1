"""Convert a file's tree to a typed schema, forgiving harmless slips and giving the line of any mistake."""

import difflib
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from msgspec import inspect

from companion.family.parts import Mistake, Part, excerpt
from companion.rules.naming import folded

_Shape = TypeVar("_Shape")

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def fit(part: Part, shape: type[_Shape]) -> _Shape:
    """Build a value of this type from the tree, or raise Mistake."""
    fitted: _Shape = _fit(part, inspect.type_info(shape))
    return fitted


def one_of(part: Part, known: Iterable[str]) -> str:
    """The known word that the text is, whatever its case, and with or without a plural's "s"."""
    known = [word for word in known if word]
    said = "_".join(map(folded, _text(part).replace("_", " ").replace("-", " ").split()))
    for form in (said, said.removesuffix("s"), said + "s"):
        if form in known:
            return form
    likely = difflib.get_close_matches(said[:50], known, n=1) or known
    raise Mistake(part.line, f"{excerpt(_text(part))} means nothing here; use {', '.join(likely)}")


def _fit(part: Part, shape: inspect.Type) -> Any:
    match shape:
        case inspect.StructType():
            return _struct(part, shape)
        case inspect.VarTupleType():
            items = part.as_list()
            if len(items) > (shape.max_length or len(items)):
                raise Mistake(items[-1].line, f"this list has over {shape.max_length} entries; make it shorter")
            return tuple(_fit(item, shape.item_type) for item in items)
        case inspect.DictType(key_type=inspect.LiteralType() as keys):
            given = _under_headings(part, [str(key) for key in keys.values])
            return {name: _fit(value, shape.value_type) for name, value in given.items() if value}
        case inspect.UnionType(types=(only, inspect.NoneType())):
            return _fit(part, only)
        case inspect.UnionType(types=(inspect.LiteralType() as some, inspect.LiteralType() as more)):
            return one_of(part, map(str, (*some.values, *more.values)))
        case inspect.UnionType(types=(plain, headed)):
            return _fit(part, headed if len(part.pairs) > 1 or _has_a_key_of(part, headed) else plain)
        case inspect.LiteralType():
            return one_of(part, map(str, shape.values))
        case inspect.BoolType():
            return _SWITCHES[one_of(part, _SWITCHES)]
        case inspect.StrType():
            if len(words := _text(part)) > (shape.max_length or len(words)):
                raise Mistake(part.line, f"this text has over {shape.max_length} characters; make it shorter")
            return words
    raise TypeError(shape)


def _has_a_key_of(part: Part, shape: inspect.Type) -> bool:
    """Whether the part has any of the keys that this type expects."""
    keys = {key.text.lower() for key, _ in part.pairs}
    match shape:
        case inspect.StructType():
            return any(field.encode_name in keys for field in shape.fields)
        case inspect.DictType(key_type=inspect.LiteralType(values=names)):
            return not keys.isdisjoint(names)
    raise TypeError(shape)


def _struct(part: Part, shape: inspect.StructType) -> Any:
    fields = {field.encode_name: field for field in shape.fields}
    required = [name for name, field in fields.items() if field.required]
    if part.text and len(required) == 1:  # such as a beat that is only its text
        part = Part.of_fields(part.line, **{required[0]: part})
    given = _under_headings(part, list(fields), required)
    for name in required:
        if not given.get(name):
            raise Mistake(part.line, f"there is no {name} here; add `{name}:`")
    return shape.cls(**{fields[name].name: _fit(value, fields[name].type) for name, value in given.items() if value})


def _under_headings(part: Part, names: Sequence[str], required: Sequence[str] = ()) -> dict[str, Part]:
    if part and not part.pairs:
        keys = " and ".join(f"`{name}:`" for name in required or names[:2])
        raise Mistake(part.line, f"this needs headings; put it under {keys}")
    given: dict[str, Part] = {}
    for key, value in part.pairs:
        if (name := one_of(key, names)) in given:
            raise Mistake(key.line, f"`{name}:` comes twice; keep one, or start a new entry with a dash")
        given[name] = value
    return given


def _text(part: Part) -> str:
    """The part as one piece of text. YAML reads "Look out: a goose!" as a key and a value, so that is rejoined."""
    match part.pairs:
        case [(key, value)] if key.text and value.text and key.line == value.line:
            return f"{key.text}: {value.text}"
    if not part.text:
        raise Mistake(part.line, "one piece of text belongs here; check the indentation, or put it in quotes")
    return part.text
