"""Turn a sentence into a vector, so that sentences of like meaning lie close together."""

import functools
from collections.abc import Iterable
from pathlib import Path

import numpy
from numpy.typing import NDArray

from companion import memory, model_store
from companion.errors import CompanionError

MODEL = "meaning"
WIDTH = 384
_MOST_TOKENS = 64

Vectors = NDArray[numpy.float32]


class Encoder:
    """all-MiniLM-L6-v2, on onnxruntime."""

    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.add_session_config_entry("session.disable_prepacking", "1")  # a second copy of the weights
        options.log_severity_level = 4
        try:
            tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=_MOST_TOKENS)
            self._tokenizer = tokenizer.compile()
            self._session = onnxruntime.InferenceSession(
                str(folder / "model_quantized.onnx"), options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:  # neither library's errors share a narrower class
            raise CompanionError(f"{folder} is damaged; run `companion models get {MODEL} --again`") from error
        memory.give_back()

    def embed(self, texts: Iterable[str]) -> Vectors:
        """A unit vector for each text, a row each. The product of two rows is their likeness, at most 1."""
        # The model scales its integers to the whole batch, so in one a text's vector would depend on its neighbours.
        return numpy.array([self._embed(text) for text in texts], numpy.float32).reshape(-1, WIDTH)

    def _embed(self, text: str) -> Vectors:
        ids = numpy.array([self._tokenizer.encode(text).ids], numpy.int64)
        inputs = {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": numpy.zeros_like(ids)}
        mean: Vectors = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / numpy.linalg.norm(mean)


def installed_encoder() -> Encoder | None:
    """The process's one encoder, loaded at the first call. None if the model is missing or damaged."""
    folder = model_store.installed(MODEL)
    return _load(folder.resolve()) if folder else None


@functools.lru_cache(maxsize=1)
def _load(folder: Path) -> Encoder | None:
    try:
        return Encoder(folder)
    except CompanionError:  # The game goes on with the templates, and the doctor names the cure.
        return None
