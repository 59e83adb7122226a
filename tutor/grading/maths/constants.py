"""Antiderivatives, which are right up to a constant."""

import math
from fractions import Fraction

from tutor.grading.maths.question import INTEGRATION_CONSTANT, Question
from tutor.notation import (
    Environment,
    Match,
    Node,
    NotationError,
    Num,
    Op,
    Value,
    compare,
    evaluate,
    free_names,
    substitute,
    to_float,
    to_node,
)
from tutor.notation.tree import ONE, head_of, op, rewrite

_ANCHORS = [Fraction(n, 100) for n in (137, 37, 1370, -137, 137_000, -137_000)]
_FAR_CONSTANTS = (Fraction(10**9), Fraction(-(10**9)), Fraction(1, 10**9))


def differs_by_a_constant(value: Value, question: Question) -> bool:
    """Whether the two are the same once each has its value at one point taken off."""
    formulas = [substitute(to_node(side), {INTEGRATION_CONSTANT: ONE}) for side in (question.expected, value)]
    names = free_names(formulas[0]) | free_names(formulas[1])
    for anchor in _ANCHORS:
        point = dict.fromkeys(names, anchor)
        if all(math.isfinite(_at(formula, point)) for formula in formulas):
            fixed = dict.fromkeys(names, Num(anchor))
            wholes = (to_node(question.expected), to_node(value))
            expected, given = (evaluate(op("-", whole, substitute(whole, fixed))) for whole in wholes)
            return compare(expected, given, question.domains) is Match.SAME
    return False


def has_free_constant(value: Value) -> bool:
    """Whether its C can move it any distance up and down, as + 2C and + ln C can, and + C² can't."""
    formula = to_node(value)
    for anchor in _ANCHORS:
        point = dict.fromkeys(free_names(formula), anchor)
        if math.isfinite(middle := _at(formula, point | {INTEGRATION_CONSTANT: Fraction(1)})):
            moves = [_at(formula, point | {INTEGRATION_CONSTANT: far}) - middle for far in _FAR_CONSTANTS]
            return any(move > 2 for move in moves) and any(move < -2 for move in moves)
    return False


def _at(formula: Node, point: dict[str, Fraction]) -> float:
    try:
        return to_float(evaluate(formula, Environment(point)))
    except NotationError:
        return math.nan


def with_sizes_in_logs(value: Value) -> Value:
    """ln|x − 5| for ln(x − 5)."""

    def barred(node: Node) -> Node:
        if isinstance(node, Op) and node.head == "log" and node.names and head_of(node.args[0]) != "abs":
            return op("log", op("abs", node.args[0]), *node.args[1:])
        return node

    return evaluate(rewrite(to_node(value), barred))
