"""Where a condition on one variable holds."""

import math
from fractions import Fraction
from functools import reduce
from itertools import zip_longest
from typing import Any

from tutor.notation.errors import NotationError
from tutor.notation.evaluation.arithmetic import apply
from tutor.notation.evaluation.arrays import vectorised
from tutor.notation.evaluation.evaluator import Environment, evaluate
from tutor.notation.evaluation.intervals import where
from tutor.notation.evaluation.precise import equal_numbers, order, to_float
from tutor.notation.parsing.words import CIRCULAR
from tutor.notation.tree import (
    BLANK,
    PI,
    RELATIONS,
    Node,
    Num,
    Op,
    Sym,
    free_names,
    head_of,
    op,
    operands,
    rewrite,
    walk,
)
from tutor.notation.values import Region, Value, to_node
from tutor.runtime.effort import expect_slow

MAX_DEGREE = 12
MAX_BREAKS = 40
MAX_KINKS = 4

_ZERO, _ONE = Fraction(0), Fraction(1)
Bounds = tuple[float, float] | None
Polynomial = list[Value]  # coefficients, the constant first


def _undecidable() -> NotationError:
    return NotationError("이 조건이 성립하는 범위를 정하지 못했어요.", kind="limit")


def solution_set(condition: Value, variable: str | None = None) -> Region:
    """The ends are exact for polynomials to degree two, their quotients and absolute values; otherwise floats."""
    node = to_node(evaluate(to_node(condition)))
    names = free_names(node)
    variable = variable or min(names, default="x")
    if names - {variable}:
        raise NotationError("문자가 하나뿐인 조건만 풀 수 있어요.", kind="type")
    relations = [part for part in walk(node) if isinstance(part, Op) and part.head in RELATIONS]
    within = _bounds(node, variable)
    breaks = [point for relation in relations for point in _breaks(to_node(gap(relation)), variable, MAX_KINKS, within)]
    if len(breaks) > MAX_BREAKS:
        raise _undecidable()
    return where(lambda point: _holds(node, variable, point), breaks, "x" if variable == BLANK.name else variable)


def _bounds(condition: Node, variable: str) -> Bounds:
    """The finite stretch to which `sin x = 1/2 and 0 <= x < 2pi` confines its periodic part, if there is one."""
    parts = operands(condition, "and")
    plain = tuple(part for part in parts if not any(head_of(node) in CIRCULAR for node in walk(part)))
    if not 0 < len(plain) < len(parts) or not (pieces := solution_set(Op("and", plain), variable).intervals):
        return None
    low, high = to_float(pieces[0].low), to_float(pieces[-1].high)
    return (low, high) if math.isfinite(high - low) else None


def gap(relation: Op) -> Value:
    """The left side less the right."""
    return apply("-", *map(evaluate, relation.args))


def _holds(condition: Node, variable: str, point: Value) -> bool:
    if isinstance(condition, Op) and condition.head == "or":
        return any(_holds(part, variable, point) for part in condition.args)
    try:
        truth = evaluate(condition, Environment({variable: point}))
    except NotationError as error:
        if error.kind == "undefined":
            return False
        raise
    if not isinstance(truth, bool):
        raise NotationError("등식이나 부등식이 와야 할 자리예요.", kind="type")
    return truth


def _breaks(formula: Node, variable: str, kinks: int, within: Bounds) -> list[Value]:
    """Points that include all where the formula is zero, changes sign or stops being defined."""
    if not free_names(formula):
        return []
    kink = next((part for part in walk(formula) if isinstance(part, Op) and part.head == "abs"), None)
    if kink and kinks:
        inside = kink.args[0]
        cases = [_replaced(formula, kink, branch) for branch in (inside, op("neg", inside))]
        return list(
            dict.fromkeys(point for case in (inside, *cases) for point in _breaks(case, variable, kinks - 1, within))
        )
    polynomials = [_polynomial(to_node(part)) for part in as_quotient(formula)]
    if None in polynomials:
        return _scanned(formula, variable, within)
    return [root for polynomial in polynomials if polynomial for root in _roots(polynomial)]


def _replaced(formula: Node, old: Node, new: Node) -> Node:
    return rewrite(formula, lambda part: new if part == old else part)


def as_quotient(node: Node) -> tuple[Value, Value]:
    """A numerator and a denominator, neither of which divides by a variable at its top."""
    if not isinstance(node, Op) or not node.names or node.head not in ("+", "-", "*", "/", "neg", "^"):
        return evaluate(node), _ONE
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


def _polynomial(node: Node) -> Polynomial | None:
    if isinstance(node, Sym):
        return [_ZERO, _ONE]
    if not isinstance(node, Op) or not node.names:
        return [evaluate(node)]
    if node.head not in ("+", "-", "*", "neg", "^"):
        return None
    parts = [part for arg in node.args if (part := _polynomial(arg))]
    if len(parts) < len(node.args):
        return None
    if node.head == "^":
        exponent = node.args[1]
        if not isinstance(exponent, Num) or exponent.value not in range(1, MAX_DEGREE + 1):
            return None
        parts = [parts[0]] * int(exponent.value)
    if node.head in ("*", "^"):
        return reduce(_multiplied, parts) if sum(len(part) - 1 for part in parts) <= MAX_DEGREE else None
    return [apply(node.head, *terms) for terms in zip_longest(*parts, fillvalue=_ZERO)]


def _multiplied(first: Polynomial, second: Polynomial) -> Polynomial:
    result: Polynomial = [_ZERO] * (len(first) + len(second) - 1)
    for i, a in enumerate(first):
        for j, b in enumerate(second):
            result[i + j] = apply("+", result[i + j], apply("*", a, b))
    return result


def _roots(polynomial: Polynomial) -> list[Value]:
    while polynomial and equal_numbers(polynomial[-1], _ZERO):
        polynomial = polynomial[:-1]
    if len(polynomial) < 2:
        return []
    if len(polynomial) == 2:
        return [apply("/", apply("neg", polynomial[0]), polynomial[1])]
    if len(polynomial) == 3:
        constant, linear, leading = polynomial
        vertex = apply("/", linear, apply("*", Fraction(-2), leading))
        square = apply("-", apply("*", vertex, vertex), apply("/", constant, leading))
        return [apply(sign, vertex, apply("sqrt", square)) for sign in "-+"] if order(square, _ZERO) >= 0 else []
    return _higher_roots(polynomial)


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
            return [guess, *_roots(quotient[::-1])]
    return [float(root.real) for root in near if abs(root.imag) < 1e-7 * max(1, abs(root))]


def _scanned(formula: Node, variable: str, within: Bounds) -> list[Value]:
    """Changes of sign or definedness, and touches of zero, found on a grid out to a million and then narrowed."""
    import numpy as np

    expect_slow()
    function = vectorised(formula, variable)

    def state(points: Any) -> Any:
        return np.nan_to_num(np.sign(function(points)), nan=2)

    grid = np.linspace(within[0] - 0.01, within[1] + 0.01, 3801) if within else np.sinh(np.linspace(-19, 19, 3801)) / 64
    states, sizes = state(grid), np.abs(function(grid))
    changes = np.flatnonzero(states[:-1] != states[1:])
    left, middle, right = sizes[:-2], sizes[1:-1], sizes[2:]
    dips = np.flatnonzero((middle < left) & (middle <= right) & (middle < np.maximum(left, right) / 1.5))
    if len(changes) + len(dips) > MAX_BREAKS:
        raise _undecidable()
    found = []
    for index in changes:
        low, high = grid[index : index + 2]
        for _ in range(7):
            fine = np.linspace(low, high, 257)
            first = max(1, int(np.argmax(state(fine) != states[index])))
            low, high = fine[first - 1 : first + 1]
        is_flat = 0 in states[index : index + 2]  # floats are zero for a stretch around a touch
        found.append(_snapped(float(high), 1e-7 if is_flat else 1e-12))
    for index in dips:
        low, high = grid[index], grid[index + 2]
        for _ in range(5):
            fine = np.linspace(low, high, 257)
            least = int(np.clip(np.argmin(np.nan_to_num(np.abs(function(fine)), nan=math.inf)), 1, 255))
            low, high = fine[least - 1], fine[least + 1]
        if np.all(states[index : index + 3] == states[index]):
            found.append(_snapped(float(low), 1e-7))
    return found


def _snapped(point: float, tolerance: float) -> Value:
    """A simple multiple of π, or a simple fraction, if the point is that close to one."""
    for unit, denominator in ((PI, 24), (_ONE, 1000)):  # in this order, since 355/113 is as close to π
        top, bottom = Fraction(point / to_float(unit)).limit_denominator(denominator).as_integer_ratio()
        simple = apply("/", apply("*", Fraction(top), unit), Fraction(bottom))
        if abs(to_float(simple) - point) <= tolerance * max(1, abs(point)):
            return simple
    return point


def is_condition(value: Value) -> bool:
    return head_of(value) in RELATIONS or head_of(value) in ("and", "or", "not")
