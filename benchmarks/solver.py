"""The solver against the usual ways to get the same numbers. Each row checks that the answers agree."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np
import ot
from numpy.typing import NDArray
from scipy import stats

from benchmarks.table import Row, ms, side_by_side
from tutor.solver import Mixture, Normal, fit_gaussian, w1_samples

ALPHAS = (-0.2, 0.2, 0.4)
SAMPLES = 200_000
_PEAKS = ((0.6, -2.5, 0.8), (0.4, 2.5, 0.8))


def grid_search(alpha: float) -> tuple[float, float]:
    """The textbook's method: try 161 means with 75 deviations, summing each divergence over 401 points."""
    xs, width = np.linspace(-8, 8, 401, retstep=True)

    def density(mean: float, std: float) -> NDArray[np.float64]:
        return np.exp(-(((xs - mean) / std) ** 2) / 2) / (std * math.sqrt(math.tau))

    target = sum(weight * density(mean, std) for weight, mean, std in _PEAKS)

    def divergence(candidate: tuple[float, float]) -> float:
        overlap = np.sum(target ** ((1 - alpha) / 2) * density(*candidate) ** ((1 + alpha) / 2)) * width
        return float(4 * (1 - overlap) / (1 - alpha**2))

    return min(product(np.linspace(-4, 4, 161), np.linspace(0.3, 4, 75)), key=divergence)


def fit_rows() -> Iterator[Row]:
    target = Mixture([weight for weight, _, _ in _PEAKS], [Normal(mean, std) for _, mean, std in _PEAKS])
    results = []
    for alpha in ALPHAS:
        best = fit_gaussian(target, alpha)[0]
        assert math.dist((best.mean, best.std), grid_search(alpha)) < 0.15
        ours, grid = side_by_side(partial(fit_gaussian, target, alpha), partial(grid_search, alpha))
        results.append((grid / ours, ours, grid))
    ratio, ours, grid = min(results)
    yield Row(
        f"Gaussian fit, every local minimum, uncached; the worst of α = {', '.join(map(str, ALPHAS))}",
        "≥ 100x a grid search",
        f"{ratio:.0f}x ({ms(ours)} against {ms(grid)})",
        ratio >= 100,
    )


def w1_rows() -> Iterator[Row]:
    random = np.random.default_rng(0)
    x, y = random.normal(0, 1, SAMPLES), random.normal(0.5, 2, SAMPLES)
    yield _w1("", 6, x, y)
    yield _w1(", with weights", 1.2, x, y, *random.dirichlet(np.ones(SAMPLES), 2))


def _w1(kind: str, wanted: float, *arrays: NDArray[np.float64]) -> Row:
    works = (
        partial(w1_samples, *arrays),
        partial(stats.wasserstein_distance, *arrays),
        partial(ot.emd2_1d, *arrays, metric="euclidean"),
    )
    assert np.allclose([work() for work in works], works[0]())
    ours, scipy, pot = side_by_side(*works, rounds=9)
    ratio = min(scipy, pot) / ours
    return Row(
        f"W₁ on {SAMPLES:,} samples a side{kind}",
        f"≥ {wanted}x the faster of SciPy and POT",
        f"{ratio:.1f}x ({ms(ours)}; SciPy {ms(scipy)}, POT {ms(pot)})",
        ratio >= wanted,
    )
