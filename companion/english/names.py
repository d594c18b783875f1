"""Heroes' names as people use them: shortened, or not meant as names at all."""

import functools
from collections.abc import Collection, Sequence
from itertools import combinations

from companion.english.language import language
from companion.english.words import Word, phrase

_TELLING_LETTERS = 4
_MOST_WORDS = 3


@functools.lru_cache(maxsize=256)
def short_names(name: str) -> list[str]:
    """Sir Reginald Fluffy Bottom is also "Fluffy" and "Sir Fluffy"; Captain Isabella is "the captain" and "Bella"."""
    words, common = phrase(name), language().small_words | language().not_names | language().articles
    telling = [word for word in words if len(word) >= _TELLING_LETTERS and word not in common]
    runs = (run for size in range(2, min(len(words), _MOST_WORDS + 1)) for run in combinations(words, size))
    parts = [" ".join(run) for run in runs if run[-1] in telling]
    ranks = [f"the {word}" for word in words[:-1][:1] if word not in language().given_names]
    return [*telling, *parts, *ranks, *(clipped for word in telling for clipped in _clippings(word))]


def _clippings(word: str) -> list[str]:
    """A given name that is most of the word, so that it is unlikely to be another child's."""
    sizes = range(max(_TELLING_LETTERS, len(word) // 2 + 1), len(word) - 1)
    return [part for size in sizes for part in (word[:size], word[-size:]) if part in language().given_names]


def is_a_verb(words: Sequence[Word], index: int, names: Collection[str]) -> bool:
    """Whether a name such as Will, Mark or May is only the verb: "George will get", "mark Luna", "may I"."""
    if words[index].text not in language().verb_names:
        return False
    before = words[index - 1].text if index and not words[index - 1].pause else ""
    after, later = [*(word.text for word in words[index + 1 : index + 3]), "", ""][:2]
    people = {*names, *language().subjects, *language().pronouns}
    if words[index].pause or after in ("", "'s", *language().joiners):
        return False
    in_a_list = after in names and (later in names or later in language().joiners)
    return (before in people or after in people) and not in_a_list
