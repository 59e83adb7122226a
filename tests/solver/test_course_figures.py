"""The figures that the seven lessons teach."""

import math
from fractions import Fraction

import numpy as np
import pytest
import sympy
from pytest import approx

from tutor import solver
from tutor.solver import Mixture, Normal, Points

x = sympy.Symbol("x", real=True)
PEAKS = [Normal(-2.5, 0.8), Normal(2.5, 0.8)]
TARGET = Mixture([0.6, 0.4], PEAKS)
HOLLOW = [0.45, 0.1, 0.45]
REAL, FAKE = Normal(0, 1), Normal(0, 2)


@pytest.mark.parametrize(
    ("alpha", "mean", "std", "minima"),
    [
        (-1, -0.5, 2.577, 1),
        (-0.2, -0.48, 2.515, 1),
        (0.2, -0.461, 2.459, 3),
        (0.4, -2.489, 0.819, 3),
        (1, -2.494, 0.810, 3),
    ],
)
def test_best_gaussian(alpha, mean, std, minima):
    fits = solver.fit_gaussian(TARGET, alpha)
    assert fits[0][:2] == approx((mean, std), abs=5.1e-4)
    assert len(fits) == minima


def test_the_m_end_matches_moments():
    assert (TARGET.mean, TARGET.variance) == approx((-0.5, 6.64))
    assert solver.fit_gaussian(TARGET, -1)[0][:2] == approx((-0.5, math.sqrt(6.64)), abs=1e-7)


@pytest.mark.parametrize(("weights", "alpha", "landings"), [((0.6, 0.4), 0.34810, 1), ((0.5, 0.5), 0.65406, 2)])
def test_the_gaussian_fit_jumps(weights, alpha, landings):
    [jump] = solver.transitions(solver.fit_gaussian, Mixture(weights, PEAKS))
    assert (jump.kind, jump.alpha, len(jump.after)) == ("jump", approx(alpha, abs=5e-6), landings)


@pytest.mark.parametrize(("m", "divergence", "hellinger"), [(0.5, 0.422291, 0.1056), (0.75, 0.542122, 0.1355)])
def test_binomial_divergences(m, divergence, hellinger):
    model = solver.binomial(2, m).masses
    assert solver.alpha_divergence(HOLLOW, model, 0) == approx(divergence, abs=5e-7)
    assert solver.hellinger_squared(HOLLOW, model) == approx(hellinger, abs=5e-5)


def test_the_binomial_fit_splits_and_slides():
    [split] = solver.transitions(solver.fit_binomial, HOLLOW)
    assert (split.kind, split.alpha) == ("split", approx(0.826018, abs=5e-7))
    path = {-1: 0.5, 0.8: 0.5, 0.83: 0.5457, 0.86: 0.6284, 0.9: 0.6808, 0.95: 0.7217, 1: 0.75}
    for m, fits in zip(path.values(), solver.sweep(solver.fit_binomial, HOLLOW, path), strict=True):
        assert [fit.chance for fit in fits] == approx(sorted({1 - m, m}), abs=5e-5)


def test_quartic():
    c = sympy.Symbol("c", positive=True)
    assert set(solver.minimisers(x**4 - c * x**2, x)) == {-sympy.sqrt(c / 2), sympy.sqrt(c / 2)}
    assert solver.minimisers(x**4 + c * x**2, x) == [0]


def test_three_piles():
    p, q, places, third = Points([1, 2, 6]), Points([0, 3, 4]), range(7), Fraction(1, 3)
    best = solver.transport_on_line(p, q)
    assert (best.cost, best.duality_gap) == (4 * third, 0)
    assert best.plan == [(0, 1, third), (3, 2, third), (4, 6, third)]
    assert solver.table_gap(places, places, p, q) == 2 * third
    for scores in ([0, 1, 2, 1, 2, 3, 4], [0, 1, 0, -1, -2, -1, 0], solver.best_scores(p, q, places)):
        assert (solver.table_gap(places, scores, p, q), solver.steep_pairs(places, scores)) == (4 * third, [])


def test_rice_prices():
    villages, short, over = [0, 2, 5], Points([2, 5], [6, 4], total=10), Points([0], total=10)
    assert solver.w1(short, over) == 32
    lists = [(0, 2, 5), (0, 1, 3), (0, 2, 7), (1, 3, 6)]
    assert [solver.table_gap(villages, prices, short, over) for prices in lists] == [32, 18, 40, 32]
    assert [solver.steep_pairs(villages, prices) for prices in lists] == [[], [], [(2, 5, 5, 2)], []]


@pytest.mark.parametrize(("cap", "gap"), [(1, 3), (2, 6), (10, 30)])
def test_slope_cap(cap, gap):
    assert solver.w1(Points([3]), Points([0])) == 3
    assert not solver.steep_pairs([0, 3], [0, gap], cap)
    assert solver.steep_pairs([0, 3], [0, gap + Fraction(1, 10**20)], cap)


def test_two_gaussians():
    best = sympy.sqrt(2 / sympy.pi)
    gaps = [solver.exact_gap(critic, REAL, FAKE) for critic in (x, -abs(x), abs(x), -(x**2) / 4)]
    assert gaps == [0, best, -best, sympy.Rational(3, 4)]
    assert solver.exact_w1(REAL, FAKE) == best
    assert solver.w1(REAL, FAKE) == approx(0.797885, abs=5e-7)
    assert solver.check_slope(-(x**2) / 4).regions == ((-sympy.oo, -2), (2, sympy.oo))


def test_sample_figures():
    checks = [solver.sample_check(f, REAL, FAKE) for f in (lambda x: x, lambda x: -abs(x), lambda x: -(x**2) / 4)]
    assert [check.gap for check in checks] == approx([-0.00023, 0.80075, 0.75256], abs=5e-6)
    assert checks[1].w1 == approx(0.8008, abs=5e-5)
    assert checks[0].standard_error == approx(math.sqrt(5 / 200_000), rel=0.01)


@pytest.mark.parametrize("theta", [-4, 0.5, 300])
def test_js_is_flat_where_w1_grows(theta):
    for real, fake in [(Points([0]), Points([theta])), (Normal(0, 0.01), Normal(theta, 0.01))]:
        assert solver.js(real, fake) == approx(math.log(2))
        assert solver.w1(real, fake) == approx(abs(theta))
    assert solver.kl(Points([0]), Points([theta])) == math.inf


@pytest.mark.parametrize("start", [2, 4, -5])
def test_only_minimax_with_sgd_stalls(start):
    stalled = solver.train_gan("minimax", start)
    assert stalled.theta[-1] == approx(start, rel=0.15)
    assert stalled.estimate[-1] == approx(math.log(2), abs=0.01)
    for loss, optimiser in [("wasserstein", "sgd"), ("non-saturating", "sgd"), ("minimax", "rmsprop")]:
        assert abs(solver.train_gan(loss, start, optimiser).theta[-1]) < 0.15
    run = solver.train_gan("wasserstein", start)
    assert np.abs(run.estimate - np.abs(run.theta)).max() < 0.3
