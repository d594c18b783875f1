"""The Piper voice, made to stream.

Left whole, the model is silent until a sentence is finished, and takes 30 MB for each second of it. Its first half
plans the sentence cheaply; its second, the vocoder, looks only at nearby frames, so it can be run a piece at a time.
"""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy
import onnxruntime
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice, SynthesisConfig

from companion.inference import session_options
from companion.speech.onnx_split import halves
from companion.speech.temp_file import scratch_file

_VOCODER = b"/dec/conv_pre/Conv"
_FIRST_FRAMES, _LATER_FRAMES = 24, 44  # of 12 ms each
_CONTEXT_FRAMES = 11
_GAIN = 1.4
_STUBBORNNESS = 1.3  # its many one-frame sounds keep their length, so the others must change by more


class Piper:
    def __init__(self, model: Path) -> None:
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text(encoding="utf-8")))
        self.rate: int = config.sample_rate
        with scratch_file(".onnx") as planner, scratch_file(".onnx") as vocoder:
            _write_halves(model, planner, vocoder)
            self._planner = PiperVoice(session=_session(planner), config=config)
            self._vocoder = _session(vocoder)

    def speak(self, text: str, pace: float) -> Iterator[NDArray[numpy.float32]]:
        for phonemes in self._planner.phonemize(text.replace("[", " ")):  # "[[" would start raw phonemes
            if phonemes:
                yield from self.vocode(self.plan(phonemes, pace))

    def plan(self, phonemes: list[str], pace: float = 1.0) -> NDArray[numpy.float32]:
        timing = SynthesisConfig(length_scale=self._planner.config.length_scale / pace**_STUBBORNNESS)
        frames = self._planner.phoneme_ids_to_audio(self._planner.phonemes_to_ids(phonemes), timing)
        return numpy.asarray(frames)[None]

    def vocode(self, frames: NDArray[numpy.float32]) -> Iterator[NDArray[numpy.float32]]:
        start, end = 0, _FIRST_FRAMES
        while start < frames.shape[2]:
            before = min(start, _CONTEXT_FRAMES)
            piece = frames[:, :, start - before : end + _CONTEXT_FRAMES]
            sound = self._vocoder.run(None, {self._vocoder.get_inputs()[0].name: piece})[0].reshape(piece.shape[2], -1)
            yield sound[before : before + end - start].ravel() * _GAIN
            start, end = end, end + _LATER_FRAMES


def _write_halves(model: Path, *paths: Path) -> None:
    """Given bytes in place of a file, onnxruntime would hold two more copies of the weights."""
    for path, pieces in zip(paths, halves(memoryview(model.read_bytes()), _VOCODER), strict=True):
        with path.open("wb") as file:
            file.writelines(pieces)


def _session(model: Path) -> onnxruntime.InferenceSession:
    options = session_options()
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL  # it slows only the start
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
