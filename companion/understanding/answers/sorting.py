"""Sort an answer by approach, and tell it from real-life talk. Cue words do it alone where the encoder is missing."""

import functools
from collections.abc import Sequence
from importlib.resources import files
from typing import TYPE_CHECKING

import msgspec

from companion.understanding.answers.cues import cues

if TYPE_CHECKING:
    from companion.understanding.meaning.encoder import Encoder, Vectors

OTHER = "other"
_WEAK_CUE = 0.5
_MEANING = 1.6
"""What certainty by meaning is worth, in strong cues."""
_ENOUGH = 0.85
"""Without the encoder, one weak cue will do."""


class Head(msgspec.Struct, frozen=True):
    """A logistic regression on the encoder's vectors, which scripts/train-ideas fits."""

    labels: list[str]
    weights: list[list[float]]
    biases: list[float]


class Heads(msgspec.Struct, frozen=True):
    examples: str
    """The checksum of the examples that they were fitted to."""
    approach: Head
    kind: Head


def approach_of(text: str, *, by_meaning: bool = True) -> str:
    chances = _chances(heads().approach, text) if by_meaning else {}
    scores = {
        name: signs.strong.count(text) + _WEAK_CUE * signs.weak.count(text) + _MEANING * chances.get(name, 0)
        for name, signs in cues().approaches.items()
    }
    best = max(scores, key=lambda name: scores[name])
    return best if scores[best] >= max(_ENOUGH if chances else _WEAK_CUE, _MEANING * chances.get(OTHER, 0)) else OTHER


def kinds_of(text: str) -> dict[str, float]:
    """The chance that it is "ideas", "talk", "hurt", "scared" or "stuck". Empty without the encoder."""
    return _chances(heads().kind, text)


def likeness(text: str, others: Sequence[str]) -> list[float]:
    """How near in meaning each of the others is, up to one. Zero without the encoder."""
    if (vector := _vector(text)) is None:
        return [0.0 for _ in others]
    return [float(vector @ other) for other in map(_vector, others) if other is not None]


@functools.cache
def heads() -> Heads:
    return msgspec.json.decode((files("companion.models") / "ideas.json").read_bytes(), type=Heads)


def _chances(head: Head, text: str) -> dict[str, float]:
    if (vector := _vector(text)) is None:
        return {}
    import numpy

    odds = numpy.exp(numpy.array(head.weights) @ vector + head.biases)
    return dict(zip(head.labels, (odds / odds.sum()).tolist(), strict=True))


def _vector(text: str) -> "Vectors | None":
    from companion.understanding.meaning.encoder import installed_encoder

    encoder = installed_encoder()
    return _embedded(encoder, text) if encoder else None


@functools.lru_cache(maxsize=128)
def _embedded(encoder: "Encoder", text: str) -> "Vectors":
    vector: Vectors = encoder.embed([text])[0]
    return vector
