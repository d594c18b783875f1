"""A proposer for words that are on no list: it finds what they mean, and rewords them as a sentence that is."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from companion.english.words import Word, phrase
from companion.shared_types.expectation import Expectation
from companion.shared_types.grammar import TALK, Phrase
from companion.shared_types.moves import CORRECT, Move
from companion.shared_types.utterance import Utterance
from companion.understanding.clauses import Clauses
from companion.understanding.manner import calls_a_person
from companion.understanding.meaning.classifier import masked, negated, trained
from companion.understanding.meaning.encoder import Encoder, installed_encoder
from companion.understanding.meaning.meanings import DESCRIPTION, Meaning, meanings
from companion.understanding.meaning.mentions import Mention, lexicon, names_and_numbers, oddities
from companion.understanding.meaning.rewording import Rewording, reworded
from companion.understanding.meaning.stretches import stretches, tidied
from companion.understanding.proposals import Gist, Moment, Proposal, Subject
from companion.understanding.reading import is_talk

_DESCRIPTORS = ("specialty", "appearance", "dream", "possession")
_RIVALS = 4
_FAINTEST = 0.02  # a meaning with less of a chance is not worth rewording
_LEAST_CHANCE = 1e-6


@dataclass(frozen=True)
class _Likely:
    meaning: Meaning
    rewording: Rewording
    follows: Moment
    odds: float
    whole: bool
    """Every name, number and negation of the stretch has a place in it."""
    about: Subject


def from_meaning(utterance: Utterance, expectation: Expectation) -> Iterator[Proposal]:
    if not expectation.game or not (encoder := installed_encoder()) or is_talk(utterance.free, expectation.grammar):
        return
    words, to_a_person = tidied(utterance.free, expectation.grammar), calls_a_person(utterance.free)
    for start, end in () if _is_taken_back(words) else stretches(words):
        before, within, after = words[:start], words[start:end], words[end:]
        aside = _weight(before) + _weight(after)
        for likely in _likely(within, expectation, encoder):
            understood, meaning = likely.rewording.understood, likely.meaning
            in_passing = aside and meaning.follows == "question"  # "yeah, that troll is funny" is no yes
            if in_passing or _is_supposed(within, meaning) or _may_be_a_correction(likely, words, expectation):
                continue
            sure = understood.sure and likely.whole and _stands_alone(likely, before, after, expectation)
            gist = Gist(likely.odds, meaning.cost, likely.follows, (start, end), aside, to_a_person, likely.about)
            yield Proposal(replace(understood, sure=sure), gist)


def from_description(utterance: Utterance, answer: Move, expectation: Expectation) -> Iterator[Proposal]:
    """Propose that what would be saved as a hero's descriptor is only talk. A name may be any word at all."""
    describes = answer.text("step", str(expectation.context.get("awaiting"))) in _DESCRIPTORS
    if answer.intent == "creation_answer" and describes and (encoder := installed_encoder()):
        odds = []
        for text in (utterance.free, " ".join(answer.texts("text"))):
            words = tidied(text, expectation.grammar)
            chances = trained().chances(masked(words, names_and_numbers(words, expectation.grammar)), encoder)
            odds.append(_odds(1 - chances[DESCRIPTION], chances[DESCRIPTION]))
        yield Proposal(None, Gist(min(odds)))


def _likely(words: Sequence[Word], expectation: Expectation, encoder: Encoder) -> Iterator[_Likely]:
    """The odds are against talk, and a meaning that makes no sense now counts as talk."""
    classifier, mentions = trained(), names_and_numbers(words, expectation.grammar)
    odd = list(oddities(words, mentions, classifier.words))
    mentions = sorted(mentions + odd, key=lambda mention: mention.start)
    chances = classifier.chances(said := masked(words, mentions), encoder)
    likely = [name for name in islice(chances, _RIVALS) if chances[name] >= _FAINTEST]
    cued = (name for name in likely if name in meanings() and _has_its_cue(meanings()[name], said))
    live = {name: found for name in cued if (found := reworded(meanings()[name], words, mentions, expectation))}
    talk = sum(chances[name] for name in {TALK, DESCRIPTION, *likely} - live.keys())
    for name, found in live.items():
        meaning = meanings()[name]
        odd_negations = not meaning.denies and {f"{name} {word}" for word in negated(said)} - classifier.negations
        follows = "any" if _says(meaning.unless, said) else meaning.follows
        whole = not odd_negations and not found.left_out(mentions) and lexicon().repeats.isdisjoint(said)
        yield _Likely(meaning, found, follows, _odds(chances[name], talk), whole, _subject(found, mentions, odd))


def _subject(found: Rewording, mentions: Sequence[Mention], odd: Sequence[Mention]) -> Subject:
    if odd:
        return "oddity"
    if any(mention.is_name and mention in mentions for mention in found.placed):
        return "hero"
    return "detail" if found.placed else "nothing"


def _odds(chance: float, against: float) -> float:
    return math.log(max(chance, _LEAST_CHANCE) / max(against, _LEAST_CHANCE))


def _has_its_cue(meaning: Meaning, said: Phrase) -> bool:
    return not meaning.needs or _says(meaning.needs, said)


def _says(beginnings: Sequence[str], said: Phrase) -> bool:
    spoken = " " + " ".join(said)
    return any(" " + " ".join(phrase(beginning)) in spoken for beginning in beginnings)


def _is_taken_back(words: Sequence[Word]) -> bool:
    clauses = Clauses(words)
    after_pauses = (index for index in range(1, len(words)) if words[index - 1].pause)
    return any(len(words) in clauses.past(index, "retractions") for index in after_pauses)


def _is_supposed(words: Sequence[Word], meaning: Meaning) -> bool:
    """A roll may well be asked for "to see if she makes it". Nothing dear is done after any "if"."""
    clauses = Clauses(words)
    hedged = _says(lexicon().hedges, tuple(word.text for word in words))
    unmeant = clauses.unmeant[-1] and not clauses.has(len(words) - 2, "quoting")  # "what can I ask you" quotes nothing
    return clauses.has(0, "unreal") or (meaning.cost == "dear" and (hedged or unmeant))


def _may_be_a_correction(likely: _Likely, words: Sequence[Word], expectation: Expectation) -> bool:
    """Just after a move, "no, chuck three dice" could be meant in its place or as well."""
    if not (expectation.last and expectation.context.get("replied") and likely.rewording.placed):
        return False
    clauses = Clauses(words)
    adds_a_move = likely.meaning.cost != "cheap" and likely.rewording.understood.moves[0].intent != CORRECT
    return adds_a_move and clauses.has(0, "restatements") and not clauses.has(0, "groans")


def _stands_alone(likely: _Likely, before: Sequence[Word], after: Sequence[Word], expectation: Expectation) -> bool:
    """Story beside a command may well name other heroes. A number there, or a later "not", may be part of it."""
    spare = likely.rewording.left_out(names_and_numbers([*before, *after], expectation.grammar))
    has_its_hero = any(mention.role == "hero" for mention in likely.rewording.placed)
    takes_a_hero = any("{hero" in sentence for sentence in likely.meaning.means)
    if any(not mention.is_name or (takes_a_hero and not has_its_hero) for mention in spare):
        return False
    return likely.meaning.cost != "dear" or not negated(tuple(word.text for word in after))


def _weight(aside: Sequence[Word]) -> int:
    """How many of the words are more than fillers."""
    clauses, index, count = Clauses(aside), 0, 0
    while index < len(aside):
        end = max(clauses.past(index, "openers", "closers", "joiners"), default=0)
        count, index = (count, end) if end else (count + 1, index + 1)
    return count
