"""Turn a correction, such as "no, it was a four" or "no, Luna takes an injury", into the last moves put right."""

from collections.abc import Sequence
from dataclasses import replace

from companion.english.words import Word, phrase, punctuated, split
from companion.shared_types.expectation import Expectation
from companion.shared_types.moves import AMEND, CORRECT, Move
from companion.shared_types.verdict import Understood, UnknownName
from companion.understanding import amending
from companion.understanding.clauses import Clauses
from companion.understanding.reading import read


def read_or_correct(text: str, expectation: Expectation) -> Understood | None:
    words = split(text)
    understood = read(text, expectation.grammar) or _quoted(words, expectation)
    return understood and as_correction(understood, words, expectation)


def as_correction(said: Understood, words: Sequence[Word], expectation: Expectation) -> Understood | None:
    """Anything else comes back as it is. None is a correction that fits nothing."""
    first, *rest = said.moves
    last = expectation.last
    if first.intent == AMEND and _is_about_a_note(first, expectation):
        return replace(
            said, moves=(replace(first, intent="amend_note"), *rest), sentence=punctuated(words).rstrip(".,")
        )
    if first.intent == AMEND:
        change = last and amending.change_in(first, words, last, expectation.grammar.lists["hero"])
        scolds = change and len(words) <= 2 and any(isinstance(name, UnknownName) for name in change.names)
        moves = amending.amended(last, change, expectation) if last and change and not scolds else ()  # "No, Rosie!"
        return replace(said, moves=(*moves, *rest), sentence=punctuated(words).rstrip(".,")) if moves else None
    if any(made.intent == AMEND for made in rest):  # "Luna got a two, oh no it's a five"
        both = as_correction(
            replace(said, moves=tuple(rest)), words, replace(expectation, last=replace(said, moves=(first,)))
        )
        return both or replace(said, moves=tuple(made for made in said.moves if made.intent != AMEND), sure=False)
    if rest or not (last and _replaces_the_last(Clauses(words), expectation)):
        return said
    if first.intent == "attempt" and not Clauses(words).holds("mishearings"):  # it turns down the new question
        return said
    undone = last.moves[:1] if last.moves[0].intent == CORRECT and Clauses(words).holds("mishearings") else ()
    return replace(said, moves=amending.restated(last, first) or (*undone, first))


def _is_about_a_note(amend: Move, expectation: Expectation) -> bool:
    """A note can be put right some steps later, by naming the word that was wrong."""
    wrong, lists = phrase(amend.text("old")), expectation.grammar.lists
    noted = bool(wrong) and wrong[-1:] in lists["dictated_word"].phrases and bool(expectation.context.get("notes"))
    return noted and amend.has("new") and not wrong[-1].isdigit() and wrong not in lists["hero"].phrases


def _replaces_the_last(clauses: Clauses, expectation: Expectation) -> bool:
    """A whole command straight after a "no" takes the place of the last one of its kind."""
    start = clauses.opening("openers", "restatements", "mishearings")
    cued = clauses.holds("restatements", before=start) and not clauses.holds("groans", before=start)
    fresh = expectation.context.get("replied") and not expectation.context.get("dictating")
    return bool(cued and fresh) and not clauses.holds("additions")


def _quoted(words: Sequence[Word], expectation: Expectation) -> Understood | None:
    """What follows "I said" is meant now, though it is a quotation."""
    clauses = Clauses(words)
    indexes = range(clauses.opening("openers") + 1) if expectation.last else ()
    starts = (start for index in indexes for start in clauses.past(index, "mishearings"))
    return next(filter(None, (read(punctuated(words[start:]), expectation.grammar) for start in starts)), None)
