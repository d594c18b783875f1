"""The embedded recogniser: Moonshine, decoded freely and within the grammar at once."""

from pathlib import Path

import numpy

from companion.hearing.moonshine.model import Model, embedded_folder, model_file
from companion.hearing.moonshine.routes import Routes
from companion.hearing.moonshine.search import Search
from companion.hearing.moonshine.tokens import Tokens
from companion.hearing.recognizer import RATE, Samples
from companion.hearing.shaping import levelled
from companion.understanding.grammar import Grammar
from companion.understanding.heard import Heard

_SHORTEST = RATE // 2


def has_model(folder: Path) -> bool:
    return model_file(folder, "encoder_model") is not None


class Moonshine:
    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or embedded_folder()
        self._model, self._tokens = Model(folder), Tokens(folder / "tokenizer.bin")
        self._routes = Routes(self._tokens)

    def hear(self, samples: Samples, grammar: Grammar) -> Heard:
        decoding = self._model.start(numpy.pad(levelled(samples), (0, max(_SHORTEST - len(samples), 0))))
        return Search(self._tokens, self._routes, grammar).run(decoding, round(6 + 7 * len(samples) / RATE))
