"""SpeexDSP's adaptive filter, which learns how the room changes what is played."""

import ctypes
import ctypes.util
import functools
import weakref
from pathlib import Path

import numpy

from companion.audio.blocks import RATE, Samples

FRAME = 512
_TAIL = 8 * FRAME  # a quarter of a second, by which a living room's echo has all but died
_SET_SAMPLING_RATE = 24
_HOMEBREW = Path("/opt/homebrew/lib/libspeexdsp.dylib")  # Only Homebrew's own Python looks there.


@functools.cache
def library() -> ctypes.CDLL | None:
    """Load SpeexDSP, if it is installed."""
    if not (name := ctypes.util.find_library("speexdsp") or (_HOMEBREW.exists() and str(_HOMEBREW))):
        return None
    speex = ctypes.CDLL(name)
    speex.speex_echo_state_init.restype = ctypes.c_void_p
    return speex


class EchoFilter:
    """Learns the room, and separates the echo from everything else."""

    def __init__(self) -> None:
        # Speex also takes the bass out of what it hears. A second filter, which is told of no echo, does only that.
        self._cancelling, self._plain = _SpeexState(_TAIL), _SpeexState(2 * FRAME)

    def split(self, heard: Samples, played: Samples) -> tuple[Samples, Samples]:
        """Return the echo in one frame, and the rest."""
        rest = self._cancelling.run(heard, played)
        return self._plain.run(heard, numpy.zeros_like(played)) - rest, rest


class _SpeexState:
    def __init__(self, tail: int) -> None:
        speex = library()
        assert speex
        self._cancel = speex.speex_echo_cancellation
        self._state = ctypes.c_void_p(speex.speex_echo_state_init(FRAME, tail))
        speex.speex_echo_ctl(self._state, _SET_SAMPLING_RATE, ctypes.byref(ctypes.c_int(RATE)))
        weakref.finalize(self, speex.speex_echo_state_destroy, self._state)

    def run(self, heard: Samples, played: Samples) -> Samples:
        rest = ctypes.create_string_buffer(2 * FRAME)
        self._cancel(self._state, _pcm(heard), _pcm(played), rest)
        return numpy.divide(numpy.frombuffer(rest.raw, numpy.int16), 32_768, dtype=numpy.float32)


def _pcm(samples: Samples) -> bytes:
    return (samples * 32_768).round().clip(-32_768, 32_767).astype(numpy.int16).tobytes()
