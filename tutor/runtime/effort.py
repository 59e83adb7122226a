"""Lets a caller on an event loop learn that a pure computation is about to be slow, and redo it in a thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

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
