"""Read "no it was a four" or "oops, not Mimo, Luna" as the last moves, put right."""

from dataclasses import replace

from companion.english.words import Word, phrase, punctuated, split
from companion.shared_types.expectation import Expectation
from companion.shared_types.moves import CORRECT, Move
from companion.shared_types.verdict import Understood
from companion.understanding import amending
from companion.understanding.changes import change_in
from companion.understanding.clauses import Clauses
from companion.understanding.reading import read
from companion.understanding.repairs import without_hesitations

_MOST_WORDS = 25
_MOST_CLOSING_WORDS = 1


def read_or_correct(text: str, expectation: Expectation) -> Understood | None:
    plain = read(text, expectation.grammar)
    if not (last := expectation.last) or len(words := without_hesitations(split(text))) > _MOST_WORDS:
        return plain
    if plain and (moves := _restated(words, plain, last, expectation)):
        return replace(plain, moves=moves)
    if not plain and (quoted := _quoted(words, last, expectation)):
        return quoted
    change = change_in(words, last, expectation)
    # A dictated answer fits any words, so it gives way where the mistake is named: "not green hair, blue hair".
    outranked = plain and not (change and change.wrong_words and plain.moves[-1].has("text"))
    if change and not outranked and (moves := amending.amended(last, change, expectation)):
        return Understood(moves, punctuated(words).rstrip(".,"))
    return plain


def _restated(words: list[Word], said: Understood, last: Understood, expectation: Expectation) -> tuple[Move, ...]:
    """A whole command straight after a "no" takes the place of the last one of its kind: "no, Luna takes an injury"."""
    clauses, context = Clauses(words), expectation.context
    start = clauses.opening("openers", "restatements", "corrections", "correction_glue")
    cued = clauses.holds("restatements", before=start) and not clauses.holds("groans", before=start)
    narrated = len(words) - start > len(phrase(said.sentence)) + _MOST_CLOSING_WORDS
    fresh = context.get("replied") and not context.get("dictating")
    if len(said.moves) > 1 or narrated or clauses.holds("additions") or not (cued and fresh):
        return ()
    return amending.restated(last, said.moves[0])


def _quoted(words: list[Word], last: Understood, expectation: Expectation) -> Understood | None:
    """What follows "I said" is meant now, though it is a quotation."""
    clauses = Clauses(words)
    for index in range(clauses.opening("openers") + 1):
        for start in clauses.past(index, "mishearings", "slips"):
            if said := read(punctuated(words[start:]), expectation.grammar):
                # "No, I said heal Mimo" replaces the last step. With no "no", it may just not have been heard.
                just_done = expectation.context.get("replied") and last.moves[0].intent == CORRECT
                taken_back = last.moves[:1] if just_done and clauses.holds("restatements", before=index) else ()
                return replace(said, moves=_restated(words, said, last, expectation) or (*taken_back, *said.moves))
    return None
