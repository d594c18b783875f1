"""Bend a family's own words to fit a sentence of ours. Where that is in doubt, the answer is an empty string."""

import functools
import re

import msgspec

from companion.english.words import Pause, split
from companion.story.library import STORY
from companion.story.schema import Role
from companion.yaml_files import read_yaml

_SHORT_VERB = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_GERUND = re.compile(r".*[aeiouy].*ing")
_LONGEST_NOUN = 5


class English(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each field is explained in intents/story/english.yaml."""

    stand_ins: dict[str, str]
    forms: dict[str, str]
    question_openers: frozenset[str]
    nudges: list[str]
    articles: frozenset[str]
    wished_deeds: dict[Role, frozenset[str]]
    particles: frozenset[str]
    anothers: frozenset[str]
    known_already: frozenset[str]
    objects: frozenset[str]
    after_objects: frozenset[str]
    before_verbs: frozenset[str]
    light_verbs: frozenset[str]
    causing: frozenset[str]
    solo_deeds: frozenset[str]
    other_doers: frozenset[str]
    asides: frozenset[str]
    reports: frozenset[str]
    verb_endings: dict[str, list[str]]
    blanks: frozenset[str]
    tails: frozenset[str]
    clause_words: frozenset[str]
    small_words: frozenset[str]
    lead_in: str
    verbs: frozenset[str]
    gerunds: dict[str, str]
    qualities: frozenset[str]
    roles: dict[str, str]
    own: dict[str, str]
    turned: dict[str, str]
    namings: list[str]
    whereabouts: str
    features: frozenset[str]
    beings: frozenset[str]
    places: frozenset[str]


@functools.cache
def english() -> English:
    return msgspec.convert(read_yaml(STORY / "english.yaml"), English)


@functools.lru_cache(maxsize=2048)
def words_of(text: str) -> tuple[str, ...]:
    """The words as they were written, with each comma as a word."""
    return tuple("".join(word.written + (" ," if word.pause is Pause.COMMA else "") for word in split(text)).split())


def key_words(text: str) -> list[str]:
    """The words that carry the meaning, in lower case and without "'s"."""
    plain = (word.lower().removesuffix("'s") for word in words_of(text))
    return [word for word in plain if word != "," and word not in english().small_words]


def noun(text: str) -> str:
    """Cut "a magic fork that makes anything edible" down to "magic fork"."""
    words = words_of(text)
    while words and words[0].lower() in english().articles:
        words = words[1:]
    plain = [word.lower() for word in words]
    ends = (at for at, word in enumerate(plain) if word in english().tails or word in english().articles)
    end = next(ends, len(plain))
    while end and plain[end - 1] in english().small_words:
        end -= 1
    unusable = end > _LONGEST_NOUN or set(plain[:end]) & english().clause_words or _is_blank(plain)
    return "" if unusable else " ".join(words[:end])


def feature(text: str) -> str:
    """A look that can be owned: "blue skin" can, and "very tall" can't."""
    name = noun(text)
    last = name.lower().rpartition(" ")[2]
    return name if {last, last.removesuffix("s"), last.removesuffix("es")} & english().features else ""


def activity(text: str) -> str:
    """Make a skill or a dream follow "good at" or "dreams of": "to find my cat" becomes "finding their cat"."""
    lead_in = re.match(english().lead_in, text.strip(), re.IGNORECASE)
    words = [
        english().own.get(word.lower(), word) for word in words_of(text.strip()[lead_in.end() if lead_in else 0 :])
    ]
    plain = [word.lower() for word in words]
    if _is_blank(plain) or (plain[0] in english().clause_words and not _GERUND.fullmatch(plain[0])):
        return ""
    if role := english().roles.get(" ".join(word for word in plain if word not in english().articles)):
        return role
    takes_object = len(plain) > 1 and plain[1] in english().articles and plain[0] not in english().small_words
    if _GERUND.fullmatch(plain[0]) or plain[0] in english().articles:
        words[0] = plain[0]
    elif plain[0] in english().verbs or takes_object or (lead_in and lead_in["to"]):
        words[0] = _gerund(plain[0])
    elif set(plain) <= english().qualities:
        words = [english().forms["quality"].format(" ".join(plain))]
    return " ".join(words).replace(" ,", ",")


def with_article(name: str) -> str:
    """Make "orc" into "the orc", while "Bob" and "the orc" stay as they are."""
    bare = name[:1].islower() and name.split()[0] not in english().articles
    return english().forms["definite"].format(name) if bare else name


def turned(note: str) -> str:
    """Say a note back to whoever said it: "we lost my hat" becomes "you lost your hat"."""
    swaps = english().turned
    pattern = r"\b(?:" + "|".join(sorted(swaps, key=len, reverse=True)) + r")\b"
    note = re.sub(pattern, lambda found: swaps.get(found[0].lower(), found[0]), note, flags=re.IGNORECASE)
    first, space, rest = note.partition(" ")
    return (first.lower() if first.lower() in english().small_words else first) + space + rest


def _is_blank(plain: list[str]) -> bool:
    return not plain or plain[0] in english().blanks or plain[0] == ","


def _gerund(verb: str) -> str:
    if verb in english().gerunds:
        return english().gerunds[verb]
    if _SHORT_VERB.fullmatch(verb):
        return verb + verb[-1] + "ing"
    return (verb if verb.endswith("ee") else verb.removesuffix("e")) + "ing"
