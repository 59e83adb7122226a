"""Transport and a critic's gap. p is the real distribution and q the fake; mass moves from q to p."""

from typing import TYPE_CHECKING

from tutor import solver
from tutor.lessons.quantities.arguments import distribution, formula, from_symbolic, numbers
from tutor.lessons.quantities.first_course.critics import critic_formula, only_variable
from tutor.lessons.quantities.general.probability import expected, is_exact
from tutor.lessons.quantities.registry import NUMERIC, Group, WrongArgument, as_given, remembered
from tutor.notation import Environment, Node, Value, apply, evaluate, to_float
from tutor.solver import inputs
from tutor.solver.inputs import Real
from tutor.solver.points import Points

if TYPE_CHECKING:
    from tutor.solver.densities import Distribution


moving = Group("수송과 판별기")


@moving(
    "goods(자리, 양)",
    "자리마다 놓인 물건. 양의 합이 1이 아니어도 돼요",
    "w1(goods([2, 5], [6, 4]), goods([0], [10])) → 32",
)
def goods(positions: Value, amounts: Value) -> Points:
    return Points(numbers(positions), numbers(amounts), total=sum(numbers(amounts)))


@moving(
    "w1(진짜, 가짜)",
    "바서슈타인 거리. 목록은 그 자리마다 같은 양이 놓인 분포예요",
    "w1([1, 2, 6], [0, 3, 4]) → 4/3",
    cost=NUMERIC,
)
def w1(p: Value, q: Value) -> Value:
    if isinstance(p, tuple) and isinstance(q, tuple) and len(p) == len(q) == 1:  # these positions may be letters
        formula(p[0]), formula(q[0])
        return apply("abs", apply("-", p[0], q[0]) if p[0] else q[0])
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
        env.spend(4 * NUMERIC)
        node = critic_formula(evaluate(critic, env))
        value = apply("-", *(expected(node, only_variable(node), side) for side in (real, fake)))
        return _collected(value) if isinstance(value, Node) else value
    if not (isinstance(real, Points) and isinstance(fake, Points)):
        raise WrongArgument("점수표는 자리가 낱낱인 분포에만 쓸 수 있어요.")
    places, values = numbers(evaluate(critic, env)), numbers(evaluate(scores, env))
    env.spend(5 * len(places))
    return as_given(solver.table_gap(places, values, real, fake), (values, real, fake))


@remembered
def _collected(node: Node) -> Value:
    """Like terms gathered; a float if what remains is too long to read."""
    from tutor.notation.evaluation.symbolic import to_sympy

    value = from_symbolic(to_sympy(node))
    return to_float(value) if getattr(value, "size", 0) > 16 else value
