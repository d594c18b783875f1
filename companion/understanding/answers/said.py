"""An utterance, tidied for matching against cues."""

import re
from dataclasses import dataclass

from companion.english.language import language
from companion.english.nouns import singular
from companion.shared_types.utterance import Utterance
from companion.understanding.answers.cues import cues

_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_CLEAR = -0.085
"""The fluency below which half of all transcripts have a wrong word."""


@dataclass(frozen=True)
class Said:
    whole: str
    """In lower case, with no punctuation or hesitations."""
    text: str
    """The same, less its fillers and the grown-up whom it calls."""
    to_grown_up: bool
    asks: bool
    clear: bool


def tidy(utterance: Utterance) -> Said:
    written = utterance.free.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    words = (word for word in _WORD.findall(written.lower()) if word not in language().hesitations)
    whole = " ".join(cues().spellings.get(word, word) for word in words)
    uncalled = cues().grown_ups.without(_without_fillers(whole))
    text = cues().tags.without(_without_fillers(uncalled))
    clear = utterance.typed or utterance.fluency >= _CLEAR
    called = uncalled != _without_fillers(whole)
    return Said(whole, text or whole, called, written.rstrip().endswith("?"), clear)


def stems(text: str) -> set[str]:
    """The words that carry the meaning, so that "dancing" and "dances" are one."""
    words = (word.removesuffix("'s") for word in _WORD.findall(text.lower()))
    small = language().small_words | language().not_names
    return {stem(word) for word in words if word not in small and "'" not in word}


def stem(word: str) -> str:
    return re.sub(r"(.)\1$", r"\1", re.sub(r"(?<=...)(ing|ed|e|y)$", "", singular(word)))


def _without_fillers(text: str) -> str:
    while rest := cues().fillers.after(text):
        text = rest
    return text
