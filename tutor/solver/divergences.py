"""Divergences in nats. Each takes two mass vectors of one length, or two distributions."""

import math
from collections.abc import Callable, Iterable

import numpy as np

from tutor.solver import inputs
from tutor.solver.densities import Density, Distribution, knots
from tutor.solver.inputs import Real, SolverError
from tutor.solver.numerics import Array, integrate
from tutor.solver.points import Points, aligned

Masses = Distribution | Iterable[Real]


def alpha_divergence(p: Masses, q: Masses, alpha: Real) -> float:
    """D_α(p‖q) = 4/(1 − α²) · (1 − Σ p^((1−α)/2) q^((1+α)/2)), in Amari's convention.

    At α = −1 it is KL(p‖q) and at α = +1 it is KL(q‖p). Densities need −1 ≤ α ≤ 1.
    """
    alpha = float(inputs.real(alpha, "alpha"))
    if alpha > 0:
        p, q, alpha = q, p, -alpha
    if isinstance(p, Density) and isinstance(q, Density):
        inputs.within(abs(alpha), 0, 1, "|alpha| for densities")
        if alpha == -1 and (p.support[0] < q.support[0] or p.support[1] > q.support[1]):
            return math.inf
    return _total(p, q, lambda log_p, log_q: alpha_terms(log_p, log_q, alpha))


def kl(p: Masses, q: Masses) -> float:
    """KL(p‖q) = Σ p log(p/q); infinite if p has mass where q has none."""
    return alpha_divergence(p, q, -1)


def hellinger_squared(p: Masses, q: Masses) -> float:
    """H² = ½ Σ (√p − √q)², a quarter of D₀."""
    return alpha_divergence(p, q, 0) / 4


def js(p: Masses, q: Masses) -> float:
    """JS = ½ KL(p‖m) + ½ KL(q‖m) with m = (p + q)/2; log 2 for disjoint supports."""

    def terms(log_p: Array, log_q: Array) -> Array:
        log_m = np.logaddexp(log_p, log_q) - math.log(2)
        return (alpha_terms(log_p, log_m, -1) + alpha_terms(log_q, log_m, -1)) / 2

    return min(_total(p, q, terms), math.log(2))


def alpha_terms(log_p: Array, log_q: Array, alpha: float) -> Array:
    """(a·p + b·q − pᵃqᵇ)/(ab) with a, b = (1 ∓ α)/2: non-negative terms that add up to D_α.

    Written in t = log(q/p), so that nothing cancels as α nears ±1 or q nears p.
    """
    if alpha > 0:
        return alpha_terms(log_q, log_p, -alpha)
    a, b = (1 - alpha) / 2, (1 + alpha) / 2
    with np.errstate(all="ignore"):
        p, q, t = np.exp(log_p), np.exp(log_q), log_q - log_p
        tilt = np.where(b * t > 1, np.exp(log_p + b * t) - p, p * np.expm1(b * t)) / b if b else p * t
        series = np.polyval([(1 - b ** (k - 1)) / math.factorial(k) for k in range(9, 1, -1)], t) * p * t * t
        terms = np.where(np.abs(t) < 0.02 / max(1, -b), series, q - p - tilt)
        return np.where(log_p == -np.inf, q, terms) / a


def _total(p: Masses, q: Masses, terms: Callable[[Array, Array], Array]) -> float:
    """Sum or integrate `terms` of the two log masses."""
    if isinstance(p, Density) and isinstance(q, Density):
        first, second = p, q
        with np.errstate(invalid="ignore"):
            return integrate(lambda x: _finite(terms(first.log_pdf(x), second.log_pdf(x))), knots(p, q))
    with np.errstate(divide="ignore", invalid="ignore"):
        log_p, log_q = np.log(np.array(_mass_vectors(p, q), dtype=float))
        return float(terms(log_p, log_q).sum())


def _finite(terms: Array) -> Array:
    """Drop nodes that rounding put just outside a support; real overhang is found from the supports."""
    return np.where(np.isfinite(terms), terms, 0)


def _mass_vectors(p: Masses, q: Masses) -> tuple[tuple[Real, ...], tuple[Real, ...]]:
    if isinstance(p, Points | Density) and isinstance(q, Points | Density):
        if isinstance(p, Density) or isinstance(q, Density):
            return (1, 0), (0, 1)  # points and a density share no mass
        _, p, q = aligned(p, q)
    if isinstance(p, Points | Density) or isinstance(q, Points | Density):
        raise SolverError("lengths", "give two mass vectors or two distributions, not one of each")
    first, second = inputs.masses(p, "p"), inputs.masses(q, "q")
    inputs.same_length(p=first, q=second)
    return first, second
