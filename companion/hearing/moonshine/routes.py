"""The grammar as Moonshine must write it: from each point, which tokens may come next and where they lead."""

import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

import numpy
from numpy.typing import NDArray

from companion.hearing.moonshine.tokens import Tokens
from companion.hearing.spelling import Spelling, sound_alikes
from companion.understanding.grammar import Choices, FreeText, Grammar, Place
from companion.understanding.language import language
from companion.understanding.sounds import letters
from companion.understanding.words import Phrase, phrase

_RESPELLING_BUDGET = 6.5  # within one token
_ALIAS_COST = 0.5
_FILLER_LIBERTY = 0.5
_HESITATION_LIBERTY = 2.5
_SECOND_COMMAND_LIBERTY = 1.5
_NUMBERS_OFFERED = 1_000


class Outside(Enum):
    """Between words, but in no sentence."""

    NARRATION = auto()
    FINISHED = auto()


Stop = Place | Outside


class Role(Enum):
    WORD = auto()
    SLOT = auto()
    NAME = auto()
    FILLER = auto()
    HESITATION = auto()


@dataclass(frozen=True, eq=False)
class Branch:
    """What the phrase being spelled is. A fixed word leads on from `stop`; the others lead to it."""

    role: Role
    stop: Stop
    liberty: float = 0.0


@dataclass(frozen=True)
class Moves:
    """Parallel columns, so that one array look-up scores them all."""

    tokens: NDArray[numpy.int64]
    costs: NDArray[numpy.float64]
    points: list[Spelling]


@dataclass(frozen=True)
class Exits:
    """Every way to begin the next word."""

    moves: Moves
    branches: list[Branch]
    liberties: NDArray[numpy.float64]
    free: list[tuple[FreeText, Place]]


class Routes:
    """Everything is worked out on first use. Only `exits` depends on the grammar of the moment."""

    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self.moves = functools.lru_cache(maxsize=8192)(self._moves)
        self.exits = functools.lru_cache(maxsize=512)(self._exits)
        self._words = functools.lru_cache(maxsize=512)(self._spell_words)
        self._values = functools.lru_cache(maxsize=128)(self._spell_values)

    def _exits(self, stop: Stop, grammar: Grammar) -> Exits:
        ways = [(self.moves(start), branch) for starts, branch in self._branches(stop, grammar) for start in starts]
        moves = Moves(
            numpy.concatenate([moves.tokens for moves, _ in ways]),
            numpy.concatenate([moves.costs for moves, _ in ways]),
            [point for moves, _ in ways for point in moves.points],
        )
        slots = [(grammar.lists[s.source], to) for s, to in stop.slots.items()] if isinstance(stop, Place) else []
        # Strangers are left to the free transcript: here they would fit the start of any sentence.
        free = [(choices.free, target) for choices, target in slots if choices.free and not choices.names]
        branches = [branch for moves, branch in ways for _ in moves.points]
        return Exits(moves, branches, numpy.array([branch.liberty for branch in branches]), free)

    def _branches(self, stop: Stop, grammar: Grammar) -> Iterator[tuple[list[Spelling], Branch]]:
        if stop is Outside.NARRATION:
            yield _small_words("joiners"), Branch(Role.FILLER, grammar.start)
            return
        yield _small_words("hesitations"), Branch(Role.HESITATION, stop, _HESITATION_LIBERTY)
        if stop is grammar.start:
            yield _small_words("openers", "lead_ins", "grown_ups"), Branch(Role.FILLER, stop, _FILLER_LIBERTY)
        if is_complete(stop):
            yield _small_words("closers"), Branch(Role.FILLER, Outside.FINISHED, _FILLER_LIBERTY)
            yield _small_words("joiners"), Branch(Role.FILLER, grammar.start, _SECOND_COMMAND_LIBERTY)
        if isinstance(stop, Place):
            yield self._words(stop), Branch(Role.WORD, stop)
            for slot, target in stop.slots.items():
                choices = grammar.lists[slot.source]
                yield self._values(choices), Branch(Role.NAME if choices.names else Role.SLOT, target)

    def _spell_words(self, place: Place) -> list[Spelling]:
        # "Don't" and "gonna" are two words to the grammar, but a token can hold parts of both.
        start = _spell([(word,) for word in place.words])
        for word, following in place.words.items():
            if "n't" in following.words:
                start.add(word + "nt", (word, "n't"))
        for written, text in language().spellings.items():
            if walk(place, words := phrase(text)):
                start.add(letters(written), words)
        return [start, *self._rare((word,) for word in place.words)]

    def _spell_values(self, choices: Choices) -> list[Spelling]:
        start = _spell([*choices.phrases, *((str(number),) for number in choices.numbers[:_NUMBERS_OFFERED])])
        for alias, names in choices.aliases.items():
            start.add(letters("".join(alias)), phrase(names[0]) if len(names) == 1 else alias, _ALIAS_COST)
        if not choices.names:
            return [start, *self._rare(choices.phrases)]
        # A long alias is a part of the name or its pronunciation, and as new to the model as the name.
        wordings = [*choices.phrases, *(alias for alias in choices.aliases if len("".join(alias)) > 6)]
        return [start, *(sound_alikes(letters("".join(words)), words) for words in wordings)]

    def _rare(self, phrases: Iterable[Phrase]) -> Iterator[Spelling]:
        """A word with no token of its own is one that the model has seldom written, and may spell by ear."""
        for words in phrases:
            if any(len(word) > 3 and word.isalpha() and word not in self._tokens.spelled for word in words):
                yield sound_alikes(letters("".join(words)), words)

    def _moves(self, start: Spelling) -> Moves:
        cheapest: dict[tuple[str, Spelling], float] = {}
        waiting = [("", start, 0.0)]
        while waiting:
            written, point, spent = waiting.pop()
            for letter, targets in point.edges.items():
                if (longer := written + letter) in self._tokens.spelled or longer in self._tokens.prefixes:
                    for target, cost in targets:
                        if spent + cost < cheapest.get((longer, target), _RESPELLING_BUDGET):
                            cheapest[longer, target] = spent + cost
                            waiting.append((longer, target, spent + cost))
        spelled = self._tokens.spelled
        rows = [(token, cost, point) for (text, point), cost in cheapest.items() for token in spelled.get(text, ())]
        tokens, costs, points = zip(*rows, strict=True) if rows else ((), (), ())
        return Moves(numpy.array(tokens, numpy.int64), numpy.array(costs, numpy.float64), list(points))


def is_complete(stop: Stop) -> bool:
    return stop is Outside.FINISHED or (isinstance(stop, Place) and bool(stop.endings))


def walk(place: Place, words: Phrase) -> Place | None:
    for word in words:
        if word not in place.words:
            return None
        place = place.words[word]
    return place


@functools.cache
def _small_words(*kinds: str) -> list[Spelling]:
    return [_spell(phrase(text) for kind in kinds for text in sorted(getattr(language(), kind)))]


def _spell(phrases: Iterable[Phrase]) -> Spelling:
    start = Spelling()
    for words in phrases:
        start.add_wordings(words)
    return start
