"""Checks and converts the arguments of library functions, and converts SymPy's results back."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from tutor.lessons.quantities.registry import WrongArgument
from tutor.notation import (
    Environment,
    FiniteSet,
    Matrix,
    Node,
    Region,
    Sym,
    Value,
    apply,
    evaluate,
    free_names,
    is_number,
    to_float,
    to_node,
)
from tutor.notation.values import is_scalar
from tutor.solver.inputs import Real
from tutor.solver.points import Points

if TYPE_CHECKING:
    from tutor.solver.densities import Distribution

MAX_ITEMS = 2000


def number(value: Value) -> Real:
    """Exact if it is rational, otherwise a float."""
    if not is_number(value):
        raise WrongArgument("수가 와야 할 자리에 수가 아닌 것이 있어요.")
    return value if isinstance(value, Fraction) else to_float(value)


def whole(value: Value, low: int, high: int) -> int:
    found = number(value)
    if low <= found <= high and found % 1:
        raise WrongArgument("정수가 와야 할 자리에 정수가 아닌 수가 있어요.")
    if not low <= found <= high:
        raise WrongArgument(f"{low}부터 {high}까지의 정수가 와야 할 자리가 있어요.")
    return int(found)


def items(value: Value) -> tuple[Value, ...]:
    if not isinstance(value, tuple | FiniteSet):
        raise WrongArgument("[1, 2, 3] 같은 목록이 와야 할 자리가 있어요.")
    return value if isinstance(value, tuple) else value.items


def vector(value: Value) -> tuple[Value, ...]:
    """A matrix of one column or one row is a vector too."""
    if isinstance(value, Matrix) and 1 in (len(value), len(value[0])):
        return tuple(entry for row in value for entry in row)
    return tuple(items(value))


def matrix(value: Value) -> Matrix:
    if not (isinstance(value, tuple) and value and all(isinstance(row, tuple) and row for row in value)):
        raise WrongArgument("[[1, 2], [3, 4]] 같은 행렬이 와야 할 자리가 있어요.")
    if len(set(map(len, value))) != 1:
        raise WrongArgument("행마다 성분의 개수가 같아야 해요.")
    if not all(is_scalar(entry) for row in value for entry in row):
        raise WrongArgument("행렬의 성분은 수나 식이어야 해요.")
    return Matrix(value)


def numbers(value: Value) -> tuple[Real, ...]:
    return tuple(map(number, items(value)))


def truth(value: Value) -> bool:
    if not isinstance(value, bool):
        raise WrongArgument("참이나 거짓으로 정해지는 조건이 와야 할 자리가 있어요.")
    return value


def distribution(value: Value) -> "Distribution":
    """A list stands for equal masses at its numbers."""
    if isinstance(value, tuple | FiniteSet):
        return Points(numbers(value))
    if isinstance(value, Fraction | float | bool | Node | Region):
        raise WrongArgument("목록이나 normal(0, 1) 같은 분포가 와야 할 자리가 있어요.")
    found: Distribution = value
    return found


def variable(node: Node) -> str:
    if not isinstance(node, Sym):
        raise WrongArgument("x 같은 문자 하나가 와야 할 자리가 있어요.")
    return node.name


def formula(value: Value) -> Node:
    if not is_scalar(value):
        raise WrongArgument("식이 와야 할 자리에 식이 아닌 것이 있어요.")
    return to_node(value)


def formula_in(env: Environment, node: Node, name: Node) -> Node:
    """The formula with `name` left free, even if a given is called so."""
    return formula(evaluate(node, env.hiding(variable(name))))


def value_at(env: Environment, node: Node, name: str, value: Value) -> Value:
    """`node` with the name bound, also inside any named formula that it uses."""
    result = evaluate(node, env.binding({name: value}))

    def bound(found: Value) -> Value:
        if isinstance(found, tuple):
            return type(found)(map(bound, found))
        is_open = isinstance(found, Node) and name in free_names(found)
        return evaluate(found, Environment({name: value}, {}, env.budget)) if is_open else found

    return bound(result) if is_number(value) else result


def folded(head: str, values: Sequence[Value]) -> Value:
    """The sum or product, taken in halves so that a long one stays a shallow tree."""
    if len(values) < 2:
        return values[0] if values else Fraction(head == "*")
    middle = (len(values) + 1) // 2
    return apply(head, folded(head, values[:middle]), folded(head, values[middle:]))


def from_symbolic(expr: Any) -> Value:
    """A float in place of a closed form that tells a student less than its decimals do."""
    from sympy import CRootOf, Ei, Si, erf, erfc, erfi, gamma, zeta

    from tutor.notation.evaluation.symbolic import from_sympy

    if expr.is_number and expr.has(CRootOf, erf, erfc, erfi, gamma, zeta, Si, Ei):
        return float(expr)
    value = evaluate(from_sympy(expr))
    return to_float(value) if expr.is_infinite else value
