"""The sentences that make sense now, as one automaton over words and slots.

Matching text, constraining Moonshine and listing Vosk's words all walk it the same way: from `Grammar.start`,
along a position's `words` and `slots`, until a position has `endings`.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

Phrase = tuple[str, ...]
"""Words in their plain form."""

Context = Mapping[str, str | bool]
"""What is going on, such as `{"awaiting": "faces"}`: hassil's `requires_context` is checked against it."""

TALK = "talk"
"""The intent of everyday phrases that only look like commands."""


class Slot(NamedTuple):
    """`{source:name}` in a template."""

    source: str
    name: str


@dataclass(frozen=True)
class FreeText:
    """The shape of the unlisted words that a slot takes."""

    most: int
    without: frozenset[str] = frozenset()
    across_pauses: bool = False
    punctuated: bool = False
    """Its value keeps those pauses, as commas and full stops."""
    plain: bool = False
    """It names a thing, so it holds no small words, and is more than a number."""
    nameless: bool = False
    """It holds nobody's name, so a "she" after it can mean only one hero."""


@dataclass(frozen=True, eq=False)
class Choices:
    """What may fill a slot."""

    phrases: Mapping[Phrase, Any] = field(default_factory=dict)
    aliases: Mapping[Phrase, tuple[str, ...]] = field(default_factory=dict)
    """Spellings that recognisers write for a name, with every name that each could be."""
    numbers: range = range(0)
    any_number: bool = False
    """Numbers outside the range are read too, for the rules to refuse."""
    fractions: bool = False
    """A decimal such as "1.5" is read too, as text."""
    free: FreeText | None = None
    names: bool = False
    """The phrases are names: a near spelling is recovered, and free text is an unknown name to ask about."""
    pronouns: bool = False
    unplayed: frozenset[str] = frozenset()
    """Ready-made heroes who have never joined. A child whose name sounds like one is likelier than they are."""

    @cached_property
    def longest(self) -> int:
        return max(map(len, [*self.phrases, *self.aliases]), default=0)


@dataclass(frozen=True, eq=False)
class Ending:
    """What a finished sentence means: one block of an intent's `data`."""

    intent: str
    slots: tuple[tuple[str, Any], ...] = ()
    requires: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    excludes: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    alone: bool = False
    """Counts only as the whole utterance, never as the closing clause of narration."""
    unsure: bool = False
    """So like everyday talk that it is asked about."""
    strangers: bool = False
    """Clear enough that an unknown name in it is worth asking about."""
    wakes: bool = False
    """Heard even while paused or asleep."""
    dictated: bool = False
    """An answer in the players' own words. It runs from pause to pause, so "cool hair and a tail" stays whole."""
    lingers: bool = False
    """Its details often come after a pause: "start a fight... difficulty five"."""
    yields: bool = False
    """It gives way to any other sentence with the same words."""
    guide: bool = False
    """Only there to guide a recogniser: something other than the templates reads it."""
    order: int = 0

    def is_live(self, context: Context) -> bool:
        if context.get("resting") and not self.wakes:
            return False
        wanted = all(context.get(key, False) in values for key, values in self.requires.items())
        return wanted and not any(context.get(key, False) in values for key, values in self.excludes.items())


FLAGS = tuple(each.name for each in fields(Ending) if each.type is bool)
"""What a block's `metadata` may set."""


@dataclass(eq=False, slots=True)
class Node:
    """A state of the automaton as compiled. An edge labelled None is followed for free."""

    edges: list[tuple[str | Slot | None, "Node"]] = field(default_factory=list)
    ending: Ending | None = None


_Label = TypeVar("_Label", str, Slot)


class Position:
    """The nodes that the words so far may have led to. Positions are cached, so compare them by identity."""

    def __init__(self, nodes: frozenset[Node], automaton: "Automaton") -> None:
        self.nodes, self._automaton = nodes, automaton

    @cached_property
    def words(self) -> Mapping[str, "Position"]:
        return self._steps(str)

    @cached_property
    def slots(self) -> Mapping[Slot, "Position"]:
        return self._steps(Slot)

    @cached_property
    def endings(self) -> tuple[Ending, ...]:
        """The sentences that can end here: those that require the most context first, then in the order written."""
        endings = (node.ending for node in self.nodes if node.ending)
        return tuple(sorted(endings, key=lambda ending: (-len(ending.requires), ending.order)))

    def _steps(self, kind: type[_Label]) -> dict[_Label, "Position"]:
        targets: dict[_Label, list[Node]] = defaultdict(list)
        for node in self.nodes:
            for label, target in node.edges:
                if isinstance(label, kind):
                    targets[label].append(target)
        return {label: self._automaton.position(targets[label]) for label in sorted(targets)}


class Automaton:
    """Compiled templates, with the lists that their files define."""

    def __init__(self, starts: Mapping[Ending, Node], lists: Mapping[str, Choices]) -> None:
        self.starts, self.lists = starts, lists
        self._positions: dict[frozenset[Node], Position] = {}

    def grammar(self, context: Context | None = None, lists: Mapping[str, Choices] | None = None) -> "Grammar":
        """Narrow to the sentences that are valid in a context, with these lists in place of the files' own."""
        live = (node for ending, node in self.starts.items() if ending.is_live(context or {}))
        return Grammar(self.position(live), {**self.lists, **(lists or {})}, context or {})

    def position(self, nodes: Iterable[Node]) -> Position:
        if (given := frozenset(nodes)) not in self._positions:
            reached = _with_free_edges_followed(given)
            self._positions[given] = self._positions.setdefault(reached, Position(reached, self))
        return self._positions[given]


def _with_free_edges_followed(nodes: frozenset[Node]) -> frozenset[Node]:
    reached, waiting = set(nodes), list(nodes)
    while waiting:
        for label, target in waiting.pop().edges:
            if label is None and target not in reached:
                reached.add(target)
                waiting.append(target)
    return nodes if len(reached) == len(nodes) else frozenset(reached)


@dataclass(frozen=True, eq=False)
class Grammar:
    """The sentences and names that are valid now. The object is reused until they change, so it can key a cache."""

    start: Position
    lists: Mapping[str, Choices]
    context: Context = field(default_factory=dict)

    @cached_property
    def name_words(self) -> frozenset[str]:
        """The first word of every name."""
        return frozenset(name[0] for choices in self.lists.values() if choices.names for name in choices.phrases)
