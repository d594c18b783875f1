"""The process that holds a voice. Each text sent to it comes back as pieces of sound, then END."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

import numpy

from companion import memory
from companion.audio.process import Kind, Parent
from companion.speech.buffering import Sentence, buffered


class Synthesiser(Protocol):
    """Turns text into sound, at `rate` samples a second."""

    rate: int

    def speak(self, text: str, pace: float) -> Iterator[Sentence]: ...


def main(piper_model: str = "") -> None:
    parent = Parent()
    try:
        synthesiser = _load(piper_model)
        memory.give_back()
        parent.send(Kind.READY, str(synthesiser.rate).encode())
        while True:
            text, pace, pitch = json.loads(parent.requests.get().body)
            sentences = synthesiser.speak(text, pace / pitch)  # it will be sped up to raise its pitch
            for piece in (piece for each in sentences for piece in buffered(each, synthesiser.rate * pitch)):
                parent.send(Kind.SOUND, piece.astype(numpy.float32).tobytes())
                if not parent.requests.empty():  # the reply was cut short, and the next is waiting
                    break
            parent.send(Kind.END)
            memory.give_back()
    except Exception as error:
        parent.fail(error)


def _load(piper_model: str) -> Synthesiser:
    if piper_model:
        from companion.speech.piper import Piper

        return Piper(Path(piper_model))
    from companion.speech.system_voice import SystemVoice

    return SystemVoice()


if __name__ == "__main__":
    main(*sys.argv[1:])
