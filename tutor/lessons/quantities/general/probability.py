"""Distributions, and what is computed from one."""

import math
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from tutor import solver
from tutor.lessons.quantities.arguments import (
    distribution,
    folded,
    formula_in,
    from_symbolic,
    items,
    number,
    numbers,
    variable,
    whole,
)
from tutor.lessons.quantities.general.calculus import confirmed
from tutor.lessons.quantities.general.lists import mapped, sort
from tutor.lessons.quantities.registry import HEAVY, NUMERIC, Group, WrongArgument, as_given, memoised, remembered
from tutor.notation import (
    Decimal,
    Environment,
    FiniteSet,
    Node,
    Sym,
    Value,
    apply,
    evaluate,
    free_names,
    is_number,
    parse,
    solution_set,
    vectorised,
)
from tutor.notation.evaluation.precise import is_approximate
from tutor.solver import inputs
from tutor.solver.points import Points

if TYPE_CHECKING:
    from tutor.solver.densities import Density, Distribution

_MAX_TRIALS = 200

making = Group("분포 만들기")
using = Group("확률과 통계")


@making(
    "points(자리[, 확률])",
    "자리마다 확률이 놓인 분포. 확률이 없으면 모두 같아요",
    "mean(points([0, 10], [0.7, 0.3])) → 3",
)
def points(positions: Value, chances: Value = None) -> Points:
    return Points(numbers(positions), None if chances is None else numbers(chances))


@making("binomial_dist(n, 확률)", "이항분포", "masses(binomial_dist(2, 1/2)) → (1/4, 1/2, 1/4)", cost=20)
def binomial_dist(trials: Value, chance: Value) -> Points:
    count, m = whole(trials, 1, _MAX_TRIALS), number(chance)
    if isinstance(m, Fraction) and m.denominator.bit_length() * count > 4000:
        m = float(m)
    made = solver.binomial(count, m)
    return Points(made.positions, as_given(made.masses, (m,))) if isinstance(m, Decimal) else made


@making("normal(평균, 표준편차)", "정규분포. 둘째 값은 분산이 아니라 표준편차예요", "variance(normal(0, 2)) → 4")
@memoised
def normal(centre: Value, spread: Value) -> "Density":
    return solver.Normal(number(centre), number(spread))


@making(
    "mixture(무게, 평균, 표준편차)",
    "정규분포를 섞은 분포. 세 값 모두 목록이에요",
    "mean(mixture([0.6, 0.4], [-2, 2], [1, 1])) → -0.4",
)
@memoised
def mixture(weights: Value, means: Value, stds: Value) -> "Density":
    inputs.same_length(means=items(means), stds=items(stds))
    if len(items(weights)) > 20:
        raise WrongArgument("봉우리는 20개까지 섞을 수 있어요.")
    return solver.Mixture(numbers(weights), map(solver.Normal, numbers(means), numbers(stds)))


@making("uniform(왼쪽 끝, 오른쪽 끝)", "균등분포", "variance(uniform(0, 1)) → 1/12")
@memoised
def uniform(low: Value, high: Value) -> "Density":
    return solver.Uniform(number(low), number(high))


@making("exponential(비율)", "지수분포", "mean(exponential(4)) → 1/4")
@memoised
def exponential(rate: Value) -> "Density":
    return solver.Exponential(number(rate))


def _points(value: Value) -> Points:
    if not isinstance(found := distribution(value), Points):
        raise WrongArgument("points나 binomial_dist처럼 자리가 낱낱인 분포여야 해요.")
    return found


@using("positions(분포)", "확률이 놓인 자리의 목록", "positions(points([6, 1, 2])) → (1, 2, 6)")
def positions(value: Value) -> Value:
    return _points(value).positions


@using("masses(분포)", "자리마다 놓인 확률의 목록", "masses(points([1, 1, 2])) → (2/3, 1/3)")
def masses(value: Value) -> Value:
    return _points(value).masses


@using("mean(목록이나 분포)", "평균", "mean([1, 2, 6]) → 3")
def mean(value: Value) -> Value:
    if isinstance(value, tuple | FiniteSet) and items(value):
        return apply("/", folded("+", items(value)), Fraction(len(items(value))))
    return distribution(value).mean


@using("variance(목록이나 분포)", "분산. 목록이면 개수로 나눠요", "variance([1, 2, 6]) → 14/3")
def variance(value: Value) -> Value:
    return distribution(value).variance


@using("std(목록이나 분포)", "표준편차", "std([0, 4]) → 2")
def std(value: Value) -> Value:
    return apply("sqrt", variance(value))


@using("median(목록)", "중앙값", "median([9, 1, 2, 4]) → 3")
def median(values: Value) -> Value:
    ordered = sort(values)
    return mean(tuple(ordered[(len(ordered) - 1) // 2 : len(ordered) // 2 + 1]))


@cache
def _tree(text: str) -> Node:
    return parse(text, names=("x", "a", "b"))


def _filled(text: str, **values: Value) -> Value:
    return evaluate(_tree(text), Environment(values))


@using("pdf(분포, x)", "확률밀도. 자리가 낱낱인 분포에서는 그 자리의 확률", "pdf(normal(0, 1), 0) → 0.3989", cost=20)
def pdf(value: Value, x: Value) -> Value:
    found = distribution(value)
    if isinstance(x, tuple):
        return [pdf(found, place) for place in x]
    if isinstance(found, Points):
        return dict(found.items()).get(number(x), 0)
    if isinstance(found, solver.Mixture):
        return folded("+", [apply("*", weight, pdf(bell, x)) for weight, bell in found.parts()])
    if isinstance(found, solver.Normal):
        place = float(number(x)) if is_number(x) else x
        return _filled("exp(-(x - a)^2/(2 * b^2))/(b * sqrt(2 * pi))", x=place, a=found.mean, b=found.std)
    if isinstance(found, solver.Uniform):
        return _filled("min(1, 1 + sign((x - a) * (b - x)))/(b - a)", x=x, a=found.low, b=found.high)
    return _filled("min(1, 1 + sign(x)) * exp(-abs(x)/a)/a", x=x, a=found.mean)


@using("cdf(분포, x)", "x 이하일 확률", "cdf(normal(0, 1), 1) → 0.8413", cost=20)
def cdf(value: Value, x: Value) -> Value:
    found = distribution(value)
    if isinstance(x, tuple):
        return [cdf(found, place) for place in x]
    place = number(x)
    if isinstance(found, Points):
        return sum(mass for position, mass in found.items() if position <= place)
    if not found.support[0] < place < found.support[1]:
        return Fraction(place > found.mean)
    if isinstance(found, solver.Uniform):
        return _filled("(x - a)/(b - a)", x=x, a=found.low, b=found.high)
    if isinstance(found, solver.Exponential):
        return _filled("1 - exp(-x/a)", x=x, a=found.mean)
    import numpy as np

    return float(found.cdf(np.array(float(place))))


@using(
    "probability(조건, 문자, 분포)",
    "문자가 그 분포를 따를 때 조건이 맞을 확률",
    "probability(k > 4, k, range(1, 6)) → 1/3",
)
def probability(env: Environment, condition: Node, name: Node, of: Node) -> Value:
    value = evaluate(of, env)
    if isinstance(value, tuple | FiniteSet | Points):
        return _average(env, condition, name, value)
    env.spend(10 * NUMERIC)
    return _chance(evaluate(condition, env.hiding(variable(name))), variable(name), distribution(value))


@remembered
def _chance(test: Value, name: str, density: "Distribution") -> Value:
    parts = solution_set(test, name).intervals
    return folded("+", [apply("-", cdf(density, part.high), cdf(density, part.low)) for part in parts])


@using("expectation(식, 문자, 분포)", "문자가 그 분포를 따를 때 식의 기댓값", "expectation(x^2, x, normal(0, 2)) → 4")
def expectation(env: Environment, node: Node, name: Node, of: Node) -> Value:
    value = evaluate(of, env)
    if isinstance(value, tuple | FiniteSet | Points):
        return _average(env, node, name, value)
    env.spend(HEAVY)
    return expected(formula_in(env, node, name), variable(name), distribution(value))


def _average(env: Environment, node: Node, name: Node, value: Value) -> Value:
    """Over a list of any values, such as pairs of dice, or over points."""
    if not isinstance(value, Points):
        return mean(tuple(mapped(env, node, name, items(value))))
    places, weights = zip(*(item for item in value.items() if item[1]), strict=True)
    return folded("+", apply("*", weights, tuple(mapped(env, node, name, places))))


def expected(node: Node, name: str, found: "Distribution") -> Value:
    """E[formula], as a closed form where there is a readable one."""
    if isinstance(found, Points):
        return _average(Environment(), node, Sym(name), found)
    return _integrated(node, name, found)


@remembered
def _integrated(node: Node, name: str, density: "Density") -> Value:
    def closed_form() -> Value:
        import sympy

        from tutor.notation.evaluation.symbolic import to_sympy

        return from_symbolic(solver.exact_expectation(to_sympy(node), density, sympy.Symbol(name, real=True)))

    if free_names(node) - {name}:
        return closed_form()
    numeric = density.expect(vectorised(node, name))
    numeric = 0.0 if math.fabs(numeric) < 1e-12 else numeric
    return confirmed(closed_form, numeric) if is_exact(density) and not is_approximate(node) else numeric


def is_exact(density: "Density") -> bool:
    return isinstance(density.mean, Fraction) and isinstance(density.variance, Fraction)
