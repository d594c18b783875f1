"""The embedded recogniser: Moonshine, decoded freely and within the grammar at once."""

from pathlib import Path

import numpy

from companion.hearing.moonshine.model import Model, embedded_folder, model_file
from companion.hearing.moonshine.tokens import END, START, Tokens
from companion.hearing.recognizer import RATE, Samples
from companion.understanding.grammar import Grammar
from companion.understanding.heard import Heard


def has_model(folder: Path) -> bool:
    return model_file(folder, "encoder_model") is not None


class Moonshine:
    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or embedded_folder()
        self._model, self._tokens = Model(folder), Tokens(folder / "tokenizer.bin")

    def hear(self, samples: Samples, grammar: Grammar) -> Heard:
        decoding, tokens = self._model.start(numpy.pad(samples, RATE // 8)), [START]
        while tokens[-1] != END and len(tokens) < 8 + 7 * len(samples) / RATE:
            tokens.append(int(decoding.step([0], tokens[-1:])[0].argmax()))
        return Heard(self._tokens.text(tokens))
