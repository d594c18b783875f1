"""Apply our low-rank fine-tuning, for raised voices, rooms and noise, to the encoder's weights."""

import hashlib
from pathlib import Path

import numpy

LEARNED = Path(__file__).with_name("adaptation.npz")
"""Written by scripts/adapt."""


def adapted(encoder: bytes) -> bytes | None:
    """None for any other encoder than the one that it was learned on.

    Each change is the product of two thin matrices, named for where the weights lie in the file and for their type.
    """
    with numpy.load(LEARNED) as learned:
        if hashlib.sha256(encoder).hexdigest() != learned["sha256"]:
            return None
        content = bytearray(encoder)
        for name in (name.removesuffix(" left") for name in learned if name.endswith(" left")):
            offset, kind = name.split()
            change = (learned[f"{name} left"].astype("f") @ learned[f"{name} right"].astype("f")).ravel()
            weights = numpy.frombuffer(content, kind, len(change), int(offset))
            weights[:] = (weights + change).round().clip(0, 255) if kind == "uint8" else weights + change
    return bytes(content)
