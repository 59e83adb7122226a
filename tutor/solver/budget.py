"""A bound on SymPy's work that counts function calls, not seconds, so that a busy machine gives the same answers."""

import inspect
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from tutor.solver.inputs import SolverError

_COSTLY = frozenset({"evalf", "Pow.__new__"})
_MAX_BITS = 20_000


class _Spent(BaseException):
    """No `Exception`, so that SymPy's own handlers let it through."""


@contextmanager
def budget(calls: int) -> Iterator[None]:
    """Raise `SolverError` once the block has made this many Python calls; a million take about half a second.

    Only the current thread is watched. Budgets do not nest: the outer one pauses while the inner one runs.
    """
    left = calls

    def count(frame: FrameType, event: str, argument: object) -> None:
        nonlocal left
        left -= 1
        if frame.f_code.co_qualname in _COSTLY and _is_huge(frame):
            left = -1
        if left < 0 and _can_interrupt(frame):
            raise _Spent

    previous = sys.gettrace()
    sys.settrace(count)
    try:
        yield
    except (_Spent, RecursionError):
        raise SolverError("too-hard", "the formula takes too much work") from None
    finally:
        sys.settrace(previous)


def _is_huge(frame: FrameType) -> bool:
    """Whether this one call works on so many bits that it could take minutes, as 2^(10^9) and sin(e^(10^6)) do."""
    arguments = frame.f_locals
    if frame.f_code.co_name == "evalf":
        return bool(arguments.get("prec", 0) > _MAX_BITS)
    base, power = arguments["b"], arguments["e"]
    if not (isinstance(power, int) or getattr(power, "is_Rational", False)):
        return False
    bits = max(abs(getattr(base, "p", 2)), getattr(base, "q", 1)).bit_length() - 1
    return bool(abs(getattr(power, "p", power)) * bits > _MAX_BITS * getattr(power, "q", 1))


def _can_interrupt(frame: FrameType) -> bool:
    """Only a plain public SymPy function: never clean-up code, nor a generator that is being closed."""
    code = frame.f_code
    return (
        frame.f_globals.get("__name__", "").startswith("sympy.")
        and (code.co_name == "__new__" or not code.co_name.startswith(("_", "<")))
        and not code.co_flags & inspect.CO_GENERATOR
    )
