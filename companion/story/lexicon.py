"""The things and deeds that the narrator has its own words for. It takes nothing else from an idea or a wish."""

import functools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, Literal, NamedTuple, TypeVar

import msgspec

from companion.english.nouns import plural, singular, with_a
from companion.english.words import phrase
from companion.shared_types.grammar import Phrase
from companion.story.english import english
from companion.story.library import STORY, files_in
from companion.story.placeholders import agreeing
from companion.story.schema import Approach
from companion.yaml_files import read_yaml

LIVING = frozenset({"animal", "creature", "person"})
UNKNOWN_DEED = "trying"
"""Its outcomes are true of any plan."""
_LONGEST = 4
_MOST_THINGS = 2
"""In an idea that an outcome can follow: what is brought in, and what it is used on."""
_DESCRIBING_WORDS = 2
"""How many may stand between "my" and its noun."""

_Meaning = TypeVar("_Meaning")


class ThingEntry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    properties: frozenset[str] = msgspec.field(name="is", default=frozenset())
    also: tuple[str, ...] = ()
    """Other words that find it. They are never said."""
    form: Literal["count", "mass", "plural", "name"] = "count"
    plural: str = ""
    article: str = ""
    noise: str = ""
    jokes: tuple[str, ...] = ()


class VerbFamily(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    approach: Approach
    verbs: dict[str, tuple[str, ...]]
    """Each deed as we say it, such as "digging", with the words that find it."""
    plain: bool = False
    """Its verbs say little, like "put". They give way to any other, and an outcome for using the thing will do."""
    takes_thing: bool = False
    """What it is done to is the child's own thing, as in "ride the pony"."""
    spoken: bool = False
    """It is done with words, and the things in those words are only mentioned."""


@dataclass(frozen=True)
class NamedThing:
    """An entry of the lexicon, as one or as several."""

    name: str
    entry: ThingEntry
    several: bool = False

    @property
    def is_one(self) -> bool:
        return self.entry.form == "count" and not self.several

    @property
    def noun(self) -> str:
        return self.entry.plural or plural(self.name) if self.several else self.name

    @property
    def spoken(self) -> str:
        """As it is first brought up: "a hedgehog", "mice", "jam" or "the moon"."""
        if self.entry.article and not self.several:
            return f"{self.entry.article} {self.name}"
        return with_a(self.name) if self.is_one else self.noun

    @property
    def definite(self) -> str:
        """Once it is known: "the hedgehog", "your tail", "Grandma" or "space"."""
        entry = self.entry
        if entry.form == "name" or (entry.form == "mass" and "place" in entry.properties):
            return self.name
        return english().forms["yours" if "body" in entry.properties else "definite"].format(self.noun)

    @property
    def is_alive(self) -> bool:
        return bool(self.entry.properties & LIVING)

    def cast(self, slot: str, pet: str = "") -> dict[str, str]:
        """The placeholders that it fills. With a `pet`'s name it is "Biscuit the dog"."""
        called = pet and self.is_one and english().forms["called"].format(pet, self.name)
        forms = {slot: called or self.spoken, f"the_{slot}": called or self.definite}
        noise = {"noise": self.entry.noise} if self.entry.noise else {}
        return {**forms, **noise, **agreeing(slot, many=self.several or self.entry.form == "plural")}


class Idea(NamedTuple):
    family: str | None
    doing: str
    """The deed as we say it, such as "digging"."""
    thing: NamedThing | None

    @property
    def is_plain(self) -> bool:
        """It has no deed, or one that says little."""
        return not self.family or families()[self.family].plain

    @property
    def is_spoken(self) -> bool:
        return bool(self.family and families()[self.family].spoken)


@dataclass(frozen=True)
class _Span(Generic[_Meaning]):
    start: int
    end: int
    meaning: _Meaning


@functools.cache
def things() -> dict[str, ThingEntry]:
    files = (msgspec.convert(read_yaml(path), dict[str, ThingEntry]) for path in files_in("lexicon").values())
    return {name: entry for file in files for name, entry in file.items()}


@functools.cache
def families() -> dict[str, VerbFamily]:
    return msgspec.convert(read_yaml(STORY / "deeds.yaml"), dict[str, VerbFamily])


def idea_in(text: str, heroes: Iterable[str] = ()) -> Idea:
    """The first deed, and the thing most likely brought in for it: in "I give the cat my sandwich", the sandwich."""
    words = _without_objects(_without_asides(phrase(text)))
    deed = _main_deed(words)
    named = [span for span in _things_in(words, heroes) if not deed or span.start != deed.start]
    nouns = [span for span in named if _follows_article(words, span.start) or not _could_be_a_verb(words, span)]
    nouns = [span for span in nouns if not _is_anothers_body(words, span)]
    mentions = Counter(span.meaning.name for span in nouns)

    def doubt(span: _Span[NamedThing]) -> tuple[bool, bool, int]:
        article = _article(words, span.start)
        return article in english().known_already, article not in english().articles, -mentions[span.meaning.name]

    best = min(nouns, key=doubt, default=None)
    family, doing = deed.meaning if deed else (None, "")
    return Idea(family, doing, best.meaning if best else None)


def deed_of(verb: str, noun: str, sentence: str) -> Idea:
    """The deed that a marked verb and noun make together. Either may be missing, and the sentence fills the gaps."""
    if set(phrase(verb)[:1]) & (set(phrase(sentence)) - set(_without_asides(phrase(sentence)))):
        verb = ""  # it is only spoken of
    marked, words = idea_in(verb), _without_objects(phrase(sentence))
    verbs = [verb, *(families()[marked.family].verbs[marked.doing][:1] if marked.family else ())]
    phrases = [f"{each} {then}" for each in verbs for then in (noun, with_a(noun))] if verb and noun else []
    if verb and words[1:] and words[-1] in english().particles:  # "turn the light on"
        phrases += [f"{each} {words[-1]}" for each in verbs]
    if noun and not thing_in(noun):  # to give a push is to push
        phrases.append(noun)
    longer = [  # "tell him off", where only "tell" is marked
        span.meaning
        for span in _spans(words, _family)
        if span.end - span.start > len(phrase(verb)) and words[span.start] in phrase(verb)[:1]
    ]
    if whole := next(filter(None, [*(_family(said) for text in phrases if (said := phrase(text))), *longer]), None):
        return Idea(*whole, None)
    if phrase(verb) and not marked.family and english().light_verbs.isdisjoint(_plain_forms(phrase(verb)[0])):
        return idea_in(UNKNOWN_DEED)  # any other verb in the sentence is some other deed
    found = [marked, *([idea_in(f"{verb} {with_a(noun)}")] if verb and noun else []), idea_in(sentence)]
    return min(found, key=lambda idea: (idea.is_plain, not idea.family))._replace(thing=None)


def doer_in(text: str, heroes: Iterable[str]) -> NamedThing | None:
    """The living thing that comes before the deed: "the rhino runs at it"."""
    words = _without_objects(phrase(text))
    deed = _main_deed(words)
    before = (span.meaning for span in _things_in(words, heroes) if deed and span.end <= deed.start)
    return next((thing for thing in before if thing.is_alive), None)


def is_only_mentioned(thing: NamedThing, text: str) -> bool:
    """It is named only in speech or a reason, as an owner, or as the moon is in "a moon rock"."""
    used = (span.meaning.name for span in _things_in(_without_asides(phrase(text)), ()))
    return thing.name in (span.meaning.name for span in _spans(phrase(text), _thing)) and thing.name not in used


def deeds_in(text: str) -> list[str]:
    """Each deed of a plan that says something, in order, and one of each family."""
    words = _without_asides(phrase(text))
    in_names = {thing.end - 1 for thing in _spans(words, _thing) if thing.end - thing.start > 1}  # "roller skates"
    spans = [span for span in _deeds(words) if span.start not in in_names]
    return list(dict(span.meaning for span in spans if not families()[span.meaning[0]].plain).values())


def _is_caused(words: Phrase) -> bool:
    """As in "I make her burp"."""
    return any(word in english().causing and then in english().objects for word, then in pairwise(words))


def is_involved(text: str, heroes: Iterable[str]) -> bool:
    """Whether one deed and one thing would tell it wrongly: it has more of them, or it isn't the hero who does it."""
    words = _without_asides(phrase(text))
    deeds = _deeds(words)
    named = {span.meaning.name for span in _things_in(words, heroes) if _follows_article(words, span.start)}
    after_deeds = ((span.meaning[1], words[span.end : span.end + 1]) for span in deeds)
    done_to_another = any(
        doing in english().solo_deeds and english().objects & {*after} for doing, after in after_deeds
    )
    by_another = not english().other_doers.isdisjoint(words[:1]) or _is_caused(words)
    return len(deeds_in(text)) > 1 or len(named) > _MOST_THINGS or done_to_another or by_another


def article_of(thing: NamedThing, text: str) -> str | None:
    """The word, such as "my" or "the", that the thing follows in the text."""
    words = phrase(text)
    return next((_article(words, it.start) for it in _things_in(words, ()) if it.meaning.name == thing.name), None)


def thing_in(text: str, heroes: Iterable[str] = ()) -> NamedThing | None:
    """The first thing in words that hold no deed, such as a wish."""
    return next((span.meaning for span in _things_in(phrase(text), heroes)), None)


def _deeds(words: Phrase) -> list[_Span[tuple[str, str]]]:
    return [span for span in _spans(words, _family) if not _is_a_noun(words, span.start)]


def _main_deed(words: Phrase) -> _Span[tuple[str, str]] | None:
    """In "get him to dance" it is the dance."""
    deeds = _deeds(words)
    telling = [
        span
        for span in deeds
        if not families()[span.meaning[0]].plain
        and (span is deeds[0] or not _names_something(words[span.start : span.end]))
    ]
    return next(iter(telling or deeds), None)


def _names_something(words: Phrase) -> bool:
    """As "shovel" may, and "rescuing" in "a video of us rescuing it"."""
    return bool(_thing(words)) or words[0].endswith("ing")


def _without_asides(words: Phrase) -> Phrase:
    """Up to "because", or to what is said in "I tell him that my goldfish ran away"."""
    speech = next((span.end for span in _spans(words, _family) if families()[span.meaning[0]].spoken), len(words))
    asides, reports = english().asides, english().reports
    ends = (
        at
        for at, word in enumerate(words)
        if at and (word in asides or " ".join(words[at : at + 2]) in asides or (at >= speech and word in reports))
    )
    return words[: next(ends, len(words))]


def _without_objects(words: Phrase) -> Phrase:
    """ "Tell him a joke" is "tell a joke"."""
    pairs = zip(words, (*words[1:], ""), strict=False)
    return tuple(word for word, then in pairs if not (word in english().objects and then in english().after_objects))


def _things_in(words: Phrase, heroes: Iterable[str]) -> list[_Span[NamedThing]]:
    """Ivy is no plant, a "chocolate boat" is a boat, and "my dad's drill" is a drill."""
    names = set(map(phrase, heroes))
    spans = [span for span in _spans(words, _thing) if words[span.start : span.end] not in names]
    starts = {
        span.start
        for span in spans
        if not _family(words[span.start : span.end]) or (span.meaning.is_one and _main_deed(words[: span.start]))
    }
    return [span for span in spans if span.end not in starts and words[span.end : span.end + 1] != ("'s",)]


def _spans(words: Phrase, look_up: Callable[[Phrase], _Meaning | None]) -> Iterator[_Span[_Meaning]]:
    """From left to right, the longest match first."""
    start = 0
    while start < len(words):
        ends = range(min(start + _LONGEST, len(words)), start, -1)
        span = next((_Span(start, end, found) for end in ends if (found := look_up(words[start:end]))), None)
        if span:
            yield span
        start = span.end if span else start + 1


def _thing(words: Phrase) -> NamedThing | None:
    if found := _nouns().get(words):
        return found
    one = _nouns().get((*words[:-1], singular(words[-1]))) if words[-1] not in english().small_words else None
    return NamedThing(one.name, one.entry, several=one.entry.form == "count") if one else None


def _family(words: Phrase) -> tuple[str, str] | None:
    return next(filter(None, (_verbs().get((verb, *words[1:])) for verb in _plain_forms(words[0]))), None)


def _plain_forms(verb: str) -> Iterator[str]:
    yield verb
    for ending, plain_endings in english().verb_endings.items():
        if verb.endswith(ending) and len(root := verb.removesuffix(ending)) > 1:
            yield from (root + plain for plain in plain_endings)
            if root[-1] == root[-2]:
                yield root[:-1]


def _is_a_noun(words: Phrase, index: int) -> bool:
    """As "rock" is in "a rock", "dad's rock" and "a moon rock"."""
    in_compound = index > 1 and words[index - 2] in ("a", "an") and _thing(words[index : index + 1])
    return bool(in_compound) or _follows_article(words, index, 0) or (index > 1 and words[index - 1] == "'s")


def _could_be_a_verb(words: Phrase, span: _Span[NamedThing]) -> bool:
    """With no article, "can" and "duck" are no things, though "ducks" and "water" are."""
    said = words[span.start : span.end]
    in_a_verbs_place = span.start > 0 and words[span.start - 1] in english().before_verbs
    return said[0] in english().small_words or (span.meaning.is_one and (in_a_verbs_place or bool(_family(said))))


def _is_anothers_body(words: Phrase, span: _Span[NamedThing]) -> bool:
    return "body" in span.meaning.entry.properties and _article(words, span.start) in english().known_already


def _article(words: Phrase, index: int, between: int = _DESCRIBING_WORDS) -> str | None:
    before = reversed(words[max(0, index - between - 1) : index])
    return next((word for word in before if word in english().articles or word in english().small_words), None)


def _follows_article(words: Phrase, index: int, between: int = _DESCRIBING_WORDS) -> bool:
    return _article(words, index, between) in english().articles


@functools.cache
def _nouns() -> Mapping[Phrase, NamedThing]:
    """An entry's own name comes before another's word for it."""
    entries = things().items()
    others = {word: NamedThing(name, entry) for name, entry in entries for word in entry.also}
    plurals = {entry.plural: NamedThing(name, entry, several=True) for name, entry in entries if entry.plural}
    own = {name: NamedThing(name, entry) for name, entry in entries}
    return {phrase(word): thing for group in (others, plurals, own) for word, thing in group.items()}


@functools.cache
def _verbs() -> Mapping[Phrase, tuple[str, str]]:
    deeds = [(name, doing, ways) for name, family in families().items() for doing, ways in family.verbs.items()]
    return {phrase(way): (name, doing) for name, doing, ways in deeds for way in (doing, *ways)}
