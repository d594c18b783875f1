"""Compile hassil templates to an automaton.

One addition to hassil's syntax: `<rule+>` is the rule said one or more times.
"""

import functools
import itertools
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from hassil import expression as syntax
from hassil.parse_expression import parse_sentence
from hassil.sample import sample_expression

from companion import limits
from companion.english.language import language
from companion.english.words import phrase
from companion.errors import CompanionError
from companion.shared_types.grammar import FLAGS, Automaton, Choices, Ending, FreeText, Node, Phrase, Slot

Document = Mapping[str, Any]
"""A hassil file, as read from YAML."""

_Loose = list[tuple[Node, str]]
"""Where a template has got to: nodes, each with the part of a word that has been read since."""


def compile_templates(documents: Iterable[Document]) -> Automaton:
    """Merge files into one automaton. A later file adds to an intent or a list's values, and replaces a rule."""
    documents = list(documents)
    rules = {name: text for document in documents for name, text in (document.get("expansion_rules") or {}).items()}
    lists: dict[str, Choices] = {}
    for document in documents:
        for name, spec in (document.get("lists") or {}).items():
            lists[name] = _choices(spec, rules, lists.get(name, Choices()))
    compiler, starts = _Compiler(lists), dict[Ending, Node]()
    for document in documents:
        for intent, spec in (document.get("intents") or {}).items():
            for block in spec["data"]:
                ending = _ending(str(intent), block, order=len(starts))
                starts[ending] = compiler.block(block, ending, rules | (block.get("expansion_rules") or {}))
    return Automaton(starts, lists)


def compile_sentence(template: str, ending: Ending, lists: Mapping[str, Choices]) -> Node:
    """One more start for an automaton that has these lists."""
    return _Compiler(dict(lists)).block({"sentences": [template]}, ending, {})


def _ending(intent: str, block: Document, order: int) -> Ending:
    def context(key: str) -> dict[str, tuple[Any, ...]]:
        return {k: tuple(v) if isinstance(v, list) else (v,) for k, v in (block.get(key) or {}).items()}

    flags = {flag: bool((block.get("metadata") or {}).get(flag)) for flag in FLAGS}
    slots = tuple((block.get("slots") or {}).items())
    return Ending(intent, slots, context("requires_context"), context("excludes_context"), order=order, **flags)


def _choices(spec: Document, rules: Mapping[str, str], earlier: Choices) -> Choices:
    phrases = dict(earlier.phrases)
    for value in spec.get("values") or ():
        template, meaning = (value["in"], value.get("out", value["in"])) if isinstance(value, dict) else (value, value)
        phrases |= dict.fromkeys(_wordings(str(template), rules), meaning)
    names, pronouns = bool(spec.get("names", earlier.names)), bool(spec.get("pronouns", earlier.pronouns))
    choices = replace(earlier, phrases=phrases, names=names, pronouns=pronouns)
    if span := spec.get("range"):
        numbers = range(span["from"], span["to"] + 1, span.get("step", 1))
        choices = replace(choices, numbers=numbers, any_number=bool(spec.get("any_number")))
        choices = replace(choices, fractions=bool(span.get("fractions")))
    if spec.get("wildcard"):
        without = frozenset(word for text in spec.get("without", ()) for word in phrase(str(text)))
        if spec.get("plain"):
            without |= language().small_words
        shape = {key: bool(spec.get(key)) for key in ("across_pauses", "punctuated", "plain", "nameless")}
        choices = replace(choices, free=FreeText(spec.get("most", limits.FREE_WORDS), without, **shape))
    return choices


def _wordings(template: str, rules: Mapping[str, str]) -> list[Phrase]:
    known = {name: syntax.Sentence(_parse(str(text))) for name, text in rules.items()} if "<" in template else {}
    texts = sample_expression(_parse(template), expansion_rules=known)
    wordings = [phrase(text) for text in itertools.islice(texts, limits.LIST_PHRASES + 1)]
    if len(wordings) > limits.LIST_PHRASES:
        raise CompanionError(f"{template[:40]!r} has over {limits.LIST_PHRASES:,} wordings; make it a sentence")
    return [wording for wording in wordings if wording]


@functools.cache
def _parse(template: str) -> syntax.Expression:
    return parse_sentence(template).expression


class _Compiler:
    def __init__(self, lists: dict[str, Choices]) -> None:
        self._lists = lists
        self._rules: Mapping[str, str] = {}
        self._own_lists: dict[str, str] = {}
        self._open_rules: list[str] = []
        self._edges = 0

    def block(self, block: Document, ending: Ending, rules: Mapping[str, str]) -> Node:
        self._rules = rules
        self._own_lists = {name: f"{name}#{ending.order}" for name in block.get("lists") or {}}
        for name, unique in self._own_lists.items():
            self._lists[unique] = _choices(block["lists"][name], rules, Choices())
        start, end = Node(), Node(ending=ending)
        for sentence in block["sentences"]:
            self._link(self._follow(_parse(str(sentence)), [(start, "")]), None, end)
        return start

    def _follow(self, part: syntax.Expression, loose: _Loose) -> _Loose:
        match part:
            case syntax.TextChunk():
                first, *rest = part.text.split(" ")
                loose = [(node, letters + first) for node, letters in loose]
                for piece in rest:
                    loose = [(self._settle(loose), piece)]
                return loose
            case syntax.Alternative():
                ends = list(dict.fromkeys(end for item in part.items for end in self._follow(item, loose)))
                self._spend(len(ends))
                return ends
            case syntax.Permutation() if len(part.items) > 1:
                orders = part.iterate_permutations()
                return [end for item, rest in orders for end in self._follow(rest, self._follow(item, loose))]
            case syntax.Group():
                return functools.reduce(lambda so_far, item: self._follow(item, so_far), part.items, loose)
            case syntax.RuleReference():
                return self._rule(part.rule_name, loose)
            case syntax.ListReference():
                return [(self._link(loose, self._slot(part), Node()), "")]
        raise TypeError(part)

    def _rule(self, name: str, loose: _Loose) -> _Loose:
        if name.endswith("+"):
            again = self._link(loose, None, Node())
            end = self._link(self._rule(name[:-1], [(again, "")]), None, Node())
            end.edges.append((None, again))
            return [(end, "")]
        if name not in self._rules:
            raise CompanionError(f"there is no rule <{name}>; add it under expansion_rules")
        if name in self._open_rules:
            raise CompanionError(f"the rule <{name}> contains itself; write <rule+> to repeat something")
        self._open_rules.append(name)
        loose = self._follow(_parse(str(self._rules[name])), loose)
        self._open_rules.pop()
        return loose

    def _slot(self, reference: syntax.ListReference) -> Slot:
        source = self._own_lists.get(reference.list_name, reference.list_name)
        if span := reference.get_inline_range():
            self._lists[source] = Choices(numbers=range(span[0], span[1] + 1, span[2]))
        if source not in self._lists:
            raise CompanionError(f"there is no list {{{source}}}; add it under lists")
        return Slot(source, reference.slot_name)

    def _settle(self, loose: _Loose) -> Node:
        """Finish the words in hand. They all lead to one node, which keeps the automaton as small as the template."""
        if len(loose) == 1 and not loose[0][1]:
            return loose[0][0]
        after = Node()
        for node, letters in loose:
            if words := phrase(letters):
                for word in words[:-1]:
                    node = self._word(node, word, Node())
                self._word(node, words[-1], after)
            else:
                self._spend(1)
                node.edges.append((None, after))
        return after

    def _word(self, node: Node, word: str, target: Node) -> Node:
        self._spend(1)
        node.edges.append((word, target))
        if short := language().contractions.get(word):
            node.edges.append((short, target))
        return target

    def _link(self, loose: _Loose, label: Slot | None, target: Node) -> Node:
        self._spend(1)
        self._settle(loose).edges.append((label, target))
        return target

    def _spend(self, edges: int) -> None:
        self._edges += edges
        if self._edges > limits.GRAMMAR_EDGES:
            raise CompanionError(f"the sentences take over {limits.GRAMMAR_EDGES:,} steps to write out; use fewer")
