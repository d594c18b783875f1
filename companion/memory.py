"""Tune malloc and the garbage collector, to keep memory low and replies quick."""

import atexit
import ctypes
import gc
import sys

_LIBC = ctypes.CDLL(None)
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE_BYTES = 2_000_000


def keep_the_heap_small() -> None:
    """Have glibc share one heap among threads and unmap large blocks at once, or models' temporary tensors pile up."""
    if tune := getattr(_LIBC, "mallopt", None):
        tune(_M_ARENA_MAX, 1)
        tune(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        tune(_M_TRIM_THRESHOLD, 8 * _LARGE_BYTES)


def collect_seldom() -> None:
    """Run the garbage collector less often. At Python's own rate, it takes a quarter of the time to open a game."""
    gc.set_threshold(100_000, 10, 100)
    atexit.register(_skip_the_last_collection)


def _skip_the_last_collection() -> None:
    if "soxr" not in sys.modules:  # It complains of what was never freed.
        gc.freeze()


def settle() -> None:
    """Exempt all that is loaded from garbage collection, which would otherwise stall a reply by a fifth of a second."""
    gc.collect()
    gc.freeze()
    atexit.register(gc.unfreeze)  # or soxr complains of what was never freed
    gc.set_threshold(10_000, 10, 100)
    give_back()


def give_back() -> None:
    """Return the heap's free memory to the system."""
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(0)
