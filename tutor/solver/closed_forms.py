"""Closed forms that SymPy derives. Each is verified a second way, and the work is bounded.

A form that cannot be found or verified raises `SolverError` with the fault `too-hard`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import sympy

from tutor.solver.budget import bounded
from tutor.solver.densities import Density, Distribution, Exponential, Mixture, Normal, Uniform
from tutor.solver.enclosures import on_array
from tutor.solver.inputs import SolverError
from tutor.solver.pieces import Expr, Piece, X, exact, in_x, split
from tutor.solver.points import Points

SECONDS = 2


@contextmanager
def deriving() -> Iterator[None]:
    """Turn SymPy's many ways of giving up into one."""
    try:
        yield
    except SolverError:
        raise
    except (
        TypeError,
        ValueError,
        ArithmeticError,
        NotImplementedError,
        sympy.PolynomialError,
        sympy.PoleError,
    ) as error:
        raise SolverError("too-hard", f"SymPy found no closed form: {error}") from error


@bounded(SECONDS)
def exact_expectation(formula: Expr, distribution: Distribution, variable: Expr = None) -> Expr:
    """E[formula(X)], checked against quadrature. Other symbols may remain if `variable` is given."""
    expr = in_x(formula, variable)
    with deriving():
        if isinstance(distribution, Points):
            return sympy.Add(*(exact(mass) * expr.subs(X, exact(at)) for at, mass in distribution.items() if mass))
        pieces = split(expr, *_support(distribution))
        value = sympy.expand(sympy.Add(*(_share(piece, distribution) for piece in pieces)))
    if value.has(sympy.Integral):
        raise SolverError("too-hard", "SymPy found no closed form")
    probe = {symbol: sympy.Rational(i + 3, 7) for i, symbol in enumerate(sympy.ordered(expr.free_symbols - {X}))}
    _verify(value.subs(probe), distribution.expect(partial(on_array, expr.subs(probe))))
    return value


def _support(density: Density) -> tuple[Expr, Expr]:
    if isinstance(density, Uniform):
        return exact(density.low), exact(density.high)
    return sympy.S.Zero if isinstance(density, Exponential) else -sympy.oo, sympy.oo


def _verify(value: Expr, numeric: float) -> None:
    if not value.is_number or not abs(complex(value) - numeric) <= 1e-8 * (1 + abs(numeric)):
        raise SolverError("too-hard", f"the closed form {value} disagrees with quadrature, {numeric}")


def _share(piece: Piece, density: Density) -> Expr:
    """∫ piece · density over the piece."""
    match density:
        case Mixture():
            return sympy.Add(*(exact(weight) * _share(piece, bell) for weight, bell in density.parts()))
        case Normal():
            mean, std = exact(density.mean), exact(density.std)
            low, high = (piece.low - mean) / std, (piece.high - mean) / std
            return _standard_normal_share(piece.expr.subs(X, mean + std * X), low, high)
        case Uniform():
            return sympy.integrate(piece.expr, (X, piece.low, piece.high)) / (exact(density.high) - exact(density.low))
        case Exponential():
            rate = exact(density.rate)
            return sympy.integrate(piece.expr * rate * sympy.exp(-rate * X), (X, piece.low, piece.high))
    raise SolverError("too-hard", f"no formula for the density of {density}")


def _standard_normal_share(expr: Expr, low: Expr, high: Expr) -> Expr:
    """For a polynomial, parts give Mₖ = (k − 1)·Mₖ₋₂ − [xᵏ⁻¹·pdf], far faster than `sympy.integrate`."""
    pdf = sympy.exp(-(X**2) / 2) / sympy.sqrt(2 * sympy.pi)
    if not expr.is_polynomial(X):
        return _tilted_share(expr, low, high)

    def change(power: int) -> Expr:
        return sum(side * (X**power * pdf).subs(X, end) for side, end in ((1, high), (-1, low)) if end.is_finite)

    coefficients = sympy.Poly(expr, X).all_coeffs()[::-1]
    moments = [(sympy.erf(high / sympy.sqrt(2)) - sympy.erf(low / sympy.sqrt(2))) / 2, -change(0)]
    for k in range(2, len(coefficients)):
        moments.append((k - 1) * moments[k - 2] - change(k - 1))
    return sympy.Add(*(coefficient * moment for coefficient, moment in zip(coefficients, moments, strict=False)))


def _tilted_share(expr: Expr, low: Expr, high: Expr) -> Expr:
    """For sums of polynomial · exp(tx), as exp(tx) · pdf(x) = exp(t²/2) · pdf(x − t)."""
    total = sympy.S.Zero
    for term in sympy.Add.make_args(sympy.expand(expr)):
        growth = sympy.Mul(*(part for part in sympy.Mul.make_args(term) if not part.is_polynomial(X)))
        rate = growth.diff(X) / growth
        if rate.has(X):
            raise SolverError("too-hard", f"no closed form for the normal mean of {term}")
        shifted = (term / growth).subs(X, X + rate) * growth.subs(X, 0)
        total += sympy.exp(rate**2 / 2) * _standard_normal_share(shifted, low - rate, high - rate)
    return total


def exact_gap(critic: Expr, p: Distribution, q: Distribution) -> Expr:
    """E_p[φ] − E_q[φ] for a formula in one symbol."""
    return exact_expectation(critic, p) - exact_expectation(critic, q)


def exact_w1(p: Normal, q: Normal) -> Expr:
    """W₁ = E|Δmean + Δstd · Z| for standard normal Z, since sorted pairing matches equal quantiles."""
    move = exact(p.mean) - exact(q.mean) + (exact(p.std) - exact(q.std)) * X
    return exact_expectation(sympy.Abs(move), Normal(), X)


@bounded(SECONDS)
def minimisers(polynomial: Expr, variable: Expr) -> list[Expr]:
    """Where a polynomial is least on the line. Give its other symbols the assumptions that they have (`positive`).

    Each is a real root of the derivative whose value SymPy proves to be no larger than at any other.
    """
    expr = in_x(polynomial, variable)
    with deriving():
        terms = sympy.Poly(expr, X)
        if terms.degree() < 2 or terms.degree() % 2 or not terms.LC().is_positive:
            raise SolverError("range", f"{polynomial} is not known to have isolated least points")
        slope = terms.diff(X)
        roots = sympy.roots(slope, multiple=True) if slope.free_symbols - {X} else slope.real_roots()
        if slope.free_symbols - {X} and (len(roots) < slope.degree() or any(root.is_real is None for root in roots)):
            raise SolverError("too-hard", "which critical points are real depends on the other symbols")
        values = {root: sympy.expand(expr.subs(X, root)) for root in roots if root.is_real}
        least = [root for root, value in values.items() if all((v - value).is_nonnegative for v in values.values())]
        if not least or not all((values[root] - values[least[0]]).is_positive for root in values.keys() - least):
            raise SolverError("too-hard", "which critical point is lowest depends on the other symbols")
        return list(sympy.ordered(least)) if slope.free_symbols - {X} else least
