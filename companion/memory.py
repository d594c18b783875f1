"""Tune the allocators. Left alone, glibc keeps freed memory for good."""

import atexit
import ctypes
import gc

_LIBC = ctypes.CDLL(None)
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BYTES = 2_000_000


def return_large_blocks_at_once() -> None:
    """Or else a model's passing tensors leave holes in the heap that later ones don't fit."""
    if tune := getattr(_LIBC, "mallopt", None):
        tune(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        tune(_M_TRIM_THRESHOLD, 8 * _LARGE_BYTES)


def settle() -> None:
    """What has been loaded is here to stay. Searching it for garbage would stall an answer by a fifth of a second."""
    gc.collect()
    gc.freeze()
    atexit.register(gc.unfreeze)  # or soxr complains of what was never freed
    gc.set_threshold(10_000, 10, 100)
    give_back()


def give_back() -> None:
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(0)
