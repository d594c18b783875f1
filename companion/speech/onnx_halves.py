"""Cut an ONNX model in two, without copying its weights.

A model is a protobuf message, and a message is just its fields end to end, so each half is a selection of the
file's own bytes. The `onnx` package would do it too, at the cost of several more copies of the weights.
"""

from collections.abc import Iterator
from typing import NamedTuple

# Field numbers from onnx.proto.
_MODEL_GRAPH = 7
_GRAPH_NODE, _GRAPH_NAME, _GRAPH_WEIGHTS, _GRAPH_INPUT, _GRAPH_OUTPUT = 1, 2, 5, 11, 12
_NODE_INPUT, _NODE_NAME = 1, 3
_TENSOR_NAME = 8
_FLOAT_TENSOR = b"\x12\x04\x0a\x02\x08\x01"  # a ValueInfo's type, of any shape

Pieces = list[memoryview | bytes]
"""A model's file, when written end to end."""


class _Field(NamedTuple):
    number: int
    content: memoryview
    whole: memoryview


def halves(model: memoryview, first_node: bytes) -> tuple[Pieces, Pieces]:
    """Return the models before and from the named node, whose first input must be all that passes between them."""
    header = [field.whole for field in _fields(model) if field.number != _MODEL_GRAPH]
    graph = list(_fields(_values(model, _MODEL_GRAPH)[0]))

    def parts(number: int) -> list[_Field]:
        return [field for field in graph if field.number == number]

    def half(nodes: list[_Field], ends: Pieces) -> Pieces:
        used = {bytes(name) for node in nodes for name in _values(node.content, _NODE_INPUT)}
        weights = [field for field in parts(_GRAPH_WEIGHTS) if bytes(_values(field.content, _TENSOR_NAME)[0]) in used]
        body = [*(field.whole for field in parts(_GRAPH_NAME) + nodes + weights), *ends]
        return [*header, _prefix(_MODEL_GRAPH, sum(map(len, body))), *body]

    nodes = parts(_GRAPH_NODE)
    cut = [_values(node.content, _NODE_NAME) for node in nodes].index([memoryview(first_node)])
    name = _values(nodes[cut].content, _NODE_INPUT)[0]
    seam = _prefix(1, len(name)) + name + _FLOAT_TENSOR
    return (
        half(nodes[:cut], [*(field.whole for field in parts(_GRAPH_INPUT)), _prefix(_GRAPH_OUTPUT, len(seam)), seam]),
        half(nodes[cut:], [_prefix(_GRAPH_INPUT, len(seam)), seam, *(field.whole for field in parts(_GRAPH_OUTPUT))]),
    )


def _values(message: memoryview, number: int) -> list[memoryview]:
    return [field.content for field in _fields(message) if field.number == number]


def _fields(message: memoryview) -> Iterator[_Field]:
    """Only numbers and length-prefixed fields occur at the levels that are read here."""
    end = 0
    while end < len(message):
        start = end
        key, end = _read_number(message, end)
        size, content = _read_number(message, end)
        end = content + size if key & 7 == 2 else content
        yield _Field(key >> 3, message[content:end], message[start:end])


def _read_number(message: memoryview, at: int) -> tuple[int, int]:
    number = shift = 0
    while message[at] & 0x80:
        number, shift, at = number | (message[at] & 0x7F) << shift, shift + 7, at + 1
    return number | message[at] << shift, at + 1


def _prefix(number: int, size: int) -> bytes:
    """Return what goes before a field's content."""
    prefix = bytearray([number << 3 | 2])
    while size > 0x7F:
        prefix.append(size & 0x7F | 0x80)
        size >>= 7
    return bytes([*prefix, size])
