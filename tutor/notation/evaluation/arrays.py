"""Formulas on numpy arrays, for plots, the solver and sampling."""

import math
import operator
from collections.abc import Callable, Mapping
from functools import cache, reduce
from typing import TYPE_CHECKING, Any

from tutor.notation.errors import NotationError, not_a_number
from tutor.notation.evaluation.evaluator import evaluate
from tutor.notation.evaluation.precise import odd_root, to_float
from tutor.notation.tree import Const, Node, Num, Sym, free_names
from tutor.notation.values import Value, to_node

if TYPE_CHECKING:
    from numpy.typing import NDArray

_CONSTANTS = {"pi": math.pi, "e": math.e, "i": 1j, "oo": math.inf, "true": True, "false": False}
_RECIPROCALS = {"csc": "sin", "sec": "cos", "cot": "tan", "csch": "sinh", "sech": "cosh", "coth": "tanh"}


@cache
def _operations() -> dict[str, Callable[..., Any]]:
    import numpy as np

    def folded(function: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *args: reduce(function, args)

    def factorial(x: float) -> float:
        return math.inf if x > 170 else math.nan if (x < 0 and x % 1 == 0) or x == -math.inf else math.gamma(x + 1)

    factorials = np.vectorize(factorial, otypes=[float])
    table: dict[str, Callable[..., Any]] = {
        **{"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "^": np.power, "neg": np.negative},
        **{"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt},
        **{">=": operator.ge, "and": folded(np.logical_and), "or": folded(np.logical_or), "not": np.logical_not},
        **{name: getattr(np, name) for name in ("sqrt", "abs", "exp", "floor", "ceil", "sign", "mod")},
        **{"conj": np.conj, "re": np.real, "im": np.imag},
        "min": folded(np.minimum),
        "max": folded(np.maximum),
        "log": lambda x, base=math.e: np.log(x) / np.log(base),
        "round": lambda x, places=0: np.sign(x) * np.floor(np.abs(x) * 10.0**places + 0.5) / 10.0**places,
        "erf": np.vectorize(math.erf, otypes=[float]),
        "factorial": factorials,
        "binomial": lambda n, k: factorials(n) / factorials(k) / factorials(n - k),
    }
    for reciprocal, name in _RECIPROCALS.items():
        direct, inverse = getattr(np, name), getattr(np, f"arc{name}")
        table[name], table[f"a{name}"] = direct, inverse
        table[reciprocal] = lambda x, direct=direct: 1 / direct(x)
        table[f"a{reciprocal}"] = lambda x, inverse=inverse: inverse(np.divide(1, x))
    return table


def on_arrays(node: Node, arrays: Mapping[str, Any]) -> Any:
    """An evaluated formula at many points at once. The caller silences numpy's warnings."""
    if isinstance(node, Num):
        return to_float(node.value)
    if isinstance(node, Sym):
        return arrays[node.name]
    if isinstance(node, Const):
        return _CONSTANTS[node.name]
    operations = _operations()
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
