"""Cutting a formula at its kinks and jumps, and differentiating what is left."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations, pairwise
from typing import Any, NamedTuple

import sympy

from tutor.solver.inputs import SolverError

Expr = Any
"""A SymPy expression. SymPy ships no types."""

X = sympy.Symbol("x", real=True)
SIDE = sympy.Function("side")
"""The slope of |u|: the sign of u, and anything in [−1, 1] at u = 0."""
STEPS = (sympy.sign, sympy.Heaviside, sympy.floor, sympy.ceiling)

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
    return formula.xreplace(renamed | {number: exact(float(number)) for number in formula.atoms(sympy.Float)})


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
    if isinstance(node, sympy.Abs | sympy.sign | sympy.Heaviside):
        switches = [node.args[0]]
    elif isinstance(node, sympy.Min | sympy.Max):
        switches = [first - second for first, second in combinations(node.args, 2)]
    elif isinstance(node, sympy.Piecewise):
        switches = [test.lhs - test.rhs for _, case in node.args for test in case.atoms(sympy.Rel)]
    else:
        return None
    return zeros_and_poles(switches) if node.has(X) else None


def _branch(node: Expr, point: Expr) -> Expr:
    if isinstance(node, sympy.Abs):
        return node.args[0] * sympy.sign(node.args[0].xreplace({X: point}))
    if isinstance(node, sympy.Min | sympy.Max):
        pick = min if isinstance(node, sympy.Min) else max
        return pick(node.args, key=lambda option: option.xreplace({X: point}))
    if isinstance(node, sympy.Piecewise):
        return next((value for value, case in node.args if case.subs(X, point)), sympy.nan)
    return node.xreplace({X: point})


def zeros_and_poles(functions: Iterable[Expr]) -> list[Expr] | None:
    """Every real zero and pole, exactly, or None unless all the functions are modest ratios of polynomials."""
    found = []
    for function in functions:
        if function.free_symbols - {X} or not function.is_rational_function(X) or _degree(function) > MAX_DEGREE:
            return None
        for part in function.as_numer_denom():
            roots = _real_roots(sympy.Poly(part, X))
            if roots is None:
                return None
            found += roots
    return found


def _degree(expr: Expr) -> int:
    """An upper bound on the degree, found without expanding."""
    if not expr.has(X):
        return 0
    if expr.is_Pow:
        return _degree(expr.base) * abs(int(expr.exp))
    degrees = [_degree(arg) for arg in expr.args]
    return sum(degrees) if expr.is_Mul else max(degrees, default=1)


def _real_roots(polynomial: Expr) -> list[Expr] | None:
    coefficients = polynomial.all_coeffs()
    if not all(coefficient.is_real for coefficient in coefficients):
        return None
    if len(coefficients) <= 2:
        return [-coefficients[1] / coefficients[0]] if coefficients[1:] else []
    if len(coefficients) == 3:
        a, b, c = coefficients
        discriminant = sympy.expand(b * b - 4 * a * c)
        if discriminant.is_nonnegative:
            return [(-b + side * sympy.sqrt(discriminant)) / (2 * a) for side in (-1, 1)]
        return [] if discriminant.is_negative else None
    if all(coefficient.is_Rational for coefficient in coefficients):
        return list(polynomial.sqf_part().real_roots())
    return None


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
    if not expr.has(sympy.Abs, sympy.Min, sympy.Max, sympy.Piecewise, *STEPS):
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
    if isinstance(expr, sympy.Abs):
        return SIDE(first) * derivative(first)
    if isinstance(expr, sympy.Min | sympy.Max):
        other = expr.func(*rest)
        side = SIDE(first - other) * (1 if isinstance(expr, sympy.Max) else -1)
        return derivative(first) * (1 + side) / 2 + derivative(other) * (1 - side) / 2
    if rest or isinstance(expr, sympy.Piecewise):
        raise SolverError("too-hard", f"cannot differentiate {expr.func.__name__}")
    return expr.fdiff() * derivative(first)
