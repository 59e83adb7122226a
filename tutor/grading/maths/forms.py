"""Whether an answer has the form that its step demands."""

import math
from fractions import Fraction

from tutor.notation import Node, NotationError, Num, Op, evaluate, free_names, walk
from tutor.notation.tree import head_of


def is_evaluated(tree: Node) -> bool:
    """Whether no arithmetic is left to do: 4/3, 1과 1/3 and 2√3 pass; 8/6, 1+2 and √4 don't."""
    return all(_is_settled(part) for part in walk(tree) if isinstance(part, Op) and not free_names(part))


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
