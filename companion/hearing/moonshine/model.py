"""Moonshine's encoder and decoder, on onnxruntime."""

import functools
import hashlib
import importlib.util
from pathlib import Path

import numpy
import onnxruntime
from numpy.typing import NDArray

from companion import inference
from companion.errors import CompanionError
from companion.hearing.moonshine.adaptation import adapted
from companion.hearing.recognizer import Samples

Scores = NDArray[numpy.float32]
"""One for each token, on the scale of log-probabilities."""
Encoded = NDArray[numpy.float32]
"""A sound, as the encoder hands it to the decoder."""


LEAN_DECODER = Path(__file__).with_name("lean_decoder.onnx")
"""A quicker graph over the embedded decoder's own weights. `python -m training.decoder` writes it."""
_EMBEDDED_DECODER_SHA256 = "cf524c4862d36e9e5ab032eddc73637efd822d70e868ac575cf1a46e1e4708a0"


def embedded_folder() -> Path:
    """Found without importing the package, which would load its native library."""
    package = importlib.util.find_spec("moonshine_voice")
    if not package or not package.origin:
        raise CompanionError("the speech model is missing; run `pip install moonshine-voice==0.0.73`")
    return Path(package.origin).parent / "assets" / "tiny-en"


def model_file(folder: Path, stem: str) -> Path | None:
    return next((path for suffix in (".ort", ".onnx") if (path := folder / (stem + suffix)).is_file()), None)


class MoonshineModel:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._encoder = _session(folder, "encoder_model")
        self._decoder = _session(folder, "decoder_model_merged", _lean_decoder(folder))

    def encode(self, samples: Samples, *, noisy: bool = False) -> Encoded:
        inputs = {"input_values": samples[None], "attention_mask": numpy.ones((1, len(samples)), numpy.int64)}
        wanted = {node.name: inputs[node.name] for node in self._encoder.get_inputs()}
        sound: Encoded = (self._encoder_for_noise if noisy else self._encoder).run(None, wanted)[0]
        return sound

    @functools.cached_property
    def _encoder_for_noise(self) -> onnxruntime.InferenceSession:
        """Alone, it hears real voices worse than the original, so both are kept. It loads at first need."""
        path = model_file(self._folder, "encoder_model")
        content = adapted(path.read_bytes()) if path else None
        return _session(self._folder, "encoder_model", content) if content else self._encoder

    def decoding(self, sound: Encoded) -> "Decoding":
        return Decoding(self._decoder, sound)


class Decoding:
    """Several transcripts of one sound, a row each, which grow by a token at every step."""

    def __init__(self, decoder: onnxruntime.InferenceSession, sound: Encoded) -> None:
        self._decoder = decoder
        shapes = {node.name: node.shape for node in decoder.get_inputs()}
        self._caches = [name for name in shapes if name.startswith("past_key_values")]
        self._inputs = {name: numpy.zeros((1, shapes[name][1], 0, shapes[name][3]), "f") for name in self._caches}
        self._inputs |= {"encoder_hidden_states": sound, "use_cache_branch": numpy.array([False])}
        if "encoder_attention_mask" in shapes:
            # The decoder thins this mask out as if it had a value a sample. A single value suits any length.
            self._inputs["encoder_attention_mask"] = numpy.ones((1, 1), numpy.int64)

    def step(self, rows: list[int], tokens: list[int]) -> Scores:
        """Make each new row from an old one and a token, and score what may follow it."""
        inputs = {name: value[rows] if ".decoder." in name else value for name, value in self._inputs.items()}
        logits, *caches = self._decoder.run(None, inputs | {"input_ids": numpy.array(tokens, numpy.int64)[:, None]})
        # The sound's cache is filled once, and stays a single row that is broadcast to all.
        first = not self._inputs["use_cache_branch"][0]
        self._inputs |= {n: cache for n, cache in zip(self._caches, caches, strict=True) if first or ".decoder." in n}
        self._inputs["use_cache_branch"] = numpy.array([True])
        scores: Scores = logits[:, 0]
        return scores


def log_probabilities(opinions: list[Scores]) -> Scores:
    """Average several decodings' raw scores, so that a token must suit them all, and make log-probabilities."""
    scores = opinions[0]
    for other in opinions[1:]:
        scores += other
    scores -= scores.max(axis=1, keepdims=True)
    scores /= len(opinions)
    scores -= numpy.log(numpy.exp(scores).sum(axis=1, keepdims=True))
    return scores


def _lean_decoder(folder: Path) -> bytes | None:
    """None for any decoder but the one whose weights it points into."""
    if not (path := model_file(folder, "decoder_model_merged")):
        return None
    with path.open("rb") as file:
        fits = hashlib.file_digest(file, "sha256").hexdigest() == _EMBEDDED_DECODER_SHA256
    return LEAN_DECODER.read_bytes() if fits else None


def _session(folder: Path, stem: str, content: bytes | None = None) -> onnxruntime.InferenceSession:
    if not (path := model_file(folder, stem)):
        raise CompanionError(f"{folder} has no {stem}.ort; give a Moonshine model's folder, or leave out --model")
    options = inference.session_options()
    options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(folder))
    options.enable_cpu_mem_arena = False  # it would keep the longest utterance's memory for good
    options.log_severity_level = 4
    try:
        session = onnxruntime.InferenceSession(content or str(path), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower class
        raise CompanionError(f"{path} is damaged; copy it again, or leave out --model") from error
    session._model_bytes = None  # it keeps them only to start again on another kind of processor
    return session
