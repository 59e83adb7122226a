"""Branch and bound on one piece of a formula: prove |φ′| ≤ cap by interval arithmetic, or find where it fails."""

import math
from collections import deque
from contextlib import suppress
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
import sympy

from tutor.notation.evaluation.bounds import Interval, Undefined, Unsure, interval
from tutor.notation.evaluation.roots import crossing
from tutor.runtime.child import time_limit
from tutor.runtime.errors import Overrun
from tutor.solver.enclosures import enclose, on_array
from tutor.solver.inputs import SolverError
from tutor.solver.numerics import Array
from tutor.solver.pieces import SIDE, STEPS, Expr, Piece, X, derivative

Cause = Literal["steep", "jump", "undefined"]

MAX_OPERATIONS = 15_000
_WINDOW = 32
_SCAN = np.sinh(np.linspace(-10, 10, 4001))
_ROUND_NUMBERS = np.array([0, 1, -1, 2, -2, 3, -3, 5, -5, 10, -10, 0.5, -0.5, 0.1, -0.1])
_EXP = sympy.Dummy(positive=True)
_SMALL_EXPONENTIALS = {sympy.exp(power * X): power for power in range(1, 17)}


class Flaw(NamedTuple):
    cause: Cause
    at: Expr


class SlopeSearch:
    def __init__(self, piece: Piece, cap: Expr) -> None:
        self.expr, self.cap = _nested(piece.expr), cap
        self.slope = derivative(piece.expr)
        self.nested_slope = _nested(self.slope)
        self.limit = enclose(cap)
        self.low, self.high = _outward(piece.low, -math.inf), _outward(piece.high, math.inf)
        self.inner_low, self.inner_high = _outward(piece.low, math.inf), _outward(piece.high, -math.inf)

    def run(self, operations: int) -> Flaw | None:
        """A proven flaw, or None if the piece is proven to keep the cap. Raises `SolverError` if neither."""
        if flaw := self._scanned_flaw():
            return flaw
        cost = 3 * sum(1 for part in (self.expr, self.slope) for _ in sympy.preorder_traversal(part))
        boxes, settled = deque([(self.low, self.high)]), True
        for _ in range(operations // cost):
            low, high = boxes.popleft()
            continuous = _bounds(self.expr, low, high) is not None
            if not (continuous and self._keeps_cap(low, high)):
                middle = _middle(low, high)
                if flaw := self._flaw_at(middle) or (None if continuous else self._jump_in(low, high)):
                    return flaw
                if low < middle < high:
                    boxes += [(low, middle), (middle, high)]
                else:
                    settled = False
            if not boxes:
                break
        if settled and not boxes:
            return None
        raise SolverError("too-hard", "the slope could not be bounded")

    def _keeps_cap(self, low: float, high: float) -> bool:
        slope = _bounds(self.nested_slope, low, high)
        if slope is None:
            return False
        if abs(slope).b <= self.limit.a:
            return True
        if abs(slope).a > self.limit.b:
            return False
        # Plain bounds never close where the slope touches the cap or the box is infinite; these two forms can.
        margin = _bounds(self._margin, low, high)
        if margin is not None and margin.a >= 0:
            return True
        growth = _bounds(self._growth, low, high)
        if growth is None or growth.a < 0 < growth.b:
            return False
        steepest = low if growth.b <= 0 else high
        there = _bounds(self.nested_slope, steepest, steepest) if math.isfinite(steepest) else None
        return there is not None and bool(abs(there).b <= self.limit.a)

    @cached_property
    def _margin(self) -> Expr:
        return _same_sign(self.cap**2 - self.slope**2)

    @cached_property
    def _growth(self) -> Expr:
        """Has the sign of d|φ′|/dx."""
        if self.slope.has(SIDE) or self.expr.has(*STEPS):
            return sympy.nan
        return _same_sign(self.slope) * _same_sign(derivative(self.slope))

    def _flaw_at(self, point: float) -> Flaw | None:
        if not self.inner_low < point < self.inner_high:
            return None
        try:
            enclose(self.expr, interval(point, point))
        except Undefined:
            return Flaw("undefined", point)
        except Unsure:
            return None
        slope = _bounds(self.nested_slope, point, point)
        return Flaw("steep", point) if slope is not None and abs(slope).a > self.limit.b else None

    def _jump_in(self, low: float, high: float) -> Flaw | None:
        """Follow a chord that is too steep down to the place that makes it so."""
        if not (self.inner_low < low and high < self.inner_high and self._excess(low, high) > 0):
            return None
        for _ in range(40):
            middle = low + (high - low) * 0.499
            low, high = max((low, middle), (middle, high), key=lambda chord: self._excess(*chord))
        return self._flaw_at(low) or Flaw("jump", round(high, 9) + 0.0)

    def _excess(self, low: float, high: float) -> float:
        start, end = _bounds(self.expr, low, low), _bounds(self.expr, high, high)
        if start is None or end is None:
            return -math.inf
        return float((abs(end - start) - self.limit * (interval(high, high) - low)).a)

    def _scanned_flaw(self) -> Flaw | None:
        """Most flawed formulas give themselves away to a floating-point scan. A whole number makes the best witness."""
        xs = np.concatenate([_ROUND_NUMBERS, _SCAN[np.abs(_SCAN).argsort()]])
        xs = xs[(self.inner_low < xs) & (xs < self.inner_high)]
        gaps = xs[np.isnan(on_array(self.expr, xs))]
        steep = xs[np.abs(on_array(self.slope, xs)) > float(self.cap) * (1 + 1e-12)]
        return next(filter(None, map(self._flaw_at, [*gaps[:3].tolist(), *steep[:3].tolist()])), None)

    def regions(self, witness: float) -> list[tuple[float, float]]:
        """Where a floating-point scan finds the piece too steep: near the origin, and around `witness`."""

        def steep(xs: Array) -> np.typing.NDArray[np.bool_]:
            return np.abs(on_array(self.slope, xs)) > float(self.cap) * (1 + 1e-14)

        xs = np.unique(np.append(_SCAN, witness))
        xs = xs[(self.inner_low < xs) & (xs < self.inner_high)]
        xs = xs[(np.abs(xs) < 5) | ~np.isnan(on_array(self.slope, xs))]  # far out, NaN is overflow
        edges = np.flatnonzero(np.diff(np.concatenate([[False], steep(xs), [False]])))
        runs = [
            (first, last)
            for first, last in zip(edges[::2], edges[1::2] - 1, strict=True)
            if (xs[first] < _WINDOW and xs[last] > -_WINDOW) or xs[first] <= witness <= xs[last]
        ]
        return [
            (
                crossing(steep, xs[first - 1], xs[first]) if first else self.low,
                crossing(steep, xs[last + 1], xs[last]) if last + 1 < len(xs) else self.high,
            )
            for first, last in sorted(sorted(runs, key=lambda run: abs(xs[run[0]]))[:48])
        ]


def _bounds(expr: Expr, low: float, high: float) -> Interval | None:
    try:
        return enclose(expr, interval(low, high))
    except (Undefined, Unsure):
        return None


def _outward(end: Expr, direction: float) -> float:
    """The float nearest to `end` on the side of `direction`."""
    point = float(end)
    return (
        point
        if end.is_infinite or (math.isfinite(point) and sympy.Rational(point) == end)
        else math.nextafter(point, direction)
    )


def _middle(low: float, high: float) -> float:
    """A place to halve a box. It reaches very far-out places in few steps."""
    if low < 0 < high:
        return 0.0
    if high <= 0:
        return -_middle(-high, -low)
    if math.isinf(high):
        return max(1.0, 2 * low, low * low / 16)
    return math.sqrt(low) * math.sqrt(high) if high > 16 * low >= 16 else (low + high) / 2


def _nested(expr: Expr) -> Expr:
    """Polynomials in Horner's form, whose bounds over an infinite box are not ∞ − ∞."""
    return expr.replace(
        lambda part: (
            part.is_Add
            and len(part.free_symbols) == 1
            and sum(term.has(X) for term in part.args) > 1
            and all(_is_monomial(term) for term in part.args)
        ),
        lambda part: sympy.horner(part, wrt=X),
    )


def _is_monomial(term: Expr) -> bool:
    coefficient, power = term.as_coeff_exponent(X)
    return bool(not coefficient.has(X) and power.is_Integer and 0 <= power <= 12)


def _same_sign(expr: Expr) -> Expr:
    """A product with the sign of `expr`, in which like terms have cancelled; NaN if that takes too long."""
    with suppress(Overrun), time_limit(0.2):
        product = sympy.S.One
        for part in expr.rewrite([sympy.sinh, sympy.cosh], sympy.exp).as_numer_denom():
            if not part.is_nonnegative:
                product *= _factored(sympy.expand(part, power_exp=False, power_base=False, log=False))
        return product
    return sympy.nan


def _factored(expr: Expr) -> Expr:
    """Factor with each function standing for itself, lest exp(1000x) become a polynomial of degree 1000."""
    opaque = expr.atoms(sympy.Function) | {power for power in expr.atoms(sympy.Pow) if not power.exp.is_Integer}
    names = {part: sympy.Dummy() for part in sympy.ordered(opaque)}
    back = {name: part for part, name in names.items()} | {_EXP: sympy.exp(X)}
    names |= {part: _EXP**power for part, power in _SMALL_EXPONENTIALS.items()}
    return _nested(sympy.factor(expr.xreplace(names)).xreplace(back))
