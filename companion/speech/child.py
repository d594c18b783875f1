"""The process that holds a voice. Each text sent to it comes back as pieces of sound, then END."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

import numpy
from numpy.typing import NDArray

from companion import memory
from companion.audio.process import Kind, Parent


class Engine(Protocol):
    rate: int

    def speak(self, text: str, pace: float) -> Iterator[NDArray[numpy.float32]]: ...


def main(piper_model: str = "") -> None:
    parent = Parent()
    try:
        engine = _load(piper_model)
        memory.give_back()
        parent.send(Kind.READY, str(engine.rate).encode())
        while True:
            for piece in engine.speak(*json.loads(parent.requests.get().body)):
                parent.send(Kind.SOUND, piece.astype(numpy.float32).tobytes())
                if not parent.requests.empty():  # the reply was cut short, and the next is waiting
                    break
            parent.send(Kind.END)
            memory.give_back()
    except Exception as error:
        parent.fail(error)


def _load(piper_model: str) -> Engine:
    if piper_model:
        from companion.speech.piper import Piper

        return Piper(Path(piper_model))
    from companion.speech.system_voice import SystemVoice

    return SystemVoice()


if __name__ == "__main__":
    main(*sys.argv[1:])
