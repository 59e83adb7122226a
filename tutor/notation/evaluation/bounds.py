"""Interval arithmetic: bounds on every value that a function takes over an interval, if it is continuous there."""

import math
from collections.abc import Callable
from typing import Any

from mpmath.ctx_iv import MPIntervalContext

Interval = Any
"""An mpmath interval; `.a` and `.b` are its ends."""

_iv = MPIntervalContext()
_iv.prec = 120
UNIT = _iv.mpf([-1, 1])
_HUGE = 10**6  # exp of more than this, and sin of more than its fourth power, is bounded and not computed


class Undefined(ArithmeticError):
    """The formula has no real value anywhere on the interval."""


class Unsure(ArithmeticError):
    """The formula may have a gap, a pole or a jump on the interval."""


def interval(*ends: float) -> Interval:
    """From its two ends, or its one point."""
    return _iv.mpf(ends if len(ends) > 1 else ends[0])


def rational_power(base: Interval, top: int, bottom: int) -> Interval:
    if bottom == 1:
        return base**top if top >= 0 else reciprocal(base) ** -top
    if base.b < 0 and bottom % 2 == 0:
        raise Undefined
    if base.a < 0 or (base.a == 0 and top < 0):
        raise Unsure
    return rational_power(_iv.sqrt(base), top, 1) if bottom == 2 else exp(_iv.log(base) * (interval(top) / bottom))


def power(base: Interval, exponent: Interval) -> Interval:
    if base.a <= 0:
        raise Unsure
    return exp(_iv.log(base) * exponent)


def reciprocal(u: Interval) -> Interval:
    if u.a <= 0 <= u.b:
        raise Undefined if u.a == u.b else Unsure
    return 1 / u


def exp(u: Interval) -> Interval:
    low = -_iv.inf if u.a < -_HUGE else min(u.a, _iv.mpf(_HUGE))
    high = _iv.inf if u.b > _HUGE else max(u.b, _iv.mpf(-_HUGE))
    return _iv.exp(interval(low, high))


def log(u: Interval) -> Interval:
    if u.a <= 0:
        raise Undefined if u.b <= 0 else Unsure
    return _iv.log(u)


def _wave(function: Callable[[Interval], Interval]) -> Callable[[Interval], Interval]:
    return lambda u: function(u) if abs(u).b < _HUGE**4 else UNIT


def _by_ends(pick: Callable[..., Any]) -> Callable[..., Interval]:
    return lambda *parts: interval(pick(part.a for part in parts), pick(part.b for part in parts))


sin, cos, least, greatest = _wave(_iv.sin), _wave(_iv.cos), _by_ends(min), _by_ends(max)


def cosh(u: Interval) -> Interval:
    rise = exp(abs(u))
    return interval(((rise.a + 1 / rise.a) / 2).a, ((rise.b + 1 / rise.b) / 2).b)


def atan(u: Interval) -> Interval:
    return _iv.atan2(u, 1)


def asin(u: Interval) -> Interval:
    if abs(u).a > 1:
        raise Undefined
    return atan(u * rational_power(1 - u**2, -1, 2))


def acos(u: Interval) -> Interval:
    return _iv.pi / 2 - asin(u)


def erf(u: Interval) -> Interval:
    return interval(max(-1, math.erf(float(u.a)) - 1e-14), min(1, math.erf(float(u.b)) + 1e-14))


def floor(u: Interval) -> Interval:
    if abs(u).b < _HUGE**2 and (level := math.floor(float(u.a))) <= u.a and u.b < level + 1:
        return interval(level)
    raise Unsure


def side(u: Interval) -> Interval:
    """The slope of |u|, which is anything in [−1, 1] at 0."""
    return interval(1) if u.a > 0 else interval(-1) if u.b < 0 else UNIT


def sign(u: Interval) -> Interval:
    if u.a <= 0 <= u.b:
        raise Unsure
    return side(u)
