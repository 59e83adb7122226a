"""Evaluating a formula in `X`: over an interval with rigorous bounds, or quickly on an array."""

import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
import sympy
from mpmath.ctx_iv import MPIntervalContext

from tutor.solver.inputs import SolverError
from tutor.solver.numerics import Array
from tutor.solver.pieces import SIDE, STEPS, Expr, X

Interval = Any
"""An mpmath interval; `.a` and `.b` are its ends."""

_iv = MPIntervalContext()
_iv.prec = 120
_UNIT = _iv.mpf([-1, 1])
_HUGE = 10**6  # exp of more than this, and sin of more than its fourth power, is bounded and not computed


class Undefined(ArithmeticError):
    """The formula has no real value anywhere on the interval."""


class Unsure(ArithmeticError):
    """The formula may have a gap, a pole or a jump on the interval."""


def interval(low: float, high: float) -> Interval:
    return _iv.mpf([low, high])


def enclose(expr: Expr, x: Interval = None) -> Interval:
    """Bounds on every value of `expr` over `x`. It returns only if `expr` is defined and continuous there."""
    if expr == X:
        return x
    if expr.is_Rational:
        return _iv.mpf(expr.p) / expr.q if expr.q > 1 else _iv.mpf(expr.p)
    if expr is sympy.nan or expr is sympy.I or (expr.is_Atom and expr.is_infinite):
        raise Undefined
    if expr.is_NumberSymbol or isinstance(expr, sympy.CRootOf):
        return enclose(sympy.Rational(expr.evalf(45))) * (1 + _UNIT / 10**35)
    if expr.is_Pow:
        return _power(enclose(expr.base, x), expr.exp, x)
    if isinstance(expr, STEPS):
        return _step(expr, enclose(expr.args[0], x))
    if expr.func not in _RULES:
        raise SolverError("too-hard", f"cannot bound {expr.func.__name__}")
    return _RULES[expr.func](*(enclose(arg, x) for arg in expr.args))


def _power(base: Interval, power: Expr, x: Interval) -> Interval:
    if power.is_Integer:
        return base ** int(power) if power >= 0 else _reciprocal(base) ** int(-power)
    if base.b < 0 and power.is_Rational and power.q % 2 == 0:
        raise Undefined
    if base.a < 0 or (base.a == 0 and not (power.is_Rational and power > 0)):
        raise Unsure
    if power.is_Rational and power.q == 2:
        return _power(_iv.sqrt(base), sympy.Integer(power.p), x)
    return _exp(_iv.log(base) * enclose(power, x))


def _reciprocal(u: Interval) -> Interval:
    if u.a <= 0 <= u.b:
        raise Undefined if u.a == u.b else Unsure
    return 1 / u


def _exp(u: Interval) -> Interval:
    low = -_iv.inf if u.a < -_HUGE else min(u.a, _iv.mpf(_HUGE))
    high = _iv.inf if u.b > _HUGE else max(u.b, _iv.mpf(-_HUGE))
    return _iv.exp(_iv.mpf([low, high]))


def _log(u: Interval) -> Interval:
    if u.a <= 0:
        raise Undefined if u.b <= 0 else Unsure
    return _iv.log(u)


def _wave(function: Callable[[Interval], Interval]) -> Callable[[Interval], Interval]:
    return lambda u: function(u) if abs(u).b < _HUGE**4 else _UNIT


def _cosh(u: Interval) -> Interval:
    rise = _exp(abs(u))
    return _iv.mpf([((rise.a + 1 / rise.a) / 2).a, ((rise.b + 1 / rise.b) / 2).b])


def _arcsine(u: Interval) -> Interval:
    if abs(u).a > 1:
        raise Undefined
    return _iv.atan2(u * _power(1 - u**2, -sympy.S.Half, None), 1)


def _erf(u: Interval) -> Interval:
    return _iv.mpf([max(-1, math.erf(float(u.a)) - 1e-14), min(1, math.erf(float(u.b)) + 1e-14)])


def _step(expr: Expr, u: Interval) -> Interval:
    if isinstance(expr, sympy.floor | sympy.ceiling):
        side = 1 if isinstance(expr, sympy.floor) else -1
        u = side * u
        if abs(u).b < _HUGE**2 and (level := math.floor(float(u.a))) <= u.a and u.b < level + 1:
            return _iv.mpf(side * level)
    elif u.a > 0 or u.b < 0:
        return enclose(expr.func(1 if u.a > 0 else -1))
    raise Unsure


_sin, _cos = _wave(_iv.sin), _wave(_iv.cos)
_RULES: dict[Any, Callable[..., Interval]] = {
    sympy.Add: lambda *terms: sum(terms[1:], terms[0]),
    sympy.Mul: lambda *factors: math.prod(factors[1:], start=factors[0]),
    sympy.Min: lambda *parts: _iv.mpf([min(part.a for part in parts), min(part.b for part in parts)]),
    sympy.Max: lambda *parts: _iv.mpf([max(part.a for part in parts), max(part.b for part in parts)]),
    sympy.Abs: abs,
    SIDE: lambda u: _iv.mpf(1) if u.a > 0 else _iv.mpf(-1) if u.b < 0 else _UNIT,
    sympy.exp: _exp,
    sympy.log: _log,
    sympy.sin: _sin,
    sympy.cos: _cos,
    sympy.tan: lambda u: _sin(u) * _reciprocal(_cos(u)),
    sympy.sinh: lambda u: (_exp(u) - _exp(-u)) / 2,
    sympy.cosh: _cosh,
    sympy.tanh: lambda u: 1 - 2 / (1 + _exp(2 * u)),
    sympy.atan: lambda u: _iv.atan2(u, 1),
    sympy.asin: _arcsine,
    sympy.acos: lambda u: _iv.pi / 2 - _arcsine(u),
    sympy.erf: _erf,
}
_ON_ARRAYS: dict[Any, Callable[..., Any]] = {
    sympy.Add: lambda *terms: sum(terms),
    sympy.Mul: lambda *factors: math.prod(factors),
    sympy.Pow: np.power,
    sympy.Min: lambda *parts: reduce(np.minimum, parts),
    sympy.Max: lambda *parts: reduce(np.maximum, parts),
    sympy.Abs: np.abs,
    SIDE: np.sign,
    sympy.Heaviside: np.heaviside,
    sympy.ceiling: np.ceil,
    sympy.And: lambda *tests: reduce(np.logical_and, tests),
    sympy.Or: lambda *tests: reduce(np.logical_or, tests),
    **{getattr(sympy, name): getattr(operator, name.lower()) for name in ("Lt", "Le", "Gt", "Ge", "Eq", "Ne")},
    sympy.erf: np.vectorize(math.erf, otypes=[float]),
    **{getattr(sympy, name): getattr(np, name) for name in ("sign", "floor", "exp", "log", "sin", "cos", "tan")},
    **{getattr(sympy, name): getattr(np, name) for name in ("sinh", "cosh", "tanh", "atan", "asin", "acos")},
}


def on_array(expr: Expr, x: Array) -> Array:
    """Floating-point values, NaN where undefined."""
    if isinstance(expr, sympy.Piecewise):
        cases = [on_array(case, x) != 0 for _, case in expr.args]
        return np.select(cases, [on_array(value, x) for value, _ in expr.args], np.nan)
    if not expr.has(X):
        return np.full_like(x, 1 if expr is sympy.true else float(expr) if expr.is_real else np.nan)
    if expr == X:
        return x
    if expr.func not in _ON_ARRAYS:
        raise SolverError("too-hard", f"cannot evaluate {expr.func.__name__}")
    with np.errstate(all="ignore"):
        return np.asarray(_ON_ARRAYS[expr.func](*(on_array(arg, x) for arg in expr.args)))
