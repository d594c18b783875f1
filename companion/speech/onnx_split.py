"""Cut an ONNX model into parts, and keep the first part's weights in a quarter of the memory."""

import itertools
from collections.abc import Iterator, Sequence

import numpy

from companion.speech.protobuf import Field, Pieces, field, fields, first, number_field

# Field numbers and types from onnx.proto.
_MODEL_GRAPH = 7
_GRAPH_NODE, _GRAPH_NAME, _GRAPH_WEIGHTS, _GRAPH_INPUT, _GRAPH_OUTPUT = 1, 2, 5, 11, 12
_NODE_INPUT, _NODE_OUTPUT, _NODE_NAME, _NODE_TYPE, _NODE_ATTRIBUTE = 1, 2, 3, 4, 5
_TENSOR_SHAPE, _TENSOR_TYPE, _TENSOR_NAME, _TENSOR_BYTES = 1, 2, 8, 9
_FLOAT, _INT8 = 1, 3
_FLOAT_TENSOR = b"\x12\x04\x0a\x02\x08\x01"  # a ValueInfo's type, of any shape
_ALONG_ROWS = b"\x0a\x04axis\x18\x00\xa0\x01\x02"  # the attribute axis=0

_WORTH_PACKING = 100_000  # bytes


def split(model: memoryview, cuts: Sequence[bytes]) -> Iterator[Pieces]:
    """Yield a model for each part. A cut comes before the named node, whose first input must be all that crosses it."""
    header = [each.whole for each in fields(model) if each.number != _MODEL_GRAPH]
    graph = first(model, _MODEL_GRAPH)

    def copied(number: int) -> Pieces:
        return [each.whole for each in fields(graph, number)]

    def weights(nodes: list[Field]) -> list[Field]:
        used = {bytes(name.content) for node in nodes for name in fields(node.content, _NODE_INPUT)}
        return [each for each in fields(graph, _GRAPH_WEIGHTS) if bytes(first(each.content, _TENSOR_NAME)) in used]

    nodes = list(fields(graph, _GRAPH_NODE))
    names = [bytes(first(node.content, _NODE_NAME)) for node in nodes]

    def crossing(number: int, cut: int) -> Pieces:
        return field(number, *field(1, first(nodes[cut].content, _NODE_INPUT)), _FLOAT_TENSOR)

    for start, end in itertools.pairwise([0, *map(names.index, cuts), None]):
        part = nodes[start:end]
        content = [
            *copied(_GRAPH_NAME),
            *(piece for each in weights(part) for piece in ([each.whole] if start else _packed(each))),
            *(crossing(_GRAPH_INPUT, start) if start else copied(_GRAPH_INPUT)),
            *(crossing(_GRAPH_OUTPUT, end) if end else copied(_GRAPH_OUTPUT)),
            *(node.whole for node in part),
        ]
        yield [*header, *field(_MODEL_GRAPH, *content)]


def _packed(weights: Field) -> Pieces:
    """Bytes and a scale for each row, with a node that makes floats of them again for the moment of their use."""
    if weights.value < _WORTH_PACKING or next(fields(weights.content, _TENSOR_TYPE)).value != _FLOAT:
        return [weights.whole]
    name, shape = bytes(first(weights.content, _TENSOR_NAME)), list(fields(weights.content, _TENSOR_SHAPE))
    rows = numpy.frombuffer(first(weights.content, _TENSOR_BYTES), "<f4").reshape(shape[0].value, -1)
    scales = abs(rows).max(axis=1, initial=1e-12) / 127
    steps = (rows / scales[:, None]).round().astype(numpy.int8)
    node = [*field(_NODE_INPUT, name + b"/steps"), *field(_NODE_INPUT, name + b"/scales"), *field(_NODE_OUTPUT, name)]
    return [
        *_tensor(name + b"/steps", shape, _INT8, steps.tobytes()),
        *_tensor(name + b"/scales", shape[:1], _FLOAT, scales.tobytes()),
        *field(_GRAPH_NODE, *node, *field(_NODE_TYPE, b"DequantizeLinear"), *field(_NODE_ATTRIBUTE, _ALONG_ROWS)),
    ]


def _tensor(name: bytes, shape: list[Field], kind: int, content: bytes) -> Pieces:
    described = [*(size.whole for size in shape), number_field(_TENSOR_TYPE, kind), *field(_TENSOR_NAME, name)]
    return field(_GRAPH_WEIGHTS, *described, *field(_TENSOR_BYTES, content))
