"""Divergences, and fitting a family to a target as α turns."""

import math
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from tutor import solver
from tutor.lessons.quantities.arguments import distribution, number, numbers, whole
from tutor.lessons.quantities.registry import HEAVY, NUMERIC, Group, WrongArgument, memoised, remembered
from tutor.notation import NotationError, Value, apply
from tutor.solver.points import Points, aligned

if TYPE_CHECKING:
    from tutor.solver.densities import Mixture
    from tutor.solver.divergences import Masses

_ALPHAS = tuple(step / 20 for step in range(-20, 21))
_PAST_A_SPLIT = (0.001, 0.004, 0.009, 0.016, 0.025, 0.036, 0.05, 0.065, 0.085)
_TWO_PEAKS = "mixture([0.6, 0.4], [-2.5, 2.5], [0.8, 0.8])"
_HOLLOW = "[0.45, 0.1, 0.45]"

measuring = Group("발산")
fitting = Group("α 다이얼")


def _masses(value: Value) -> "Masses":
    return numbers(value) if isinstance(value, tuple) else distribution(value)


@measuring(
    "divergence(p, q, α)",
    "아마리 규약의 α-발산. p와 q는 둘 다 확률의 목록이거나 둘 다 분포예요",
    f"divergence({_HOLLOW}, [0.25, 0.5, 0.25], 0) → 0.4223",
    cost=NUMERIC,
)
@memoised
def divergence(p: Value, q: Value, alpha: Value) -> float:
    return solver.alpha_divergence(_masses(p), _masses(q), number(alpha))


@measuring("kl(p, q)", "KL 발산 KL(p‖q). 단위는 nat", "kl(normal(1, 1), normal(0, 1)) → 0.5", cost=NUMERIC)
@memoised
def kl(p: Value, q: Value) -> float:
    return solver.kl(_masses(p), _masses(q))


@measuring("js(p, q)", "JS 발산. 단위는 nat", "js([1, 0], [0, 1]) → log 2", cost=NUMERIC)
@memoised
def js(p: Value, q: Value) -> Value:
    value = solver.js(_masses(p), _masses(q))
    if isinstance(p, Points) and isinstance(q, Points):
        p, q = map(tuple, aligned(p, q)[1:])
    is_disjoint = isinstance(p, tuple) and not any(a and b for a, b in zip(numbers(p), numbers(q), strict=True))
    return apply("log", Fraction(2)) if is_disjoint else value


@measuring("hellinger(p, q)", "헬링거 거리의 제곱 ½Σ(√p − √q)²", "hellinger([1, 0], [0, 1]) → 1", cost=NUMERIC)
@memoised
def hellinger(p: Value, q: Value) -> float:
    return solver.hellinger_squared(_masses(p), _masses(q))


def _mixture(target: Value) -> "Mixture":
    if isinstance(target, solver.Normal):
        return solver.Mixture([1], [target])
    if not isinstance(target, solver.Mixture):
        raise WrongArgument("목표는 mixture나 normal로 만든 분포여야 해요.")
    return target


def _chances(target: Value) -> Value:
    if len(chances := numbers(target)) > 51:
        raise WrongArgument("목표의 확률은 51개까지 쓸 수 있어요.")
    return chances


def _family(target: Value) -> tuple[Any, Any]:
    """A list of chances is fitted by binomials and a mixture by Gaussians."""
    if isinstance(target, tuple):
        return solver.fit_binomial, _chances(target)
    return solver.fit_gaussian, _mixture(target)


def _rounded(fit: tuple[float, ...]) -> tuple[float, ...]:
    """Without the last digits' noise, so that 0.5 and 0 come out as themselves."""
    return (*(round(parameter, 9) + 0.0 for parameter in fit[:-1]), fit[-1])


@fitting(
    "normal_minima(목표, α)",
    "정규분포 하나로 맞출 때의 모든 극소점. 낮은 것부터 (평균, 표준편차, 발산)",
    f"len(normal_minima({_TWO_PEAKS}, 0.4)) → 3",
    cost=2 * NUMERIC,
)
@remembered
def normal_minima(target: Value, alpha: Value) -> Value:
    return tuple(map(_rounded, solver.fit_gaussian(_mixture(target), number(alpha))))


@fitting(
    "fit_normal(목표, α)",
    "가장 잘 맞는 정규분포의 (평균, 표준편차, 발산)",
    f"fit_normal({_TWO_PEAKS}, -1) → (-0.5, 2.577, 0.4992)",
    cost=2 * NUMERIC,
)
def fit_normal(target: Value, alpha: Value) -> Value:
    return _some(normal_minima(target, alpha))[0]


@fitting(
    "binomial_minima(확률의 목록, α)",
    "이항분포로 맞출 때의 모든 극소점. 낮은 것부터 (m, 발산)",
    f"column(binomial_minima({_HOLLOW}, 1), 1) → (0.25, 0.75)",
    cost=2 * NUMERIC,
)
@remembered
def binomial_minima(target: Value, alpha: Value) -> Value:
    return tuple(map(_rounded, solver.fit_binomial(_chances(target), number(alpha))))


@fitting(
    "fit_binomial(확률의 목록, α)",
    "가장 잘 맞는 이항분포의 (m, 발산). 둘이 비기면 m이 큰 쪽",
    f"fit_binomial({_HOLLOW}, 0) → (0.5, 0.4223)",
    cost=2 * NUMERIC,
)
@remembered
def fit_binomial(target: Value, alpha: Value) -> Value:
    return _rounded(max(_some(solver.best(solver.fit_binomial(_chances(target), number(alpha))))))


def _some(minima: Value) -> Value:
    if not minima:
        raise NotationError("이 α에서는 가장 잘 맞는 분포가 정해지지 않아요.", kind="undefined")
    return minima


@remembered
def _transitions(target: Value) -> Any:
    return solver.transitions(*_family(target))


@fitting(
    "has_critical(목표)",
    "α를 돌리다가 가장 좋은 답이 뛰거나 갈라지는 일이 있는지",
    "has_critical([0.25, 0.5, 0.25]) → 거짓",
    cost=HEAVY,
)
def has_critical(target: Value) -> bool:
    return bool(_transitions(target))


@fitting(
    "critical_alpha(목표)",
    "가장 좋은 답이 처음 뛰거나 갈라지는 α. 목표는 mixture나 확률의 목록",
    f"critical_alpha({_TWO_PEAKS}) → 0.3481",
    cost=HEAVY,
)
def critical_alpha(target: Value) -> Value:
    if not has_critical(target):
        raise NotationError("이 목표에서는 가장 좋은 답이 뛰지도 갈라지지도 않아요.", kind="undefined")
    return _transitions(target)[0].alpha


@fitting("jumps(목표)", "가장 좋은 답이 이어지지 않고 뛰는 일이 있는지", f"jumps({_HOLLOW}) → 거짓", cost=HEAVY)
def jumps(target: Value) -> bool:
    return any(change.kind == "jump" for change in _transitions(target))


@remembered
def _minima_along(target: Value) -> Any:
    fit, argument = _family(target)
    return [(alpha, fit(argument, alpha)) for alpha in _ALPHAS]


@fitting(
    "sweep(목표)",
    "α에 따른 가장 좋은 평균이나 m. 점 (α, 값)의 목록이고 비기는 답은 모두 들어 있어요",
    f"sweep({_HOLLOW})[1] → (-1, 0.5)",
    cost=2 * HEAVY,
)
@remembered
def sweep(target: Value) -> Value:
    fit, argument = _family(target)
    rows = [(alpha, solver.best(minima)) for alpha, minima in _minima_along(target)]
    for change in _transitions(target):
        rows.append((change.alpha, change.before + change.after))
        alphas = [change.alpha + step for step in _PAST_A_SPLIT if change.kind == "split" and change.alpha + step < 1]
        rows += zip(alphas, solver.sweep(fit, argument, alphas), strict=True)
    return tuple(sorted((alpha, _rounded(one)[0]) for alpha, fits in rows for one in fits))


def _branch(target: Value, index: int) -> Value:
    """(α, D) along the minimum that is most like the whole target (index 0) or like one of its peaks."""
    mixture = _mixture(target)
    shapes = [(float(one.mean), math.sqrt(one.variance)) for one in (mixture, *mixture.components)]

    def kind(fit: Any) -> int:
        distances = [math.hypot((fit.mean - mean) / fit.std, math.log(fit.std / std)) for mean, std in shapes]
        return distances.index(min(distances))

    values = ((alpha, [fit.divergence for fit in fits if kind(fit) == index]) for alpha, fits in _minima_along(mixture))
    return tuple((alpha, found[0]) for alpha, found in values if found)


@fitting(
    "wide_values(목표)",
    "봉우리를 넓게 덮는 극소점의 발산. 점 (α, 발산)의 목록",
    f"wide_values({_TWO_PEAKS})[1] → (-1, 0.4992)",
    cost=HEAVY,
)
def wide_values(target: Value) -> Value:
    return _branch(target, 0)


@fitting(
    "peak_values(목표, 번호)",
    "그 번호의 봉우리에 앉은 극소점의 발산. 점 (α, 발산)의 목록",
    f"reverse(peak_values({_TWO_PEAKS}, 1))[1] → (1, 0.5086)",
    cost=HEAVY,
)
def peak_values(target: Value, peak: Value) -> Value:
    return _branch(target, whole(peak, 1, len(_mixture(target).components)))


@fitting(
    "mean_profile(목표, α)",
    "평균마다 표준편차를 가장 좋게 골랐을 때의 발산. 점 (평균, 발산)의 목록",
    f"round(min(column(mean_profile({_TWO_PEAKS}, 1), 2)), 1) → 0.5",
    cost=HEAVY,
)
@remembered
def mean_profile(target: Value, alpha: Value) -> Value:
    import numpy as np

    from tutor.solver.fitting import gaussian_profile

    mixture = _mixture(target)
    ends = [float(bell.mean + side * 2 * bell.std) for bell in mixture.components for side in (-1, 1)]
    means = np.linspace(min(ends), max(ends), 81)
    return tuple(zip(means.tolist(), gaussian_profile(mixture, number(alpha), means).tolist(), strict=True))
