"""Make glibc return freed memory, which it otherwise keeps for good. Elsewhere these do nothing."""

import ctypes

_LIBC = ctypes.CDLL(None)
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BYTES = 2_000_000


def return_large_blocks_at_once() -> None:
    """Or else a model's passing tensors leave holes in the heap that later ones don't fit."""
    if tune := getattr(_LIBC, "mallopt", None):
        tune(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        tune(_M_TRIM_THRESHOLD, 8 * _LARGE_BYTES)


def give_back() -> None:
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(0)
