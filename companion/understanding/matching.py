"""Match a run of words to the grammar's sentences."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rapidfuzz import fuzz, process

from companion import limits
from companion.english.language import language
from companion.english.names import is_a_verb
from companion.english.words import Pause, Word, punctuated, written
from companion.shared_types.expectation import NARRATORS_QUESTIONS
from companion.shared_types.grammar import Choices, Ending, FreeText, Grammar, Position
from companion.shared_types.moves import Pronoun
from companion.shared_types.verdict import AmbiguousName, UnknownName
from companion.understanding.names import like

# What each liberty costs. The cheapest reading of an utterance wins.
_ALIAS = 0.05
_PRONOUN = 0.1
_SAME_SOUND = 0.15
_FREE_WORD = 0.2
_ACROSS_STOP = 0.3
_NEAR = 1.0
_STRANGER = 1.5

_NEAR_WORD = 75
_NEAR_SENTENCE = 90


@dataclass(frozen=True)
class Match:
    """A sentence, or the start of one."""

    cost: float = 0
    slots: tuple[tuple[str, Any], ...] = ()
    tidy: tuple[str, ...] = ()
    """The words as the grammar has them."""
    near_words: int = 0
    near_names: tuple[tuple[str, str], ...] = ()
    free_words: int = 0
    ends_with: tuple[str, bool] | None = None
    """The list that filled its last words, and whether as free text."""

    @property
    def has_unknown_name(self) -> bool:
        return any(isinstance(value, UnknownName) for _, value in self.slots)

    @property
    def has_pronoun(self) -> bool:
        return any(isinstance(value, Pronoun) for _, value in self.slots)


@dataclass(frozen=True)
class _Filling:
    """One way to fill a slot from the words at hand."""

    length: int
    value: Any
    tidy: str
    cost: float = 0
    free: bool = False
    near_names: tuple[tuple[str, str], ...] = field(default=())
    possessive: bool = False
    """It stands for a name and its "'s"."""


class Matcher:
    def __init__(self, words: Sequence[Word], grammar: Grammar, *, trusting: bool = False) -> None:
        self._words, self._grammar, self._trusting = words, grammar, trusting
        self._sentences: dict[int, list[tuple[int, Ending, Match]]] = {}
        self._fillings: dict[tuple[str, int], list[_Filling]] = {}

    def sentences(self, start: int) -> list[tuple[int, Ending, Match]]:
        """Every sentence that begins at `start`, with the index after its last word."""
        if start not in self._sentences:
            self._sentences[start] = list(self._walk(start))
        return self._sentences[start]

    def _walk(self, start: int) -> Iterator[tuple[int, Ending, Match]]:
        words, reached = self._words, {start: {self._grammar.start: Match()}}
        while reached:
            for place, match in reached.pop(index := min(reached)).items():
                for ending in place.endings if index > start else ():
                    trusted = self._trusting and not (ending.guide or match.near_words)
                    if trusted or _believable(match, ending, words[start:index], self._grammar):
                        yield index, ending, match
                if index == len(words) or index - start >= limits.COMMAND_WORDS:
                    continue
                carries_on = words[index].text in language().carrying_on
                if index > start and words[index - 1].pause is Pause.STOP and not carries_on:
                    match = replace(match, cost=match.cost + _ACROSS_STOP)
                for length, target, longer in self._steps(place, match, index):
                    rivals = reached.setdefault(index + length, {})
                    if target not in rivals or longer.cost < rivals[target].cost:
                        rivals[target] = longer

    def _steps(self, place: Position, match: Match, index: int) -> Iterator[tuple[int, Position, Match]]:
        for word, cost in _fixed_words(self._words[index].text, place):
            if (near := match.near_words + (1 if cost >= _NEAR else 0)) <= 1:
                tidy = (*match.tidy, word)
                longer = replace(match, cost=match.cost + cost, tidy=tidy, near_words=near, ends_with=None)
                yield 1, place.words[word], longer
        for slot, target in place.slots.items():
            for filling in self._fill(slot.source, index):
                after = target.words.get("'s") if filling.possessive else target
                if not after or self._splits_a_phrase(match, slot.source, filling, index):
                    continue
                longer = Match(
                    match.cost + filling.cost,
                    (*match.slots, (slot.name, filling.value)),
                    (*match.tidy, filling.tidy),
                    match.near_words,
                    match.near_names + filling.near_names,
                    match.free_words + filling.length * filling.free,
                    (slot.source, filling.free),
                )
                yield filling.length, after, longer

    def _splits_a_phrase(self, match: Match, source: str, filling: _Filling, index: int) -> bool:
        """With nothing between them, "giant sword" is not two things, nor "said Ivy" two heroes."""
        last, was_free = match.ends_with or (None, False)
        if last != source or self._words[index - 1].pause:
            return False
        choices = self._grammar.lists[source]
        return (was_free or filling.free) if choices.names else choices.free is not None

    def _fill(self, source: str, index: int) -> list[_Filling]:
        if (source, index) not in self._fillings:
            found = _fillings(self._grammar.lists[source], self._words, index, self._grammar.name_words)
            self._fillings[source, index] = list(found)
        return self._fillings[source, index]


def _believable(match: Match, ending: Ending, said: Sequence[Word], grammar: Grammar) -> bool:
    """A guess needs enough sure words around it. A story is full of "he" and "I", so they need the same."""
    if ending.guide:
        return False
    if match.has_pronoun:
        just_replied = grammar.context.get("replied") and grammar.context.get("awaiting") not in NARRATORS_QUESTIONS
        clear = ending.strangers or (bool(just_replied) and len(match.tidy) >= 2)
        return clear and not (match.has_unknown_name or match.near_words or match.near_names)
    if match.has_unknown_name:
        return ending.strangers and len(match.tidy) >= 3 and not match.near_words
    if not match.near_words:
        return True
    likeness = fuzz.ratio(" ".join(word.text for word in said), " ".join(match.tidy).lower())
    guesses = match.free_words or match.near_names or ending.alone or ending.unsure
    return len(said) >= 3 and likeness >= _NEAR_SENTENCE and not guesses


@functools.lru_cache(maxsize=8192)
def _fixed_words(said: str, place: Position) -> list[tuple[str, float]]:
    found = {word: _SAME_SOUND for word in language().sounds_like.get(said, ()) if word in place.words}
    if said in place.words:
        found[said] = 0
    elif len(said) >= 4 and said.isalpha():
        near = process.extract(said, list(place.words), scorer=fuzz.ratio, score_cutoff=_NEAR_WORD, limit=3)
        found = {word: _NEAR for word, _, _ in near} | found
    return list(found.items())


def _fillings(choices: Choices, words: Sequence[Word], index: int, names: frozenset[str]) -> Iterator[_Filling]:
    if choices.names and is_a_verb(words, index, names):
        return
    yield from _numbers(choices, words, index)
    known = list(_listed(choices, words, index))
    yield from known
    if choices.pronouns:
        yield from _pronouns(words, index)
    if choices.names and all(filling.cost for filling in known):
        # An alias may be only the start of a longer name that was misspelled.
        longest = max((filling.length for filling in known), default=0)
        yield from (near for near in _near_names(choices, words, index) if near.length > longest)
    if choices.free:
        yield from _free_text(choices, choices.free, words, index, names)


def _pronouns(words: Sequence[Word], index: int) -> Iterator[_Filling]:
    word, following = words[index], words[index + 1].text if index + 1 < len(words) else ""
    owns = word.text in language().possessives and following in language().grown_ups and not word.pause
    if (pronoun := language().pronouns.get(word.text)) and not owns:  # "Luna helps her mom"
        yield _Filling(1, pronoun, word.written.strip(), _PRONOUN)
    if pronoun := language().possessives.get(word.text):
        yield _Filling(1, pronoun, word.written.strip(), _PRONOUN, possessive=True)


def _numbers(choices: Choices, words: Sequence[Word], index: int) -> Iterator[_Filling]:
    if (number := words[index].number) is not None:
        if number in choices.numbers or choices.any_number:
            yield _Filling(1, number, str(number))
    elif choices.fractions and words[index].is_decimal:
        yield _Filling(1, words[index].text, words[index].text)
    elif choices.numbers and _only_a_number_fits(words, index):
        for twin in language().sounds_like.get(words[index].text, ()):
            if twin.isdigit() and int(twin) in choices.numbers:
                yield _Filling(1, int(twin), twin, _SAME_SOUND)


def _only_a_number_fits(words: Sequence[Word], index: int) -> bool:
    """The "to" in "a to" and "roll to dice" is two. In "I've got to", it is not."""
    after_article = index > 0 and words[index - 1].text == "a"
    following = words[index + 1].text if index + 1 < len(words) else None
    return after_article or (index > 0 and following is not None and following.isalpha() and following != "a")


def _listed(choices: Choices, words: Sequence[Word], index: int) -> Iterator[_Filling]:
    for length in range(1, min(choices.longest, len(words) - index) + 1):
        said = tuple(word.text for word in words[index : index + length])
        twins = [(*said[:-1], twin) for twin in language().sounds_like.get(said[-1], ()) if len(twin) > 2]
        if said in choices.phrases:
            value = choices.phrases[said]
            yield _Filling(length, value, value if choices.names else written(words[index : index + length]))
        elif names := choices.aliases.get(said):
            yield _Filling(length, _one_of(names), names[0], _ALIAS)
        elif twin := next((twin for twin in twins if twin in choices.phrases), None):
            yield _Filling(length, choices.phrases[twin], " ".join(twin), _SAME_SOUND)


def _near_names(choices: Choices, words: Sequence[Word], index: int) -> Iterator[_Filling]:
    for length in range(1, min(choices.longest + 2, len(words) - index) + 1):
        said = tuple(word.text for word in words[index : index + length])
        if likeness := like(said, choices):
            name = likeness.names[0]
            doubt = () if likeness.sure else ((" ".join(said), name),)
            yield _Filling(length, _one_of(likeness.names), name, _NEAR if doubt else _SAME_SOUND, near_names=doubt)


def _free_text(
    choices: Choices, free: FreeText, words: Sequence[Word], index: int, names: frozenset[str]
) -> Iterator[_Filling]:
    for end in range(index + 1, min(index + free.most, len(words)) + 1):
        last = words[end - 1]
        if last.text in free.without or (free.nameless and last.text in names):
            return
        if choices.names and not _could_be_a_name(last, choices):
            return
        only_a_number = free.plain and end == index + 1 and last.number is not None
        if last.text not in language().articles and not only_a_number and words[index].written.startswith(" "):
            said, length = words[index:end], end - index
            text = punctuated(said).rstrip(".,") if free.punctuated else written(said)
            value, cost = (UnknownName(text), _STRANGER * length) if choices.names else (text, _FREE_WORD * length)
            yield _Filling(length, value, text, cost, free=True)
        if last.pause and not free.across_pauses:
            return


def _could_be_a_name(word: Word, choices: Choices) -> bool:
    return word.text.isalpha() and word.text not in language().not_names and (word.text,) not in choices.phrases


def _one_of(names: tuple[str, ...]) -> str | AmbiguousName:
    return names[0] if len(names) == 1 else AmbiguousName(names)
