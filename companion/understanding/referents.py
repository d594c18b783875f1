"""Find the heroes and others that one utterance speaks of."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from companion.english.language import language
from companion.english.words import Word, split
from companion.shared_types.grammar import Choices, Grammar
from companion.shared_types.verdict import Referent
from companion.understanding.clauses import Clauses


def referent_in(text: str, grammar: Grammar, *, before_pronoun: bool) -> Referent:
    """The heroes of the last clause that names any; if asked, only as far as the last "he" or "she"."""
    clauses, heroes = Clauses(words := split(text)), grammar.lists.get("hero", Choices())
    pronouns = language().pronouns | language().possessives
    stop = max((index for index, word in enumerate(words) if word.text in pronouns), default=0)
    names: tuple[str, ...] = ()
    upstaged = new_clause = False
    for index, word in enumerate(words[:stop] if before_pronoun else words):
        opens = clauses.starts_clause(index) or clauses.has(index - 1, "openers")
        new_clause |= opens
        if named := clauses.name_at(index, heroes):
            joined = index > 1 and words[index - 1].text == "and" and clauses.name_at(index - 2, heroes)
            names = (*(names if joined or not new_clause else ()), named[1])
            upstaged = new_clause = False
        elif opens and word.text not in pronouns and _is_a_subject(words[index : index + 3]):
            upstaged = True
    return Referent(tuple(dict.fromkeys(names)), upstaged)


def _is_a_subject(words: Sequence[Word]) -> bool:
    """Whether a clause that opens so is about somebody: "the troll...", "Captain Hook slips"."""
    if words[0].text in language().determiners:
        return len(words) > 2 and not words[1].pause  # "a splinter, so..." has no verb
    own = list(takewhile(lambda word: word.text not in language().small_words | language().not_names, words))
    return any(word.text.endswith(("s", "ed")) and not before.pause for before, word in pairwise(own))
