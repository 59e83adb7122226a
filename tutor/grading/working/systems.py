"""The real solutions of a few simultaneous equations, by substitution."""

import math
from collections.abc import Sequence
from functools import lru_cache

from tutor.grading.working.calculus import unknown
from tutor.grading.working.formulas import degree, is_identity, sample_point, sample_value
from tutor.notation import (
    Environment,
    Interval,
    Node,
    NotationError,
    Op,
    Value,
    evaluate,
    free_names,
    parse,
    solution_set,
    substitute,
    to_float,
    to_node,
)
from tutor.notation.operators import CIRCULAR
from tutor.notation.tree import ONE, ZERO, Sym, op, parts_with

MAX_SOLUTIONS = 16
Point = dict[str, Value]

_ONE_TURN = "0 <= x < 2pi"


def angles_in(claim: Node) -> frozenset[str]:
    """The variables inside its sines, cosines and tangents."""
    return frozenset().union(*map(free_names, parts_with(claim, CIRCULAR)))


@lru_cache(256)
def roots(equation: Node) -> Sequence[Value] | None:
    """The solutions of an equation in one variable, within one turn if it is periodic; None if they fill a stretch."""
    name = min(free_names(equation))
    if angles_in(equation):
        equation = op("and", equation, substitute(parse(_ONE_TURN), {"x": Sym(name)}))
    parts = [part for part in solution_set(equation, name).intervals if not _is_beyond_floats(equation, name, part)]
    return [part.low for part in parts] if all(part.low == part.high for part in parts) else None


def _is_beyond_floats(equation: Node, name: str, part: Interval) -> bool:
    """Far out, floats can't tell 9^x from 27^x."""
    ends = [end for end in (part.low, part.high) if math.isfinite(to_float(end))]
    if not ends or not isinstance(equation, Op) or equation.head != "=" or min(abs(to_float(end)) for end in ends) < 10:
        return False
    sizes = [abs(to_float(evaluate(side, Environment({name: ends[0]})))) for side in equation.args]
    return 0 < max(sizes) < 1e-9 or max(sizes) > 1e100 or (max(sizes) == 0 and isinstance(ends[0], float))


def solutions(equations: Sequence[Node], names: frozenset[str], turn: int = 0) -> list[Point]:
    """Variables that the equations leave free take sample values, which differ from `turn` to `turn`."""
    open_ones = []
    for equation in equations:
        assert isinstance(equation, Op)
        if not equation.names:
            if not _is_true(equation):
                return []
        elif equation.head != "=" or len(equation.names) == 1 or not is_identity(*equation.args):
            open_ones.append(equation)
    if not open_ones:
        return [sample_point(names, turn)]
    first = min(open_ones, key=lambda equation: (len(equation.names), bool(angles_in(equation))))
    if len(first.names) == 1:
        name, used, values = min(first.names), first, roots(first)
        if values is None:
            if first.head != "=" or not is_identity(*first.args):
                raise unknown()
            return solutions([other for other in open_ones if other is not first], names, turn)
    elif linear := _solved_for_one(open_ones):
        name, used, values = linear
    elif len(open_ones) == 1:
        name, used, values = min(first.names), None, [sample_value(len(names) + turn) / 4]
    else:
        raise unknown()
    points = []
    for value in map(to_node, values):
        rest = [substitute(other, {name: value}) for other in open_ones if other is not used]
        for point in solutions(rest, names - {name}, turn):
            try:
                points.append({**point, name: evaluate(value, Environment(point))})
            except NotationError as error:
                if error.kind != "undefined":
                    raise
    if len(points) > MAX_SOLUTIONS:
        raise unknown()
    return points


def _is_true(equation: Node) -> bool:
    try:
        return evaluate(equation) is True
    except NotationError as error:
        if error.kind != "undefined":
            raise
        return False


def _solved_for_one(equations: list[Op]) -> tuple[str, Op, Sequence[Value]] | None:
    """A variable in which one of the equations is linear, and its value. A constant coefficient is preferred."""
    found = None
    for equation in equations:
        for name in sorted(equation.names, reverse=True):
            if equation.head == "=" and degree(equation, name) == 1:
                gap = op("-", *equation.args)
                constant = substitute(gap, {name: ZERO})
                slope = op("-", substitute(gap, {name: ONE}), constant)
                at = [evaluate(slope, Environment(sample_point(slope.names, turn))) for turn in (0, 1)]
                if at[0] == at[1] != 0:
                    return name, equation, [evaluate(op("/", op("neg", constant), to_node(at[0])))]
                if at[0] != at[1] and not is_identity(constant, ZERO):
                    found = found or (name, equation, [op("/", op("neg", constant), slope)])
    return found
