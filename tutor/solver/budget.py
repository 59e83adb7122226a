"""Runs a function whose cost can't be foreseen, as SymPy's can't, in the pool of bounded processes."""

from collections.abc import Callable
from functools import partial, wraps
from inspect import unwrap
from pkgutil import resolve_name
from typing import Any, ParamSpec, TypeVar

from tutor.runtime.errors import Overrun
from tutor.runtime.pool import compute
from tutor.solver.inputs import SolverError

P = ParamSpec("P")
R = TypeVar("R")


def bounded(seconds: float) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """For a pure function at the top of a module. Past its CPU time or memory it raises the fault `too-hard`."""

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        @wraps(function)
        def call(*args: P.args, **kwargs: P.kwargs) -> R:
            job: Callable[[], R] = partial(_call, f"{function.__module__}:{function.__name__}", args, kwargs)
            try:
                return compute(job, seconds)
            except (Overrun, RecursionError):
                raise SolverError("too-hard", "the formula takes too much work") from None

        return call

    return decorate


def _call(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    return unwrap(resolve_name(name))(*args, **kwargs)
