"""Cutting a formula at its kinks and jumps, and differentiating what is left."""

import operator
from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

import sympy

from tutor.notation.errors import NotationError
from tutor.notation.evaluation import roots
from tutor.notation.evaluation.symbolic import HEADS, from_sympy, to_sympy
from tutor.notation.operators import OPERATORS
from tutor.solver.inputs import SolverError

Expr = Any
"""A SymPy expression. SymPy ships no types."""

X = sympy.Symbol("x", real=True)
SIDE = sympy.Function("side")
"""The slope of |u|: the sign of u, and anything in [−1, 1] at u = 0."""
_CLASSES = {cls: OPERATORS[head] for cls, head in HEADS.items() if isinstance(cls, type)}
_PICKS = {cls: row.picks for cls, row in _CLASSES.items() if row.picks}
STEPS = tuple(cls for cls, row in _CLASSES.items() if row.jumps)

MAX_NODES = 400
MAX_EXPONENT = 1000
MAX_BITS = 4000
MAX_DEGREE = 24


class Piece(NamedTuple):
    """On low < x < high the formula equals `expr`."""

    low: Expr
    high: Expr
    expr: Expr


def exact(number: Any) -> Expr:
    """A number for SymPy. A float is taken as the decimal that it prints as."""
    if isinstance(number, float):
        return sympy.Rational(Fraction(str(number)))
    return sympy.sympify(number, strict=True)


def in_x(formula: Expr, variable: Expr = None) -> Expr:
    """The formula in the real variable `X`, with exact numbers. Without `variable` it may have only one symbol."""
    formula = sympy.sympify(formula, strict=True)
    if variable is None and len(formula.free_symbols) > 1:
        raise SolverError("range", f"expected a formula in one variable, got {formula}")
    for count, node in enumerate(sympy.preorder_traversal(formula)):
        long_number = node.is_Rational and max(abs(node.p), node.q).bit_length() > MAX_BITS
        if count > MAX_NODES or long_number or (node.is_Pow and node.exp.is_Rational and abs(node.exp) > MAX_EXPONENT):
            raise SolverError("too-hard", "the formula is too large")
    renamed = dict.fromkeys(formula.free_symbols if variable is None else [variable], X)
    formula = formula.replace(sympy.Heaviside, _by_sign)
    return formula.xreplace(renamed | {number: exact(float(number)) for number in formula.atoms(sympy.Float)})


def _by_sign(u: Expr, at_zero: Expr) -> Expr:
    return (1 + sympy.sign(u)) / 2 + (at_zero - sympy.S.Half) * (1 - sympy.sign(u) ** 2)


def split(expr: Expr, low: Expr = -sympy.oo, high: Expr = sympy.oo) -> list[Piece]:
    """Pieces in order, free of every |·|, sign, min, max and case distinction whose switch points are algebraic."""
    for node in sympy.postorder_traversal(expr):
        cuts = _cuts(node)
        if cuts is not None:
            return [
                piece
                for start, end in stretches(low, high, cuts)
                for piece in split(expr.xreplace({node: _branch(node, inner_point(start, end))}), start, end)
            ]
    return [Piece(low, high, expr)]


def _cuts(node: Expr) -> list[Expr] | None:
    if node.func in _PICKS or node.func is sympy.sign:
        switches, _ = roots.cases(node.args, operator.sub, 0)
    elif isinstance(node, sympy.Piecewise):
        switches = [test.lhs - test.rhs for _, case in node.args for test in case.atoms(sympy.Rel)]
    else:
        return None
    return zeros_and_poles(switches) if node.has(X) else None


def _branch(node: Expr, point: Expr) -> Expr:
    if pick := _PICKS.get(node.func):
        return pick(roots.cases(node.args, operator.sub, 0)[1], key=lambda option: option.xreplace({X: point}))
    if isinstance(node, sympy.Piecewise):
        return next((value for value, case in node.args if case.subs(X, point)), sympy.nan)
    return node.xreplace({X: point})


def zeros_and_poles(functions: Iterable[Expr]) -> list[Expr] | None:
    """Every real zero and pole, exactly, or None unless all the functions are modest ratios of polynomials."""
    found = []
    for function in functions:
        if function.free_symbols - {X} or not function.is_rational_function(X) or function.has(sympy.I, sympy.oo):
            return None
        try:
            points = roots.zeros_and_poles(from_sympy(function), _algebraic_roots, MAX_DEGREE)
        except NotationError:
            return None
        if points is None:
            return None
        found += [point if isinstance(point, sympy.Basic) else to_sympy(point).expand() for point in points]
    return found


def _algebraic_roots(polynomial: roots.Polynomial) -> list[Expr]:
    coefficients = [to_sympy(coefficient) for coefficient in reversed(polynomial)]
    if not all(coefficient.is_Rational for coefficient in coefficients):
        raise roots.undecidable()
    return list(sympy.Poly(coefficients, X).sqf_part().real_roots())


def _near(point: Expr) -> Expr:
    """A rational that agrees with `point` to 50 digits."""
    return point if point.is_Rational or point.is_infinite else sympy.Rational(point.evalf(50))


def stretches(low: Expr, high: Expr, cuts: Iterable[Expr]) -> list[tuple[Expr, Expr]]:
    """The intervals into which `cuts` divide (low, high)."""
    start, end = _near(low), _near(high)
    inside = {key: cut for cut in set(cuts) if start < (key := _near(cut)) < end}
    return list(pairwise([low, *(inside[key] for key in sorted(inside)), high]))


def inner_point(low: Expr, high: Expr) -> Expr:
    """A simple rational strictly between the two: a whole number near 0 if there is one."""
    start, end = _near(low), _near(high)
    if start < 0 < end:
        return sympy.S.Zero
    if end <= 0:
        return -inner_point(-end, -start)
    scale = 1
    while (point := sympy.Rational(sympy.floor(start * scale) + 1, scale)) >= end:
        scale *= 10
    return point


def derivative(expr: Expr) -> Expr:
    """d/dx away from jumps. Unlike SymPy's, it takes every part as real, and marks a kink with `SIDE`."""
    if not expr.has(X) or isinstance(expr, STEPS):
        return sympy.S.Zero
    if not expr.has(*_PICKS, sympy.Piecewise, *STEPS):
        return expr.diff(X)
    first, *rest = expr.args
    if expr.is_Add:
        return sympy.Add(*map(derivative, expr.args))
    if expr.is_Mul:
        others = sympy.Mul(*rest)
        return derivative(first) * others + first * derivative(others)
    if expr.is_Pow:
        base, power = expr.args
        growth = expr * sympy.log(base) * derivative(power) if power.has(X) else 0
        return power * base ** (power - 1) * derivative(base) + growth
    if pick := _PICKS.get(expr.func):
        if not rest:
            return SIDE(first) * derivative(first)
        other = expr.func(*rest)
        side = SIDE(first - other) * pick(-1, 1)
        return derivative(first) * (1 + side) / 2 + derivative(other) * (1 - side) / 2
    if rest or isinstance(expr, sympy.Piecewise):
        raise SolverError("too-hard", f"cannot differentiate {expr.func.__name__}")
    return expr.fdiff() * derivative(first)
