"""Whether an answer has the form that its step demands."""

import math
from fractions import Fraction

from tutor.notation import Node, NotationError, Num, Op, Value, evaluate, free_names, is_number, to_node, walk
from tutor.notation.operators import TRIGONOMETRIC
from tutor.notation.tree import head_of, operands


def _is_evaluated(tree: Node) -> bool:
    """Whether no arithmetic is left to do: 4/3, 1과 1/3 and 2√3 pass; 8/6, 1+2 and √4 don't."""
    return all(_is_settled(part) for part in walk(tree) if isinstance(part, Op) and not free_names(part))


def unmet(form: str | None, tree: Node, expected: Value) -> str | None:
    """What is left to do on an answer that has the right value."""
    if (form == "evaluated" and not _is_evaluated(tree)) or (is_number(expected) and free_names(tree)):
        return "끝까지 계산한 값으로"
    if form == "factored" and _factors(tree) < _factors(to_node(expected)):
        return "끝까지 인수분해한 식으로"
    if form == "expanded" and not _is_expanded(tree, to_node(expected)):
        return "모두 전개해서 정리한 식으로"
    return None


def asks_for_work(tree: Node) -> bool:
    """Whether it is a sum to be done, like 2^10 or sin 60°, and so no answer to a question that quotes it."""
    return not free_names(tree) and (not _is_evaluated(tree) or head_of(tree) in TRIGONOMETRIC)


def _factors(node: Node) -> Fraction | float:
    """How many factors with a variable it has, counted with their powers."""
    if not isinstance(node, Op) or not node.names:
        return len(free_names(node))
    if node.head == "^" and isinstance(exponent := node.args[1], Num):
        return _factors(node.args[0]) * exponent.value
    return sum(map(_factors, node.args)) if node.head in ("*", "/", "neg") else 1


def _is_expanded(tree: Node, expected: Node) -> bool:
    terms = operands(tree, "+", "-")
    factors = (factor for term in terms for factor in operands(term, "*", "^", "neg"))
    has_bracket = any(head_of(factor) in ("+", "-") and free_names(factor) for factor in factors)
    return not has_bracket and len(terms) <= len(operands(expected, "+", "-"))


def _is_settled(node: Op) -> bool:
    if node.head in ("neg", "unit", "±"):
        return True
    try:
        if not isinstance(evaluate(node), Fraction):
            return True
    except NotationError:
        return False
    first, last = node.args[0], node.args[-1]
    if node.head == "+":
        return _whole(first) is not None and head_of(last) == "/" and 0 < evaluate(last) < 1
    top = _whole(first.args[0] if isinstance(first, Op) and first.head == "neg" else first)
    bottom = _whole(last)
    return node.head == "/" and top is not None and bottom is not None and bottom > 1 and math.gcd(top, bottom) == 1


def _whole(node: Node) -> int | None:
    return int(node.value) if isinstance(node, Num) and node.value % 1 == 0 else None
