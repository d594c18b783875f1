"""The grammar as Vosk takes it: which of the model's own words may follow which."""

import functools
import itertools
import unicodedata
from collections.abc import Callable, Iterator

from companion.english.language import language
from companion.english.sounds import in_words, letters
from companion.english.words import phrase
from companion.hearing.spelling import sound_alikes, spell_out
from companion.seams.grammar import Choices, Grammar, Phrase, Place

_UNKNOWN = "[unk]"
_STAND_INS = 4
_BUDGETS = (1.5, 3.8)
_SPELLINGS_TRIED = 3_000


class Lexicon:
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


def word_pairs(grammar: Grammar, lexicon: Lexicon) -> tuple[list[str], dict[str, str]]:
    """Return short phrases that hold every pair of neighbouring words, and what each stand-in word means.

    Vosk turns its list into a model of word pairs, so this tells it as much as listing every sentence would.
    """
    meanings: dict[str, str] = {}

    def say(words: Phrase, meaning: str | None = None) -> Iterator[str]:
        for parts in itertools.islice(itertools.product(*map(lexicon.wordings, _joined(words))), _STAND_INS):
            said = " ".join(parts)
            if phrase(said) != words:
                meanings.setdefault(said, meaning or " ".join(words))
            yield said

    @functools.cache
    def values(choices: Choices) -> list[str]:
        listed = [*choices.phrases, *((str(number),) for number in choices.numbers[:100])]
        aliases = [alias for alias in choices.aliases if all(map(lexicon.has, alias))]
        unknown = [_UNKNOWN] if choices.free and lexicon.has(_UNKNOWN) else []
        return [said for words in listed + aliases for said in say(words)] + unknown

    @functools.cache
    def steps(place: Place) -> list[tuple[str, Place]]:
        found = [(said, to) for slot, to in place.slots.items() for said in values(grammar.lists[slot.source])]
        found += [(said, to) for word, to in place.words.items() for said in say((word,))]
        # "It's" is two words to the grammar and one to Vosk.
        glued = [(said + word, end) for said, to in found for word, end in to.words.items() if _is_clitic(word)]
        return found + [(said, to) for said, to in glued if lexicon.has(said.split()[-1])]

    pairs, seen, waiting = set(), {grammar.start}, [grammar.start]
    while waiting:
        for said, target in steps(waiting.pop()):
            pairs |= {said} | {f"{said.split()[-1]} {following.split()[0]}" for following, _ in steps(target)}
            if target not in seen:
                seen.add(target)
                waiting.append(target)
    small = [*language().openers, *language().closers, *language().negations, *language().unreal] if pairs else []
    pairs |= {text for text in small if all(map(lexicon.has, text.split()))}
    real = {said for said in pairs if said in meanings and all(map(_is_in(seen), phrase(said)))}
    return sorted(pairs), {said: meaning for said, meaning in meanings.items() if said not in real}


def _is_in(places: set[Place]) -> Callable[[str], bool]:
    """A stand-in that is also a word of the grammar keeps its own meaning."""
    return lambda word: any(word in place.words for place in places)


def _is_clitic(word: str) -> bool:
    return "'" in word[:2]


def _joined(words: Phrase) -> list[str]:
    return "".join(word if _is_clitic(word) else " " + word for word in words).split()
