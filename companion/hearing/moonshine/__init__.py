"""The embedded recogniser: Moonshine, decoded freely and within the grammar at once."""

from collections.abc import Iterator
from pathlib import Path

import numpy

from companion.hearing.background import is_noisy
from companion.hearing.moonshine.model import Model, embedded_folder, model_file
from companion.hearing.moonshine.routes import Routes
from companion.hearing.moonshine.search import Search
from companion.hearing.moonshine.tokens import Tokens
from companion.hearing.recognizer import RATE, Samples
from companion.hearing.shaping import in_a_middling_voice, levelled
from companion.seams.expectation import Expectation
from companion.seams.utterance import Utterance

_SHORTEST = RATE // 2
_QUICK_WIDTH, _CAREFUL_WIDTH = 5, 16


def has_model(folder: Path) -> bool:
    return model_file(folder, "encoder_model") is not None


class Moonshine:
    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or embedded_folder()
        self._model, self._tokens = Model(folder), Tokens(folder / "tokenizer.bin")
        self._routes = Routes(self._tokens)

    def prepare(self, expectation: Expectation) -> None:
        self._routes.prepare(expectation.grammar)

    def hear(self, samples: Samples, expectation: Expectation) -> Iterator[Utterance]:
        samples = levelled(samples)
        noisy = is_noisy(samples)
        samples = numpy.pad(samples, (0, max(_SHORTEST - len(samples), 0)))
        sounds, most_tokens = [self._model.encode(samples, noisy=noisy)], round(6 + 7 * len(samples) / RATE)

        def look(width: int) -> Utterance:
            search = Search(self._tokens, self._routes, expectation.grammar, width)
            return search.run([self._model.decoding(sound) for sound in sounds], most_tokens)

        yield look(_QUICK_WIDTH)
        sounds.append(self._model.encode(in_a_middling_voice(samples)))
        yield look(_CAREFUL_WIDTH)
