"""The embedded recogniser: Moonshine, decoded freely and within the grammar at once."""

from pathlib import Path

import numpy

from companion.hearing.moonshine.model import Model, embedded_folder, model_file
from companion.hearing.moonshine.routes import Routes
from companion.hearing.moonshine.search import Search
from companion.hearing.moonshine.tokens import Tokens
from companion.hearing.recognizer import RATE, Samples
from companion.hearing.shaping import in_a_middling_voice, levelled
from companion.seams.grammar import Grammar
from companion.seams.utterance import Utterance
from companion.understanding.agreement import weigh

_SHORTEST = RATE // 2
_QUICK_WIDTH, _CAREFUL_WIDTH = 5, 16

_PLAUSIBLE, _CLEAR_STRETCH, _CLEAR_MARGIN = 12.0, -4.0, 3.0
_FEW_WORDS = 7  # so short a command can be missed altogether
_MUMBLED = -0.2


def has_model(folder: Path) -> bool:
    return model_file(folder, "encoder_model") is not None


class Moonshine:
    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or embedded_folder()
        self._model, self._tokens = Model(folder), Tokens(folder / "tokenizer.bin")
        self._routes = Routes(self._tokens)

    def hear(self, samples: Samples, grammar: Grammar) -> Utterance:
        """A quick look settles clear commands and clear talk. Only what lies between pays for a second."""
        samples = numpy.pad(levelled(samples), (0, max(_SHORTEST - len(samples), 0)))
        sound, most_tokens = self._model.encode(samples), round(6 + 7 * len(samples) / RATE)
        search = Search(self._tokens, self._routes, grammar, _QUICK_WIDTH)
        heard = search.run([self._model.decoding(sound)], most_tokens)
        if not _deserves_a_second_look(heard, search.fluency, grammar):
            return heard
        sounds = [sound, self._model.encode(in_a_middling_voice(samples))]
        search = Search(self._tokens, self._routes, grammar, _CAREFUL_WIDTH)
        return search.run([self._model.decoding(sound) for sound in sounds], most_tokens)


def _deserves_a_second_look(heard: Utterance, fluency: float, grammar: Grammar) -> bool:
    verdict = weigh(heard, grammar)
    if verdict and verdict.stretch < _PLAUSIBLE:
        return verdict.stretch > _CLEAR_STRETCH or verdict.margin < _CLEAR_MARGIN or not verdict.reading.fixed
    words = len(heard.free.split())
    return 0 < words <= _FEW_WORDS or (words <= 2 * _FEW_WORDS and fluency < _MUMBLED)
