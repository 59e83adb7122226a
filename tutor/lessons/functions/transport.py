"""Transport, critics and the experiments on them. p is the real distribution and q the fake; mass moves from q to p."""

from fractions import Fraction
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from tutor import solver
from tutor.lessons.functions.arguments import (
    distribution,
    formula,
    from_symbolic,
    number,
    numbers,
    only_variable,
    whole,
)
from tutor.lessons.functions.probability import expected, is_exact
from tutor.lessons.functions.registry import HEAVY, NUMERIC, Group, WrongArgument, as_given, remembered, spend
from tutor.notation import (
    Environment,
    Interval,
    Node,
    NotationError,
    Region,
    Sym,
    Value,
    apply,
    evaluate,
    to_float,
    vectorised,
)
from tutor.solver import inputs
from tutor.solver.inputs import Real
from tutor.solver.points import Points

if TYPE_CHECKING:
    from tutor.solver.densities import Distribution
    from tutor.solver.experiments import Loss, Optimiser, SampleCheck
    from tutor.solver.slopes import SlopeCheck

_ONE = Fraction(1)
_SAMPLES = Fraction(200_000)

moving = Group("수송과 판별기")
trying = Group("샘플과 학습 실험")


@moving(
    "w1(진짜, 가짜)",
    "바서슈타인 거리. 목록은 그 자리마다 같은 양이 놓인 분포예요",
    "w1([1, 2, 6], [0, 3, 4]) → 4/3",
    cost=NUMERIC,
)
def w1(p: Value, q: Value) -> Value:
    real, fake = distribution(p), distribution(q)
    if isinstance(real, Points) and isinstance(fake, Points):
        return solver.transport_on_line(real, fake).cost
    return _w1_of_densities(real, fake)


@remembered
def _w1_of_densities(p: "Distribution", q: "Distribution") -> Value:
    if isinstance(p, solver.Normal) and isinstance(q, solver.Normal):
        if p.std == q.std:
            return inputs.distance(p.mean, q.mean)
        if p.mean == q.mean and is_exact(p) and is_exact(q):
            return from_symbolic(solver.exact_w1(p, q))
    return solver.w1(p, q)


@moving(
    "plan(진짜, 가짜)",
    "가장 싸게 옮기는 방법. (출발, 도착, 양)의 목록",
    "plan([1, 5], [0, 3]) → ((0, 1, 1/2), (3, 5, 1/2))",
)
def plan(p: Value, q: Value) -> Value:
    real, fake = distribution(p), distribution(q)
    if not (isinstance(real, Points) and isinstance(fake, Points)):
        raise WrongArgument("두 분포 모두 자리가 낱낱이어야 해요.")
    return [tuple(move) for move in solver.transport_on_line(real, fake).plan]


@moving(
    "potential(진짜, 가짜, 자리)",
    "점수 차가 가장 큰 1-립시츠 점수표. 맨 왼쪽 자리가 0점이에요",
    "potential([1, 2, 6], [0, 3, 4], range(0, 6)) → (0, 1, 1, 0, 0, 1, 2)",
    cost=NUMERIC,
)
def potential(p: Value, q: Value, places: Value) -> Value:
    real, fake = distribution(p), distribution(q)
    if isinstance(real, Points) and isinstance(fake, Points):
        return solver.best_scores(real, fake, numbers(places))
    return _potential_of_densities(real, fake, inputs.reals(numbers(places), "places"))


@remembered
def _potential_of_densities(p: "Distribution", q: "Distribution", places: tuple[Real, ...]) -> Value:
    import numpy as np

    xs = np.array(places, dtype=float)
    scores = solver.best_critic(p, q)(xs)
    return (scores - scores[xs.argmin()]).round(10).tolist()


@moving(
    "gap(진짜, 가짜, 자리, 점수) 또는 gap(진짜, 가짜, 식)",
    "판별기의 점수 차. 진짜의 평균 점수에서 가짜의 평균 점수를 뺀 값",
    "gap(normal(0, 1), normal(0, 2), -abs(x)) → √(2/π)",
)
def gap(env: Environment, p: Node, q: Node, critic: Node, scores: Node | None = None) -> Value:
    real, fake = distribution(evaluate(p, env)), distribution(evaluate(q, env))
    if scores is None:
        spend(env, 4 * NUMERIC)
        node = formula(evaluate(critic, env))
        return _tidied(apply("-", *(expected(node, only_variable(node), side) for side in (real, fake))))
    if not (isinstance(real, Points) and isinstance(fake, Points)):
        raise WrongArgument("점수표는 자리가 낱낱인 분포에만 쓸 수 있어요.")
    places, values = numbers(evaluate(critic, env)), numbers(evaluate(scores, env))
    spend(env, 5 * len(places))
    return as_given(solver.table_gap(places, values, real, fake), (values, real, fake))


def _tidied(value: Value) -> Value:
    return _collected(value) if isinstance(value, Node) else value


@remembered
def _collected(node: Node) -> Value:
    """Like terms gathered; a float if what remains is too long to read."""
    from tutor.notation.symbolic import to_sympy

    value = from_symbolic(to_sympy(node))
    return to_float(value) if getattr(value, "size", 0) > 16 else value


def _table_or_formula(critic: Value, rest: tuple[Value, ...]) -> tuple[tuple[Real, ...] | None, Real]:
    """The scores, if the critic is a table, and the cap."""
    is_table = isinstance(critic, tuple)
    if not is_table <= len(rest) <= is_table + 1:
        raise WrongArgument("자리와 점수의 목록을 함께 넣거나, 식 하나를 넣어 주세요.")
    return numbers(rest[0]) if is_table else None, number(rest[-1]) if len(rest) > is_table else _ONE


@remembered
def _check(node: Node, cap: Real) -> "SlopeCheck":
    from tutor.notation.symbolic import to_sympy
    from tutor.solver.closed_forms import deriving

    with deriving():
        expr = to_sympy(node)
    return solver.check_slope(expr, cap)


def _decided(critic: Value, cap: Real) -> "SlopeCheck":
    node = formula(critic)
    only_variable(node)
    if (check := _check(node, cap)).verdict == "undecided":
        raise NotationError("이 식은 기울기가 상한을 지키는지 가려내지 못했어요.", kind="limit")
    return check


@moving(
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


@moving(
    "too_steep(자리, 점수[, 상한]) 또는 too_steep(식[, 상한])",
    "기울기의 크기가 상한을 넘는 구간",
    "too_steep(-x^2/4) → x < -2 또는 x > 2",
    cost=4 * NUMERIC,
)
def too_steep(critic: Value, *rest: Value) -> Region:
    scores, cap = _table_or_formula(critic, rest)
    if scores is None:
        parts = (Interval(*map(_place, ends)) for ends in _decided(critic, cap).regions)
        return Region(tuple(parts), only_variable(formula(critic)))
    pairs = sorted(solver.steep_pairs(numbers(critic), scores, cap))
    return Region(tuple(Interval(pair.left, pair.right) for pair in pairs))


def _place(expr: Any) -> Value:
    """A float unless it is short enough to say."""
    return float(expr) if expr.is_Rational and expr.q > 1000 else from_symbolic(expr)


@moving(
    "steep(식[, 상한])",
    "기울기가 상한을 넘는 구간이 있는지. 끊어지기만 한 식은 거짓이에요",
    "steep(2x) → 참",
    cost=4 * NUMERIC,
)
def steep(critic: Value, cap: Value = _ONE) -> bool:
    return _decided(critic, number(cap)).verdict == "steep"


@moving(
    "flaw_at(식[, 상한])", "너무 가파르거나 끊어지거나 값이 없는 자리 하나", "flaw_at(-x^2/4) → 3", cost=4 * NUMERIC
)
def flaw_at(critic: Value, cap: Value = _ONE) -> Value:
    if (witness := _decided(critic, number(cap)).witness) is None:
        raise NotationError("이 식은 어디서나 상한을 지켜요.", kind="undefined")
    return _place(witness)


@moving("slope_at(식, x)", "그 자리에서의 기울기", "slope_at(-x^2/4, 3) → -3/2", cost=4 * NUMERIC)
@remembered
def slope_at(critic: Value, place: Value) -> Value:
    from tutor.notation.symbolic import to_sympy
    from tutor.solver.closed_forms import deriving

    node = formula(critic)
    with deriving():
        x = to_sympy(Sym(only_variable(node)))
        return from_symbolic(to_sympy(node).diff(x).subs(x, to_sympy(number(place))))


@moving("lipschitz(자리, 점수)", "점수표에서 가장 가파른 기울기의 크기", "lipschitz([0, 2, 5], [0, 2, 7]) → 5/3")
def lipschitz(places: Value, scores: Value) -> Real:
    pairs = solver.steep_pairs(numbers(places), numbers(scores), 0)
    return max((pair.excess / (pair.right - pair.left) for pair in pairs), default=Fraction(0))


@moving(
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


@remembered
def _sampled(p: Value, q: Value, critic: Value, size: Value) -> "SampleCheck":
    from tutor.solver.experiments import MAX_SAMPLES

    node = formula(critic)
    curve = vectorised(node, only_variable(node))
    return solver.sample_check(curve, distribution(p), distribution(q), whole(size, 2, MAX_SAMPLES))


@trying(
    "sample_gap(진짜, 가짜, 식[, 개수])",
    "샘플(없으면 20만 개씩)로 잰 점수 차. 언제나 같은 샘플을 뽑아요",
    "sample_gap(normal(0, 1), normal(0, 2), -abs(x)) → 0.8008",
    cost=HEAVY,
)
def sample_gap(p: Value, q: Value, critic: Value, size: Value = _SAMPLES) -> float:
    return _sampled(p, q, critic, size).gap


@trying(
    "sample_error(진짜, 가짜, 식[, 개수])",
    "샘플로 잰 점수 차의 표준오차",
    "sample_error(normal(0, 1), normal(0, 2), -abs(x)) → 0.003015",
    cost=HEAVY,
)
def sample_error(p: Value, q: Value, critic: Value, size: Value = _SAMPLES) -> float:
    return _sampled(p, q, critic, size).standard_error


@trying(
    "sample_w1(진짜, 가짜[, 개수])",
    "같은 샘플을 작은 것끼리 짝지어 잰 바서슈타인 거리",
    "sample_w1(normal(0, 1), normal(0, 2)) → 0.8008",
    cost=HEAVY,
)
def sample_w1(p: Value, q: Value, size: Value = _SAMPLES) -> float:
    return _sampled(p, q, _ONE, size).w1


@remembered
def _run(loss: "Loss", optimiser: "Optimiser", start: Value) -> Value:
    run = solver.train_gan(loss, inputs.within(number(start), -100, 100, "start"), optimiser)
    return tuple(zip(range(len(run.theta)), run.theta.tolist(), run.estimate.tolist(), strict=True))


@trying(
    "wgan_run(처음 θ)",
    "1차원 WGAN의 학습 기록. (걸음, θ, 판별기가 잰 W₁)의 목록",
    "round(wgan_run(4)[120][2]) → 0",
    cost=HEAVY,
)
def wgan_run(start: Value) -> Value:
    return _run("wasserstein", "sgd", start)


@trying(
    "gan_run(처음 θ)",
    "원래의 최소최대 손실과 SGD로 학습한 기록. (걸음, θ, 판별기가 잰 JS)의 목록",
    "round(gan_run(4)[120][2]) → 4",
    cost=HEAVY,
)
def gan_run(start: Value) -> Value:
    return _run("minimax", "sgd", start)


@trying(
    "nonsaturating_run(처음 θ)",
    "gan_run에서 생성기의 손실만 포화하지 않는 것으로 바꾼 기록",
    "round(nonsaturating_run(4)[120][2]) → 0",
    cost=HEAVY,
)
def nonsaturating_run(start: Value) -> Value:
    return _run("non-saturating", "sgd", start)


@trying(
    "rmsprop_run(처음 θ)",
    "gan_run에서 생성기의 SGD만 RMSprop으로 바꾼 기록",
    "round(rmsprop_run(4)[120][2]) → 0",
    cost=HEAVY,
)
def rmsprop_run(start: Value) -> Value:
    return _run("minimax", "rmsprop", start)
