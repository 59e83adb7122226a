"""Keeps forked workers sharing the supervisor's memory. A page is copied for each process that writes to it."""

import ctypes
import gc
from importlib import import_module

CHILDREN_NEED = ("sympy.physics.units", "sympy.tensor.tensor")
"""Each worker's child would otherwise import its own copy. SciPy takes 37 MB and few lessons need it."""

_BLOCK_SIZES = range(16, 513, 16)
"""Python keeps small objects in pools, each of blocks of one size."""
_UNBROKEN_BYTES = 12_000
"""Most of a pool. Blocks that follow one another for this long come from one that was empty."""
_MOST_BYTES = 4_000_000
"""For each size, in case another allocator is in use."""


def import_for_children() -> None:
    for name in CHILDREN_NEED:
        import_module(name)


def prepare_to_fork() -> None:
    """Leaves the collector and the allocator no reason to write to the pages that are in use."""
    gc.collect()
    gc.freeze()
    for size in _BLOCK_SIZES:
        _fill_gaps(size)


def _fill_gaps(size: int) -> None:
    """Takes for good the free blocks between lasting objects: a worker's new object in one would copy a whole page."""
    allocate = ctypes.PYFUNCTYPE(ctypes.c_size_t, ctypes.c_size_t)(("PyObject_Malloc", ctypes.pythonapi))
    last = unbroken = 0
    for _ in range(_MOST_BYTES // size):
        address = allocate(size)
        last, unbroken = address, unbroken + size if address == last + size else 0
        if unbroken >= _UNBROKEN_BYTES:
            return
