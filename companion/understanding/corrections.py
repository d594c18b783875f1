"""Read "no it was a four" or "oops, not Mimo, Luna" as the last moves, put right."""

from dataclasses import replace

from companion.english.words import Word, phrase, punctuated, split
from companion.seams.expectation import Expectation
from companion.seams.moves import CORRECT, Move
from companion.seams.verdict import Understood
from companion.understanding import amending
from companion.understanding.changes import change_in
from companion.understanding.clauses import Clauses
from companion.understanding.reading import read
from companion.understanding.repairs import without_hesitations

_MOST_WORDS = 25


def read_or_correct(text: str, expectation: Expectation) -> Understood | None:
    plain = read(text, expectation.grammar)
    if not (last := expectation.last) or len(words := without_hesitations(split(text))) > _MOST_WORDS:
        return plain
    if plain and (moves := _restated(words, plain, last, expectation)):
        return replace(plain, moves=moves)
    change = change_in(words, last, expectation)
    # A dictated answer fits any words, so it gives way where the mistake is named: "not green hair, blue hair".
    outranked = plain and not (change and change.wrong_words and plain.moves[-1].has("text"))
    if change and not outranked and (moves := amending.amended(last, change, expectation)):
        return Understood(moves, punctuated(words).rstrip(".,"))
    return plain or _quoted(words, last, expectation)


def _restated(words: list[Word], said: Understood, last: Understood, expectation: Expectation) -> tuple[Move, ...]:
    """A whole command after a "no" takes the place of the last one of its kind: "no, Luna takes an injury"."""
    clauses, command = Clauses(words), phrase(said.sentence)
    lead_in = range(max(len(words) - len(command), 0))
    cued = any(clauses.has(index, "restatements") for index in lead_in)
    groaned = any(clauses.has(index, "groans") for index in lead_in)
    fresh = expectation.context.get("replied") and not expectation.context.get("dictating")
    if len(said.moves) > 1 or groaned or clauses.holds("additions") or not (cued and fresh):
        return ()
    return amending.restated(last, said.moves[0])


def _quoted(words: list[Word], last: Understood, expectation: Expectation) -> Understood | None:
    """What follows "I said" is meant now, though it is a quotation."""
    clauses = Clauses(words)
    for index in range(len(words)):
        for start in clauses.past(index, "corrections"):
            opens = all(clauses.has(before, "openers") for before in range(index))
            if opens and (said := read(punctuated(words[start:]), expectation.grammar)):
                # "No, I said heal Mimo" replaces the last step. With no "no", it may just not have been heard.
                denied = any(clauses.has(before, "restatements") for before in range(index))
                just_done = expectation.context.get("replied") and last.moves[0].intent == CORRECT
                taken_back = last.moves[:1] if denied and just_done else ()
                return replace(said, moves=_restated(words, said, last, expectation) or (*taken_back, *said.moves))
    return None
