"""Find the word that calls the companion, however the recogniser spelled it."""

import re
from dataclasses import replace

from rapidfuzz import fuzz

from companion.english.language import language
from companion.english.sounds import letters, skeleton
from companion.english.words import split
from companion.shared_types.utterance import Utterance
from companion.understanding.clauses import Clauses
from companion.understanding.repairs import without_hesitations

_ALIKE = 75  # the mean of sound and spelling: sounds alone are too coarse to tell short words apart


def after_wake_word(heard: Utterance, wake_word: str) -> Utterance | None:
    """What was said after the wake word, or None if that was not said."""
    if (free := _after(heard.free, wake_word)) is None:
        return None
    readings = (replace(reading, text=_after(reading.text, wake_word) or reading.text) for reading in heard.readings)
    return replace(heard, free=free, readings=tuple(readings))


def calls_by_name(text: str) -> bool:
    """As in "companion, roll" or "hey computer", and not "the companion is a cat"."""
    clauses = Clauses(without_hesitations(split(text)))
    words, opened = clauses.words, clauses.opening("openers")
    for index in range(len(words)):
        for end in clauses.past(index, "own_names"):
            lead = words[max(index - 3, 0) : index]
            described = any(word.text in language().determiners for word in lead) and not lead[-1].pause
            about = end < len(words) and not words[end - 1].pause and words[end].text in ("'s", "says", "said", "was")
            greeted = index <= opened and not about
            if greeted or (not described and (end == len(words) or clauses.is_set_apart(index, end))):
                return True
    return False


def _after(text: str, wake_word: str) -> str | None:
    words, sound, look = list(re.finditer(r"[\w']+", text)), skeleton(wake_word), letters(wake_word)
    best, rest = 0.0, None
    for index, first in enumerate(words):
        for last in words[index : index + len(wake_word.split()) + 2]:
            said = text[first.start() : last.end()]
            likeness = (fuzz.ratio(skeleton(said), sound) + fuzz.ratio(letters(said), look)) / 2
            if likeness >= _ALIKE and likeness > best:
                best, rest = likeness, text[last.end() :].lstrip(" ,.!?:;-")
    return rest
