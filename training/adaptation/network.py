"""Moonshine tiny in PyTorch, with the very weights that play uses, and a low-rank change to its encoder."""

import functools
import hashlib

import numpy
import torch
from torch.nn import functional

from companion.hearing.moonshine.model import embedded_folder
from training.ort_weights import OrtWeights

_WIDTH, _HEADS, _LAYERS, _ROTATED = 288, 8, 6, 32


class Weights(OrtWeights):
    """The tensors as real numbers."""

    def step(self, name):
        """What one unit of the stored numbers is worth."""
        return self.quantisation(name)[0] if self.stored(name).dtype == "uint8" else 1.0

    def __getitem__(self, name):
        zero = self.quantisation(name)[1] if self.stored(name).dtype == "uint8" else 0
        return torch.from_numpy((self.stored(name).astype("f") - zero) * self.step(name))


class _Half(torch.nn.Module):
    """Matrices are multiplied in bfloat16, which is several times quicker on a recent CPU."""

    def __init__(self, stem):
        super().__init__()
        self.file = Weights(embedded_folder() / f"{stem}.ort")
        self.weight = functools.cache(self.file.__getitem__)
        self.matrix = functools.cache(lambda name: self.file[name].bfloat16())

    def linear(self, x, name):
        y = x.bfloat16() @ self.matrix(name)
        return y + self.matrix(f"{name}.bias") if f"{name}.bias" in self.file else y

    def norm(self, x, name):
        return functional.layer_norm(x, [_WIDTH], self.weight(f"{name}.weight")).bfloat16()

    def attend(self, x, name, to=None, causal=False):
        sources = {"q": x, "k": x if to is None else to, "v": x if to is None else to}
        q, k, v = (
            self.linear(source, f"{name}.{part}_proj").float().unflatten(2, (_HEADS, -1)).transpose(1, 2)
            for part, source in sources.items()
        )
        q, k = (_rotated(q), _rotated(k)) if to is None else (q, k)
        heard = functional.scaled_dot_product_attention(q, k, v, is_causal=causal)
        return self.linear(heard.transpose(1, 2).flatten(2), f"{name}.o_proj")


def _rotated(x):
    angles = torch.arange(x.shape[2])[:, None] / 10_000 ** (torch.arange(0, _ROTATED, 2) / _ROTATED)
    turns = torch.polar(torch.ones(1), functional.pad(angles, (0, (x.shape[3] - _ROTATED) // 2)))
    return torch.view_as_real(torch.view_as_complex(x.unflatten(3, (-1, 2))) * turns).flatten(3)


class Encoder(_Half):
    def __init__(self, rank=0):
        super().__init__("encoder_model")
        parts = [f"self_attn.{part}_proj" for part in "qkvo"] + ["mlp.fc1", "mlp.fc2"]
        names = [f"layers.{layer}.{part}" for layer in range(_LAYERS) for part in parts]
        self.changes = {}
        for name in [*names, "conv2.weight_add_tensor", "conv3.weight_add_tensor"] if rank else ():
            rows, columns = self.weight(name).flatten(1).shape
            self.changes[name] = (torch.randn(rows, rank) / rank**0.5, torch.zeros(rank, columns))
        self.learned = [factor.requires_grad_() for pair in self.changes.values() for factor in pair]
        # Each change is in units of its matrix's own spread, so that one learning rate suits them all.
        self._spreads = {name: float(self.weight(name).std()) for name in self.changes}

    def linear(self, x, name):
        y = super().linear(x, name)
        if name not in self.changes:
            return y
        left, right = self.changes[name]
        thin = x.bfloat16().flatten(0, 1) @ left.bfloat16()
        return torch.addmm(y.flatten(0, 1), thin, (right * self._spreads[name]).bfloat16()).view_as(y)

    def _convolve(self, x, name, stride):
        """As a matrix product over windows, which is far quicker on a CPU."""
        kernel, weights = self.matrix(f"{name}.weight_add_tensor"), f"{name}.weight_add_tensor"
        windows = x.bfloat16().unfold(1, kernel.shape[2], stride).flatten(2)
        y = functional.linear(windows, kernel.flatten(1), self.matrix(f"{name}.bias"))
        if weights in self.changes:
            left, right = self.changes[weights]
            y = y + windows @ (right * self._spreads[weights]).bfloat16().T @ left.bfloat16().T
        return functional.gelu(y)

    def forward(self, samples):
        x = torch.tanh(samples.unfold(1, 127, 64) @ self.weight("conv1.weight_add_tensor")[:, 0].T)
        x = functional.layer_norm(x, x.shape[1:]) * self.weight("onnx::Mul_2080").T + self.weight("onnx::Add_2081").T
        x = self._convolve(self._convolve(x, "conv2", 3), "conv3", 2).float()
        for layer in (f"layers.{index}" for index in range(_LAYERS)):
            x = x + self.attend(self.norm(x, f"{layer}.input_layernorm"), f"{layer}.self_attn")
            wide = self.linear(self.norm(x, f"{layer}.post_attention_layernorm"), f"{layer}.mlp.fc1")
            x = x + self.linear(functional.gelu(wide), f"{layer}.mlp.fc2")
        return self.norm(x, "layer_norm")

    def save(self, path, strength=1.0):
        """In the form that companion/hearing/moonshine/adaptation.py reads."""
        arrays = {"sha256": hashlib.sha256(self.file.content).hexdigest()}
        for name, (left, right) in self.changes.items():
            key = f"{self.file.offset(name)} {self.file.stored(name).dtype}"
            arrays[f"{key} left"] = left.detach().numpy().astype("f2")
            step = self._spreads[name] * strength / self.file.step(name)
            arrays[f"{key} right"] = (right.detach().numpy() * step).astype("f2")
        numpy.savez_compressed(path, **arrays)


class Decoder(_Half):
    def __init__(self):
        super().__init__("decoder_model_merged")

    def forward(self, tokens, sound, wanted):
        """Log-probabilities of the next token, at the `wanted` places only."""
        x = self.weight("embed_tokens.weight_quantized")[tokens]
        for layer in (f"layers.{index}" for index in range(_LAYERS)):
            x = x + self.attend(self.norm(x, f"{layer}.input_layernorm"), f"{layer}.self_attn", causal=True)
            x = x + self.attend(self.norm(x, f"{layer}.post_attention_layernorm"), f"{layer}.encoder_attn", to=sound)
            value, gate = self.linear(self.norm(x, f"{layer}.final_layernorm"), f"{layer}.mlp.fc1").chunk(2, dim=-1)
            x = x + self.linear(value * functional.silu(gate), f"{layer}.mlp.fc2")
        return self.linear(self.norm(x[wanted], "norm"), "proj_out").float().log_softmax(-1)
