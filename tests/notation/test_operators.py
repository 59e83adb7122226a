"""Every row of the table of operators means the same to each of its readers."""

import math
from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product

import numpy as np
import pytest
import sympy

from tutor.notation import (
    Environment,
    NotationError,
    Num,
    Op,
    Sym,
    evaluate,
    latex,
    parse,
    plain,
    to_float,
    to_node,
    vectorised,
)
from tutor.notation.comparison.modular import identical
from tutor.notation.evaluation import bounds
from tutor.notation.evaluation.precise import sign_of_gap
from tutor.notation.evaluation.symbolic import from_sympy, to_sympy
from tutor.notation.operators import CANNOT, OPERATORS, rules_in
from tutor.notation.tree import RELATIONS
from tutor.solver.enclosures import on_array
from tutor.solver.pieces import X, derivative, split

POINTS = [Fraction(text) for text in ("-5/2", "-3/8", "0", "1/4", "1", "9/4", "2", "6")]
NUMERIC = [
    row
    for row in OPERATORS.values()
    if not row.means and row.token in ("FUNCTION", "SIGN", "TIMES", "_POWER") and row.head not in ("±", "set", "tuple")
    if row.head[0] not in "([" and not row.equals
]


def rows(chosen):
    return pytest.mark.parametrize("row", list(chosen), ids=lambda row: row.head)


def formula(row):
    return Op(row.head, (Sym("x"), Sym("y"))[: min(row.arity[1], 2)])


def values(row):
    """Each point at which the row has a real value, with that value: exact if it is rational, else from mpmath."""
    found = []
    for point in product(POINTS, repeat=len(formula(row).args)):
        try:
            value = to_float(evaluate(Op(row.head, tuple(map(Num, point)))))
        except NotationError:
            continue
        if math.isfinite(value) and not (row.head == "round" and point[1] % 1):
            found.append((point, pytest.approx(value, rel=1e-9, abs=1e-9)))
    assert len(found) >= 2
    return found


@rows(row for row in NUMERIC if row.head not in ("round", "gcd", "lcm"))  # these have only exact values
def test_mpmath_agrees_with_the_exact_value(row):
    for point, value in values(row):
        assert to_float(Op(row.head, tuple(map(Num, point)))) == value, point


@rows(row for row in NUMERIC if row.numpy != CANNOT)
def test_numpy_agrees(row):
    function = vectorised(formula(row), *sorted(formula(row).names))
    pairs = [(function(*map(float, point)), value) for point, value in values(row)]
    real = [(got, value) for got, value in pairs if not np.isnan(got)]
    assert len(real) >= 2
    assert [float(got) for got, _ in real] == [value for _, value in real]


@rows(row for row in NUMERIC if row.head in rules_in(sympy, "sympy"))
def test_sympy_agrees_and_converts_back(row):
    expr = to_sympy(formula(row))
    back = evaluate(from_sympy(expr))
    for point, value in values(row):
        number = expr.subs(dict(zip(sympy.symbols("x y", real=True), point, strict=False)))
        if number.is_real:
            assert float(number) == value, point
            assert to_float(evaluate(to_node(back), Environment(dict(zip("xy", point, strict=False))))) == value, point


@rows(row for row in NUMERIC if row.head in rules_in(bounds, "bounds"))
def test_bounds_hold_the_value_tightly(row):
    bounded = 0
    for point, value in values(row):
        boxes = [bounds.interval(float(x) - 1e-12, float(x) + 1e-12) for x in point[: row.arity[0] + bool(row.picks)]]
        if row.head == "log":
            value = pytest.approx(math.log(point[0]), abs=1e-9)  # SymPy writes a base as a quotient
        try:
            box = rules_in(bounds, "bounds")[row.head](*boxes)
        except (bounds.Undefined, bounds.Unsure):
            continue
        assert float(box.a) == value == float(box.b), point
        bounded += 1
    assert bounded >= 2


@rows(row for row in NUMERIC if row.modular)
def test_the_modular_form_is_the_same_function(row):
    assert identical(formula(row), row.modular(Sym("x")))
    assert sign_of_gap(formula(row), row.modular(Sym("x")), {"x": Fraction(7, 10)}) == 0


@rows(row for row in NUMERIC if row.head in rules_in(bounds, "bounds"))
def test_slopes_and_kinks_agree_with_the_graph(row):
    expr = to_sympy(formula(row)).subs(sympy.Symbol("y", real=True), sympy.Rational(3, 2))
    xs = np.array([0.3, 0.7, 1.9])
    chords = (on_array(expr, xs + 1e-6) - on_array(expr, xs - 1e-6)) / 2e-6
    np.testing.assert_allclose(on_array(derivative(expr), xs), chords, rtol=1e-5, atol=1e-8)
    pieces = split(expr)
    assert len(pieces) == (2 if row.picks or row.head == "sign" else 1)
    for x in (-1, 1, 2):
        assert [piece.expr.subs(X, x) for piece in pieces if piece.low < x < piece.high] == [expr.subs(X, x)]


def test_rows_that_other_rows_compute():
    for n, r in product(range(1, 6), range(7)):
        assert evaluate(parse(f"nPr({n}, {r})")) == len(list(permutations(range(n), r)))
        assert evaluate(parse(f"nHr({n}, {r})")) == len(list(combinations_with_replacement(range(n), r)))


@rows(OPERATORS[head] for head in sorted(RELATIONS))
def test_relations_agree(row):
    for point in product(POINTS[:2], repeat=2):
        truth = evaluate(Op(row.head, tuple(map(Num, point))))
        assert vectorised(formula(row), "x", "y")(*map(float, point)) == truth
        assert bool(rules_in(sympy, "sympy")[row.head](*point)) is truth


@rows(OPERATORS.values())
def test_every_spelling_is_read_and_what_is_printed_reads_back(row):
    count = 1 if row.arity[1] == 1 or row.head == "log" else 2
    args = (Sym("x"), Sym("y"))[:count]
    tree = row.means(*args) if row.means else Op(row.head, args)
    for spelling in row.spellings.split():
        if spelling.endswith("("):
            text = spelling + ", ".join("xy"[:count]) + ")"
        else:
            text = f"x {spelling} y" if count == 2 else f"{spelling} x"
        assert parse(text) == tree, spelling
    if row.head not in ("()", "[]"):  # these print like a pair and a list
        assert parse(plain(tree)) == parse(latex(tree)) == tree
