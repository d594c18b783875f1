"""Limit which words a question may repeat before the players have said yes."""

import functools

from companion.campaign.active_grammar import ActiveGrammar
from companion.english.language import language
from companion.english.words import phrase, punctuated, split
from companion.shared_types.events import Event, event
from companion.shared_types.grammar import Automaton
from companion.shared_types.verdict import Understood
from companion.story import lexicon


def quoted(kind: str, understood: Understood, active_grammar: ActiveGrammar) -> Event:
    """A question that has the sentence as far as its first word that is not ours."""
    lists = {**active_grammar.automaton.lists, **active_grammar.lists}.values()
    values = {value for choices in lists for value in choices.phrases.values() if isinstance(value, str)}
    ours = _fixed_words(active_grammar.automaton) | {
        word for choices in lists for way in choices.phrases for word in way
    }
    texts = [value for made in understood.moves for _, value in made.slots if isinstance(value, str)]
    things = [text for text in texts if is_given_name(text) or text.lower() in lexicon.things()]
    ours |= set(phrase(" ".join([*things, *language().pronouns, *language().possessives])))
    free = [phrase(text) for text in texts if text not in values and text not in things and phrase(text)]
    words, said = split(understood.sentence), phrase(understood.sentence)
    for index, word in enumerate(words):
        if (word.text not in ours and word.number is None) or any(said[index:][: len(run)] == run for run in free):
            return event(kind, sentence=punctuated(words[:index]).rstrip(".,"), more=True)
    return event(kind, sentence=understood.sentence)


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
