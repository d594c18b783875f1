"""Keep a child's own name from being heard as that of a ready-made hero who has never played."""

from companion.english.language import language
from companion.english.words import phrase
from companion.shared_types.grammar import Choices, Grammar
from companion.shared_types.utterance import Reading, Utterance
from companion.understanding.thresholds import Thresholds


def is_somebody_else(reading: Reading, utterance: Utterance, grammar: Grammar, by: Thresholds) -> bool:
    """The grammar can spell no name but its own, so only the free transcript can tell Lucy from Loogie."""
    guided, free = phrase(reading.fixed), phrase(utterance.free)
    supplied = any(
        name.lower() in guided and not _is_written(name, free, choices)
        for choices in grammar.lists.values()
        for name in choices.unplayed
    )
    if not supplied:
        return False
    if not language().given_names.isdisjoint(set(free) - set(guided) - grammar.name_words):
        return True
    # A transcript that is sure of another name counts against the hero. One that is mumbled throughout does not.
    return reading.gap + by.unplayed_fluency * utterance.fluency > by.unplayed_gap


def _is_written(name: str, free: tuple[str, ...], choices: Choices) -> bool:
    spellings = [phrase(name), *(alias for alias, names in choices.aliases.items() if name in names)]
    return any(free[start : start + len(words)] == words for words in spellings for start in range(len(free)))
