"""Checks of what callers pass in, and the one error that they raise."""

import math
from collections.abc import Iterable, Sized
from fractions import Fraction
from numbers import Integral
from typing import Any, Literal

Real = Fraction | float
Fault = Literal["empty", "not-finite", "negative", "unnormalised", "lengths", "range", "not-metric", "too-hard"]

MASS_TOLERANCE = 1e-9


class SolverError(ValueError):
    """Input that the solver refuses. `fault` names the kind, for callers that word the message themselves."""

    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault: Fault = fault

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.fault, str(self))


def real(value: Any, name: str) -> Real:
    """A finite number. Integers and fractions stay exact."""
    if isinstance(value, Fraction):
        return value
    if isinstance(value, Integral):
        return Fraction(int(value))
    try:
        number = float(value)
    except (TypeError, ValueError):
        number = math.nan
    if not math.isfinite(number):
        raise SolverError("not-finite", f"{name}: expected a finite number, got {value!r}")
    return number


def reals(values: Iterable[Any], name: str) -> tuple[Real, ...]:
    numbers = tuple(real(value, name) for value in values)
    if not numbers:
        raise SolverError("empty", f"{name} is empty")
    return numbers


def positive(value: Any, name: str) -> Real:
    number = real(value, name)
    if number <= 0:
        raise SolverError("range", f"{name} must be positive, got {value}")
    return number


def within(value: Any, low: float, high: float, name: str) -> Real:
    number = real(value, name)
    if not low <= number <= high:
        raise SolverError("range", f"{name} must lie between {low} and {high}, got {value}")
    return number


def masses(values: Iterable[Any], name: str, total: Real | None = 1) -> tuple[Real, ...]:
    """Non-negative numbers that add up to `total`, or to anything if that is None."""
    numbers = reals(values, name)
    if min(numbers) < 0:
        raise SolverError("negative", f"{name} has a negative mass, {min(numbers)}")
    if total is not None:
        require_total(sum(numbers), total, name)
    return numbers


def distance(first: Real, second: Real) -> Real:
    return max(first - second, second - first)


def require_total(found: Real, total: Real, name: str) -> None:
    if abs(float(found / total) - 1) > MASS_TOLERANCE:
        raise SolverError("unnormalised", f"{name} adds up to {float(found):.12g}, not {float(total):.12g}")


def same_length(**named: Sized) -> None:
    if len({len(value) for value in named.values()}) > 1:
        lengths = ", ".join(f"{name} has {len(value)}" for name, value in named.items())
        raise SolverError("lengths", f"lengths differ: {lengths}")
