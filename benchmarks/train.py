"""Train the classifier of meanings on the examples in intents/*/examples, and write models/meanings.npz."""

import argparse
import functools
import hashlib
import json
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy
from hassil import expression as syntax
from hassil.parse_expression import parse_sentence

from companion.english.words import phrase
from companion.errors import CompanionError
from companion.shared_types.grammar import TALK, Automaton, Choices, Phrase
from companion.understanding.meaning import classifier
from companion.understanding.meaning.encoder import installed_encoder
from companion.understanding.meaning.meanings import DESCRIPTION, example_files
from companion.understanding.meaning.mentions import counters, names_and_numbers
from companion.understanding.meaning.stretches import tidied

LEAST_DRAWS = 10  # wordings drawn from each example
HARMLESS_SHARE, SPOILT_SHARE = 0.4, 0.06  # of the wordings, how many are also said in a frame
DIMENSIONS = 192  # of the vector's 384; the rest add only to the time that training takes
LOOSENESS = 40  # scikit-learn's C
WORDING_WEIGHT = 1.1  # beside the vector, whose length is 1
FAINTEST_WEIGHT = 0.15  # smaller ones are dropped, so that the file packs small

_HEROES = Choices({phrase(name): name for name in ("Mimo", "Luna", "George", "Ivy", "Loogie")}, names=True)
_GRAMMAR = Automaton({}, {"hero": _HEROES}).grammar()


@dataclass(frozen=True)
class Sample:
    said: Phrase
    meaning: str
    framed: bool = False


def fingerprint() -> str:
    """It changes with the examples, and not with how a meaning is worded or what it costs."""
    rules, frames, examples = _read()
    return hashlib.sha256(json.dumps([rules, frames, examples], sort_keys=True).encode()).hexdigest()


def samples() -> Iterator[Sample]:
    """Each example by itself, amid a family's chatter, and spoilt by a frame that makes it talk."""
    rules, frames, examples = _read()
    for meaning, lines in examples.items():
        for line in lines:
            dealer = _Dealer(rules, seed=line)
            for text in dealer.wordings(line):
                yield Sample(_said(text), meaning)
                if meaning == DESCRIPTION:
                    continue
                if dealer.dice.random() < HARMLESS_SHARE:
                    yield Sample(_said(dealer.framed(text, frames["harmless"])), meaning, framed=True)
                if meaning != TALK and dealer.dice.random() < SPOILT_SHARE:
                    yield Sample(_said(dealer.framed(text, frames["spoiling"])), TALK, framed=True)


def train(taught: list[Sample]) -> dict[str, numpy.ndarray]:
    from scipy import sparse
    from sklearn.decomposition import PCA
    from sklearn.linear_model import LogisticRegression

    if not (encoder := installed_encoder()):
        raise CompanionError("the encoder is missing; run `companion models get meaning`")
    wordings = [classifier.wording(sample.said) for sample in taught]
    seen = Counter(code for codes in wordings for code in codes.tolist())
    columns = {code: column for column, code in enumerate(sorted(code for code in seen if seen[code] > 1))}
    worded = sparse.lil_array((len(taught), len(columns)), dtype=numpy.float32)
    for row, codes in enumerate(wordings):
        known = [columns[code] for code in codes.tolist() if code in columns]
        worded[row, known] = WORDING_WEIGHT * classifier.strength(codes)
    vectors = encoder.embed(classifier.as_text(sample.said) for sample in taught)
    axes = PCA(DIMENSIONS, svd_solver="covariance_eigh").fit(vectors)
    model = LogisticRegression(C=LOOSENESS, max_iter=200, tol=2e-5).fit(
        sparse.hstack([axes.transform(vectors), worded], format="csr"),
        [sample.meaning for sample in taught],
    )
    by_vector = axes.components_.T @ model.coef_.T[:DIMENSIONS]
    by_code = WORDING_WEIGHT * model.coef_.T[DIMENSIONS:]
    by_code[abs(by_code) < FAINTEST_WEIGHT] = 0
    step, kept = abs(by_code).max() / 127, by_code.any(axis=1)
    plain = (sample for sample in taught if not sample.framed and sample.meaning != TALK)
    negations = [f"{sample.meaning} {word}" for sample in plain for word in classifier.negated(sample.said)]
    return {
        "fingerprint": numpy.array(fingerprint()),
        "names": model.classes_,
        "words": numpy.unique([word for sample in taught for word in (*sample.said, *counters(sample.said).values())]),
        "negations": numpy.unique(negations),
        "bias": (model.intercept_ - axes.mean_ @ by_vector).astype(numpy.float32),
        "by_vector": by_vector.astype(numpy.float16),
        "codes": numpy.array(list(columns), numpy.uint32)[kept],
        "by_code": numpy.round(by_code[kept] / step).astype(numpy.int8),
        "step": step,
    }


def _read() -> tuple[dict[str, str], dict[str, list[str]], dict[str, list[str]]]:
    rules, frames, examples = {}, {}, {TALK: [], DESCRIPTION: []}
    for file in example_files():
        rules |= file.get("expansion_rules", {})
        frames |= file.get("frames", {})
        examples[TALK] += file.get(TALK, [])
        examples[DESCRIPTION] += file.get(DESCRIPTION, [])
        examples |= {name: spec["examples"] for name, spec in file.get("meanings", {}).items()}
    return rules, frames, examples


class _Dealer:
    """Draws wordings from templates. Alternatives are dealt like cards, so each comes up before any comes again."""

    def __init__(self, rules: dict[str, str], seed: str) -> None:
        self._rules, self.dice = rules, random.Random(seed)
        self._decks: dict[int, list[syntax.Expression]] = {}

    def wordings(self, example: str) -> list[str]:
        """Enough to use every alternative of the example's own."""
        parts = getattr(root := _parse(example), "items", [])
        widest = max(len(part.items) if isinstance(part, syntax.Alternative) else 0 for part in [root, *parts])
        return sorted({self.wording(example) for _ in range(max(widest, LEAST_DRAWS))})

    def wording(self, template: str) -> str:
        return " ".join(self._draw(_parse(template)).split())

    def framed(self, text: str, frames: list[str]) -> str:
        return self.wording(self.dice.choice(frames).replace("<it>", text))

    def _draw(self, part: syntax.Expression) -> str:
        match part:
            case syntax.TextChunk():
                return part.text
            case syntax.Alternative():
                if not self._decks.get(id(part)):
                    self._decks[id(part)] = self.dice.sample(part.items, len(part.items))
                return self._draw(self._decks[id(part)].pop())
            case syntax.Group():
                return "".join(map(self._draw, part.items))
            case syntax.RuleReference() if part.rule_name in self._rules:
                return self._draw(_parse(self._rules[part.rule_name]))
        raise CompanionError(f"{part} can't be in an example; use words, (a|b), [a] and the <rules> that are defined")


@functools.cache
def _parse(template: str) -> syntax.Expression:
    return parse_sentence(template).expression


def _said(text: str) -> Phrase:
    words = tidied(text, _GRAMMAR)
    return classifier.masked(words, names_and_numbers(words, _GRAMMAR))


def main() -> None:
    argparse.ArgumentParser(prog="scripts/train", description=__doc__).parse_args()
    try:
        saved = train(taught := list(samples()))
    except CompanionError as error:
        raise SystemExit(f"scripts/train: {error}") from error
    numpy.savez_compressed(path := Path(str(classifier.FILE)), **saved)
    print(f"{len(saved['names'])} meanings from {len(taught):,} sentences: {path}, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
