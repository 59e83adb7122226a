"""The Wasserstein distance W₁ for named distributions and finite metrics, and a critic's gap."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from tutor.notation.evaluation.roots import crossing
from tutor.solver import inputs
from tutor.solver.densities import Density, Distribution, cdf, knots
from tutor.solver.inputs import Real, SolverError
from tutor.solver.numerics import Array, Curve, gauss_panels, integrate, vector
from tutor.solver.piles import transport_on_line
from tutor.solver.points import Points

MAX_SITES = 300


def w1(p: Distribution, q: Distribution) -> Real:
    """W₁ = ∫ |F_p − F_q|; exact for two sets of points with exact masses."""
    if isinstance(p, Points) and isinstance(q, Points):
        return transport_on_line(p, q).cost
    _require_unit_mass(p, q)
    with np.errstate(over="ignore"):
        return integrate(lambda x: np.abs(cdf(p, x) - cdf(q, x)), knots(p, q), tolerance=1e-11)


def _require_unit_mass(p: Distribution, q: Distribution) -> None:
    for name, side in (("p", p), ("q", q)):
        if isinstance(side, Points):
            inputs.require_total(side.total, 1, name)


def best_critic(p: Distribution, q: Distribution) -> Curve:
    """An optimal 1-Lipschitz critic with φ(0) = 0: its slope is the sign of F_q − F_p."""
    _require_unit_mass(p, q)
    edges = knots(p, q)
    xs = np.unique(np.concatenate([[edges[0] - 1], edges, gauss_panels(edges, 16)[0]]))
    surplus = cdf(q, xs) - cdf(p, xs)
    clear = np.abs(surplus) > 1e-14
    if not clear.any():
        return np.zeros_like
    xs, rising = xs[clear], surplus[clear] > 0
    turns = np.flatnonzero(rising[:-1] != rising[1:])

    def turn_after(i: int) -> float:
        return crossing(lambda x: (cdf(q, x) > cdf(p, x)) != rising[i], xs[i], xs[i + 1], rounds=8)

    corners = np.array([turn_after(i) for i in turns.tolist()])
    bends = np.where(rising[turns], -1.0, 1.0)
    drift = (int(rising[0]) + int(rising[-1])) - 1
    return lambda x: drift * x + (np.abs(np.asarray(x)[..., None] - corners) - np.abs(corners)) @ bends


def critic_gap(critic: Curve, p: Distribution, q: Distribution) -> float:
    """E_p[φ] − E_q[φ] for a function of arrays."""

    def expect(side: Distribution) -> float:
        if isinstance(side, Density):
            return side.expect(critic)
        places, masses = np.array([item for item in side.items() if item[1]], dtype=float).T
        return float(inputs.real((critic(places) * masses).sum(), "the critic's mean"))

    return expect(p) - expect(q)


@dataclass(frozen=True)
class Transport:
    """`plan[i, j]` moves from site i of q to site j of p. `duality_gap` = cost − potential · (p − q)."""

    cost: float
    plan: Array
    potential: Array
    duality_gap: float


def transport(p: Iterable[Real], q: Iterable[Real], distances: ArrayLike) -> Transport:
    """min Σ plan · distances by linear programming, for masses of shape (n,) and a metric of shape (n, n)."""
    from scipy import sparse
    from scipy.optimize import linprog

    wanted = np.array(inputs.masses(p, "p"), dtype=float)
    offered = np.array(inputs.masses(q, "q"), dtype=float)
    metric = _metric(distances)
    inputs.same_length(p=wanted, q=offered, distances=metric)
    n, scale = len(metric), metric.max() or 1.0
    identity, ones = sparse.eye_array(n), np.ones((1, n))
    marginals: Any = sparse.vstack([sparse.kron(identity, ones), sparse.kron(ones, identity)])
    solution = linprog(
        metric.ravel() / scale,
        A_eq=marginals,
        b_eq=np.concatenate([offered / offered.sum(), wanted / wanted.sum()]),
        options={"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10, "presolve": False},
    )
    if solution.x is None:
        raise SolverError("too-hard", f"the linear programme failed: {solution.message}")
    plan = solution.x.reshape(n, n)
    # The cheapest delivered price at each site turns the sources' duals into one 1-Lipschitz potential.
    potential = (metric - scale * solution.eqlin.marginals[:n, None]).min(axis=0)
    cost = float((plan * metric).sum())
    return Transport(cost, plan, potential - potential[0], cost - float(potential @ (wanted - offered)))


def steepest_pair(scores: ArrayLike, distances: ArrayLike, cap: Real = 1) -> tuple[int, int] | None:
    """The sites i < j at which |φᵢ − φⱼ| most exceeds cap · distances[i, j], or None if φ is cap-Lipschitz."""
    values, metric = vector(scores, "scores"), _metric(distances)
    inputs.same_length(scores=values, distances=metric)
    allowed = float(inputs.within(cap, 0, np.inf, "cap")) * metric
    excess = np.abs(values[:, None] - values) - allowed
    if excess.max() <= 1e-12 * max(allowed.max(), np.abs(values).max()):
        return None
    first, second = sorted(divmod(int(excess.argmax()), len(values)))
    return first, second


def _metric(distances: ArrayLike) -> Array:
    metric = np.asarray(distances, dtype=float)
    if metric.ndim != 2 or metric.shape[0] != metric.shape[1]:
        raise SolverError("lengths", f"distances must be a square matrix, got shape {metric.shape}")
    if len(metric) > MAX_SITES:
        raise SolverError("too-hard", f"a metric may have at most {MAX_SITES} sites")
    slack = 1e-9 * np.abs(vector(metric.ravel(), "distances")).max()
    if metric.min() < 0 or metric.diagonal().any() or np.abs(metric - metric.T).max() > slack:
        raise SolverError("not-metric", "distances must be non-negative, symmetric and zero on the diagonal")
    for via, row in enumerate(metric):
        if (metric > row[:, None] + row + slack).any():
            raise SolverError("not-metric", f"distances break the triangle inequality: site {via} is a short cut")
    return metric
