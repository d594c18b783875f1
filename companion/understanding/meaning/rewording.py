"""Put what was said into one of a meaning's listed sentences, for the templates to read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from companion.english.language import language
from companion.english.words import Word, phrase, written
from companion.shared_types.expectation import Expectation
from companion.shared_types.grammar import Grammar
from companion.shared_types.moves import Pronoun
from companion.shared_types.verdict import Understood
from companion.understanding.corrections import read_or_correct
from companion.understanding.meaning.meanings import Meaning
from companion.understanding.meaning.mentions import Mention, things
from companion.understanding.proposals import is_dictated

HOLE = re.compile(r"\{(\w+)(\+?)\}")
_PART = re.compile(r"\[([^]]*)\]|([^[]+)")
_OTHERS = (Pronoun.OTHER,)
_ANYONE = (Pronoun.OTHER, Pronoun.SPEAKER)


@dataclass(frozen=True)
class Rewording:
    understood: Understood
    placed: tuple[Mention, ...]

    def left_out(self, mentions: Sequence[Mention]) -> list[Mention]:
        """A name said twice needs one place, and a stray "one" needs none."""
        names = {mention.text for mention in self.placed if mention.is_name}
        spare = (mention for mention in mentions if mention not in self.placed and mention.text not in names)
        return [mention for mention in spare if (mention.role, mention.text) != ("number", "1")]


def reworded(
    meaning: Meaning, words: Sequence[Word], mentions: Sequence[Mention], expectation: Expectation
) -> Rewording | None:
    """The first sentence that makes sense now and has a place for everything, or else the one that leaves out least."""
    partial = []
    for found in _rewordings(meaning, words, mentions, expectation):
        if not found.left_out(mentions):
            return found
        partial.append(found)
    return min(partial, key=lambda found: len(found.left_out(mentions)), default=None)


def _rewordings(
    meaning: Meaning, words: Sequence[Word], mentions: Sequence[Mention], expectation: Expectation
) -> Iterator[Rewording]:
    """The "I" in "I want a roll" need be no hero, so it counts only where no sentence can do without one."""
    tried = set()
    for pronouns, pattern in product((_OTHERS, _ANYONE), meaning.means):
        filler = _Filler(words, mentions, expectation.grammar, pronouns)
        if not (sentence := filler.sentence(pattern)) or sentence in tried:
            continue
        tried.add(sentence)
        starts = [mention.start for mention in filler.placed if mention.is_name or mention.role == "foe"]
        if meaning.in_order and starts != sorted(starts):
            continue
        if (understood := read_or_correct(sentence, expectation)) and _is_all_of(understood, sentence):
            yield Rewording(filler.with_pronoun(replace(understood, lingers=False)), tuple(filler.placed))


def _is_all_of(understood: Understood, sentence: str) -> bool:
    """A sentence that is out of place may still end in a command, or pass for a dictated answer."""
    return not is_dictated(understood) and len(phrase(understood.sentence)) >= len(phrase(sentence))


class _Filler:
    def __init__(
        self, words: Sequence[Word], mentions: Sequence[Mention], grammar: Grammar, pronouns: Sequence[Pronoun]
    ) -> None:
        self._words, self._mentions, self._grammar, self._pronouns = words, mentions, grammar, pronouns
        self._standing_in: dict[Mention, Pronoun] = {}
        self.placed: list[Mention] = []

    def sentence(self, pattern: str) -> str | None:
        """A part in square brackets is left out unless its holes can be filled."""
        parts = []
        for optional, required in _PART.findall(pattern):
            part = self._filled(optional or required)
            if part is None and required:
                return None
            parts.append(part or "")
        return " ".join("".join(parts).split())

    def with_pronoun(self, understood: Understood) -> Understood:
        """Put it back in place of the name that stood in for it. Only the players' own words are then good English."""
        pronouns = {each.text: pronoun for each, pronoun in self._standing_in.items() if each in self.placed}
        if not pronouns:
            return understood
        moves = (
            replace(move, slots=tuple((slot, pronouns.get(str(value), value)) for slot, value in move.slots))
            for move in understood.moves
        )
        return replace(understood, moves=tuple(moves), sentence=written(self._words))

    def _filled(self, part: str) -> str | None:
        before = list(self.placed)
        for hole in HOLE.finditer(part):
            if not (found := self._candidates(hole[1])[: None if hole[2] else 1]):
                self.placed = before
                return None
            self.placed += found
            texts = [f"a {each.text}" if hole[1] == "face" and each.role == "number" else each.text for each in found]
            part = part.replace(hole[0], " and ".join(texts), 1)
        return part

    def _candidates(self, role: str) -> list[Mention]:
        roles = ("number", "alike") if role == "face" else (role,)
        found = [each for each in self._mentions if each.role in roles] or things(role, self._words, self._grammar)
        if role != "hero":
            return [each for each in found if each not in self.placed]
        named = {each.text for each in self.placed}
        fresh = {each.text: each for each in reversed(found) if each.text not in named}
        return sorted(fresh.values(), key=lambda each: each.start) if found else self._stand_in()

    def _stand_in(self) -> list[Mention]:
        """The templates take few pronouns, since a story is full of them. So they are shown a name."""
        known = language().pronouns | language().possessives
        said = {each.text for each in self._mentions}
        name = next((name for name in self._grammar.lists["hero"].phrases.values() if name not in said), None)
        for pronoun, (index, word) in product(self._pronouns, enumerate(self._words)):
            if name and known.get(word.text) is pronoun and not self._standing_in:
                self._standing_in[Mention("hero", name, index, index + 1)] = pronoun
        return [each for each in self._standing_in if each not in self.placed]
