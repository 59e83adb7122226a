"""Derivatives, definite integrals, limits and sums of trees, quickly enough to check a line as it is typed."""

import math
from fractions import Fraction
from functools import cache, reduce
from typing import Any

from tutor.notation import (
    Node,
    NotationError,
    Num,
    Op,
    Sym,
    evaluate,
    free_names,
    parse,
    substitute,
    to_float,
    vectorised,
)
from tutor.notation.tree import INFINITY, ONE, TWO, ZERO, op
from tutor.runtime.effort import expect_slow

MAX_TERMS = 100

_SLOPES = {
    "sqrt": "1/(2sqrt(u))", "exp": "exp(u)", "log": "1/u", "abs": "u/abs(u)",
    "sin": "cos(u)", "cos": "-sin(u)", "tan": "1/cos(u)^2",
    "sec": "sec(u)*tan(u)", "csc": "-csc(u)*cot(u)", "cot": "-1/sin(u)^2",
    "sinh": "cosh(u)", "cosh": "sinh(u)", "tanh": "1/cosh(u)^2",
    "asin": "1/sqrt(1-u^2)", "acos": "-1/sqrt(1-u^2)", "atan": "1/(1+u^2)",
}  # fmt: skip
_NEAR = (Fraction(1, 10**9), Fraction(1, 10**8))


def unknown() -> NotationError:
    return NotationError("이 식은 확인하지 못했어요.", kind="type")


def derivative(node: Node, name: str) -> Node:
    if isinstance(node, Op) and node.head == "integral" and node.args[1:] == (Sym(name),):
        return node.args[0]
    if name not in free_names(node):
        return ZERO
    if not isinstance(node, Op):
        return ONE
    u, v = node.args[0], node.args[-1]
    if node.head == "log" and len(node.args) == 2:
        return derivative(op("/", op("log", u), op("log", v)), name)
    slopes = [derivative(arg, name) for arg in node.args]
    du, dv = slopes[0], slopes[-1]
    match node.head:
        case "+" | "-" | "neg":
            return op(node.head, *slopes)
        case "*":
            return op("+", _times(du, v), _times(dv, u))
        case "/":
            return op("/", op("-", _times(du, v), _times(dv, u)), op("^", v, TWO))
        case "^":
            return op("+", _times(du, op("*", v, op("^", u, op("-", v, ONE)))), _times(dv, op("*", node, op("log", u))))
        case head if head in _SLOPES:
            return _times(du, substitute(parse(_SLOPES[head]), {"u": u}))
    raise unknown()


def _times(slope: Node, factor: Node) -> Node:
    return ZERO if slope == ZERO else op("*", slope, factor)


@cache
def _gauss() -> tuple[Any, Any]:
    expect_slow()
    from numpy.polynomial.legendre import leggauss

    return leggauss(12)  # type: ignore[no-any-return,unused-ignore]


def definite_integral(body: Node, name: str, low: Node, high: Node) -> Node:
    """By Gauss's rule on panels. It is trusted only if two numbers of panels agree."""
    import numpy as np

    (nodes, weights), curve = _gauss(), vectorised(body, name)
    start, end = to_float(evaluate(low)), to_float(evaluate(high))
    if not math.isfinite(end - start):
        raise unknown()

    def on(panels: int) -> float:
        width = (end - start) / panels
        points = start + width * (np.arange(panels)[:, None] + (nodes + 1) / 2)
        with np.errstate(all="ignore"):
            return float((curve(points) * weights).sum() * width / 2)

    coarse, fine = on(60), on(420)
    if not abs(coarse - fine) <= 1e-6 * max(1, abs(fine)):
        raise unknown()
    return Num(fine)


def limit(body: Node, name: str, point: Node, side: Node) -> Node:
    """The body very near the point. A number is trusted only if it has settled, from both sides."""
    places: list[Node]
    if point in (INFINITY, op("neg", INFINITY)):
        places = [Num((1 if point == INFINITY else -1) / step) for step in _NEAR]
    else:
        signs = (1, -1) if side == ZERO else (evaluate(side),)
        places = [op("+", point, Num(sign * step)) for sign in signs for step in _NEAR]
    near = [substitute(body, {name: place}) for place in places]
    if free_names(near[0]):
        return op("*", Num(1.0), near[0])  # the float marks it as approximate
    values = [to_float(evaluate(node)) for node in near]
    if max(values) - min(values) > 1e-5 * max(1, abs(values[0])):
        raise unknown()
    return Num(values[0])


def series(body: Node, name: str, low: Node, high: Node) -> Node:
    """A short sum term by term, or an endless one whose terms die away quickly."""
    first, last = evaluate(low), evaluate(high)
    if high == INFINITY:
        values = vectorised(body, name)([to_float(first) + step for step in range(150)])
        if not abs(values[-2:]).sum() < 1e-9 or not math.isfinite(total := float(values.sum())):
            raise unknown()
        return Num(total)
    are_whole = all(isinstance(end, Fraction) and end.denominator == 1 for end in (first, last))
    if not are_whole or not 0 <= last - first < MAX_TERMS:
        raise unknown()
    terms = (substitute(body, {name: Num(Fraction(index))}) for index in range(int(first), int(last) + 1))
    return reduce(lambda left, right: op("+", left, right), terms)
