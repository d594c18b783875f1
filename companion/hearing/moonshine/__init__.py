"""The embedded recogniser: Moonshine, with a greedy first pass and a wide search of the grammar as a second."""

from collections.abc import Iterator
from pathlib import Path

import numpy

from companion.hearing.background import is_noisy
from companion.hearing.moonshine.model import Encoded, MoonshineModel, embedded_folder, model_file
from companion.hearing.moonshine.routes import Routes
from companion.hearing.moonshine.search import Effort, Search, nobody_spoke
from companion.hearing.moonshine.tokens import Tokens
from companion.hearing.preprocessing import levelled, pitch_normalised
from companion.hearing.recognizer import RATE, Samples
from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance

_SHORTEST = RATE // 2
_GREEDY = Effort(width=3, reach=4.0)
"""The likeliest token at each step, and only those rivals that come close to it."""
_WIDTHS = {1.6: 6, 2.4: 16}
"""Of the second pass, by seconds of sound: the longer a sentence, the more ways it has to branch."""


def has_model(folder: Path) -> bool:
    return model_file(folder, "encoder_model") is not None


class Moonshine:
    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or embedded_folder()
        self._model, self._tokens = MoonshineModel(folder), Tokens(folder / "tokenizer.bin")
        self._routes = Routes(self._tokens)

    def prepare(self, expectation: Expectation) -> None:
        self._routes.prepare(expectation.grammar)

    def hear(self, samples: Samples, expectation: Expectation) -> Iterator[Utterance]:
        samples = levelled(samples)
        noisy = is_noisy(samples)
        samples = numpy.pad(samples, (0, max(_SHORTEST - len(samples), 0)))
        most_tokens = round(6 + 7 * len(samples) / RATE)

        def decode(effort: Effort, *sounds: Encoded) -> Utterance:
            search = Search(self._tokens, self._routes, expectation.grammar, effort)
            return search.run([self._model.decoding(sound) for sound in sounds], most_tokens)

        # The encoder for noise is the better judge of whether anybody spoke, but of real voices only a second opinion.
        for_noise = [self._model.encode(samples, noisy=True)] if noisy else []
        if any(nobody_spoke(self._model.decoding(sound)) for sound in for_noise):
            yield Utterance("")
            return
        yield decode(_GREEDY, normalised := self._model.encode(pitch_normalised(samples)))
        width = round(numpy.interp(len(samples) / RATE, list(_WIDTHS), list(_WIDTHS.values())))
        yield decode(Effort(width), normalised, self._model.encode(samples), *for_noise)
