"""As much of protobuf as it takes to rearrange an ONNX model in place. A message is just its fields end to end.

The `onnx` and `protobuf` packages would do it too, at the cost of several more copies of the weights.
"""

from collections.abc import Iterator
from typing import NamedTuple

Pieces = list[memoryview | bytes]
"""A message, when written end to end."""


class Field(NamedTuple):
    number: int
    value: int
    """A number, or the length of the content."""
    content: memoryview
    whole: memoryview


def fields(message: memoryview, number: int | None = None) -> Iterator[Field]:
    """Only numbers and length-prefixed fields occur at the levels that are read here."""
    end = 0
    while end < len(message):
        start = end
        key, end = _read_number(message, end)
        value, content = _read_number(message, end)
        end = content + value if key & 7 == 2 else content
        if number in (None, key >> 3):
            yield Field(key >> 3, value, message[content:end], message[start:end])


def first(message: memoryview, number: int) -> memoryview:
    return next(fields(message, number)).content


def field(number: int, *content: memoryview | bytes) -> Pieces:
    return [_written(number << 3 | 2) + _written(sum(map(len, content))), *content]


def number_field(number: int, value: int) -> bytes:
    return _written(number << 3) + _written(value)


def _read_number(message: memoryview, at: int) -> tuple[int, int]:
    number = shift = 0
    while message[at] & 0x80:
        number, shift, at = number | (message[at] & 0x7F) << shift, shift + 7, at + 1
    return number | message[at] << shift, at + 1


def _written(number: int) -> bytes:
    written = bytearray()
    while number > 0x7F:
        written.append(number & 0x7F | 0x80)
        number >>= 7
    return bytes([*written, number])
