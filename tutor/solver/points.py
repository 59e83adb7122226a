"""Distributions on finitely many points of the line. Exact when given integers and fractions."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction

from tutor.solver import inputs
from tutor.solver.inputs import Real, SolverError

MAX_TRIALS = 1000


@dataclass(frozen=True, init=False)
class Points:
    """`masses[i]` at `positions[i]`, equal by default. Stored sorted, with repeated positions merged.

    The masses must add up to `total`, which is 1 unless they count goods.
    """

    positions: tuple[Real, ...]
    masses: tuple[Real, ...]

    def __init__(self, positions: Iterable[Real], masses: Iterable[Real] | None = None, total: Real = 1) -> None:
        places = inputs.reals(positions, "positions")
        total = inputs.positive(total, "total")
        amounts = (total / len(places),) * len(places) if masses is None else inputs.masses(masses, "masses", total)
        inputs.same_length(positions=places, masses=amounts)
        merged: dict[Real, Real] = {}
        for place, amount in sorted(zip(places, amounts, strict=True)):
            merged[place] = merged[place] + amount if place in merged else amount
        object.__setattr__(self, "positions", tuple(merged))
        object.__setattr__(self, "masses", tuple(merged.values()))

    def items(self) -> list[tuple[Real, Real]]:
        return list(zip(self.positions, self.masses, strict=True))

    def expect(self, function: Callable[[Real], Real]) -> Real:
        """Σ mass · function(position), over the positions that have mass."""
        return sum(mass * function(place) for place, mass in self.items() if mass)

    @property
    def total(self) -> Real:
        return sum(self.masses)

    @property
    def mean(self) -> Real:
        return self.expect(lambda place: place) / self.total

    @property
    def variance(self) -> Real:
        mean = self.mean
        return self.expect(lambda place: (place - mean) ** 2) / self.total


def aligned(p: Points, q: Points) -> tuple[list[Real], list[Real], list[Real]]:
    """The positions of either distribution in order, and each one's mass there."""
    in_p, in_q = dict(p.items()), dict(q.items())
    places = sorted(in_p.keys() | in_q.keys())
    zero = Fraction(0)
    return places, [in_p.get(place, zero) for place in places], [in_q.get(place, zero) for place in places]


def binomial(trials: int, chance: Real) -> Points:
    """P(k) = C(n, k) mᵏ (1 − m)ⁿ⁻ᵏ on k = 0 … n."""
    if inputs.within(trials, 1, MAX_TRIALS, "trials") % 1:
        raise SolverError("range", f"trials must be a whole number, got {trials}")
    n, m = int(trials), inputs.within(chance, 0, 1, "chance")
    return Points(range(n + 1), [math.comb(n, k) * m**k * (1 - m) ** (n - k) for k in range(n + 1)])
