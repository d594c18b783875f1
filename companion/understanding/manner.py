"""Tell, from how an utterance is worded, whom it is for and whom it is about."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Literal

from companion.english.language import language
from companion.english.words import Word, split
from companion.shared_types.grammar import Choices, Grammar
from companion.shared_types.verdict import Referent
from companion.understanding.clauses import Clauses
from companion.understanding.reading import is_talk
from companion.understanding.repairs import without_hesitations

_LEAST_STORY_WORDS = 4
_MOST_WORDS = 12


def calls_by_name(text: str) -> bool:
    """As in "companion, roll" or "hey computer", and not "the companion is a cat"."""
    return _calls(Clauses(without_hesitations(split(text))), "own_names")


def calls_a_person(text: str) -> bool:
    """As in "Grandma, are you there?", and not "louder for Grandma"."""
    clauses = Clauses(words := split(text))
    return any(
        clauses.is_set_apart(index, end) for index in range(len(words)) for end in clauses.past(index, "grown_ups")
    )


def manner(text: str, grammar: Grammar) -> Literal["request", "answer", "talk"]:
    clauses = Clauses(words := without_hesitations(split(text)))
    start = clauses.opening("openers")
    if not 0 < len(words) <= _MOST_WORDS or _calls(clauses, "grown_ups") or any(clauses.unmeant[-1:]):
        return "talk"
    if grammar.context.get("replied") and is_talk(text, grammar):
        return "talk"
    to_a_person = any(word.text == "your" for word in words)  # "put your shoes on, please"
    if not to_a_person and (clauses.has(start, "request_openings") or clauses.holds("requests")):
        return "request"
    first = words[min(start, len(words) - 1)].text
    told = first in language().determiners or first in grammar.name_words or clauses.has(start, "story_openings")
    second = words[min(start + 1, len(words) - 1)].text
    remarked = first in language().subjects and second not in language().linking_verbs  # "it went under the sofa"
    return "talk" if (told or remarked) and len(words) - start >= _LEAST_STORY_WORDS else "answer"


def mention(text: str, grammar: Grammar, *, before_pronoun: bool) -> Referent:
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


def _calls(clauses: Clauses, kind: str) -> bool:
    """Whether one of these names opens or closes the utterance, or stands between pauses."""
    words, opened = clauses.words, clauses.opening("openers")
    for index in range(len(words)):
        for end in clauses.past(index, kind):
            lead = words[max(index - 3, 0) : index]
            described = any(word.text in language().determiners for word in lead) and not lead[-1].pause
            about = end < len(words) and not words[end - 1].pause and words[end].text in ("'s", "says", "said", "was")
            greeted = index <= opened and not about
            if greeted or (not described and (end == len(words) or clauses.is_set_apart(index, end))):
                return True
    return False
