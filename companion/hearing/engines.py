"""Choose a recogniser, and keep it running."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

from companion import systems
from companion.errors import CompanionError
from companion.hearing import moonshine, vosk
from companion.hearing.recognizer import Recognizer, RecognizerFailed, Samples
from companion.model_store import installed
from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance


class Restarting:
    """Loads an engine again when it fails, and gives it the utterance a second time."""

    def __init__(self, load: Callable[[], Recognizer]) -> None:
        self._load = load
        self._engine: Recognizer | None = load()

    def prepare(self, expectation: Expectation) -> None:
        with contextlib.suppress(Exception):  # `hear` meets the same fault, and deals with it
            if self._engine:
                self._engine.prepare(expectation)

    def hear(self, samples: Samples, expectation: Expectation) -> Iterator[Utterance]:
        for _ in range(2):
            try:
                self._engine = self._engine or self._load()
                yield from self._engine.hear(samples, expectation)
                return
            except Exception as error:  # the engines' native errors share no narrower class
                self._engine, cause = None, f"{type(error).__name__}: {error}".splitlines()[0]
        raise RecognizerFailed(f"the recogniser failed twice ({cause}); run `companion doctor`")


def open_recognizer(choice: str = "auto", model_dir: Path | None = None) -> Recognizer:
    """`auto` is whichever engine `model_dir` is for, or else Vosk once its model is installed, or else Moonshine."""
    if lacking := systems.missing_instructions():
        raise CompanionError(f"this processor lacks {lacking[0]}, which listening needs; type instead, with --text")
    if model_dir is not None and not model_dir.is_dir():
        raise CompanionError(f"there is no model folder {model_dir}; check the path, or leave out --model")
    if choice == "moonshine" or (choice == "auto" and model_dir and moonshine.has_model(model_dir)):
        return Restarting(lambda: moonshine.Moonshine(model_dir))
    if choice == "auto" and model_dir and not vosk.has_model(model_dir):
        raise CompanionError(f"{model_dir} holds no Vosk or Moonshine model; check the path, or leave out --model")
    if folder := model_dir or installed("vosk"):
        return Restarting(lambda: vosk.Vosk(folder))
    if choice == "vosk":
        raise CompanionError("no Vosk model is installed; run `companion models get vosk`, or give --model")
    return Restarting(moonshine.Moonshine)
