"""The Piper voice, made to stream.

Left whole, the model is silent until a sentence is finished, and takes 30 MB for each second of it. So it is cut in
three. The encoder turns a whole sentence into frames. The two stages of the vocoder look only at what is nearby, so
they can be run a piece at a time, with some overlap. The first needs much overlap and the second very little, and the
second does most of the work.
"""

import contextlib
import itertools
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy
import onnxruntime
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice, SynthesisConfig

from companion.inference import session_options
from companion.speech.buffering import Sentence
from companion.speech.onnx_split import split
from companion.speech.temp_file import temp_file

_CUTS = (b"/dec/conv_pre/Conv", b"/dec/LeakyRelu_1")
_FRAME_SAMPLES = 256  # 12 ms
_GAIN = 1.4
_PACE_EXPONENT = 1.3  # its many one-frame sounds keep their length, so the others must change by more

_Tensor = NDArray[numpy.float32]
"""One batch, of channels, of steps in time."""


@dataclass
class _Stage:
    """A convolutional model, run on overlapping pieces. The sizes are in steps of its input."""

    session: onnxruntime.InferenceSession
    first: int
    later: int
    overlap: int

    def stream(self, pieces: Iterable[_Tensor]) -> Iterator[_Tensor]:
        (given,) = self.session.get_inputs()
        held: _Tensor | None = None
        start, size = 0, self.first
        for more in itertools.chain(pieces, [None]):
            if more is not None:
                held = more if held is None else numpy.concatenate([held, more], axis=2)
            while held is not None and held.shape[2] > start + (0 if more is None else size + self.overlap - 1):
                piece = held[:, :, : start + size + self.overlap]
                (output,) = self.session.run(None, {given.name: piece})
                scale = output.shape[-1] // piece.shape[2]
                yield output[..., start * scale : (start + size) * scale]
                held, start, size = held[:, :, start + size - self.overlap :], self.overlap, self.later


class Piper:
    """Synthesises speech with one of Piper's medium voices."""

    def __init__(self, model: Path) -> None:
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text(encoding="utf-8")))
        self.rate: int = config.sample_rate
        with contextlib.ExitStack() as stack:
            paths = [stack.enter_context(temp_file(".onnx")) for _ in range(len(_CUTS) + 1)]
            _write_parts(model, paths)
            encoder, coarse, fine = map(_session, paths)
        self._encoder = PiperVoice(session=encoder, config=config)
        self._coarse = _Stage(coarse, first=26, later=72, overlap=10)
        self._fine = _Stage(fine, first=192, later=192, overlap=10)  # eight steps to a frame

    def speak(self, text: str, pace: float) -> Iterator[Sentence]:
        for phonemes in self._encoder.phonemize(text.replace("[", " ")):  # "[[" would start raw phonemes
            if phonemes:
                frames = self.encode(phonemes, pace)
                yield Sentence(frames.shape[2] * _FRAME_SAMPLES, self.vocode(frames))

    def encode(self, phonemes: list[str], pace: float = 1.0) -> _Tensor:
        timing = SynthesisConfig(length_scale=self._encoder.config.length_scale / pace**_PACE_EXPONENT)
        return numpy.asarray(self._encoder.phoneme_ids_to_audio(self._encoder.phonemes_to_ids(phonemes), timing))[None]

    def vocode(self, frames: _Tensor) -> Iterator[NDArray[numpy.float32]]:
        return (piece.ravel() * _GAIN for piece in self._fine.stream(self._coarse.stream([frames])))


def _write_parts(model: Path, paths: list[Path]) -> None:
    """Given bytes in place of a file, onnxruntime would hold two more copies of the weights."""
    for path, pieces in zip(paths, split(memoryview(model.read_bytes()), _CUTS), strict=True):
        with path.open("wb") as file:
            file.writelines(pieces)


def _session(model: Path) -> onnxruntime.InferenceSession:
    options = session_options()
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL  # it would unpack the weights
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
