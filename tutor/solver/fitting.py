"""The members of a family that are locally closest to a target in α-divergence."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from tutor.notation.evaluation.roots import crossing
from tutor.solver import inputs
from tutor.solver.densities import LOG_ROOT_TAU, Mixture, Normal
from tutor.solver.divergences import alpha_terms
from tutor.solver.inputs import Real, SolverError
from tutor.solver.numerics import Array, gauss_panels
from tutor.solver.points import MAX_TRIALS

MAX_COMPONENTS = 6
_MAX_STEPS = 200
_LONGEST_STEP = 0.3
_LOG_FLOOR = -600.0
# Log-odds, densest around m = ½, where the minima of a symmetric target part.
_LOG_ODDS = 1e-4 * np.sinh(np.linspace(-13.3, 13.3, 600))


class GaussianFit(NamedTuple):
    mean: float
    std: float
    divergence: float


class BinomialFit(NamedTuple):
    chance: float
    divergence: float


def fit_gaussian(target: Mixture | Normal, alpha: Real) -> list[GaussianFit]:
    """The local minima of D_α(target‖N(mean, std²)), lowest first, for −1 ≤ α ≤ 1.

    A minimum covers some of the peaks and ignores the rest, so damped Newton steps start from every such subset.
    """
    mixture = target if isinstance(target, Mixture) else Mixture([1], [target])
    if len(mixture.components) > MAX_COMPONENTS:
        raise SolverError("too-hard", f"a target may have at most {MAX_COMPONENTS} components")
    landscape = _Landscape(mixture, float(inputs.within(alpha, -1, 1, "alpha")))
    minima: list[GaussianFit] = []
    for fit in _descend(landscape, list(_starts(mixture))):
        if all(math.hypot(fit.mean - seen.mean, fit.std - seen.std) > 1e-4 * fit.std for seen in minima):
            minima.append(fit)
    return sorted(minima, key=lambda fit: (round(fit.divergence, 10), fit.mean))


def gaussian_profile(target: Mixture, alpha: Real, means: Array) -> Array:
    """The least D_α(target‖N(mean, std²)) over std at each mean, to about three digits: a curve to draw."""
    landscape = _Landscape(target, float(inputs.within(alpha, -1, 1, "alpha")), order=3)
    widest = math.sqrt(target.variance + np.abs(means - float(target.mean)).max() ** 2)
    stds = np.geomspace(0.8 * min(float(bell.std) for bell in target.components), 1.2 * widest, 20)
    values = np.array([landscape.divergences([(mean, std) for mean in means.tolist()]) for std in stds])
    lowest = values.argmin(axis=0).clip(1, len(stds) - 2)
    before, middle, after = (values[lowest + offset, np.arange(len(means))] for offset in (-1, 0, 1))
    slope, bend = (after - before) / 2, np.maximum(before - 2 * middle + after, 1e-300)
    move = np.clip(-slope / bend, -1, 1)
    return np.asarray(middle + move * slope + move**2 * bend / 2)


def _starts(mixture: Mixture) -> Iterator[tuple[float, float]]:
    """The mean and std of each subset of the peaks, under their own weights and under equal ones."""
    peaks = [(float(weight), float(bell.mean), float(bell.variance)) for weight, bell in mixture.parts()]
    for size in range(1, len(peaks) + 1):
        for subset in combinations(peaks, size):
            for power in (1, 0) if size > 1 else (1,):
                total = sum(w**power for w, _, _ in subset)
                mean = sum(w**power * m for w, m, _ in subset) / total
                yield mean, math.sqrt(sum(w**power * (v + (m - mean) ** 2) for w, m, v in subset) / total)


class _Step(NamedTuple):
    """D_α at one Gaussian, and a downhill move from it in mean/std and log std."""

    divergence: float
    shift: float
    stretch: float
    convex: bool


class _Landscape:
    """D_α(target‖Gaussian) and its first two derivatives for many Gaussians at once, on one fixed quadrature."""

    def __init__(self, target: Mixture, alpha: float, order: int = 6) -> None:
        means = [float(bell.mean) for bell in target.components]
        centre, span = (min(means) + max(means)) / 2, max(means) - min(means)
        between = centre + span * np.array([-5, -3.5, -2.4, -1.6, -1, -0.25, 0.25, 1, 1.6, 2.4, 3.5, 5])
        outward = [
            float(bell.mean) + side * float(bell.std) * 2.0**power
            for bell in target.components
            for power in range(6, math.ceil(math.log2(1 + span / bell.std)))
            for side in (-1, 1)
        ]
        self.x, self.dx = gauss_panels(np.sort(np.concatenate([target.knots(), between, outward])), order)
        self.log_p = target.log_pdf(self.x)
        self.alpha, self.c = alpha, (1 - abs(alpha)) / 2

    def _integrands(self, gaussians: Sequence[tuple[float, float]]) -> tuple[Array, Array, Array]:
        """z, base and excess = base · expm1(c · log(other/base))/c, so that D = −∫ excess / (1 − c).

        The base is whichever of p and q has the larger exponent, 1 − c.
        """
        c = self.c
        table = np.array([(mean, 1 / std, -math.log(std) - LOG_ROOT_TAU) for mean, std in gaussians])
        z = (self.x - table[:, :1]) * table[:, 1:2]
        log_q = table[:, 2:] - 0.5 * z * z
        log_base, log_other = (log_q, self.log_p) if self.alpha > 0 else (self.log_p, log_q)
        log_base = np.maximum(log_base, _LOG_FLOOR)
        base, ratio = np.exp(log_base), log_other - log_base
        return z, base, base * (np.expm1(c * ratio) / c if c else ratio)

    def divergences(self, gaussians: Sequence[tuple[float, float]]) -> Array:
        return self._integrands(gaussians)[2] @ self.dx / (self.c - 1)

    def steps(self, gaussians: Sequence[tuple[float, float]]) -> list[_Step]:
        z, base, excess = self._integrands(gaussians)
        c, square = self.c, z * z
        weight = excess if self.alpha > 0 else (base + c * excess) / (1 - c)
        second = weight * square
        sums = np.array([excess, weight, weight * z, second, second * z, second * square]) @ self.dx
        return [self._newton(-total / (1 - c), *moments) for total, *moments in sums.T.tolist()]

    def _newton(self, divergence: float, m0: float, m1: float, m2: float, m3: float, m4: float) -> _Step:
        """A Newton step from the moments ∫ weight · zᵏ, with negative curvature mirrored so that it goes downhill."""
        b, fisher = (1 + self.alpha) / 2, float(self.alpha > 0)
        pull_mean, pull_std = m1, m2 - m0
        h11 = fisher + m0 - b * m2
        h12 = 2 * m1 - b * (m3 - m1)
        h22 = 2 * fisher + 2 * m2 - b * (m4 - 2 * m2 + m0)
        middle, radius = (h11 + h22) / 2, math.hypot((h11 - h22) / 2, h12)
        angle = math.atan2(2 * h12, h11 - h22) / 2
        cos, sin = math.cos(angle), math.sin(angle)
        stiff = (cos * pull_mean + sin * pull_std) / max(abs(middle + radius), 1e-12)
        soft = (cos * pull_std - sin * pull_mean) / max(abs(middle - radius), 1e-12)
        stiff, soft = (max(-_LONGEST_STEP, min(_LONGEST_STEP, move)) for move in (stiff, soft))
        return _Step(divergence, cos * stiff - sin * soft, sin * stiff + cos * soft, middle > radius)


def _descend(landscape: _Landscape, starts: list[tuple[float, float]]) -> Iterator[GaussianFit]:
    """Walk downhill from all the starts together, halving any step that went up. Saddles are dropped."""
    walkers = [(start, step, 1.0) for start, step in zip(starts, landscape.steps(starts), strict=True)]
    for _ in range(_MAX_STEPS):
        moving, trials = [], []
        for (mean, std), step, share in walkers:
            trial = mean + share * step.shift * std, std * math.exp(share * step.stretch)
            if math.hypot(step.shift, step.stretch) * share > 1e-6:
                moving.append(((mean, std), step, share))
                trials.append(trial)
            elif step.convex:
                yield GaussianFit(*trial, max(step.divergence, 0.0))
        if not moving:
            return
        walkers = [
            (trial, found, 1.0) if found.divergence <= step.divergence + 1e-9 else (place, step, share / 2)
            for (place, step, share), trial, found in zip(moving, trials, landscape.steps(trials), strict=True)
        ]


def fit_binomial(target: Iterable[Real], alpha: Real) -> list[BinomialFit]:
    """The local minima of D_α(target‖Binomial(n, m)) over 0 ≤ m ≤ 1, lowest first, for a target on 0 … n.

    Empty if every binomial is infinitely far, which can happen only at α = 1.
    """
    p = np.array(inputs.masses(target, "target"), dtype=float)
    alpha = float(inputs.within(alpha, -1, 1, "alpha"))
    n = int(inputs.within(len(p) - 1, 1, MAX_TRIALS, "the number of trials"))
    k, a = np.arange(n + 1), (1 - alpha) / 2
    log_choose = np.array([math.log(math.comb(n, i)) for i in range(n + 1)])
    with np.errstate(divide="ignore"):
        log_p, log_ends = np.log(p), np.log(np.array([k == 0, k == n], dtype=float))

    def log_model(odds: Array) -> Array:
        return np.asarray(log_choose + odds[:, None] * k - n * np.logaddexp(0, odds)[:, None])

    def slope(odds: Array) -> Array:
        """A positive multiple of dD/dm = −Σ pᵃqᵇ (k − nm)/a."""
        log_q, centred = log_model(odds), k / (1 + np.exp(odds))[:, None] - (n - k) / (1 + np.exp(-odds))[:, None]
        if a < 1e-3 and p.all():
            weight = np.exp(log_q) * (np.expm1(a * (log_p - log_q)) / a if a else log_p - log_q)
        else:
            log_weight = a * log_p + (1 - a) * log_q
            weight = np.exp(log_weight - log_weight.max(axis=1, keepdims=True))
        return np.asarray(-(weight * centred).sum(axis=1))

    if a or p.all():
        rising = slope(_LOG_ODDS) > 0
        turns = np.flatnonzero(~rising[:-1] & rising[1:])
        odds = np.array([crossing(lambda at: slope(at) > 0, _LOG_ODDS[i], _LOG_ODDS[i + 1]) for i in turns])
        ends = np.array([rising[0], not rising[-1]])
    else:
        odds, ends = np.empty(0), p[[0, -1]] > 0
    chances = np.concatenate([1 / (1 + np.exp(-odds)), np.array([0.0, 1.0])[ends]])
    divergences = alpha_terms(log_p, np.concatenate([log_model(odds), log_ends[ends]]), alpha).sum(axis=1)
    fits = map(BinomialFit, chances.tolist(), divergences.tolist())
    return sorted(fits, key=lambda fit: (round(fit.divergence, 10), fit.chance))
