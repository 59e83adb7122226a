"""Evaluating a formula in `X`: over an interval with rigorous bounds, or quickly on an array."""

from functools import reduce

import numpy as np
import sympy

from tutor.notation.evaluation import bounds
from tutor.notation.evaluation.arrays import array_rules
from tutor.notation.evaluation.bounds import Interval, Undefined, interval
from tutor.notation.evaluation.symbolic import HEADS
from tutor.notation.operators import Rule, rules_in
from tutor.solver.inputs import SolverError
from tutor.solver.numerics import Array
from tutor.solver.pieces import SIDE, Expr, X

_HEADS = HEADS | {SIDE: "side"}
_OVER_INTERVALS = rules_in(bounds, "bounds") | {"side": bounds.side}
_ON_ARRAYS = array_rules() | {"side": np.sign}


def _applied(rules: dict[str, Rule], expr: Expr, args: list[Interval]) -> Interval:
    if not (rule := rules.get(_HEADS.get(expr.func, ""))):
        raise SolverError("too-hard", f"cannot evaluate {expr.func.__name__}")
    return reduce(rule, args) if expr.is_Add or expr.is_Mul else rule(*args)


def enclose(expr: Expr, x: Interval = None) -> Interval:
    """Bounds on every value of `expr` over `x`. It returns only if `expr` is defined and continuous there."""
    if expr == X:
        return x
    if expr.is_Rational:
        return interval(expr.p) / expr.q if expr.q > 1 else interval(expr.p)
    if expr is sympy.nan or expr is sympy.I or (expr.is_Atom and expr.is_infinite):
        raise Undefined
    if expr.is_NumberSymbol or isinstance(expr, sympy.CRootOf):
        return enclose(sympy.Rational(expr.evalf(45))) * (1 + bounds.UNIT / 10**35)
    if expr.is_Pow and expr.exp.is_Rational:
        return bounds.rational_power(enclose(expr.base, x), expr.exp.p, expr.exp.q)
    return _applied(_OVER_INTERVALS, expr, [enclose(arg, x) for arg in expr.args])


def on_array(expr: Expr, x: Array) -> Array:
    """Floating-point values, NaN where undefined."""
    if isinstance(expr, sympy.Piecewise):
        cases = [on_array(case, x) != 0 for _, case in expr.args]
        return np.select(cases, [on_array(value, x) for value, _ in expr.args], np.nan)
    if not expr.has(X):
        return np.full_like(x, 1 if expr is sympy.true else float(expr) if expr.is_real else np.nan)
    if expr == X:
        return x
    with np.errstate(all="ignore"):
        return np.asarray(_applied(_ON_ARRAYS, expr, [on_array(arg, x) for arg in expr.args]))
