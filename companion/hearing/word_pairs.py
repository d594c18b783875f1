"""The grammar as Vosk takes it: which of the model's own words may follow which."""

import functools
import itertools
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from companion.english.language import language
from companion.english.sounds import in_words, letters
from companion.english.words import phrase
from companion.hearing.spelling import sound_alikes, spell_out
from companion.shared_types.grammar import Choices, Grammar, Node, Phrase, Position, Slot

_UNKNOWN = "[unk]"
_STAND_INS = 4
_BUDGETS = (1.5, 3.8)
_SPELLINGS_TRIED = 3_000


class VoskVocabulary:
    """A model's vocabulary. Vosk silently drops any other word from a grammar."""

    def __init__(self, has: Callable[[str], bool]) -> None:
        self.has = functools.lru_cache(maxsize=65_536)(has)
        self.wordings = functools.lru_cache(maxsize=8192)(self._wordings)

    def _wordings(self, word: str) -> list[str]:
        """The word itself if the model has it, or else a few of its words that sound the same."""
        spoken = in_words(int(word)) if word.isascii() and word.isdigit() else unicodedata.normalize("NFC", word)
        if all(map(self.has, spoken.split())):
            return [spoken]
        if not word.isascii() or not word.isalpha():
            return []
        for budget in _BUDGETS:
            spellings = itertools.islice(spell_out(sound_alikes(letters(word), (word,)), budget), _SPELLINGS_TRIED)
            found = {words: left - words.count(" ") for written, left in spellings if (words := self._split(written))}
            if found:
                return sorted(found, key=lambda words: -found[words])[:_STAND_INS]
        return []

    def _split(self, written: str, most: int = 3) -> str | None:
        if self.has(written):
            return written
        for cut in range(len(written) - 2, 1, -1) if most > 1 else ():
            if self.has(written[:cut]) and (rest := self._split(written[cut:], most - 1)):
                return f"{written[:cut]} {rest}"
        return None


def word_pairs(grammar: Grammar, lexicon: VoskVocabulary) -> tuple[list[str], dict[str, str]]:
    """Return short phrases that hold every pair of neighbouring words, and what each stand-in word means.

    Vosk turns its list into a model of word pairs, so this tells it as much as listing every sentence would.
    """
    meanings: dict[str, str] = {}

    def say(words: Phrase) -> Iterator[str]:
        for parts in itertools.islice(itertools.product(*map(lexicon.wordings, _joined(words))), _STAND_INS):
            said = " ".join(parts)
            if phrase(said) != words:
                meanings.setdefault(said, " ".join(words))
            yield said

    def values(choices: Choices) -> list[str]:
        listed = [*choices.phrases, *((str(number),) for number in choices.numbers[:100])]
        aliases = [alias for alias in choices.aliases if all(map(lexicon.has, alias))]
        unknown = [_UNKNOWN] if choices.free and lexicon.has(_UNKNOWN) else []
        return [said for words in listed + aliases for said in say(words)] + unknown

    @functools.cache
    def wordings(step: _Token) -> list[str]:
        if step.clitic:
            glued = (said + step.clitic for said in wordings(step._replace(clitic="")))
            return [said for said in glued if lexicon.has(said.split()[-1])]
        return values(grammar.lists[step.text]) if step.is_list else list(say((step.text,)))

    @functools.cache
    def first_words(step: _Token) -> set[str]:
        return {said.split()[0] for said in wordings(step)}

    followers, pairs = _followers(grammar.start), set[str]()
    for step, following in followers.items():
        lasts, firsts = {said.split()[-1] for said in wordings(step)}, set[str]().union(*map(first_words, following))
        pairs.update(wordings(step), (f"{last} {first}" for last in lasts for first in firsts))
    small = [*language().openers, *language().closers, *language().negations, *language().unreal] if pairs else []
    pairs |= {text for text in small if all(map(lexicon.has, text.split()))}
    # A stand-in that is also a word of the grammar keeps its own meaning.
    fixed = {step.text for step in followers if not step.is_list}
    return sorted(pairs), {said: meaning for said, meaning in meanings.items() if not fixed.issuperset(phrase(said))}


class _Token(NamedTuple):
    """A word, or the name of a list."""

    text: str
    is_list: bool
    clitic: str = ""
    """What is glued to its end: "it's" is two words to the grammar and one to Vosk."""


@functools.lru_cache(maxsize=32)
def _followers(start: Position) -> dict[_Token, set[_Token]]:
    """Walk the nodes as compiled. Places stand for sets of them, and would take many seconds to list."""

    @functools.cache
    def edges(node: Node) -> list[tuple[_Token, Node]]:
        found, reached = [], [node]
        for label, target in (edge for near in reached for edge in near.edges):
            if isinstance(label, Slot):
                found.append((_Token(label.source, is_list=True), target))
            elif label:
                found.append((_Token(label, is_list=False), target))
            elif target not in reached:
                reached.append(target)
        return found

    @functools.cache
    def clitics(node: Node) -> list[tuple[str, Node]]:
        return [(step.text, target) for step, target in edges(node) if _is_clitic(step.text)]

    @functools.cache
    def steps(node: Node) -> list[tuple[_Token, Node]]:
        glued = [(step._replace(clitic=clitic), end) for step, to in edges(node) for clitic, end in clitics(to)]
        return edges(node) + glued

    followers: dict[_Token, set[_Token]] = defaultdict(set)
    seen, waiting = set(start.nodes), list(start.nodes)
    while waiting:
        for step, target in steps(waiting.pop()):
            followers[step].update(following for following, _ in steps(target))
            if target not in seen:
                seen.add(target)
                waiting.append(target)
    return followers


def _is_clitic(word: str) -> bool:
    return "'" in word[:2]


def _joined(words: Phrase) -> list[str]:
    return "".join(word if _is_clitic(word) else " " + word for word in words).split()
