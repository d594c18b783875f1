"""The grammar in Moonshine's tokens: from each point, which tokens may come next and where they lead."""

import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

import numpy
from numpy.typing import NDArray

from companion.english.language import language
from companion.english.sounds import letters
from companion.english.words import phrase
from companion.hearing.moonshine.tokens import Tokens
from companion.hearing.spelling import Spelling, sound_alikes
from companion.shared_types.grammar import Choices, FreeText, Grammar, Phrase, Position

_RESPELLING_BUDGET = 4.6  # within one token
_ALIAS_COST = 0.5
_FILLER_LIBERTY = 1.5
_HESITATION_LIBERTY = 3.0
_SECOND_COMMAND_LIBERTY = 1.5
_NAME_HEAD_START = 2.5  # a name is rewarded once it is whole, and must last in the beam until then
_NUMBERS_OFFERED = 1_000
_STRAY_NUMBER_COST = 4.0


class Outside(Enum):
    """Between words, but in no sentence."""

    NARRATION = auto()
    FINISHED = auto()


Stop = Position | Outside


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


@dataclass(frozen=True, eq=False)
class Moves:
    """The allowed tokens, with the cost and target of each, in columns so that one look-up scores them all."""

    tokens: NDArray[numpy.int32]
    costs: NDArray[numpy.float32]
    points: list[Spelling]


@dataclass(frozen=True)
class Exits:
    """Every way to begin the next word."""

    listed: list[tuple[Moves, Branch]]
    free: list[tuple[FreeText, Position]]


class Routes:
    """Everything is worked out on first use. Only `exits` depends on the grammar of the moment."""

    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self.moves = functools.lru_cache(maxsize=3000)(self._moves)
        self.exits = functools.lru_cache(maxsize=256)(self._exits)
        self._words = functools.lru_cache(maxsize=256)(lambda place: self._joined(self._spell_words(place)))
        self._values = functools.lru_cache(maxsize=48)(lambda choices: self._joined(self._spell_values(choices)))
        self._small_words = functools.cache(self._spell_small_words)

    def prepare(self, grammar: Grammar) -> None:
        """The start of a sentence, and what follows a name, have by far the most ways on."""
        named = [place for slot, place in grammar.start.slots.items() if grammar.lists[slot.source].names]
        for stop in (Outside.NARRATION, grammar.start, *named):
            self.exits(stop, grammar)

    def _exits(self, stop: Stop, grammar: Grammar) -> Exits:
        slots = [(grammar.lists[s.source], to) for s, to in stop.slots.items()] if isinstance(stop, Position) else []
        # Strangers are left to the free transcript: here they would fit the start of any sentence.
        free = [(choices.free, target) for choices, target in slots if choices.free and not choices.names]
        return Exits([(moves, branch) for moves, branch in self._branches(stop, grammar) if moves.points], free)

    def _branches(self, stop: Stop, grammar: Grammar) -> Iterator[tuple[Moves, Branch]]:
        if stop is Outside.NARRATION:
            yield self._small_words("joiners"), Branch(Role.FILLER, grammar.start)
            return
        yield self._small_words("hesitations"), Branch(Role.HESITATION, stop, _HESITATION_LIBERTY)
        if stop is grammar.start:
            yield self._small_words("openers", "lead_ins", "grown_ups"), Branch(Role.FILLER, stop, _FILLER_LIBERTY)
        if is_complete(stop):
            yield self._small_words("closers"), Branch(Role.FILLER, Outside.FINISHED, _FILLER_LIBERTY)
            yield self._small_words("joiners"), Branch(Role.FILLER, grammar.start, _SECOND_COMMAND_LIBERTY)
        if isinstance(stop, Position):
            yield self._words(stop), Branch(Role.WORD, stop)
            for slot, target in stop.slots.items():
                choices = grammar.lists[slot.source]
                branch = Branch(Role.NAME, target, -_NAME_HEAD_START) if choices.names else Branch(Role.SLOT, target)
                yield self._values(choices), branch

    def _joined(self, starts: list[Spelling]) -> Moves:
        parts = [self._moves(starts[0]), *map(self.moves, starts[1:])]  # only the sound-alikes come up again
        return Moves(
            numpy.concatenate([part.tokens for part in parts]),
            numpy.concatenate([part.costs for part in parts]),
            [point for part in parts for point in part.points],
        )

    def _spell_small_words(self, *kinds: str) -> Moves:
        return self._moves(_spell(phrase(text) for kind in kinds for text in sorted(getattr(language(), kind))))

    def _spell_words(self, place: Position) -> list[Spelling]:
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
        for number in _just_outside(choices.numbers) if choices.any_number else ():
            start.add_wordings((str(number),), _STRAY_NUMBER_COST)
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
            if any(len(word) > 2 and word.isalpha() and f" {word}" not in self._tokens.ids for word in words):
                yield sound_alikes(letters("".join(words)), words, loosely=False)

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
        return Moves(numpy.array(tokens, numpy.int32), numpy.array(costs, numpy.float32), list(points))


def is_complete(stop: Stop) -> bool:
    return stop is Outside.FINISHED or (isinstance(stop, Position) and bool(stop.endings))


def walk(place: Position, words: Phrase) -> Position | None:
    for word in words:
        if word not in place.words:
            return None
        place = place.words[word]
    return place


def _just_outside(numbers: range) -> Iterator[int]:
    """A child's "seven" must be heard and refused, or it would be bent into the nearest face that a die has."""
    return (number for number in range(min(numbers.stop * 3 // 2, _NUMBERS_OFFERED)) if number not in numbers)


def _spell(phrases: Iterable[Phrase]) -> Spelling:
    start = Spelling()
    for words in phrases:
        start.add_wordings(words)
    return start
