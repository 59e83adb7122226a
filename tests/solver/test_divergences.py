import math

import mpmath
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, optimize, special, stats
from scipy.spatial.distance import jensenshannon

from tutor import solver
from tutor.solver import Exponential, Mixture, Normal, Points, Uniform, alpha_divergence
from tutor.solver.fitting import gaussian_profile

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


def masses(size):
    counts = st.lists(st.integers(0, 9), min_size=size, max_size=size).filter(any)
    return counts.map(lambda values: np.array(values) / sum(values))


@seeded
@given(masses(5), masses(5), st.floats(-3, 3))
def test_discrete_divergences_agree_with_scipy(p, q, alpha):
    assert alpha_divergence(p, q, alpha) == approx(alpha_divergence(q, p, -alpha))
    assert alpha_divergence(p, q, alpha) >= 0 == alpha_divergence(p, p, alpha)
    assert solver.kl(p, q) == approx(stats.entropy(p, q))
    assert solver.js(p, q) == approx(jensenshannon(p, q) ** 2, abs=1e-12)
    assert solver.hellinger_squared(p, q) == approx(((p**0.5 - q**0.5) ** 2).sum() / 2)


@pytest.mark.parametrize("alpha", [-1 + 1e-15, -1 + 1e-9, -0.9991, -1 - 1e-12, 0.3, 1 - 1e-13, 2.5])
@pytest.mark.parametrize("q", [(0.125, 0.125, 0.75), (0.5 + 2**-20, 0.25 - 2**-20, 0.25), (0.5, 0.5, 1e-200)])
def test_nothing_cancels(alpha, q):
    p = (0.5, 0.25, 0.25)
    with mpmath.workdps(80):
        a = (1 - mpmath.mpf(alpha)) / 2
        overlap = sum(mpmath.mpf(u) ** a * mpmath.mpf(v) ** (1 - a) for u, v in zip(p, q, strict=True))
        assert alpha_divergence(p, q, alpha) == approx(float((1 - overlap) / (a * (1 - a))), rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("p", "q"),
    [([1, 0], [0, 1]), (Points([0]), Points([1])), (Uniform(0, 1), Uniform(2, 3)), (Points([0]), Normal())],
)
def test_disjoint_supports(p, q):
    assert [alpha_divergence(p, q, a) for a in (-1, 0, 0.5, 1)] == approx([math.inf, 4, 16 / 3, math.inf])
    assert solver.js(p, q) == approx(math.log(2))


@seeded
@given(st.floats(-30, 30), st.floats(0.01, 20), st.floats(-0.99, 0.99))
def test_two_gaussians_match_the_closed_forms(mean, std, alpha):
    a, b = (1 - alpha) / 2, (1 + alpha) / 2
    spread = a * std**2 + b
    overlap = std**a / math.sqrt(spread) * math.exp(-a * b * mean**2 / (2 * spread))
    assert alpha_divergence(Normal(), Normal(mean, std), alpha) == approx((1 - overlap) / (a * b), rel=1e-8, abs=1e-10)
    assert solver.kl(Normal(mean, std), Normal()) == approx((std**2 + mean**2 - 1) / 2 - math.log(std), abs=1e-10)


def test_nested_supports():
    assert solver.kl(Uniform(0.1, 0.3), Uniform(0.1, 0.7)) == approx(math.log(3))
    assert solver.kl(Exponential(2), Exponential(1)) == approx(math.log(2) - 0.5)
    assert solver.kl(Normal(100, 1), Exponential(1)) == math.inf


def reference_minima(weights, means, stds, alpha):
    """Every minimum that a fine grid shows and SciPy confirms, with nothing shared with the solver."""
    x = np.linspace(-30, 30, 1501)
    log_p = special.logsumexp(stats.norm.logpdf(x[:, None], means, stds), b=weights, axis=1)
    a, b = (1 - alpha) / 2, (1 + alpha) / 2

    def divergence(mean, log_std):
        log_q = -0.5 * ((x - mean) / np.exp(log_std)) ** 2 - log_std - 0.5 * math.log(math.tau)
        if alpha == 1:
            return integrate.trapezoid(np.exp(log_q) * (log_q - log_p), x)
        return (1 - integrate.trapezoid(np.exp(a * log_p + b * log_q), x)) / (a * b)

    centres, logs = np.linspace(min(means) - 1, max(means) + 1, 40), np.linspace(-1.2, 1.7, 24)
    grid = np.array([divergence(centres[:, None], log) for log in logs])
    found = []
    for i, j in np.ndindex(22, 38):
        if grid[i + 1, j + 1] == grid[i : i + 3, j : j + 3].min():
            start = np.array([centres[j + 1], logs[i + 1]])
            options = {"xatol": 1e-7, "fatol": 1e-14, "initial_simplex": start + 0.02 * np.eye(3, 2)}
            found.append(optimize.minimize(lambda v: divergence(*v), start, method="Nelder-Mead", options=options))
    return [(one.x[0], math.exp(one.x[1]), one.fun) for one in found], divergence


@pytest.mark.parametrize("seed", range(12))
def test_every_local_minimum_is_found(seed):
    rng = np.random.default_rng(seed)
    size = rng.integers(2, 4)
    weights, means, stds = rng.dirichlet([4] * size), rng.uniform(-5, 5, size), rng.uniform(0.4, 1.2, size)
    alpha = rng.choice([1, rng.uniform(0, 1), rng.uniform(-1, 1)])
    fits = solver.fit_gaussian(Mixture(weights, map(Normal, means, stds)), alpha)
    expected, divergence = reference_minima(weights, means, stds, alpha)
    assert expected
    for minimum in expected:
        assert any(fit == approx(minimum, abs=5e-5) for fit in fits)
    for mean, std, value in fits:
        around = [divergence(mean + 0.01 * math.cos(t), math.log(std) + 0.01 * math.sin(t)) for t in range(12)]
        assert min(around) > value - 1e-7


@pytest.mark.parametrize("alpha", [-1, 0, 0.9, 1])
def test_narrow_distant_peaks(alpha):
    target = Mixture([0.7, 0.3], [Normal(1000, 0.01), Normal(1100, 0.01)])
    fit = solver.fit_gaussian(target, alpha)[0]
    assert fit[:2] == approx((1030, math.sqrt(2100)) if alpha == -1 else (1000, 0.01), rel=1e-5)
    assert fit.divergence == approx(alpha_divergence(target, Normal(*fit[:2]), alpha), rel=1e-5)


def test_the_profile_passes_through_the_minima():
    target = Mixture([0.6, 0.4], [Normal(-2.5, 0.8), Normal(2.5, 0.8)])
    means, _, values = np.array(solver.fit_gaussian(target, 0.4)).T
    assert gaussian_profile(target, 0.4, means) == approx(values, abs=3e-3)


@seeded
@given(masses(4), st.sampled_from([-1, -0.5, 0, 0.7, 0.99, 1 - 1e-12, 1]))
def test_no_binomial_beats_the_fit(p, alpha):
    fits = solver.fit_binomial(p, alpha)
    models = stats.binom.pmf(range(4), 3, np.linspace(0, 1, 41)[:, None])
    lowest = min(alpha_divergence(p, q, alpha) for q in models)
    assert (fits[0].divergence if fits else math.inf) <= lowest * (1 + 1e-9) + 1e-9
    for chance, value in fits:
        assert value == approx(alpha_divergence(p, solver.binomial(3, chance).masses, alpha), rel=1e-4, abs=1e-9)


def test_a_smooth_slide_is_no_transition():
    assert solver.transitions(solver.fit_binomial, [0.5, 0.1, 0.4]) == []
    assert solver.transitions(solver.fit_gaussian, Mixture([0.6, 0.4], [Normal(-1, 1), Normal(1, 1)])) == []
