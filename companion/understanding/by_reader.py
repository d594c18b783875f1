"""Propose moves for any wording, from what the learned reader marks in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import get_args

from companion.catalogue.declarations import catalogue
from companion.english.language import language
from companion.english.words import Word, phrase, punctuated, split
from companion.shared_types.expectation import Expectation
from companion.shared_types.moves import move
from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import Understood
from companion.understanding.corrections import as_correction
from companion.understanding.names import respelled
from companion.understanding.proposals import Cost, Proposal, ReaderScore
from companion.understanding.reader.inputs import MOST_WORDS, QUESTIONS
from companion.understanding.reader.joining import joined
from companion.understanding.reader.meanings import meanings
from companion.understanding.reader.model import installed_reader
from companion.understanding.reader.nearest import with_nearest
from companion.understanding.reader.rewording import reworded
from companion.understanding.reader.situation import REPLIES, situation_of, whole_answer
from companion.understanding.reader.spans import Span
from companion.understanding.reader.values import has_leftovers, values_in
from companion.understanding.reading import is_talk
from companion.understanding.thresholds import fitted

_LONGEST_ACTIVITY_ANSWER = 5
"""Asked for a noise or a name, a child may say anything at all. So few words are taken for that, whatever they mean."""


def from_reader(utterance: Utterance, expectation: Expectation) -> Iterator[Proposal]:
    """At most one proposal. Without the download, there is one only for an answer to the narrator."""
    words = split(utterance.free)
    if not utterance.typed and (reader := installed_reader()):
        words = respelled(words, expectation.grammar.lists["hero"], reader.vectors.pieces.is_common)
    if not (words := words[-MOST_WORDS:]) or not (marked := _marked(words, expectation)):
        return
    spans, talk_chance = marked
    known = meanings(expectation.game)
    if spans and is_talk(utterance.free, expectation.grammar):
        spans = [span for span in spans if known[span.label].cost in ("urgent", "answer")]
    spans = joined(spans, words, known, expectation.grammar)
    found = {span: meant for span in spans if (meant := _understood(span, words, expectation))}
    if not found:
        chance = max((span.chance for span in spans if known[span.label].answered), default=0)
        yield Proposal(None, ReaderScore(talk_chance, chance))
        return
    kept = _together(list(found), expectation.game)
    score = ReaderScore(
        talk_chance,
        min(span.chance for span in kept),
        min(span.slot_chance for span in kept),
        max((known[span.label].cost for span in kept), key=get_args(Cost).index),
        sum(span.end - span.start for span in kept),
        not expectation.grammar.name_words.isdisjoint(word.text for word in words),
    )
    whole = Understood(
        tuple(made for span in kept for made in found[span].moves),
        ", ".join(found[span].sentence for span in kept),
        all(found[span].sure for span in kept),
        tuple(spelling for span in kept for spelling in found[span].spellings),
        lingers=score.cost == "answer",
        in_passing=_is_in_passing(kept, words, expectation),
    )
    corrected = as_correction(whole, words, expectation)
    yield Proposal(corrected, score if corrected else ReaderScore(talk_chance))


def with_approach(understood: Understood, utterance: Utterance, expectation: Expectation) -> Understood:
    """In an adventure that the family narrates, a roll gains the approach of any idea that came with it."""
    situation, words = situation_of(expectation), split(utterance.free)[-MOST_WORDS:]
    if not (reader := installed_reader()) or understood.moves[0].intent not in REPLIES["roll"]:
        return understood
    spans, _ = reader.read(words, replace(situation, flags=situation.flags | {"attempt"}))
    approaches = (meanings(expectation.game)[span.label].slots.get("approach") for span in spans)
    approach = next(filter(None, approaches), None)
    idea = (move("mean_to", approach=approach),) if approach else ()
    return replace(understood, moves=(*idea, *understood.moves))


def _marked(words: Sequence[Word], expectation: Expectation) -> tuple[list[Span], float] | None:
    """The moves in the words, and the chance that they are only talk."""
    situation, reader = situation_of(expectation), installed_reader()
    questions = situation.flags & {*QUESTIONS}
    if all(word.number is not None or word.text in ("a", "and") for word in words) and questions <= {"attempt"}:
        return ([Span("noise", 0, len(words))], 0.0) if questions else None  # a bare number is only ever an answer
    if (words[0].text, words[-1].text) == ("the", "1") and expectation.grammar.lists["described"].phrases:
        return [Span("choose", 0, len(words))], 0.0  # "the leafy one"
    spans, talk_chance = reader.read(words, situation) if reader else ([], 1.0)
    welcome = expectation.context.get("activity") and len(words) <= _LONGEST_ACTIVITY_ANSWER
    if not spans and (welcome or not reader) and (answer := whole_answer(words, situation)):
        return [answer], 0.0
    return (spans, talk_chance) if reader else None


def _understood(span: Span, words: Sequence[Word], expectation: Expectation) -> Understood | None:
    meaning, grammar = meanings(expectation.game)[span.label], expectation.grammar
    if not (understood := reworded(meaning, values_in(span, words, grammar), grammar)):
        return None
    said = punctuated(words[span.start : span.end])
    sure = understood.sure and not (meaning.cost in ("fair", "dear") and has_leftovers(span, words, grammar))
    if span.label == "answer" and span.values and (end := span.values[-1][2]) < len(words):
        sure = sure and bool(words[end - 1].pause)  # or it may have cut the answer short
    moves = [with_nearest(made, said, grammar) for made in understood.moves]
    if "another" in phrase(said) and "another" in catalogue(expectation.game).intents[moves[-1].intent]:
        moves[-1] = moves[-1].plus(another=True)  # or it would pass for an excited repeat
    return replace(understood, moves=tuple(moves), sure=sure)


def _is_in_passing(spans: list[Span], words: Sequence[Word], expectation: Expectation) -> bool:
    """A hero's name shows that it is about the game. So does "write this down", unless it is narrating.

    What a hero rolls with is dictated only after a word such as "using": "rolls to X the Y" is story.
    """
    known, context = meanings(expectation.game), expectation.context
    on_purpose = all(known[span.label].cost == "dictation" or known[span.label].move for span in spans)
    if context.get("dictating") or (on_purpose and not context.get("leading")):
        return False
    said = {word.text for word in words}
    rolls_with = any(
        "roll" in known[span.label].includes and slot == "with" for span in spans for slot, _, _ in span.values
    )
    return said.isdisjoint(expectation.grammar.name_words) or (rolls_with and said.isdisjoint(language().using))


def _together(spans: list[Span], game: str) -> list[Span]:
    """Trouble, and an answer to the narrator, share their breath with nothing. A faint move spoils no clear one."""
    costs = {span: meanings(game)[span.label].cost for span in spans}
    surest = max(spans, key=lambda span: (costs[span] == "urgent", span.chance))
    if costs[surest] in ("urgent", "answer"):
        return [surest]
    least = min(surest.chance, fitted().reader.second_move)
    return [span for span in spans if costs[span] != "answer" and span.chance >= least]
