"""The roots, poles and kinks of a formula in one variable."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial, reduce
from itertools import combinations, zip_longest
from typing import Any

from tutor.notation.errors import NotationError
from tutor.notation.evaluation.arithmetic import apply
from tutor.notation.evaluation.arrays import vectorised
from tutor.notation.evaluation.evaluator import evaluate
from tutor.notation.evaluation.precise import equal_numbers, order, sign_at, to_float
from tutor.notation.operators import OPERATORS
from tutor.notation.tree import (
    PI,
    ZERO,
    Node,
    Num,
    Op,
    Sym,
    free_names,
    op,
    parts_with,
    rewrite,
    substitute,
)
from tutor.notation.values import Value, to_node
from tutor.runtime.effort import expect_slow

MAX_DEGREE = 12
MAX_BREAKS = 40
MAX_KINKS = 4

_ZERO, _ONE = Fraction(0), Fraction(1)
_PICKING = frozenset(head for head, row in OPERATORS.items() if row.picks)
_WHOLE_STEPS = frozenset({"+", "-", "*", "neg"})
_LIMITED = {"sqrt": 0, "log": 0, "/": 1}  # the place of the argument that may not take every value
_BLUR = 1e-5  # how far from a repeated root floats may see it
Bounds = tuple[float, float] | None
Polynomial = list[Value]  # coefficients, the constant first


def undecidable() -> NotationError:
    return NotationError("이 조건이 성립하는 범위를 정하지 못했어요.", kind="limit")


def cases(args: Sequence[Any], minus: Callable[[Any, Any], Any], zero: Any) -> tuple[list[Any], list[Any]]:
    """For an operator that `picks`: the formulas at whose zeros it has its kinks, and the branches between them."""
    if len(args) == 1:
        return [args[0]], [args[0], minus(zero, args[0])]
    return [minus(*pair) for pair in combinations(args, 2)], list(args)


def breaks_of(formula: Node, variable: str, within: Bounds, kinks: int = MAX_KINKS) -> list[Value]:
    """Points that include all where the formula is zero, changes sign or stops being defined."""
    if not free_names(formula):
        return []
    kink = next(iter(parts_with(formula, _PICKING)), None)
    if kink and kinks and len(kink.args) <= 2:
        switches, branches = cases(kink.args, partial(op, "-"), ZERO)
        parts = [*switches, *(_replaced(formula, kink, branch) for branch in branches)]
        return list(dict.fromkeys(point for part in parts for point in breaks_of(part, variable, within, kinks - 1)))
    if (found := zeros_and_poles(formula, _higher_roots, MAX_DEGREE)) is not None:
        return found
    # Whether the edge of a domain belongs to it can only be told at the exact point.
    insides = (part.args[_LIMITED[part.head]] for part in parts_with(formula, _LIMITED))
    edges = [edge for inside in insides for edge in zeros_and_poles(inside, _higher_roots, MAX_DEGREE) or ()]
    return edges + [point for point in _scanned(formula, variable, within) if all(order(point, e) for e in edges)]


def _replaced(formula: Node, old: Node, new: Node) -> Node:
    return rewrite(formula, lambda part: new if part == old else part)


def zeros_and_poles(formula: Node, higher: Callable[[Polynomial], list[Value]], degree: int) -> list[Value] | None:
    """The real ones, or None unless it is a ratio of polynomials up to `degree`. `higher` solves those past two."""
    top, bottom = (_polynomial(to_node(part), degree) for part in as_quotient(formula))
    return [*_roots(top, higher), *_roots(bottom, higher)] if top and bottom else None


def as_quotient(node: Node) -> tuple[Value, Value]:
    """A numerator and a denominator, neither of which divides by a variable at its top."""
    if not isinstance(node, Op) or not node.names or node.head not in ("+", "-", "*", "/", "neg", "^"):
        return evaluate(node), _ONE
    if node.heads <= _WHOLE_STEPS:
        return node, _ONE
    (a, b), (c, d) = as_quotient(node.args[0]), as_quotient(node.args[-1]) if node.head != "neg" else (_ONE, _ONE)
    if node.head == "neg":
        return apply("neg", a), b
    if node.head == "^":
        if not isinstance(c, Fraction) or c.denominator != 1 or d != 1:
            return node, _ONE
        return (apply("^", a, c), apply("^", b, c)) if c >= 0 else (apply("^", b, -c), apply("^", a, -c))
    if node.head == "*":
        return apply("*", a, c), apply("*", b, d)
    if node.head == "/":
        return apply("*", a, d), apply("*", b, c)
    if b == d:
        return apply(node.head, a, c), b
    return apply(node.head, apply("*", a, d), apply("*", c, b)), apply("*", b, d)


def _polynomial(node: Node, degree: int) -> Polynomial | None:
    if isinstance(node, Sym):
        return [_ZERO, _ONE]
    if not isinstance(node, Op) or not node.names:
        return [evaluate(node)]
    if node.head not in ("+", "-", "*", "neg", "^"):
        return None
    parts = [part for arg in node.args if (part := _polynomial(arg, degree))]
    if len(parts) < len(node.args):
        return None
    if node.head == "^":
        exponent = node.args[1]
        if not isinstance(exponent, Num) or exponent.value not in range(1, degree + 1):
            return None
        parts = [parts[0]] * int(exponent.value)
    if node.head in ("*", "^"):
        return reduce(_multiplied, parts) if sum(len(part) - 1 for part in parts) <= degree else None
    return [apply(node.head, *terms) for terms in zip_longest(*parts, fillvalue=_ZERO)]


def _multiplied(first: Polynomial, second: Polynomial) -> Polynomial:
    result: Polynomial = [_ZERO] * (len(first) + len(second) - 1)
    for i, a in enumerate(first):
        for j, b in enumerate(second):
            result[i + j] = apply("+", result[i + j], apply("*", a, b))
    return result


def _roots(polynomial: Polynomial, higher: Callable[[Polynomial], list[Value]]) -> list[Value]:
    while polynomial and equal_numbers(polynomial[-1], _ZERO):
        polynomial = polynomial[:-1]
    if len(polynomial) < 2:
        return []
    if len(polynomial) == 2:
        constant, slope = polynomial
        if order(slope, _ZERO) < 0:  # so that the root of -x - √7 is -√7, and not √7/(-1)
            constant, slope = apply("neg", constant), apply("neg", slope)
        return [apply("/", apply("neg", constant), slope)]
    if len(polynomial) == 3:
        constant, linear, leading = polynomial
        vertex = apply("/", linear, apply("*", Fraction(-2), leading))
        square = apply("-", apply("*", vertex, vertex), apply("/", constant, leading))
        return [apply(sign, vertex, apply("sqrt", square)) for sign in "-+"] if order(square, _ZERO) >= 0 else []
    return higher(polynomial)


def _higher_roots(polynomial: Polynomial) -> list[Value]:
    """Divides out each rational root that numpy's roots suggest, so that repeated ones stay exact."""
    import numpy as np

    expect_slow()
    near = np.roots([to_float(coefficient) for coefficient in reversed(polynomial)])
    for guess in (Fraction(root.real).limit_denominator(limit) for limit in (12, 1000) for root in near):
        quotient = [polynomial[-1]]
        for coefficient in polynomial[-2::-1]:
            quotient.append(apply("+", coefficient, apply("*", quotient[-1], guess)))
        if equal_numbers(quotient.pop(), _ZERO):
            return [guess, *_roots(quotient[::-1], _higher_roots)]
    return [float(root.real) for root in near if abs(root.imag) < 1e-7 * max(1, abs(root))]


def _scanned(formula: Node, variable: str, within: Bounds) -> list[Value]:
    """Changes of sign or definedness, and touches of zero, found on a grid out to a million and then narrowed."""
    import numpy as np

    expect_slow()
    function = vectorised(formula, variable)

    def state(points: Any) -> Any:
        return np.nan_to_num(np.sign(function(points)), nan=2)

    def has_left(first: Any, points: Any) -> Any:
        return state(points) != first

    snapped = partial(_snapped, formula, variable)
    grid = np.linspace(within[0] - 0.01, within[1] + 0.01, 3801) if within else np.sinh(np.linspace(-19, 19, 3801)) / 64
    states, sizes = state(grid), np.abs(function(grid))
    changes = np.flatnonzero(states[:-1] != states[1:])
    left, middle, right = sizes[:-2], sizes[1:-1], sizes[2:]
    dips = np.flatnonzero((middle < left) & (middle <= right) & (middle < np.maximum(left, right) / 1.5))
    if len(changes) + len(dips) > MAX_BREAKS:
        raise undecidable()
    found = []
    for index in changes:
        edge = crossing(partial(has_left, states[index]), grid[index], grid[index + 1], 10)
        is_flat = 0 in states[index : index + 2]  # floats are zero for a stretch around a touch
        if not _is_illusion(formula, variable, grid[index : index + 2], 2 in states[index : index + 2]):
            found.append(snapped(edge, 1e-7 if is_flat else 1e-12))
        elif is_flat and (touch := _simple_root(formula, variable, edge)) is not None:
            found.append(touch)
    for index in dips:
        low, high = grid[index], grid[index + 2]
        for _ in range(5):
            fine = np.linspace(low, high, 257)
            least = int(np.clip(np.argmin(np.nan_to_num(np.abs(function(fine)), nan=math.inf)), 1, 255))
            low, high = fine[least - 1], fine[least + 1]
        if np.all(states[index : index + 3] == states[index]):
            found.append(snapped(float(low), 1e-7))
    return found


def _is_illusion(formula: Node, variable: str, ends: Any, has_nan: bool) -> bool:
    """Whether what seems a change between two points is only floats overflowing, vanishing or running out of digits."""
    try:
        return len({sign_at(formula, {variable: Fraction(end)}) for end in ends}) == 1
    except NotationError:  # too large even for mpmath, so a nan is ∞ − ∞ or the like
        return has_nan


def crossing(is_past: Callable[[Any], Any], before: float, after: float, rounds: int = 6) -> float:
    """Where `is_past` turns true between `before` and `after`. Each round narrows the bracket 64-fold."""
    import numpy as np

    fractions = np.arange(65) / 64
    for _ in range(rounds):
        xs = before + (after - before) * fractions
        past = is_past(xs[1:-1])
        first = int(past.argmax()) if past.any() else 63
        before, after = float(xs[first]), float(xs[first + 1])
    return (before + after) / 2


def _snapped(formula: Node, variable: str, point: float, tolerance: float) -> Value:
    """A simple number, if the point is that close to one or is near one that is a root."""
    root = _simple_root(formula, variable, point)
    return next(_simple_numbers(point, tolerance), point) if root is None else root


def _simple_root(formula: Node, variable: str, point: float) -> Value | None:
    for simple in _simple_numbers(point, _BLUR):
        with suppress(NotationError):
            if sign_at(substitute(formula, {variable: to_node(simple)}), {}) == 0:
                return simple
    return None


def _simple_numbers(point: float, tolerance: float) -> Iterator[Value]:
    """The simple multiple of π and the simple fraction that are this close to the point, if there are any."""
    for unit, denominator in ((PI, 60), (_ONE, 1000)):  # in this order, since 355/113 is as close to π
        top, bottom = Fraction(point / to_float(unit)).limit_denominator(denominator).as_integer_ratio()
        simple = apply("/", apply("*", Fraction(top), unit), Fraction(bottom))
        if abs(to_float(simple) - point) <= tolerance * max(1, abs(point)):
            yield simple
