"""Transport and score tables for weighted points on the line. Exact when given integers and fractions.

Mass moves from q to p, and a critic's gap is E_p[φ] − E_q[φ].
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from tutor.solver import inputs
from tutor.solver.inputs import Real, SolverError
from tutor.solver.points import Points, aligned

_ROUNDING = 1e-12


class Move(NamedTuple):
    source: Real
    target: Real
    mass: Real


class SteepPair(NamedTuple):
    """Two positions whose scores differ by `rise`, which is `excess` more than the cap allows."""

    left: Real
    right: Real
    rise: Real
    excess: Real


@dataclass(frozen=True)
class LineTransport:
    """The cheapest plan, and a 1-Lipschitz potential that proves it: `duality_gap` = cost − gap of the potential."""

    cost: Real
    plan: list[Move]
    potential: dict[Real, Real]
    duality_gap: Real


def transport_on_line(p: Points, q: Points) -> LineTransport:
    """W₁(p, q) by pairing the mass in sorted order."""
    places = aligned(p, q)[0]
    scores = best_scores(p, q, places)
    plan = _sorted_plan(p, q)
    cost = sum((move.mass * inputs.distance(move.target, move.source) for move in plan), Fraction(0))
    return LineTransport(cost, plan, dict(zip(places, scores, strict=True)), cost - table_gap(places, scores, p, q))


def _sorted_plan(p: Points, q: Points) -> list[Move]:
    plan, wanted, offered = [], p.items()[::-1], q.items()[::-1]
    dust = _slack(p.total, q.total)
    while wanted and offered:
        (target, need), (source, have) = wanted.pop(), offered.pop()
        mass = min(need, have)
        if mass > dust:
            plan.append(Move(source, target, mass))
        if need > mass:
            wanted.append((target, need - mass))
        if have > mass:
            offered.append((source, have - mass))
    return plan


def best_scores(p: Points, q: Points, positions: Iterable[Real]) -> list[Real]:
    """An optimal critic at `positions`, 0 at the leftmost: its slope is the sign of F_q − F_p."""
    inputs.require_total(q.total, p.total, "q")
    asked = inputs.reals(positions, "positions")
    surplus = {place: of_q - of_p for place, of_p, of_q in zip(*aligned(p, q), strict=True)}
    places = sorted(surplus.keys() | set(asked))
    scores: dict[Real, Real] = {places[0]: Fraction(0)}
    carried: Real = Fraction(0)
    dust = _slack(p.total, q.total)
    for left, right in pairwise(places):
        carried += surplus.get(left, 0)
        scores[right] = scores[left] + ((carried > dust) - (carried < -dust)) * (right - left)
    origin = scores[min(asked)]
    return [scores[place] - origin for place in asked]


def table_gap(positions: Iterable[Real], scores: Iterable[Real], p: Points, q: Points) -> Real:
    """E_p[φ] − E_q[φ] for the critic φ(positions[i]) = scores[i]."""
    table = _table(positions, scores)
    try:
        return p.expect(table.__getitem__) - q.expect(table.__getitem__)
    except KeyError as missing:
        raise SolverError("lengths", f"no score for position {missing.args[0]}") from None


def steep_pairs(positions: Iterable[Real], scores: Iterable[Real], cap: Real = 1) -> list[SteepPair]:
    """Neighbours with |φ(x) − φ(y)| > cap · |x − y|, worst first. On a line, none means that φ is cap-Lipschitz."""
    cap = inputs.within(cap, 0, float("inf"), "cap")
    pairs = []
    for (left, low), (right, high) in pairwise(sorted(_table(positions, scores).items())):
        excess = inputs.distance(high, low) - cap * (right - left)
        if excess > _slack(low, high, cap * left, cap * right):
            pairs.append(SteepPair(left, right, high - low, excess))
    return sorted(pairs, key=lambda pair: -pair.excess)


def _table(positions: Iterable[Real], scores: Iterable[Real]) -> dict[Real, Real]:
    places, values = inputs.reals(positions, "positions"), inputs.reals(scores, "scores")
    inputs.same_length(positions=places, scores=values)
    if len(set(places)) < len(places):
        raise SolverError("range", "a position is listed twice")
    return dict(zip(places, values, strict=True))


def _slack(*numbers: Real) -> float:
    """The rounding error to forgive among numbers of this size: none if they are exact."""
    return _ROUNDING * max(map(math.fabs, numbers)) if any(isinstance(n, float) for n in numbers) else 0
