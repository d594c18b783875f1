"""Expand a hassil slot list into plain values: each wording, with its meaning and the context that it gives."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, TypeVar

from hassil.intents import RangeFractionType
from hassil.parse_expression import parse_sentence
from hassil.sample import sample_expression
from hassil.util import is_template

from companion import limits
from companion.errors import CompanionError
from companion.understanding.templates import Document
from companion.yaml_files import INTENTS, read_yaml

_Item = TypeVar("_Item")


def plain_list(name: str, spec: Document, rules: Mapping[str, str], file_language: str) -> Document:
    try:
        if not ("values" in spec or spec.get("range") or spec.get("wildcard")):
            raise CompanionError("has no `values`, `range` or `wildcard`; give it one")
        values = [plain for value in spec.get("values") or () if value is not None for plain in _values(value, rules)]
        span = spec.get("range") and _whole_numbers(spec["range"], file_language)
        if span and (span["from"] < 0 or span.get("fractions") or span.get("multiplier") is not None):
            values, span = values + _at_most(_numbers(span)), None
    except CompanionError as error:
        raise CompanionError(f"the list {{{name}}} {error}") from error
    return {**spec, "values": values, "range": span}


def _values(value: Any, rules: Mapping[str, str]) -> list[Document]:
    value = value if isinstance(value, Mapping) else {"in": value}
    said, meaning, context = value["in"], value.get("out"), value.get("context") or {}
    if not is_template(str(said)):
        return [{"in": said, "out": said if meaning is None else meaning, "context": context}]
    known = {name: parse_sentence(str(text)) for name, text in rules.items()} if "<" in said else {}
    texts = _at_most(sample_expression(parse_sentence(said).expression, expansion_rules=known, expand_lists=False))
    if any("{" in text for text in texts):
        raise CompanionError(f"has a list inside the value {said[:40]!r}, which is not supported; make it a sentence")
    wordings = (" ".join(text.split()) for text in texts)
    return [{"in": text, "out": text if meaning is None else meaning, "context": context} for text in wordings if text]


def _whole_numbers(span: Document, file_language: str) -> Document:
    if not str(span.get("words_language") or file_language).lower().startswith("en"):
        raise CompanionError("has numbers in a `language` or `words_language` other than English; list them as values")
    start, stop, step = int(span["from"]), int(span["to"]), int(span.get("step", 1))
    if start > stop or step < 1:
        raise CompanionError("has an empty `range`; put `from` below `to`, with a `step` of 1 or more")
    if span.get("fractions") not in (None, *RangeFractionType):
        raise CompanionError("has `fractions` that are neither halves nor tenths; choose one of those")
    return {**span, "from": start, "to": stop, "step": step}


def _numbers(span: Document) -> Iterator[Document]:
    """Yield a value for each number in a range. As in hassil, the last whole number has its fractions too."""
    fractions = RangeFractionType.get_fractions(span.get("fractions"))
    multiplier = 1 if span.get("multiplier") is None else float(span["multiplier"])
    forms = read_yaml(INTENTS / "common" / "number_forms.yaml")
    for whole in range(span["from"], span["to"] + 1, span["step"]):
        for number in (whole, *(round(whole + fraction, 1) for fraction in fractions)):
            yield {"in": _wordings(number, forms), "out": round(number * multiplier, 10), "context": {}}


def _wordings(number: float, forms: Mapping[str, str]) -> str:
    wording, _, tenths = str(abs(number)).partition(".")
    if tenths:
        shapes = ("n.n", f"n.{tenths}", f"{wording}.n", f"{wording}.{tenths}")
        wording = "|".join(forms[shape].format(whole=wording, tenths=tenths) for shape in shapes if shape in forms)
    return forms["negative"].format(number=f"({wording})") if number < 0 else wording


def _at_most(items: Iterable[_Item]) -> list[_Item]:
    if len(found := list(islice(items, limits.LIST_PHRASES + 1))) > limits.LIST_PHRASES:
        raise CompanionError(f"has over {limits.LIST_PHRASES:,} wordings or numbers to write out; make it smaller")
    return found
