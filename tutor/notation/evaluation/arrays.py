"""Formulas on numpy arrays, for plots, the solver and sampling."""

import math
from collections.abc import Callable, Mapping
from functools import cache, reduce
from typing import TYPE_CHECKING, Any

from tutor.notation.errors import NotationError, not_a_number
from tutor.notation.evaluation.evaluator import evaluate
from tutor.notation.evaluation.precise import odd_root, to_float
from tutor.notation.operators import OPERATORS, Rule, rules_in
from tutor.notation.tree import Const, Node, Num, Sym, free_names
from tutor.notation.values import Value, to_node

if TYPE_CHECKING:
    from numpy.typing import NDArray

_CONSTANTS = {"pi": math.pi, "e": math.e, "i": 1j, "oo": math.inf, "true": True, "false": False}


@cache
def array_rules() -> dict[str, Rule]:
    """Each operator on arrays. NumPy's functions of two arguments are folded over any number."""
    import numpy as np

    def folded(rule: Rule) -> Rule:
        return lambda *args: reduce(rule, args)

    rules = rules_in(np, "numpy").items()
    return {head: folded(rule) if OPERATORS[head].arity[1] > 2 else rule for head, rule in rules}


def on_arrays(node: Node, arrays: Mapping[str, Any]) -> Any:
    """An evaluated formula at many points at once. The caller silences numpy's warnings."""
    if isinstance(node, Num):
        return to_float(node.value)
    if isinstance(node, Sym):
        return arrays[node.name]
    if isinstance(node, Const):
        return _CONSTANTS[node.name]
    operations = array_rules()
    args = [on_arrays(arg, arrays) for arg in node.args]
    try:
        if node.head == "^" and (root := odd_root(node.args[1])):
            return operations["sign"](args[0]) ** (root.numerator % 2) * operations["^"](abs(args[0]), args[1])
        return operations[node.head](*args)
    except (KeyError, TypeError):
        raise not_a_number() from None


def vectorised(formula: Value, *variables: str) -> Callable[..., "NDArray[Any]"]:
    """The formula as a function of arrays, one for each variable. It is nan where it is undefined."""
    import numpy as np

    node = to_node(evaluate(to_node(formula)))
    if unknown := sorted(free_names(node) - set(variables)):
        raise NotationError(f"값이 정해지지 않은 문자가 있어요: {', '.join(unknown)}", kind="type")

    def function(*points: Any) -> "NDArray[Any]":
        arrays = [np.asarray(axis, dtype=float) for axis in points]
        with np.errstate(all="ignore"):
            result = np.asarray(on_arrays(node, dict(zip(variables, arrays, strict=True))))
        if result.dtype.kind == "c":
            result = np.where(result.imag == 0, result.real, np.nan)
        shape = np.broadcast_shapes(*(axis.shape for axis in arrays))
        return result if result.shape == shape else np.broadcast_to(result, shape).copy()

    return function
