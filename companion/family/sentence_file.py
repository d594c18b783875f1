"""Compile any hassil file into a grammar, for `companion listen`. An unsupported feature is refused by name."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hassil import expression as syntax
from hassil.parse_expression import parse_sentence
from hassil.util import check_excluded_context, check_required_context

from companion import limits
from companion.english.words import phrase
from companion.errors import CompanionError
from companion.family.lost_text import lost_in_yaml
from companion.family.slot_lists import plain_list
from companion.shared_types.grammar import Automaton, Grammar, Node, Phrase
from companion.understanding.templates import Document, compile_templates
from companion.yaml_files import read_text, read_yaml


@dataclass
class SentenceFile:
    """A compiled hassil file."""

    grammar: Grammar
    warnings: list[str]
    """What in the file will never be heard."""


def read_sentence_file(path: Path) -> SentenceFile:
    document = read_yaml(path)
    try:
        translator = _Translator(document)
        automaton = compile_templates([translator.plain_document()])
        _allow_skipping(automaton, _skip_words(document))
    except CompanionError as error:
        raise CompanionError(f"{path}: {error}") from error
    except Exception as error:  # hassil's parser and a wrongly shaped file raise all sorts
        cure = "give each intent `data`, a list of blocks with `sentences`, and close every bracket"
        raise CompanionError(f"{path} is not a hassil file; {cure}") from error
    if not automaton.starts:
        why = translator.left_out[0] if translator.left_out else "add some under `intents`"
        raise CompanionError(f"{path} has no sentences to listen for; {why}")
    warnings = [f"{path}:{loss.line}: {loss.problem}" for loss in lost_in_yaml(read_text(path))]
    return SentenceFile(automaton.grammar(), warnings + [f"{path}: {why}" for why in translator.left_out])


@dataclass
class _Translator:
    """Rewrites a hassil document to use only the features that our template compiler supports."""

    document: Document
    left_out: list[str] = field(default_factory=list)

    def plain_document(self) -> Document:
        if (self.document.get("settings") or {}).get("ignore_whitespace"):
            raise CompanionError("`ignore_whitespace` is not supported; remove it, and put spaces between words")
        rules, lists = self.document.get("expansion_rules") or {}, self._lists(self.document, {})
        intents = {
            name: {"data": [plain for block in spec["data"] if (plain := self._block(block, rules, lists))]}
            for name, spec in (self.document.get("intents") or {}).items()
        }
        return {"intents": intents, "lists": lists, "expansion_rules": rules}

    def _lists(self, owner: Document, rules: Mapping[str, str]) -> dict[str, Document]:
        rules = {**(self.document.get("expansion_rules") or {}), **rules}
        language = str(self.document.get("language") or "en")
        return {name: plain_list(name, spec, rules, language) for name, spec in (owner.get("lists") or {}).items()}

    def _block(self, block: Document, rules: Mapping[str, str], shared: Mapping[str, Document]) -> Document | None:
        """Rewrite one block. `listen` has no context of its own, so only list values can meet `requires_context`."""
        rules = {**rules, **(block.get("expansion_rules") or {})}
        own = self._lists(block, rules)
        lists = {**shared, **own}
        required, excluded = block.get("requires_context") or {}, block.get("excludes_context") or {}
        sentences = []
        for sentence in map(str, _listed(block["sentences"])):
            template = _Template(sentence, rules)
            template.check_keywords(_listed(block.get("required_keywords")))
            if missing := [key for key in required if not template.always_names(_givers(key, lists))]:
                why = f"its `requires_context` wants {missing[0]!r}, which no list in it is sure to give"
                self.left_out.append(f"{sentence[:50]!r} is left out, since {why}")
            else:
                sentences.append(sentence)
        if not sentences:
            return None
        if any(isinstance(wanted, Mapping) and wanted.get("slot") for wanted in required.values()):
            raise CompanionError("`slot` in `requires_context` is not supported; put the value under `slots`")
        for name in {name for key in (*required, *excluded) for name in _givers(key, lists)}:
            own[name] = _in_context(lists[name], required, excluded)
        plain = {key: block.get(key) for key in ("slots", "metadata", "expansion_rules")}
        return plain | {"sentences": sentences, "lists": own}


def _listed(value: Any) -> list[Any]:
    """Read a YAML value as a list. One item written without its dash is a list of one."""
    return [value] if isinstance(value, str) else [item for item in value or () if item is not None]


def _givers(key: str, lists: Mapping[str, Document]) -> set[str]:
    """The names of the lists whose values give this context key."""
    return {name for name, spec in lists.items() if any(key in value["context"] for value in spec["values"])}


def _in_context(spec: Document, required: Document, excluded: Document) -> Document:
    """Narrow a list to the values that suit a block's required and excluded context."""
    wanted = {key: value for key, value in required.items() if _givers(key, {"": spec})}
    suitable = [
        value
        for value in spec["values"]
        if check_required_context(wanted, value["context"]) and check_excluded_context(dict(excluded), value["context"])
    ]
    return {**spec, "values": suitable}


@dataclass
class _Template:
    text: str
    rules: Mapping[str, str]

    def always_names(self, lists: set[str]) -> bool:
        return self._always(lambda part: isinstance(part, syntax.ListReference) and part.list_name in lists)

    def check_keywords(self, keywords: list[str]) -> None:
        """Refuse `required_keywords` that rule out some wording of the sentence. Otherwise they can be ignored."""
        words = {word for keyword in keywords for word in phrase(str(keyword))}
        if words and not self._always(
            lambda part: isinstance(part, syntax.TextChunk) and not words.isdisjoint(phrase(part.text))
        ):
            raise CompanionError(
                f"`required_keywords` that narrow {self.text[:50]!r} are not supported; write them into the sentence"
            )

    def _always(self, wanted: Callable[[syntax.Expression], bool]) -> bool:
        """Whether every way to say the sentence has a part that is `wanted`."""
        known: dict[str, bool] = {}

        def has_one(part: syntax.Expression) -> bool:
            match part:
                case syntax.Alternative():
                    return all(map(has_one, part.items))
                case syntax.Group():
                    return any(map(has_one, part.items))
                case syntax.RuleReference():
                    if (name := part.rule_name.removesuffix("+")) not in known:
                        known[name] = False  # A rule that contains itself is refused when it is compiled.
                        known[name] = has_one(parse_sentence(str(self.rules.get(name, name))).expression)
                    return known[name]
            return wanted(part)

        return has_one(parse_sentence(self.text).expression)


def _skip_words(document: Document) -> list[Phrase]:
    return [words for text in _listed(document.get("skip_words")) if (words := phrase(str(text)))]


def _allow_skipping(automaton: Automaton, skips: list[Phrase]) -> None:
    """Let the skip words be said anywhere, by adding a loop for each at every node."""
    nodes = [node for node in _nodes(automaton) if node.ending or any(label for label, _ in node.edges)]
    if len(nodes) * sum(map(len, skips)) > limits.GRAMMAR_EDGES:
        raise CompanionError(f"the `skip_words` take over {limits.GRAMMAR_EDGES:,} steps to write out; use fewer")
    for node in nodes:
        for words in skips:
            target = node
            for word in reversed(words[1:]):
                target = Node([(word, target)])
            node.edges.append((words[0], target))


def _nodes(automaton: Automaton) -> Iterator[Node]:
    seen, waiting = set(), list(automaton.starts.values())
    while waiting:
        if (node := waiting.pop()) not in seen:
            seen.add(node)
            yield node
            waiting += (target for _, target in node.edges)
