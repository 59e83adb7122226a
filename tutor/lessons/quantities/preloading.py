"""Starts the pool's process ahead of a lesson, whose first question may need SymPy. Importing this costs little."""

from contextlib import suppress
from importlib import import_module
from threading import Thread

from tutor.runtime import pool
from tutor.runtime.errors import Overrun

_SECONDS = 3


def preload_pool() -> Thread:
    """Returns at once. The thread ends when the process is ready."""
    thread = Thread(target=_ask, daemon=True)
    thread.start()
    return thread


def _ask() -> None:
    with suppress(OSError, RuntimeError, Overrun):  # The first real job meets the same failure, and reports it.
        pool.compute(_import_libraries, _SECONDS)


def _import_libraries() -> None:
    import_module("tutor.lessons.quantities.library")
    import_module("tutor.solver.closed_forms")
