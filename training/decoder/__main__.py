"""Write a lean graph for Moonshine tiny's decoder: python -m training.decoder

The stock export spends half of each step on about a thousand shape operations. This graph does the same sums in
fused operators, with the same inputs and outputs. It holds no weights: it points into the stock file for them.
"""

import hashlib

import numpy
import onnx
from onnx import TensorProto, helper, numpy_helper

from companion.hearing.moonshine.model import LEAN_DECODER, embedded_folder
from training.ort_weights import OrtWeights

WIDTH, HEADS, LAYERS, ROTATED = 288, 8, 6, 32
MOST_TOKENS = 256
STOCK = embedded_folder() / "decoder_model_merged.ort"
FUSED = ("DynamicQuantizeMatMul", "MultiHeadAttention", "RotaryEmbedding", "QuickGelu")


class GraphBuilder:
    """Collects nodes and constants. A value goes by its name."""

    def __init__(self, weights):
        self._weights, self._count = weights, 0
        self.nodes, self.constants = [], {}

    def node(self, kind, *inputs, outputs=None, **attributes):
        """Add a node, and return its first output."""
        outputs = outputs or [self.new_name()]
        domain = "com.microsoft" if kind in FUSED else None
        self.nodes.append(helper.make_node(kind, inputs, outputs, domain=domain, **attributes))
        return outputs[0]

    def new_name(self):
        self._count += 1
        return f"v{self._count}"

    def constant(self, values):
        name = self.new_name()
        self.constants[name] = numpy_helper.from_array(numpy.asarray(values), name)
        return name

    def borrowed(self, name):
        """A tensor that stays in the stock file."""
        values = self._weights.stored(name)
        tensor = TensorProto(name=name, dims=values.shape, data_type=helper.np_dtype_to_tensor_dtype(values.dtype))
        tensor.data_location = TensorProto.EXTERNAL
        for key, value in (("location", STOCK.name), ("offset", self._weights.offset(name)), ("length", values.nbytes)):
            tensor.external_data.add(key=key, value=str(value))
        self.constants[name] = tensor
        return name

    def quantised(self, name):
        """A matrix, its scale and its zero point."""
        return self.borrowed(name), *map(self.constant, self._weights.quantisation(name))

    def linear(self, x, name):
        bias = [self.borrowed(f"{name}.bias")] if f"{name}.bias" in self._weights else []
        return self.node("DynamicQuantizeMatMul", x, *self.quantised(name), *bias)

    def norm(self, x, name):
        return self.node("LayerNormalization", x, self.borrowed(f"{name}.weight"))

    def reshape(self, x, *shape):
        return self.node("Reshape", x, self.constant(shape))

    def branch(self, build):
        """The graph of one side of an If, from a function that adds its nodes and returns its outputs."""
        outer, self.nodes = self.nodes, []
        outputs = [floats(name) for name in build()]
        graph, self.nodes = helper.make_graph(self.nodes, self.new_name(), [], outputs), outer
        return graph


def floats(name, shape=None):
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


def caches(prefix, layer, side):
    return [f"{prefix}.{layer}.{side}.{part}" for part in ("key", "value")]


def add_sound_caches(graph):
    """The encoded sound's keys and values are computed at the first step, and passed back in after that."""

    def computed():
        for layer in range(LAYERS):
            for part in "kv":
                projected = graph.linear("encoder_hidden_states", f"layers.{layer}.encoder_attn.{part}_proj")
                yield graph.node("Transpose", graph.reshape(projected, 1, -1, HEADS, WIDTH // HEADS), perm=[0, 2, 1, 3])

    def given():
        return (graph.node("Identity", name) for n in range(LAYERS) for name in caches("past_key_values", n, "encoder"))

    outputs = [name for layer in range(LAYERS) for name in caches("present", layer, "encoder")]
    branches = {"then_branch": graph.branch(given), "else_branch": graph.branch(computed)}
    graph.node("If", "use_cache_branch", outputs=outputs, **branches)


def self_attention(graph, x, layer, rotation):
    name = f"layers.{layer}.self_attn"
    query, key, value = (graph.linear(x, f"{name}.{part}_proj") for part in "qkv")
    query, key = (
        graph.node("RotaryEmbedding", each, *rotation, interleaved=1, num_heads=HEADS, rotary_embedding_dim=ROTATED)
        for each in (query, key)
    )
    past, outputs = (
        caches("past_key_values", layer, "decoder"),
        [graph.new_name(), *caches("present", layer, "decoder")],
    )
    attended = graph.node("MultiHeadAttention", query, key, value, "", "", "", *past, outputs=outputs, num_heads=HEADS)
    return graph.linear(attended, f"{name}.o_proj")


def cross_attention(graph, x, layer):
    """Every row attends to the same sound, so the rows go in as one sequence of queries."""
    name = f"layers.{layer}.encoder_attn"
    queries = graph.reshape(graph.linear(x, f"{name}.q_proj"), 1, -1, WIDTH)
    attended = graph.node("MultiHeadAttention", queries, *caches("present", layer, "encoder"), num_heads=HEADS)
    return graph.linear(graph.reshape(attended, -1, 1, WIDTH), f"{name}.o_proj")


def feed_forward(graph, x, layer):
    value, gate = graph.new_name(), graph.new_name()
    graph.node("Split", graph.linear(x, f"layers.{layer}.mlp.fc1"), outputs=[value, gate], axis=-1)
    return graph.linear(graph.node("Mul", value, graph.node("QuickGelu", gate, alpha=1.0)), f"layers.{layer}.mlp.fc2")


def decoder(weights):
    graph = GraphBuilder(weights)
    add_sound_caches(graph)
    angles = numpy.arange(MOST_TOKENS)[:, None] / 10_000 ** (numpy.arange(0, ROTATED, 2) / ROTATED)
    position = graph.node("Shape", "past_key_values.0.decoder.key", start=2, end=3)
    rotation = position, *(graph.constant(wave(angles).astype("f")) for wave in (numpy.cos, numpy.sin))
    table, *quantisation = graph.quantised("embed_tokens.weight_quantized")
    x = graph.node("DequantizeLinear", graph.node("Gather", table, "input_ids"), *quantisation)
    for n in range(LAYERS):
        x = graph.node("Add", x, self_attention(graph, graph.norm(x, f"layers.{n}.input_layernorm"), n, rotation))
        x = graph.node("Add", x, cross_attention(graph, graph.norm(x, f"layers.{n}.post_attention_layernorm"), n))
        x = graph.node("Add", x, feed_forward(graph, graph.norm(x, f"layers.{n}.final_layernorm"), n))
    graph.node("Identity", graph.linear(graph.norm(x, "norm"), "proj_out"), outputs=["logits"])

    def all_caches(prefix):
        names = (name for n in range(LAYERS) for side in ("decoder", "encoder") for name in caches(prefix, n, side))
        return [floats(name, [None, HEADS, None, WIDTH // HEADS]) for name in names]

    inputs = [
        helper.make_tensor_value_info("input_ids", TensorProto.INT64, [None, 1]),
        helper.make_tensor_value_info("use_cache_branch", TensorProto.BOOL, [1]),
        floats("encoder_hidden_states", [1, None, WIDTH]),
        *all_caches("past_key_values"),
    ]
    outputs = [floats("logits"), *all_caches("present")]
    return helper.make_graph(graph.nodes, "decoder", inputs, outputs, graph.constants.values())


def main():
    weights, versions = OrtWeights(STOCK), [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    onnx.save(helper.make_model(decoder(weights), ir_version=8, opset_imports=versions), LEAN_DECODER)
    print(f"Wrote {LEAN_DECODER}, for the decoder with SHA-256 {hashlib.sha256(weights.content).hexdigest()}")


if __name__ == "__main__":
    main()
