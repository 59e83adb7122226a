"""Whether a critic keeps its cap, and where it does not."""

from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

from tutor import solver
from tutor.lessons.quantities.arguments import formula, from_symbolic, number, numbers
from tutor.lessons.quantities.registry import NUMERIC, Group, WrongArgument, remembered
from tutor.notation import (
    Interval,
    Node,
    NotationError,
    Region,
    Sym,
    Value,
    evaluate,
    free_names,
    is_number,
    to_float,
    walk,
)
from tutor.notation.tree import head_of
from tutor.solver import inputs
from tutor.solver.inputs import Real

_ONE = Fraction(1)
_LARGEST = 1e24

checking = Group("기울기 상한")


def critic_formula(value: Value) -> Node:
    """Refuses at once a formula on which SymPy would only run out of time."""
    node = formula(value)
    for part in walk(node):
        if head_of(part) in ("factorial", "binomial") and free_names(part):
            raise NotationError("문자가 든 계승이나 조합은 가려내지 못해요.", kind="limit")
        if not free_names(part) and is_number(constant := evaluate(part)):
            size = abs(to_float(constant))
            if size > _LARGEST or 0 < size < 1 / _LARGEST or getattr(constant, "denominator", 1) > _LARGEST:
                raise NotationError("식에 너무 크거나 너무 작은 수가 들어 있어요.", kind="limit")
    return node


def only_variable(node: Node) -> str:
    if len(names := free_names(node)) > 1:
        raise WrongArgument(f"문자가 하나뿐인 식이어야 하는데 여럿이에요({', '.join(sorted(names))}).")
    return min(names, default="x")


def _table_or_formula(critic: Value, rest: tuple[Value, ...]) -> tuple[tuple[Real, ...] | None, Real]:
    """The scores, if the critic is a table, and the cap."""
    is_table = isinstance(critic, tuple)
    if not is_table <= len(rest) <= is_table + 1:
        raise WrongArgument("자리와 점수의 목록을 함께 넣거나, 식 하나를 넣어 주세요.")
    return numbers(rest[0]) if is_table else None, number(rest[-1]) if len(rest) > is_table else _ONE


class _Slope(NamedTuple):
    """The solver's `SlopeCheck` in the notation's values, so that SymPy stays in the pool's processes."""

    verdict: str
    witness: Value | None
    regions: tuple[Interval, ...]


@remembered
def _check(node: Node, cap: Real) -> _Slope:
    from tutor.notation.evaluation.symbolic import to_sympy
    from tutor.solver.closed_forms import deriving

    with deriving():
        expr = to_sympy(node)
    check = solver.check_slope(expr, cap)
    witness = None if check.witness is None else _place(check.witness)
    return _Slope(check.verdict, witness, tuple(Interval(*map(_place, ends)) for ends in check.regions))


def _decided(critic: Value, cap: Real) -> _Slope:
    node = critic_formula(critic)
    only_variable(node)
    if (check := _check(node, cap)).verdict == "undecided":
        raise NotationError("이 식은 기울기가 상한을 지키는지 가려내지 못했어요.", kind="limit")
    return check


@checking(
    "allowed(자리, 점수[, 상한]) 또는 allowed(식[, 상한])",
    "어디서나 기울기의 크기가 상한(없으면 1) 이하인지",
    "allowed(-x^2/4) → 거짓",
    cost=4 * NUMERIC,
)
def allowed(critic: Value, *rest: Value) -> bool:
    scores, cap = _table_or_formula(critic, rest)
    if scores is None:
        return _decided(critic, cap).verdict == "allowed"
    return not solver.steep_pairs(numbers(critic), scores, cap)


@checking(
    "too_steep(자리, 점수[, 상한]) 또는 too_steep(식[, 상한])",
    "기울기의 크기가 상한을 넘는 구간",
    "too_steep(-x^2/4) → x < -2 또는 x > 2",
    cost=4 * NUMERIC,
)
def too_steep(critic: Value, *rest: Value) -> Region:
    scores, cap = _table_or_formula(critic, rest)
    if scores is None:
        return Region(_decided(critic, cap).regions, only_variable(critic_formula(critic)))
    pairs = sorted(solver.steep_pairs(numbers(critic), scores, cap))
    return Region(tuple(Interval(pair.left, pair.right) for pair in pairs))


def _place(expr: Any) -> Value:
    """A float unless it is short enough to say."""
    return float(expr) if expr.is_Rational and expr.q > 1000 else from_symbolic(expr)


@checking(
    "steep(식[, 상한])",
    "기울기가 상한을 넘는 구간이 있는지. 끊어지기만 한 식은 거짓이에요",
    "steep(2x) → 참",
    cost=4 * NUMERIC,
)
def steep(critic: Value, cap: Value = _ONE) -> bool:
    return _decided(critic, number(cap)).verdict == "steep"


@checking(
    "flaw_at(식[, 상한])", "너무 가파르거나 끊어지거나 값이 없는 자리 하나", "flaw_at(-x^2/4) → 3", cost=4 * NUMERIC
)
def flaw_at(critic: Value, cap: Value = _ONE) -> Value:
    if (witness := _decided(critic, number(cap)).witness) is None:
        raise NotationError("이 식은 어디서나 상한을 지켜요.", kind="undefined")
    return witness


@checking("slope_at(식, x)", "그 자리에서의 기울기", "slope_at(-x^2/4, 3) → -3/2", cost=4 * NUMERIC)
@remembered
def slope_at(critic: Value, place: Value) -> Value:
    from tutor.notation.evaluation.symbolic import to_sympy
    from tutor.solver.closed_forms import deriving

    node = critic_formula(critic)
    with deriving():
        x = to_sympy(Sym(only_variable(node)))
        return from_symbolic(to_sympy(node).diff(x).subs(x, to_sympy(number(place))))


@checking("lipschitz(자리, 점수)", "점수표에서 가장 가파른 기울기의 크기", "lipschitz([0, 2, 5], [0, 2, 7]) → 5/3")
def lipschitz(places: Value, scores: Value) -> Real:
    pairs = solver.steep_pairs(numbers(places), numbers(scores), 0)
    return max((pair.excess / (pair.right - pair.left) for pair in pairs), default=Fraction(0))


@checking(
    "steepest(자리, 점수[, 상한])",
    "상한을 가장 많이 넘는 이웃. (왼쪽 자리, 오른쪽 자리, 점수 차, 거리, 왼쪽 번호, 오른쪽 번호)",
    "steepest([0, 2, 5], [0, 2, 7]) → (2, 5, 5, 3, 2, 3)",
)
def steepest(places: Value, scores: Value, cap: Value = _ONE) -> Value:
    xs, ys, limit = numbers(places), numbers(scores), number(cap)
    inputs.same_length(places=xs, scores=ys)
    if len(xs) < 2:
        raise WrongArgument("자리가 둘 이상 있어야 해요.")
    neighbours = pairwise(sorted(range(len(xs)), key=xs.__getitem__))
    pairs = [(xs[i], xs[j], inputs.distance(ys[i], ys[j]), xs[j] - xs[i], i + 1, j + 1) for i, j in neighbours]
    return max(pairs, key=lambda pair: pair[2] - limit * pair[3])
