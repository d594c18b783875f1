"""Find the listed sentences in a piece of text.

A command counts when it is a whole sentence or closes one, fillers aside. Every way to cut the text into narration,
fillers and commands has a cost, and the cheapest wins.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from companion.english.language import language
from companion.english.words import Word, phrase, split
from companion.shared_types.grammar import TALK, Ending, Grammar
from companion.shared_types.moves import Move
from companion.shared_types.verdict import Understood
from companion.understanding.clauses import Clauses
from companion.understanding.matching import Match, Matcher
from companion.understanding.repairs import repaired, undoubled, without_hesitations

_FILLER = 0.01
_COMMAND = 0.04
_LEAD_IN = 0.03
_NARRATION = 0.5  # for each word
_UNDOUBLED = 0.25  # for each word: more than it costs as free text
_AFTERTHOUGHT_WORDS = 4

_Found = tuple[Ending, Match]


class _Phase(Enum):
    CLAUSE = auto()
    """At the start of a clause, where anything may come."""
    COMMAND = auto()
    """Just after a command: the sentence must end, or go on to another."""
    LINK = auto()
    """Between two commands."""


@dataclass(frozen=True)
class _Cut:
    cost: float = 0
    found: tuple[_Found, ...] = ()
    left_out: bool = False
    """A number or a negation trails the last command, and may belong to it."""
    narrated: bool = False


def is_talk(text: str, grammar: Grammar) -> bool:
    """Whether it is known for an everyday phrase, and not merely unknown."""
    found = _best_cut(text, grammar).found
    return bool(found) and all(ending.intent == TALK for ending, _ in found)


def read(text: str, grammar: Grammar) -> Understood | None:
    return _understood(_best_cut(text, grammar))


def read_exactly(words: Sequence[Word], grammar: Grammar) -> Understood | None:
    """Read words that are known to be one command, so that a pronoun or an unknown name needs no more proof."""
    sentences = Matcher(words, grammar, trusting=True).sentences(0)
    whole = [(ending, match) for end, ending, match in sentences if end == len(words) and ending.intent != TALK]
    best = min(whole, key=lambda found: _cost(*found), default=None)
    return best and _understood(_Cut(found=((replace(best[0], unsure=False), best[1]),)))


def _understood(best: _Cut) -> Understood | None:
    found = [(ending, match) for ending, match in best.found if ending.intent != TALK]
    if not found:
        return None
    return Understood(
        moves=tuple(Move(ending.intent, match.slots + ending.slots) for ending, match in found),
        sentence=", ".join(re.sub(r" (?='|n't)", "", " ".join(match.tidy)) for _, match in found),
        sure=not best.left_out and not any(e.unsure or match.near_words or match.near_names for e, match in found),
        spellings=tuple(spelling for _, match in found for spelling in match.near_names),
        lingers=_lingers(*found[-1]),
        exact=not (best.narrated or any(match.free_words for _, match in found)),
        like_an_idea=any(match.has_pronoun or ending.intent in language().deeds for ending, match in found),
        words=sum(len(phrase(" ".join(match.tidy))) for _, match in found),
    )


def _best_cut(text: str, grammar: Grammar) -> _Cut:
    said = without_hesitations(split(text))
    tidied = repaired(said, grammar)
    versions = {tuple(said): 0.0}
    versions.setdefault(tuple(tidied), _FILLER)
    versions.setdefault(tuple(single := undoubled(tidied)), _UNDOUBLED * (len(tidied) - len(single)))
    cuts = (replace(cut, cost=cut.cost + cost) for words, cost in versions.items() for cut in _cuts(words, grammar))
    # Plain narration is no rival: a command that is there at all is either done or asked about.
    return min((cut for cut in cuts if cut.found), key=lambda cut: cut.cost, default=_Cut())


def _lingers(ending: Ending, match: Match) -> bool:
    """Two of a kind begin a list: "with night magic, her extra ear..."."""
    return ending.lingers or (len(match.slots) > 1 and match.slots[-1][0] == match.slots[-2][0])


def _cuts(words: Sequence[Word], grammar: Grammar) -> Iterator[_Cut]:
    """The best cut with nothing but commands in it, and the best with narration."""
    cutter = _Cutter(words, grammar)
    for narrated in (False, True):
        yield from (replace(cut, narrated=narrated) for cut in cutter.best(narrated))


def _cost(ending: Ending, match: Match) -> float:
    """Between equals, everyday talk wins; then what answers the moment; then a hero; then what was written first."""
    preference = (5 if ending.intent == TALK else 0) + len(ending.requires) - ending.order / 10_000
    if any(slot == "hero" for slot, _ in match.slots):
        preference += 0.5
    if ending.yields:
        preference -= 5
    return _COMMAND + match.cost - preference / 1_000


class _Cutter:
    def __init__(self, words: Sequence[Word], grammar: Grammar) -> None:
        self._clauses, self._length, self._names = Clauses(words), len(words), grammar.name_words
        self._sentences = Matcher(words, grammar).sentences

    def best(self, narrated: bool) -> Iterator[_Cut]:
        reached: dict[int, dict[tuple[_Phase, bool], _Cut]] = {0: {(_Phase.CLAUSE, False): _Cut()}}
        for index in range(self._length):
            for (phase, _), cut in reached.pop(index, {}).items():
                for end, following, longer in self._steps(index, phase, cut, narrated):
                    rivals, key = reached.setdefault(end, {}), (following, bool(longer.found))
                    if key not in rivals or longer.cost < rivals[key].cost:
                        rivals[key] = longer
        return (cut for (phase, _), cut in reached.get(self._length, {}).items() if phase is not _Phase.LINK)

    def _steps(self, index: int, phase: _Phase, cut: _Cut, narrated: bool) -> Iterator[tuple[int, _Phase, _Cut]]:
        clauses = self._clauses

        def skip(following: _Phase, cost: float, *kinds: str) -> Iterator[tuple[int, _Phase, _Cut]]:
            return ((end, following, replace(cut, cost=cut.cost + cost)) for end in clauses.past(index, *kinds))

        if phase is _Phase.COMMAND:
            yield from skip(phase, _FILLER, "closers", *(["grown_ups"] if narrated else []))
            if not clauses.starts_clause(index):
                return
            phase = _Phase.CLAUSE if clauses.ends_sentence(index) else _Phase.LINK
        if cut.found:
            yield from self._second_thoughts(index, cut)
        yield from skip(phase, _FILLER, "openers", "joiners")
        if narrated:
            yield from skip(phase, _LEAD_IN, "lead_ins", "grown_ups")
        if narrated and phase is _Phase.CLAUSE:
            end = next((i for i in range(index + 1, self._length) if clauses.starts_clause(i)), self._length)
            left_out = cut.left_out or (bool(cut.found) and self._is_afterthought(index, end))
            yield end, phase, _Cut(cut.cost + _NARRATION * (end - index), cut.found, left_out)
        if not clauses.unmeant[index]:
            for end, ending, match in self._sentences(index):
                if not (narrated and ending.alone) and self._is_whole(ending, match, index, end, cut):
                    yield end, _Phase.COMMAND, _Cut(cut.cost + _cost(ending, match), (*cut.found, (ending, match)))

    def _is_afterthought(self, start: int, end: int) -> bool:
        clauses = self._clauses
        telling = any(clauses.words[i].number is not None or clauses.has(i, "denials") for i in range(start, end))
        small = language().small_words | language().dice_words | language().qualifiers | self._names
        plain = all(word.number is not None or word.text in small for word in clauses.words[start:end])
        return telling and plain and end - start <= _AFTERTHOUGHT_WORDS

    def _cuts_own_words_short(self, match: Match, end: int) -> bool:
        """Only a "please" or the like may follow them with no pause, and not even that after "the word is"."""
        clauses, last = self._clauses, self._clauses.words[end - 1]
        if not (match.ends_with and match.ends_with[1]) or last.pause or not clauses.has(end, "closers"):
            return False
        return last.text in language().dangling or not clauses.has(end, "soft_closers")

    def _is_whole(self, ending: Ending, match: Match, start: int, end: int, cut: _Cut) -> bool:
        """A dictated answer shares its breath with no other command."""
        if self._cuts_own_words_short(match, end):
            return False
        if cut.found:
            return not (ending.dictated or cut.found[-1][0].dictated)
        return not ending.dictated or self._clauses.is_set_apart(start, end)

    def _second_thoughts(self, index: int, cut: _Cut) -> Iterator[tuple[int, _Phase, _Cut]]:
        """Take back the last command: for good ("never mind"), or for the same one put right ("no wait, Luna...")."""
        ending, match = cut.found[-1]
        for end in self._clauses.past(index, "retractions"):
            if end == self._length:
                yield end, _Phase.COMMAND, replace(cut, found=(*cut.found[:-1], (Ending(TALK), match)))
        for after in self._clauses.past(index, "repairs"):
            for end, other, correction in self._sentences(after) if after < self._length else ():
                if other.intent == ending.intent:
                    yield end, _Phase.COMMAND, _Cut(cut.cost + correction.cost, (*cut.found[:-1], (other, correction)))
