"""The reader's network in PyTorch: the layers of all-MiniLM-L6-v2, with three outputs for each word."""

import tempfile
from pathlib import Path

import msgspec
import onnx
import torch
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from torch import Tensor, nn

from companion.understanding.reader.inputs import FEATURES, MOST_TOKENS
from companion.understanding.reader.spans import Tags

_BASE = "sentence-transformers/all-MiniLM-L6-v2"
_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
_WIDTH, _HEADS, _LAYERS = 384, 12, 6
_DROPOUT = 0.1


class EncoderLayer(nn.Module):
    """One of BERT's layers. It is written out because PyTorch's fused attention trains at half the speed on a CPU."""

    def __init__(self, base: dict[str, Tensor], prefix: str) -> None:
        super().__init__()

        def loaded(module: nn.Module, *names: str) -> nn.Module:
            kinds = ("weight", "bias")
            module.load_state_dict({k: torch.cat([base[f"{prefix}.{name}.{k}"] for name in names]) for k in kinds})
            return module

        parts = (f"attention.self.{part}" for part in ("query", "key", "value"))
        self.attend = loaded(nn.Linear(_WIDTH, 3 * _WIDTH), *parts)
        self.mix = loaded(nn.Linear(_WIDTH, _WIDTH), "attention.output.dense")
        self.mix_norm = loaded(nn.LayerNorm(_WIDTH, 1e-12), "attention.output.LayerNorm")
        self.widen = loaded(nn.Linear(_WIDTH, 4 * _WIDTH), "intermediate.dense")
        self.narrow = loaded(nn.Linear(4 * _WIDTH, _WIDTH), "output.dense")
        self.norm = loaded(nn.LayerNorm(_WIDTH, 1e-12), "output.LayerNorm")
        self.dropout = nn.Dropout(_DROPOUT)

    def forward(self, hidden: Tensor) -> Tensor:
        batch, size = hidden.shape[0], _WIDTH // _HEADS
        parts = self.attend(hidden).float().view(batch, -1, 3, _HEADS, size).permute(2, 0, 3, 1, 4)
        query, key, value = parts.unbind()
        with torch.autocast("cpu", enabled=False):
            attended = (query @ key.transpose(-1, -2) / size**0.5).softmax(-1) @ value
        hidden = self.mix_norm(hidden + self.dropout(self.mix(attended.transpose(1, 2).reshape(batch, -1, _WIDTH))))
        return self.norm(hidden + self.dropout(self.narrow(nn.functional.gelu(self.widen(hidden)))))


class ReaderNetwork(nn.Module):
    """Every sentence of a batch has the same number of tokens, so there is no padding to mask."""

    def __init__(self, tags: Tags) -> None:
        super().__init__()
        base = load_file(hf_hub_download(_BASE, "model.safetensors", revision=_REVISION))
        positions = base["embeddings.position_embeddings.weight"][:MOST_TOKENS]
        self.tags = tags
        self.positions = nn.Parameter(positions + base["embeddings.token_type_embeddings.weight"][0])
        self.norm = nn.LayerNorm(_WIDTH, 1e-12)
        self.norm.load_state_dict({kind: base[f"embeddings.LayerNorm.{kind}"] for kind in ("weight", "bias")})
        self.layers = nn.Sequential(*(EncoderLayer(base, f"encoder.layer.{index}") for index in range(_LAYERS)))
        self.dropout = nn.Dropout(_DROPOUT)
        self.context = nn.Linear(len(FEATURES), _WIDTH, bias=False)
        nn.init.zeros_(self.context.weight)
        self.head = nn.Linear(_WIDTH, len(tags.labels) + len(tags.slots) + 2)

    def scores(self, vectors: Tensor, features: Tensor) -> tuple[Tensor, ...]:
        hidden = self.norm(vectors + self.context(features) + self.positions[: vectors.shape[1]])
        scores = self.head(self.dropout(self.layers(self.dropout(hidden)))).float()
        return scores.split([len(self.tags.labels), len(self.tags.slots), 2], dim=-1)

    def forward(self, vectors: Tensor, features: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        labels, slots, begins = self.scores(vectors, features)
        return labels.softmax(-1), slots.softmax(-1), begins.sigmoid()

    def export(self, path: Path) -> None:
        """Write it for onnxruntime, with its weights in eight bits."""
        inputs = {"vectors": torch.zeros(1, 5, _WIDTH), "features": torch.zeros(1, 5, len(FEATURES))}
        with tempfile.TemporaryDirectory() as folder:
            whole, axes = Path(folder, "whole.onnx"), {name: {1: "tokens"} for name in inputs}
            arguments = tuple(inputs.values())
            torch.onnx.export(self.eval(), arguments, whole, input_names=[*inputs], dynamic_axes=axes, dynamo=False)
            # Seven bits of range, since processors without VNNI overflow on eight.
            quantize_dynamic(whole, path, ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
        model = onnx.load(path)
        onnx.helper.set_model_props(model, {"tags": msgspec.json.encode(self.tags).decode()})
        onnx.save(model, path)
