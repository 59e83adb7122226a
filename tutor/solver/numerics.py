"""Vectorised quadrature.

SciPy's calls back once a point and takes 0.4 s to import, which is too slow for a slider.
"""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tutor.solver.inputs import SolverError

Array = NDArray[np.float64]
Curve = Callable[[Array], Array]

MAX_PANELS = 20_000
MAX_HALVINGS = 60


@cache
def _gauss_rule(order: int) -> tuple[Array, Array]:
    nodes, weights = np.polynomial.legendre.leggauss(order)
    return (nodes + 1) / 2, weights / 2


@cache
def _lobatto_rule() -> tuple[Array, Array]:
    """Nine nodes on [0, 1] that all but touch its ends, so that no kink can hide beside a panel's edge."""
    legendre = np.polynomial.Legendre.basis(8)
    nodes = np.concatenate([[-1], legendre.deriv().roots().real, [1]])
    return (nodes * (1 - 1e-14) + 1) / 2, 1 / (72 * legendre(nodes) ** 2)


def gauss_panels(knots: Array, order: int) -> tuple[Array, Array]:
    """Nodes and weights of a Gauss–Legendre rule on each stretch between sorted `knots`."""
    nodes, weights = _gauss_rule(order)
    widths = (knots[1:] - knots[:-1])[:, None]
    return (knots[:-1, None] + widths * nodes).ravel(), (widths * weights).ravel()


def integrate(curve: Curve, knots: ArrayLike, tolerance: float = 1e-12) -> float:
    """∫ curve from the least knot to the greatest, halving panels until they agree to `tolerance` of ∫|curve|."""
    nodes, weights = _lobatto_rule()

    def areas(starts: Array, widths: Array) -> Array:
        xs = starts[:, None] + widths[:, None] * nodes
        return np.asarray(curve(xs.ravel()).reshape(xs.shape) @ weights * widths)

    edges = np.unique(np.asarray(knots, dtype=float))
    starts, widths = edges[:-1], np.diff(edges)
    coarse = areas(starts, widths)
    inner_xs, inner_weights = gauss_panels(edges, 3)  # away from the knots, where a pole would inflate the scale
    allowed, total = tolerance * max(float(np.abs(curve(inner_xs)) @ inner_weights), 1e-6), 0.0
    for _ in range(MAX_HALVINGS):
        if not np.isfinite(coarse).all():
            return float(sum(coarse.tolist()))
        starts, widths = np.concatenate([starts, starts + widths / 2]), np.tile(widths / 2, 2)
        halves = areas(starts, widths)
        fine = halves.reshape(2, -1).sum(axis=0)
        settled = np.abs(fine - coarse) <= allowed
        total += fine[settled].sum()
        if settled.all():
            return float(total)
        again = np.tile(~settled, 2)
        starts, widths, coarse = starts[again], widths[again], halves[again]
        if len(starts) > MAX_PANELS + 2 * len(edges):
            break
    raise SolverError("too-hard", "the integral does not settle: it diverges or oscillates too fast")


def vector(values: ArrayLike, name: str) -> Array:
    array = np.asarray(values, dtype=float)
    if array.ndim != 1:
        raise SolverError("lengths", f"{name} must be one-dimensional, got shape {array.shape}")
    if not array.size:
        raise SolverError("empty", f"{name} is empty")
    if not np.isfinite(array).all():
        raise SolverError("not-finite", f"{name} holds NaN or infinity")
    return array
