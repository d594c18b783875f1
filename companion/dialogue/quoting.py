"""Limit which words a question may repeat before the players have said yes."""

import functools

from companion.campaign.active_grammar import ActiveGrammar
from companion.english.language import language
from companion.english.questions import rounded_off, smoothed
from companion.english.words import phrase, punctuated, split
from companion.shared_types.events import Event, event
from companion.shared_types.grammar import Automaton
from companion.shared_types.verdict import Understood
from companion.story import lexicon

_LONGEST_THING = 3


def quoted(kind: str, understood: Understood, active_grammar: ActiveGrammar) -> Event:
    """A question that has the sentence as far as its first word that is not ours."""
    sentence = understood.sentence
    if (end := first_foreign_word(understood, active_grammar)) is not None:
        sentence = rounded_off(punctuated(split(sentence)[:end]).rstrip(".,"))
    sentence = smoothed(sentence)
    return event(kind if sentence == understood.sentence else "did_you_mean", sentence=sentence)


def first_foreign_word(understood: Understood, active_grammar: ActiveGrammar) -> int | None:
    """Where its sentence first has a word that we didn't write, or free text that is no thing of the lexicon."""
    lists = {**active_grammar.automaton.lists, **active_grammar.lists}.values()
    values = {value for choices in lists for value in choices.phrases.values() if isinstance(value, str)}
    ours = {*_fixed_words(active_grammar.automaton), *language().pronouns, *language().possessives}
    ours |= {word for choices in lists for way in choices.phrases for word in way}
    texts = [value for made in understood.moves for _, value in made.slots if isinstance(value, str) and phrase(value)]
    things = [text for text in texts if is_given_name(text) or _is_a_thing(text, ours)]
    ours |= set(phrase(" ".join(things)))
    free, said = [phrase(text) for text in texts if text not in (*values, *things)], phrase(understood.sentence)
    for index, word in enumerate(said):
        if not (word in ours or word.isdigit()) or any(said[index:][: len(run)] == run for run in free):
            return index
    return None


def _is_a_thing(text: str, ours: set[str]) -> bool:
    """Such as "skeleton king" or "silver keys"."""
    *describing, noun = words = phrase(text)
    described = all(word in ours or lexicon.thing_in(word) for word in describing)
    return text.lower() in lexicon.things() or (
        len(words) <= _LONGEST_THING and described and bool(lexicon.thing_in(noun))
    )


def is_given_name(text: str) -> bool:
    return text.lower() in language().given_names


@functools.lru_cache(maxsize=4)
def _fixed_words(automaton: Automaton) -> frozenset[str]:
    reached, waiting = set(), list(automaton.starts.values())
    while waiting:
        if (node := waiting.pop()) not in reached:
            reached.add(node)
            waiting += (target for _, target in node.edges)
    return frozenset(label for node in reached for label, _ in node.edges if isinstance(label, str))
