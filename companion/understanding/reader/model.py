"""Run the reader on onnxruntime: our fine-tuned layers, over the word vectors of the downloaded encoder."""

import functools
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

import msgspec
import numpy
from numpy.typing import NDArray

from companion import memory, model_store
from companion.english.words import Word
from companion.errors import CompanionError
from companion.understanding.reader.inputs import ReaderSituation, WordPieces
from companion.understanding.reader.spans import Span, Tags, decode

DOWNLOAD = "meaning"
SHIPPED = Path(str(files("companion.models") / "reader.onnx"))

# Where the pinned download keeps its word vectors. They are mapped, so only the words that are heard take memory.
_OFFSET, _SHAPE, _ZERO, _SCALE = 288_599, (30_522, 384), 128, 0.00823059

Vectors = NDArray[numpy.float32]


class WordVectors:
    """The word pieces of all-MiniLM-L6-v2, and the vector of each."""

    def __init__(self, folder: Path) -> None:
        self.pieces = WordPieces(folder)
        self._table = numpy.memmap(folder / "model_quantized.onnx", numpy.uint8, "r", _OFFSET, _SHAPE)

    def __getitem__(self, ids: Sequence[int]) -> Vectors:
        return (numpy.asarray(self._table[list(ids)], numpy.float32) - _ZERO) * numpy.float32(_SCALE)

    def likeness(self, words: Sequence[str], others: Sequence[str]) -> float:
        """The cosine between the closest pair of words, one from each side."""
        if not (words and others):
            return 0.0
        left, right = (numpy.array([self._unit(word) for word in side]) for side in (words, others))
        return float((left @ right.T).max())

    def _unit(self, word: str) -> Vectors:
        mean: Vectors = self[self.pieces.of(word)].mean(axis=0)
        return mean / numpy.linalg.norm(mean)


class SentenceReader:
    def __init__(self, folder: Path, layers: Path = SHIPPED) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(str(layers), options, providers=["CPUExecutionProvider"])
        self.tags = msgspec.json.decode(self._session.get_modelmeta().custom_metadata_map["tags"], type=Tags)
        try:
            self.vectors = WordVectors(folder)
        except Exception as error:  # the tokeniser's errors have no narrower class
            raise CompanionError(f"{folder} is damaged; run `companion models get {DOWNLOAD} --again`") from error
        memory.give_back()

    def read(self, words: Sequence[Word], situation: ReaderSituation) -> tuple[list[Span], float]:
        """The moves in the words, and the chance that all of them are only talk."""
        tokens = self.vectors.pieces.tokens(words, situation)
        inputs = {"vectors": self.vectors[tokens.ids][None], "features": tokens.features[None]}
        labels, slots, begins = (output[0, tokens.firsts] for output in self._session.run(None, inputs))
        return decode(labels, slots, begins, self.tags), float(labels[:, 0].min())


def installed_reader() -> SentenceReader | None:
    """The process's one reader, loaded at the first call. None if the download is missing or damaged."""
    folder = model_store.installed(DOWNLOAD)
    return _load(folder.resolve()) if folder else None


@functools.lru_cache(maxsize=1)
def _load(folder: Path) -> SentenceReader | None:
    try:
        return SentenceReader(folder)
    except CompanionError:  # The game goes on with the templates, and the doctor names the cure.
        return None
