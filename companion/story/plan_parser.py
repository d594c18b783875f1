"""Parse a child's plan into clauses, each put in our own words. A clause with a word that we lack is left out."""

import functools
import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

import msgspec

from companion.english.nouns import is_plural, plural, singular, with_a
from companion.english.words import phrase, split
from companion.story import lexicon
from companion.story.english import english, gerund
from companion.story.library import STORY, files_in
from companion.yaml_files import read_yaml

_LONGEST_PHRASE = 4
_UNKNOWN_QUALITIES = 2
YOU = "you"
_DOERS = frozenset({"animal", "creature", "toy", "gadget"})
_CHARACTER = re.compile(r"^[ -]*(?:who|foe|pal): (.*)", re.MULTILINE)


class Vocabulary(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each field is explained in intents/story/retelling.yaml."""

    subjects: dict[str, str]
    many: frozenset[str]
    objects: dict[str, str]
    determiners: dict[str, str]
    modals: dict[str, str]
    being: dict[str, str]
    agreeing: list[tuple[str, str]]
    joiners: dict[str, str]
    sequels: frozenset[str]
    after_commas: frozenset[str]
    lead_ins: frozenset[str]
    fillers: frozenset[str]
    prepositions: frozenset[str]
    particles: frozenset[str]
    qualities: frozenset[str]
    nouns: frozenset[str]
    verbs: frozenset[str]
    irregular: dict[str, str]
    past: dict[str, str]
    report_links: frozenset[str]
    relatives: frozenset[str]
    reporting: frozenset[str]
    causing: frozenset[str]
    before_doing: frozenset[str]
    before_done: frozenset[str]
    placing: frozenset[str]
    unknown: tuple[str, str, str]
    solo: frozenset[str]
    vague: frozenset[str]
    never: frozenset[str]
    relations: frozenset[str]
    dangers: frozenset[str]
    states: frozenset[str]
    harms: frozenset[str]
    mishap: str


class _Part(NamedTuple):
    text: str
    end: int
    many: bool = False
    """It takes a verb's plain form."""


class Clause(NamedTuple):
    joiner: str
    text: str
    start: int
    end: int


@functools.cache
def vocabulary() -> Vocabulary:
    return msgspec.convert(read_yaml(STORY / "retelling.yaml"), Vocabulary)


class Parser:
    """Each method reads one part of speech at a word's index, and returns None if it isn't there."""

    def __init__(self, sentence: str) -> None:
        words = split(sentence)
        self.words = tuple(word.text for word in words)
        self.pauses = {at + 1 for at, word in enumerate(words) if word.pause} | {len(words)}
        self.capitals = {at for at, word in enumerate(words) if at and word.written.strip().istitle()}
        self.lists = vocabulary()

    def clauses(self) -> Iterator[Clause]:
        at, doer, follows = 0, _Part(YOU, 0, many=True), False
        while at < len(self.words) and not self.listed(english().asides, at):
            link = self.listed(self.lists.joiners, at) or _Part("and", at)
            is_sequel, start = link.text in self.lists.sequels or not at, self.skip(link.end)
            subject = self.subject(start, opening=is_sequel)
            own = subject and self.predicate(subject, opening=is_sequel)
            if not own and is_sequel and (follows or doer.text == YOU):
                subject = doer._replace(end=start, many=doer.many or self.at(start) in self.lists.verbs)
                own = self.predicate(subject, opening=True)
                subject = subject if doer.text == YOU else subject._replace(text="")
            if subject and own and (follows or is_sequel) and (ended := self.finished(own)):
                yield Clause(link.text, f"{subject.text} {ended.text}".strip(), start, ended.end)
                at, doer, follows = ended.end, subject if subject.text else doer, True
            elif any(self.plain_verb(each) in self.lists.reporting for each in range(start, self.next_joiner(start))):
                return  # the rest may be what was said, and no deed
            else:
                at, follows = self.next_joiner(start), False

    def is_a_plan(self) -> bool:
        """It says what the heroes or a creature will do. What is or was so may be real, and is never told back."""
        start = self.skip((self.listed(self.lists.sequels, 0) or _Part("", 0)).end)
        subject = self.subject(start, opening=True) or _Part(YOU, start)
        at = self.skip(subject.end)
        if subject.text == YOU:
            while lead_in := self.listed(self.lists.lead_ins, at):
                at = self.skip(lead_in.end)
            is_a_thing = (noun := self.noun(at)) and noun.end > at + 1  # "ice cream van"
            return self.plain_verb(at) not in (None, *self.lists.states) and not (self.is_past(at) or is_a_thing)
        if (modal := self.listed(self.lists.modals, at)) and modal.text == "can":
            return True
        doer = lexicon.thing_in(subject.text)
        return bool(doer and doer.entry.properties & _DOERS and self.plain_verb(at) and not self.is_past(at))

    def finished(self, predicate: _Part) -> _Part | None:
        """It ends with its clause, or else can do without a last "with the..."."""
        at, (verb, *rest) = self.skip(predicate.end), predicate.text.split()
        ends = (self.lists.joiners, english().asides, ("i", "we"))
        if not rest and verb in self.lists.placing:
            return None
        if {at, predicate.end} & self.pauses or any(self.listed(words, at) for words in ends):
            return predicate._replace(end=at)
        is_placed = any(word in self.lists.prepositions or word in self.lists.particles for word in rest[1:-1])
        has_noun = rest and rest[-1] not in self.lists.objects and rest[-1] not in self.lists.particles
        breaks = (rest and self.listed(self.lists.prepositions, at)) or (
            has_noun and self.at(at) in self.lists.particles
        )
        if breaks and self.at(at) != "of" and (is_placed or self.lists.placing.isdisjoint((verb, *rest))):
            return predicate._replace(end=self.next_joiner(at))
        return None

    def subject(self, at: int, *, opening: bool) -> _Part | None:
        if pronoun := self.listed(self.lists.subjects, at):
            return pronoun._replace(many=pronoun.text in self.lists.many)
        # In "duck under it" and "water the seed", the first word is the deed.
        return None if opening and self.at(at) in self.lists.verbs else self.noun_phrase(at, before_verb=True)

    def predicate(self, subject: _Part, *, opening: bool = False) -> _Part | None:
        at = self.skip(subject.end)
        if opening and subject.text == YOU:
            start = at
            while lead_in := self.listed(self.lists.lead_ins, at):
                at = self.skip(lead_in.end)
            if deed := self.verb_phrase(at):
                return deed
            at = start
        if be := self.listed(self.lists.being, at):
            denial = self.listed(("not",), be.end) or _Part("", be.end)
            agreed = next((pair[subject.many] for pair in self.lists.agreeing if be.text in pair), be.text)
            said = _then(be._replace(text=agreed), denial)
            whole = self.complements(said, "be")
            return whole if whole != said else None
        if modal := self.listed(self.lists.modals, at):
            deed = self.verb_phrase(self.skip(modal.end))
            return deed and _then(modal, deed)
        return self.verb_phrase(at, plain=subject.many)

    def verb_phrase(self, at: int, *, plain: bool = True) -> _Part | None:
        if not (verb := self.plain_verb(at)):
            return None
        third = (
            self.lists.irregular.get(verb)
            or re.sub("(?<=[^aeiou])y$", "ie", re.sub("(s|sh|ch|x)$", r"\1e", verb)) + "s"
        )
        return self.complements(_Part(verb if plain else third, at + 1), verb)

    def complements(self, said: _Part, verb: str) -> _Part:
        while said.end not in self.pauses and (more := self.complement(self.skip(said.end), verb, said)):
            said = _then(said, more)
        return said

    def complement(self, at: int, verb: str, before: _Part) -> _Part | None:
        if verb in self.lists.reporting:
            link = self.listed(self.lists.report_links, at) or _Part("", at)
            subject = self.subject(link.end, opening=False)
            if subject and not self.is_past(subject.end) and (reported := self.predicate(subject)):
                return _then(link, _then(subject, reported))
        relative = " " in before.text and self.listed(self.lists.relatives, at)
        if relative and (about := self.predicate(relative._replace(many=self.at(at + 1) in self.lists.verbs))):
            return _then(relative, about)
        if verb in self.lists.causing and " " in before.text and self.at(at) in self.lists.verbs:
            return self.verb_phrase(at)
        particle, preposition = self.listed(self.lists.particles, at), self.listed(self.lists.prepositions, at)
        if preposition and not (particle and particle.end > preposition.end):
            is_infinitive = preposition.text == "to" and self.at(preposition.end) in self.lists.verbs
            after = self.verb_phrase(preposition.end) if is_infinitive else self.object(preposition.end)
            after = after or self.doing(preposition.end) or self.unknown_noun(preposition.end, placed=True)
            return _then(preposition, after) if after else None
        if how := self.listed(("how to",), at):
            deed = self.verb_phrase(how.end)
            return deed and _then(how, deed)
        found = [particle, self.object(at), self.listed(self.lists.qualities, at)]
        if verb in self.lists.before_doing:
            found.append(self.doing(at))
        if verb in self.lists.before_done and self.at(at).endswith("ed") and self.plain_verb(at):
            found.append(None if self.plain_verb(at) in self.lists.past.values() else _Part(self.at(at), at + 1))
        if verb != "be":
            found.append(self.unknown_noun(at, placed=before.text.split()[-1] in self.lists.particles))
        return max(filter(None, found), key=lambda part: part.end, default=None)

    def doing(self, at: int) -> _Part | None:
        verb = self.at(at).endswith("ing") and self.plain_verb(at)
        return self.complements(_Part(gerund(verb), at + 1), verb) if verb else None

    def unknown_noun(self, at: int, *, placed: bool) -> _Part | None:
        """ "A blindfold" is "something". What is `placed` after "on the" is "it"."""
        if self.at(at) not in english().articles or self.is_known(at + 1) or self.noun_phrase(at) or self.noun(at + 1):
            return None
        new, one, many = self.lists.unknown
        if self.at(at) not in english().known_already:
            return _Part(new, at + 2)
        return _Part(many if is_plural(self.at(at + 1)) else one, at + 2) if placed else None

    def object(self, at: int) -> _Part | None:
        first = self.noun_phrase(at) or self.listed(self.lists.objects, at)
        if first and self.at(first.end) == "and" and self.at(first.end + 1) not in self.lists.verbs:
            second = self.noun_phrase(first.end + 1, before_verb=True)
            if second and not self.predicate(second) and (second := self.noun_phrase(first.end + 1)):
                return _Part(f"{first.text} and {second.text}", second.end)
        return first

    def noun_phrase(self, at: int, *, before_verb: bool = False) -> _Part | None:
        determiner = self.listed(self.lists.determiners, at) or _Part("", at)
        said: list[str] = []
        at, unknown = determiner.end, 0
        while True:
            at = self.skip(at)
            is_quality = self.at(at) in self.lists.qualities
            if said and self.at(at) == "1":  # "the real one"
                return _Part(f"{determiner.text} {' '.join(said)} {self.lists.objects['1']}".strip(), at + 1)
            if self.at(at).isdigit() and determiner.text and (count := self.listed(self.lists.determiners, at)):
                said.append(count.text)
            elif is_quality and (
                not self.noun(at) or (self.noun(at + 1) and not lexicon.thing_called(self.words[at : at + 2]))
            ):
                said.append(self.at(at))
            elif noun := self.noun(at):
                break
            elif (
                determiner.text in ("a", "an") and self.at(at) in self.lists.verbs and self.noun(at + 1)
            ):  # "a tow rope"
                said.append(self.at(at))
            elif determiner.text not in english().articles or self.is_known(at) or unknown == _UNKNOWN_QUALITIES:
                return None
            else:
                unknown += 1
            at += 1
        first = noun
        while noun.end not in self.pauses:  # "moon rock", "the giant's spoon"
            owns = self.at(noun.end) == "'s" and not before_verb
            head = self.noun(noun.end + owns) or (
                owns and self.at(noun.end + 1) in self.lists.qualities and self.noun(noun.end + 2)
            )
            is_deed = (
                not owns
                and self.plain_verb(noun.end)
                and (before_verb or self.listed(self.lists.objects, noun.end + 1))
            )
            if not head or is_deed:
                break
            said += [noun.text + "'s"] if owns else [] if noun.many else [noun.text]
            noun = head
        text, article = " ".join((*said, noun.text)), determiner.text
        thing = lexicon.thing_called(phrase(noun.text))
        is_one = bool(thing and thing.is_one and noun.text not in self.lists.nouns)
        if first.text[0].isupper() and not (article == "the" and first.text in _names()):
            article = ""
        elif not article and is_one:
            if (self.at(at) in self.lists.verbs and not said) or self.at(determiner.end - 1) in self.lists.qualities:
                return None
            may_be_called = self.at(determiner.end - 1) in {*self.lists.particles, *self.lists.reporting}
            if thing and thing.is_alive and may_be_called:  # "go away, goat"
                return None
            article = "the"
        elif not (article or said or noun.many or thing) and noun.text in self.lists.verbs:
            return None
        elif article in ("a", "an") and thing and not thing.is_one:
            article = "some"
        return _Part(with_a(text) if article in ("a", "an") else f"{article} {text}".strip(), noun.end, noun.many)

    def noun(self, at: int) -> _Part | None:
        name = self.at(at).title()
        if at in self.capitals and name in _names():  # Pickle the penguin is no pickle
            return _Part(name, at + 1)
        for end in range(min(at + _LONGEST_PHRASE, len(self.words)), at, -1):
            said, thing = " ".join(self.words[at:end]), lexicon.thing_called(self.words[at:end])
            if said in self.lists.nouns or (singular(said) in self.lists.nouns and said == plural(singular(said))):
                return _Part(said, end, is_plural(said))
            if thing and said not in english().small_words:
                return _Part(thing.noun, end, thing.several or thing.entry.form == "plural")
        return _Part(name, at + 1) if name in _names() and not self.is_known(at) else None

    def plain_verb(self, at: int) -> str | None:
        forms = (self.lists.past.get(self.at(at), ""), *lexicon.plain_forms(self.at(at)))
        return next((form for form in forms if form in self.lists.verbs), None)

    def is_past(self, at: int) -> bool:
        return self.at(at) != "has" and (
            self.at(at) in self.lists.past or (self.at(at).endswith("ed") and self.at(at) not in self.lists.verbs)
        )

    def is_known(self, at: int) -> bool:
        closed = (
            self.lists.particles,
            self.lists.prepositions,
            self.lists.joiners,
            self.lists.determiners,
            self.lists.verbs,
            self.lists.qualities,
        )
        return not self.at(at).isalpha() or any(self.at(at) in words for words in (english().small_words, *closed))

    def listed(self, phrases: Collection[str], at: int) -> _Part | None:
        """The longest of the phrases that starts here, as it is told back."""
        for end in range(min(at + _LONGEST_PHRASE, len(self.words)), at, -1):
            if (said := " ".join(self.words[at:end])) in phrases:
                return _Part(phrases[said] if isinstance(phrases, Mapping) else said, end)
        return None

    def skip(self, at: int) -> int:
        while filler := self.listed(self.lists.fillers, at):
            at = filler.end
        return at

    def next_joiner(self, start: int) -> int:
        ends = (self.lists.joiners, english().asides)
        later = range(start + 1, len(self.words))
        return next((at for at in later if any(self.listed(words, at) for words in ends)), len(self.words))

    def at(self, index: int) -> str:
        return self.words[index] if index < len(self.words) else ""


def _then(first: _Part, second: _Part) -> _Part:
    return _Part(f"{first.text} {second.text}".strip(), second.end)


@functools.cache
def _names() -> frozenset[str]:
    """Those of the characters in our stories."""
    texts = (path.read_text("utf-8") for folder in ("adventures", "themes") for path in files_in(folder).values())
    return frozenset(name for text in texts for name in re.findall(r"[A-Z][a-z]+", " ".join(_CHARACTER.findall(text))))
