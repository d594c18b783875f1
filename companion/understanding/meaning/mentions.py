"""Read the names, numbers and things in a stretch of talk, exactly as they were said."""

import functools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import msgspec

from companion.english.language import language
from companion.english.words import Pause, Word, phrase, written
from companion.shared_types.grammar import Choices, Grammar, Phrase
from companion.yaml_files import INTENTS, read_yaml

_LONGEST_THING = 4
_POINTS_ACROSS = 2  # words: "the red one"


class _Role(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    before: list[str] = []
    after: list[str] = []


class Lexicon(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each field is explained in intents/common/mentions.yaml."""

    names: dict[str, _Role]
    numbers: dict[str, _Role]
    between: list[str]
    counted: frozenset[str]
    amounts: dict[str, int]
    repeats: frozenset[str]
    alike: frozenset[str]
    multiples: dict[str, int]
    pointing: frozenset[str]
    groups: dict[str, list[str]]
    listed: dict[str, list[str]]
    anchored: dict[str, list[str]]
    endings: frozenset[str]
    misheard: dict[str, str]
    negations: frozenset[str]
    hedges: list[str]
    rhetorical: list[str]


@functools.cache
def lexicon() -> Lexicon:
    return msgspec.convert(read_yaml(INTENTS / "common" / "mentions.yaml"), Lexicon)


@dataclass(frozen=True)
class Mention:
    role: str
    """The hole that it can fill."""
    text: str
    start: int
    end: int

    @property
    def is_name(self) -> bool:
        return self.role == "hero" or self.role in lexicon().names


def names_and_numbers(words: Sequence[Word], grammar: Grammar) -> list[Mention]:
    """What a command must have a place for, in the order said."""
    said = tuple(word.text for word in words)
    names = [_cast(name, said, lexicon().names) for name in _listed("hero", grammar.lists["hero"], said)]
    numbers = [_cast(number, said, lexicon().numbers) for number in _numbers(words, said)]
    apart = (number for number in numbers if not any(name.start <= number.start < name.end for name in names))
    return sorted([*names, *apart], key=lambda mention: mention.start)


def oddities(words: Sequence[Word], known: Sequence[Mention], vocabulary: frozenset[str]) -> Iterator[Mention]:
    """What stands where a name or a number would: "dice for Oscar" are not nobody's, and "fine dice" may be five."""
    taken = {index for mention in known for index in range(mention.start, mention.end)}
    said = tuple(word.text for word in words)
    plain = {*language().small_words, *language().articles, *lexicon().between}
    uncounted = {index for index, pair in counters(said).items() if pair not in vocabulary and said[index] not in plain}
    faces = (mention.end for mention in known if mention.role == "number")
    after_faces = {end + 2 for end in faces if said[end : end + 2] == ("and", "a")}  # "a two and a fork"
    for index, word in enumerate(words):
        if index in taken:
            continue
        if word.text.isalpha() and word.text not in vocabulary and _is_placed_as_a_name(words, index):
            yield Mention("hero", word.written.strip(), index, index + 1)
        elif "." in word.text or index in after_faces or (index in uncounted and not word.pause):
            yield Mention("unclear", word.text, index, index + 1)


def counters(said: Phrase) -> dict[int, str]:
    """Each word that stands before something counted, with that thing."""
    pairs = enumerate(pairwise(said))
    return {index: f"{word} {thing}" for index, (word, thing) in pairs if thing in lexicon().counted}


def negations(said: Phrase) -> list[int]:
    """Where each stands."""
    idle = {index for start, end in _places(lexicon().rhetorical, said) for index in range(start, end)}
    return [index for index, word in enumerate(said) if word in lexicon().negations and index not in idle]


def things(role: str, words: Sequence[Word], grammar: Grammar) -> list[Mention]:
    """What a command may take or leave."""
    said = tuple(word.text for word in words)
    if wordings := lexicon().groups.get(role):
        return [Mention(role, wordings[0], start, end) for start, end in _places(wordings, said)][:1]
    if role in lexicon().anchored:
        return list(_anchored(role, words, said, grammar))
    lists = (grammar.lists[name] for name in lexicon().listed.get(role, ()) if name in grammar.lists)
    found = {mention.start: mention for choices in lists for mention in _listed(role, choices, said)}
    return [found[start] for start in sorted(found)]


def _is_placed_as_a_name(words: Sequence[Word], index: int) -> bool:
    """Any sentence opens with a capital, so there a name must also run on into what its owner does."""
    word, ends_clause = words[index], index + 1 == len(words) or bool(words[index].pause)
    if index == 0 or words[index - 1].pause is Pause.STOP:
        return word.written.strip().istitle() and not ends_clause and words[index + 1].text.endswith("s")
    return word.written.strip().istitle() or (words[index - 1].text == "for" and ends_clause)


def _listed(role: str, choices: Choices, said: Phrase) -> Iterator[Mention]:
    start = 0
    while start < len(said):
        end = start + 1
        for length in range(min(choices.longest, len(said) - start), 0, -1):
            wording = said[start : start + length]
            if wording in choices.phrases or wording in choices.aliases:
                end = start + length
                names = (choices.phrases[wording],) if wording in choices.phrases else choices.aliases[wording]
                yield Mention(role, names[0] if choices.names and len(names) == 1 else " ".join(wording), start, end)
                break
        start = end


def _numbers(words: Sequence[Word], said: Phrase) -> Iterator[Mention]:
    known, start = lexicon(), 0
    while start < len(said):
        count, end = words[start].number, start + 1
        for wording, amount in known.amounts.items():
            if ends := _past([wording], said, start):
                count, end = amount, ends[0]
                break
        following = said[end] if end < len(said) and not words[end - 1].pause else ""
        if count is None and following in known.counted:  # "to dice"
            count = next((int(twin) for twin in language().sounds_like.get(said[start], ()) if twin.isdigit()), None)
        multiple = known.multiples.get(said[start])
        if (count or multiple) and following in known.alike:
            yield Mention("alike", f"{count or multiple} {following}", start, end := end + 1)
        elif multiple and following.isdigit():
            yield Mention("alike", f"{said[start]} {following}", start, end := end + 1)
        elif count is not None and not (said[start] == "1" and _is_a_pronoun(words, start)):
            yield Mention("number", str(count), start, end)
        start = end


def _is_a_pronoun(words: Sequence[Word], index: int) -> bool:
    """As the "one" is in "the red one", and in "one is a six"."""
    following = words[index + 1].text if index + 1 < len(words) and not words[index].pause else ""
    if following in language().linking_verbs and (index == 0 or words[index - 1].text != "a"):
        return True
    for word in reversed(words[max(index - _POINTS_ACROSS, 0) : index]):
        if word.pause or word.text in ("a", "'s"):
            return False
        if word.text in lexicon().pointing:
            return True
    return False


def _cast(mention: Mention, said: Phrase, roles: dict[str, _Role]) -> Mention:
    if mention.role == "alike":
        return mention
    ends = [mention.end, *_past(lexicon().between, said, mention.end)]
    for name, role in roles.items():
        led = any(end == mention.start for _, end in _places(role.before, said))
        if led or any(_past(role.after, said, end) for end in ends):
            return replace(mention, role=name)
    return mention


def _anchored(role: str, words: Sequence[Word], said: Phrase, grammar: Grammar) -> Iterator[Mention]:
    stops = language().small_words | language().not_names | grammar.name_words | lexicon().endings
    for _, start in _places(lexicon().anchored[role], said):
        while start < len(said) and not words[start - 1].pause:
            while start < len(said) and said[start] in language().articles:
                start += 1
            end = start
            while end < len(said) and said[end] not in stops and (end == start or not words[end - 1].pause):
                end += 1
            if not 0 < end - start <= _LONGEST_THING:
                break
            yield Mention(role, written(words[start:end]), start, end)
            if said[end : end + 1] != ("and",) or not language().articles.intersection(said[end + 1 : end + 2]):
                break
            start = end + 1


def _past(wordings: Iterable[str], said: Phrase, start: int) -> list[int]:
    """The index after each of the wordings that stands at `start`."""
    return [start + len(each) for each in map(phrase, wordings) if said[start : start + len(each)] == each]


def _places(wordings: Sequence[str], said: Phrase) -> Iterator[tuple[int, int]]:
    return ((start, end) for start in range(len(said)) for end in _past(wordings, said, start))
