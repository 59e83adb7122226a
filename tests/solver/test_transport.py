import math
import subprocess
import sys

import numpy as np
import ot
import pytest
from pytest import approx
from scipy import integrate, stats
from scipy.spatial.distance import cdist

from tutor import solver
from tutor.solver import Exponential, Mixture, Normal, Points, SolverError, Uniform


@pytest.mark.parametrize("seed", range(40))
def test_the_line_agrees_with_scipy_and_pot(seed):
    rng = np.random.default_rng(seed)
    x, y = (rng.normal(size=rng.integers(1, 9)).round(seed % 3) for _ in range(2))
    a, b = rng.dirichlet(np.ones(len(x))), rng.dirichlet(np.ones(len(y)))
    expected = stats.wasserstein_distance(x, y, a, b)
    assert solver.w1_samples(x, y) == approx(stats.wasserstein_distance(x, y))
    assert solver.w1_samples(x, y, a) == approx(stats.wasserstein_distance(x, y, a))
    assert solver.w1_samples(x, y, a, b) == approx(expected) == ot.emd2_1d(x, y, a, b, metric="cityblock")
    p, q = Points(x, a), Points(y, b)
    best = solver.transport_on_line(p, q)
    assert (best.cost, best.duality_gap) == approx((expected, 0))
    assert not solver.steep_pairs(best.potential, best.potential.values())
    assert solver.critic_gap(solver.best_critic(p, q), p, q) == approx(expected, abs=1e-9)


@pytest.mark.parametrize("seed", range(20))
def test_primal_equals_dual_on_any_metric(seed):
    rng = np.random.default_rng(seed)
    sites = rng.normal(size=(rng.integers(2, 12), 3)) * 10.0 ** rng.integers(-6, 6)
    distances = cdist(sites, sites)
    p, q = rng.dirichlet(np.full(len(sites), 0.3), 2)
    best = solver.transport(p, q, distances)
    assert best.cost == approx(ot.emd2(q, p, distances / distances.max()) * distances.max(), rel=1e-7)
    assert abs(best.duality_gap) <= 1e-8 * best.cost
    assert np.array([best.plan.sum(axis=0), best.plan.sum(axis=1)]) == approx(np.array([p, q]), abs=1e-9)
    assert solver.steepest_pair(best.potential, distances) is None
    i, j = solver.steepest_pair(1.01 * best.potential, distances)
    assert 1.01 * abs(best.potential[i] - best.potential[j]) > distances[i, j]


@pytest.mark.parametrize(
    ("p", "q", "cdf_p", "cdf_q"),
    [
        (Normal(1, 2), Uniform(-1, 4), stats.norm(1, 2).cdf, stats.uniform(-1, 5).cdf),
        (Exponential(2), Normal(0.3, 0.2), stats.expon(scale=0.5).cdf, stats.norm(0.3, 0.2).cdf),
        (solver.binomial(4, 0.5), Normal(2, 1), stats.binom(4, 0.5).cdf, stats.norm(2, 1).cdf),
        (
            Mixture([0.5, 0.5], [Normal(-2, 0.5), Normal(2, 0.5)]),
            Normal(0, 2),
            lambda x: (stats.norm.cdf(x, -2, 0.5) + stats.norm.cdf(x, 2, 0.5)) / 2,
            stats.norm(0, 2).cdf,
        ),
    ],
)
def test_named_distributions(p, q, cdf_p, cdf_q):
    x = np.linspace(-16, 16, 320_001)
    distance = solver.w1(p, q)
    assert distance == approx(integrate.trapezoid(abs(cdf_p(x) - cdf_q(x)), x), abs=1e-4)
    critic = solver.best_critic(p, q)
    assert solver.critic_gap(critic, p, q) == approx(distance, abs=1e-9)
    check = solver.sample_check(critic, p, q, size=20_000)
    assert abs(check.gap - distance) < 4 * check.standard_error


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize(
    "draw",
    [
        lambda rng: (rng.normal(size=9000), rng.normal(0, 2, 9000)),
        lambda rng: (rng.normal(size=9000), rng.normal(size=7001)),
        lambda rng: (rng.standard_cauchy(9000), rng.integers(0, 3, 5000)),
        lambda rng: (np.arange(5000), np.arange(5000)[::-1]),
        lambda rng: (np.zeros(9000), [2]),
        lambda rng: (1e6 + rng.random(9000), np.append(1e6 + rng.random(9000), 1e9)),
    ],
)
def test_large_samples_agree_with_scipy(draw, weighted):
    rng = np.random.default_rng(0)
    samples = draw(rng)
    masses = [rng.dirichlet(np.full(len(sample), 0.2)) if weighted else None for sample in samples]
    assert solver.w1_samples(*samples, *masses) == approx(stats.wasserstein_distance(*samples, *masses), rel=1e-7)


def test_samples_are_left_as_they_were():
    x, y = np.array([3.0, 1.0]), np.array([2.0, 0.0])
    assert solver.w1_samples(x, y) == 1
    assert (x.tolist(), y.tolist()) == ([3, 1], [2, 0])


@pytest.mark.parametrize(
    ("fault", "call"),
    [
        ("negative", lambda: solver.kl([1.5, -0.5], [0.5, 0.5])),
        ("negative", lambda: solver.w1_samples([0, 1], [0], [1.5, -0.5])),
        ("unnormalised", lambda: solver.js([0.5, 0.6], [0.5, 0.5])),
        ("unnormalised", lambda: solver.w1(Points([0], total=2), Points([1]))),
        ("unnormalised", lambda: solver.w1(Points([0], total=2), Normal())),
        ("unnormalised", lambda: Mixture([1, 1], [Normal(), Normal()])),
        ("not-finite", lambda: solver.alpha_divergence([1], [1], math.nan)),
        ("not-finite", lambda: solver.w1_samples([math.nan], [0])),
        ("not-finite", lambda: Points([math.inf])),
        ("not-finite", lambda: solver.critic_gap(lambda x: np.exp(x * x / 2), Normal(), Normal(0, 2))),
        ("not-finite", lambda: solver.critic_gap(np.log, Normal(), Normal(0, 2))),
        ("lengths", lambda: solver.kl([1], [0.5, 0.5])),
        ("lengths", lambda: Points([0, 1], [1])),
        ("lengths", lambda: solver.table_gap([0], [0], Points([0]), Points([1]))),
        ("empty", lambda: solver.w1_samples([], [0])),
        ("range", lambda: Normal(0, 0)),
        ("range", lambda: solver.fit_gaussian(Normal(), 1.1)),
        ("range", lambda: solver.steep_pairs([0, 0], [1, 2])),
        ("range", lambda: solver.train_gan("hinge")),
        ("not-metric", lambda: solver.transport([1, 0, 0], [0, 0, 1], [[0, 1, 4], [1, 0, 1], [4, 1, 0]])),
    ],
)
def test_bad_input_is_named(fault, call):
    with pytest.raises(SolverError) as caught:
        call()
    assert caught.value.fault == fault


@pytest.mark.parametrize("critic", [lambda x: 1 / x, lambda x: 1 / x**2, lambda x: 1 / (x - 0.3), np.tan])
def test_a_pole_has_no_gap(critic):
    with pytest.raises(SolverError):
        solver.critic_gap(critic, Normal(), Normal(0, 2))


def test_points_need_no_heavy_import():
    code = (
        "import sys; from tutor import solver; solver.transport_on_line(solver.Points([1]), solver.Points([0]));"
        "assert not {'numpy', 'scipy', 'sympy'} & set(sys.modules); [getattr(solver, n) for n in solver.__all__]"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
