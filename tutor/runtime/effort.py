"""What a computation and its scheduler tell each other: whose it is, that it will be slow, that it is only waiting."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event, Semaphore

owner: ContextVar[str] = ContextVar("owner", default="")
"""The learner or teacher for whom the work is done. Lesson files and commands share the default."""
permits: ContextVar[Semaphore | None] = ContextVar("permits", default=None)
"""Set in a thread that holds one of its scheduler's few permits to compute."""
stopping: ContextVar[Event | None] = ContextVar("stopping", default=None)
"""Its scheduler sets this event on closing, after which the pool starts no more of the thread's jobs."""
_quick_only: ContextVar[bool] = ContextVar("quick_only", default=False)


class SlowWork(BaseException):
    """Raised inside `quick_only`. It is a signal and no error, so `except Exception` lets it through."""


@contextmanager
def quick_only() -> Iterator[None]:
    """Inside this block, `expect_slow` raises `SlowWork`."""
    token = _quick_only.set(True)
    try:
        yield
    finally:
        _quick_only.reset(token)


def expect_slow() -> None:
    """Call this before work that can take more than a few milliseconds and whose result is not yet memoised."""
    if _quick_only.get():
        raise SlowWork


@contextmanager
def waiting() -> Iterator[None]:
    """Lends this thread's permit to another for the length of the block."""
    if held := permits.get():
        held.release()
    try:
        yield
    finally:
        if held:
            held.acquire()
