"""Tell how likely each meaning is, by a logistic regression over a sentence's vector and its wording.

The encoder barely sees "not", tense or who does what to whom. Words and pairs of words do.
"""

import functools
import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import pairwise

import numpy
from numpy.typing import NDArray

from companion.english.language import language
from companion.english.words import Word
from companion.shared_types.grammar import Phrase
from companion.understanding.meaning.encoder import Encoder, Vectors
from companion.understanding.meaning.mentions import Mention, lexicon, negations

FILE = files("companion.models") / "meanings.npz"

_ANY_NAME, _ANY_NUMBER = "sam", "3"
_STEM = 4  # letters
_DENIED = 3  # words after a negation, which count as other words

Codes = NDArray[numpy.uint32]


def masked(words: Sequence[Word], mentions: Sequence[Mention]) -> Phrase:
    """The words with one name for all names and one number for all numbers, so that neither sways the meaning."""
    said = [lexicon().misheard.get(word.text, word.text) for word in words]
    for mention in reversed(mentions):
        if mention.is_name:
            said[mention.start : mention.end] = [_ANY_NAME]
        elif mention.text != "1":  # "one" is as often a word as a number
            said[mention.start : mention.end] = [_ANY_NUMBER, "sixes"] if mention.role == "alike" else [_ANY_NUMBER]
    return tuple(said)


def as_text(said: Phrase) -> str:
    return " ".join(said).replace(" '", "'").replace(" n't", "n't")


def wording(said: Phrase) -> Codes:
    """A code for each word, its stem, and each pair of words side by side or one apart."""
    denied = {index + step for index in negations(said) for step in range(1, _DENIED + 1)}
    said = tuple("not" if word == "n't" else word for word in said)
    edged = ("^", *said, "$")
    grams = set()
    for index, word in enumerate(said):
        denial = "not:" if index in denied else ""
        grams |= {denial + word, denial + word[:_STEM]}
    grams |= {f"{first} {second}" for first, second in pairwise(edged)}
    grams |= {f"{first} _ {third}" for first, third in zip(edged, edged[2:], strict=False)}
    return numpy.array(sorted({zlib.crc32(gram.encode()) for gram in grams}), numpy.uint32)


def strength(codes: Codes) -> float:
    """What each code counts for. Unknown ones take their share, so strange talk is evidence of nothing."""
    return 1 / math.sqrt(len(codes))


def negated(said: Phrase) -> set[str]:
    """What each negation is about: the next word that is not a small one."""
    passed_over = language().small_words | language().not_names
    return {next((word for word in said[index + 1 :] if word not in passed_over), "") for index in negations(said)}


@dataclass(frozen=True)
class Classifier:
    """As scripts/train writes it."""

    fingerprint: str
    """Of the examples that it was trained on."""
    names: list[str]
    words: frozenset[str]
    """All that its examples use, and their pairs such as "real dice"."""
    negations: frozenset[str]
    """A meaning and a word, for each word that its examples negate."""
    bias: Vectors
    by_vector: Vectors
    """A row for each of the encoder's dimensions, and a column for each meaning."""
    codes: Codes
    by_code: NDArray[numpy.int8]
    step: float
    """What 1 stands for in `by_code`."""

    def chances(self, said: Phrase, encoder: Encoder) -> dict[str, float]:
        """The likeliest first."""
        codes = wording(said)
        rows = numpy.minimum(self.codes.searchsorted(codes), len(self.codes) - 1)
        worded = self.by_code[rows[self.codes[rows] == codes]].sum(axis=0) * self.step * strength(codes)
        scores = encoder.embed([as_text(said)])[0] @ self.by_vector + worded + self.bias
        weights = numpy.exp(scores - scores.max())
        return {self.names[index]: float(weights[index] / weights.sum()) for index in numpy.argsort(-weights)}


@functools.cache
def trained() -> Classifier:
    with FILE.open("rb") as file, numpy.load(file) as saved:
        return Classifier(
            str(saved["fingerprint"]),
            saved["names"].tolist(),
            frozenset(saved["words"].tolist()),
            frozenset(saved["negations"].tolist()),
            saved["bias"],
            saved["by_vector"].astype(numpy.float32),
            saved["codes"],
            saved["by_code"],
            float(saved["step"]),
        )
