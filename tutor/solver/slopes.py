"""Whether a formula is Lipschitz on the whole line. Every verdict but `undecided` is proven, not sampled."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, get_args

import sympy

from tutor.notation.evaluation.bounds import Undefined, Unsure
from tutor.runtime.child import time_limit
from tutor.runtime.errors import Overrun
from tutor.solver import inputs
from tutor.solver.budget import bounded
from tutor.solver.enclosures import enclose
from tutor.solver.inputs import Real, SolverError
from tutor.solver.pieces import Expr, Piece, X, exact, in_x, inner_point, split, stretches, zeros_and_poles
from tutor.solver.slope_search import MAX_OPERATIONS, Cause, Flaw, SlopeSearch

SECONDS = 1.5


@dataclass(frozen=True)
class SlopeCheck:
    """What `check_slope` found.

    `witness` is a place that shows the verdict: one with a steep slope, a jump, or no value. `regions` are the open
    intervals where |φ′| > cap. They are exact and complete for a piecewise ratio of polynomials; otherwise their ends
    are floats from a scan, which covers |x| < 32 and the witness.
    """

    verdict: Literal["allowed", "undecided"] | Cause
    witness: Expr = None
    regions: tuple[tuple[Expr, Expr], ...] = ()


@dataclass
class _Findings:
    places: dict[str, list[Expr]] = field(default_factory=dict)
    regions: list[tuple[Expr, Expr]] = field(default_factory=list)
    complete: bool = True

    def add(self, flaw: Flaw) -> None:
        self.places.setdefault(flaw.cause, []).append(flaw.at)


def check_slope(formula: Expr, cap: Real = 1) -> SlopeCheck:
    """Is |φ(x) − φ(y)| ≤ cap · |x − y| for all real x and y? `formula` is a SymPy expression in one symbol.

    The line is cut at the formula's kinks. A piece that is a ratio of polynomials is settled by its exact roots, any
    other by interval arithmetic. The work is bounded, and the verdict is `undecided` when it runs out.
    """
    limit = exact(inputs.within(cap, 0, float("inf"), "cap"))
    try:
        return _check_slope(formula, limit)
    except SolverError as error:
        if error.fault != "too-hard":
            raise
        return SlopeCheck("undecided")


@bounded(SECONDS + 1)
def _check_slope(formula: Expr, limit: Expr) -> SlopeCheck:
    """A flaw that was found before the time ran out still decides the verdict."""
    found = _Findings()
    try:
        with time_limit(SECONDS):
            _examine(in_x(formula), limit, found)
    except SolverError as error:
        if error.fault != "too-hard":
            raise
        found.complete = False
    except (Overrun, TypeError, ValueError, OverflowError, NotImplementedError, sympy.PolynomialError):
        found.complete = False  # out of time, or SymPy could not order or represent some of the numbers
    for cause in get_args(Cause):
        if cause in found.places:
            witness = min(found.places[cause], key=lambda place: (abs(float(place)), -float(place)))
            return SlopeCheck(cause, witness, tuple(found.regions))
    return SlopeCheck("allowed" if found.complete else "undecided")


def _examine(expr: Expr, cap: Expr, found: _Findings) -> None:
    pieces = split(expr)
    for left, right in pairwise(pieces):
        try:
            if flaw := _seam_flaw(expr, left, right):
                found.add(flaw)
        except Unsure:
            found.complete = False
    for piece in pieces:
        regions = _exact_regions(piece, cap, found)
        if regions is None:
            regions = list(_searched_regions(piece, cap, MAX_OPERATIONS // len(pieces), found))
        if regions and found.regions and found.regions[-1][1] == regions[0][0] and not found.places.get("undefined"):
            regions[0] = (found.regions.pop()[0], regions[0][1])
        found.regions += regions


def _seam_flaw(expr: Expr, left: Piece, right: Piece) -> Flaw | None:
    """Both pieces, and the formula itself, must have one value where they meet."""
    at = left.high
    try:
        before, after = left.expr.subs(X, at), right.expr.subs(X, at)
        enclose(before), enclose(after)
        if _differ(before, after) or _differ(before, expr.subs(X, at)):
            return Flaw("jump", at)
    except Undefined:
        if expr.subs(X, at).is_real:
            raise Unsure from None  # a piece's formula breaks down at its end, yet may have a limit there
        return Flaw("undefined", at)
    return None


def _differ(first: Expr, second: Expr) -> bool:
    difference = enclose(first - second)
    if 0 in difference and abs(difference).b > 1e-25:
        raise Unsure
    return 0 not in difference


def _exact_regions(piece: Piece, cap: Expr, found: _Findings) -> list[tuple[Expr, Expr]] | None:
    """Between the zeros and poles of φ′ ± cap, one point speaks for the whole stretch."""
    if not piece.expr.is_rational_function(X) or piece.expr.has(sympy.nan, sympy.zoo, sympy.oo, -sympy.oo, sympy.I):
        return None
    slope = piece.expr.diff(X)
    gaps = zeros_and_poles(power.base for power in piece.expr.atoms(sympy.Pow) if power.exp.is_negative)
    cuts = zeros_and_poles([slope - cap, slope + cap])
    if gaps is None or cuts is None:
        return None
    for _, gap in stretches(piece.low, piece.high, gaps)[:-1]:
        found.add(Flaw("undefined", gap))
    regions = []
    for low, high in stretches(piece.low, piece.high, gaps + cuts):
        point = inner_point(low, high)
        if abs(slope.xreplace({X: point})) > cap:
            found.add(Flaw("steep", point))
            regions.append((low, high))
    return regions


def _searched_regions(piece: Piece, cap: Expr, operations: int, found: _Findings) -> Iterator[tuple[Expr, Expr]]:
    with suppress(SolverError):
        search = SlopeSearch(piece, cap)
        if flaw := search.run(operations):
            found.add(Flaw(flaw.cause, exact(flaw.at)))
            if flaw.cause == "steep":
                yield from ((sympy.Float(low), sympy.Float(high)) for low, high in search.regions(flaw.at))
        return
    found.complete = False
