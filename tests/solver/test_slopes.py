import random

import numpy as np
import pytest
import sympy

from tutor import solver
from tutor.solver import SolverError, check_slope

x = sympy.Symbol("x", real=True)


def read(text):
    return sympy.sympify(text, locals={"x": x}, rational=True)


def cases(text):
    return pytest.mark.parametrize("text", [case.strip() for case in text.split(";")])


@cases("""x; 3; 7 - Abs(x); -Abs(x - pi); -Abs(Abs(x) - 1); -x*sign(x); Min(x, -x); Max(0, 1 - Abs(x)); x/(1 + Abs(x));
    Piecewise((-x**2/2, Abs(x) < 1), (1/2 - Abs(x), True)); -Min(x**2/4, 1); Max(x**3/100, -1) - Max(x**3/100, 1);
    sin(x); sin(pi*x)/pi; Abs(sin(x)); Max(sin(x), 0); tanh(x); atan(x); -sqrt(x**2 + 1); -sqrt(x**2 + 2*x + 2);
    log(1 + exp(x)); -log(cosh(x)); -log(1 + x**2); exp(-Abs(x)); exp(-(x - 1)**2); x*exp(-x**2/2); 1/(1 + exp(-x));
    (exp(x) - exp(-x))/(exp(x) + exp(-x))""")
def test_allowed(text):
    assert check_slope(read(text)).verdict == "allowed"


@cases("""-x**2; -2*Abs(x); (1 + 10**-30)*x; x**2/10**400; 1/x; 1/(10**12*(x - 1000)); sqrt(Abs(x))/10**6; x**3 - x;
    exp(x)/10**30; sin(1000*x)/100; 1.0000001*sin(x); sin(x**2)/1000; tan(x)/1000; x*tanh(x); Abs(x)**1.01/2;
    exp(exp(exp(x))); tanh(10**6*(x - 17.3))/1000; x*log(1 + x**2)/100; x**12/7 - x**5 + x/3; (x + 1)**900""")
def test_steep_at_the_witness(text):
    check = check_slope(read(text))
    assert check.verdict == "steep"
    assert abs(read(text).diff(x).subs(x, check.witness)) > 1
    assert any(low < check.witness < high for low, high in check.regions)


@pytest.mark.parametrize(
    ("text", "verdict", "witness"),
    [
        ("sign(x)/1000", "jump", 0),
        ("x/Abs(x)", "jump", 0),
        ("sign(x)**2", "jump", 0),
        ("floor(x/100)/100", "jump", 0),
        ("Heaviside(x - 10**9)/10**9", "jump", 10**9),
        ("Piecewise((0, x < 1), (x, True))", "jump", 1),
        ("sqrt(x)", "undefined", -1),
        ("log(x)", "undefined", -1),
        ("(x**2 - 1)/(x - 1)", "undefined", 1),
        ("Piecewise((x, x > 0))", "undefined", 0),
    ],
)
def test_jumps_and_gaps(text, verdict, witness):
    check = check_slope(read(text))
    assert (check.verdict, check.witness) == (verdict, witness)


def test_regions_follow_the_cap():
    assert check_slope(-(x**2), cap=3).regions == ((-sympy.oo, -sympy.S(3) / 2), (sympy.S(3) / 2, sympy.oo))
    assert check_slope(-2 * abs(x)).regions == ((-sympy.oo, sympy.oo),)
    assert check_slope(1 / x).regions == ((-1, 0), (0, 1))
    assert check_slope(-2 * abs(x), cap=2).verdict == check_slope(0.1 * x, cap=0.1).verdict == "allowed"
    [(low, high)] = check_slope(sympy.exp(x), cap=2).regions
    assert (float(low), float(high)) == pytest.approx((np.log(2), np.inf))


@cases("gamma(x); (x + 1)**5000; (sin(x) + cos(x))/sqrt(2)")
def test_what_cannot_be_proven_is_undecided(text):
    assert check_slope(read(text)).verdict == "undecided"


def random_formula(rng, depth):
    if not depth:
        return sympy.Rational(rng.randint(-4, 4), 4) * x + rng.randint(-2, 2)
    first, second = random_formula(rng, depth - 1), random_formula(rng, rng.randrange(depth))
    unary = [abs, abs, sympy.sin, sympy.tanh, sympy.atan, lambda u: sympy.sqrt(1 + u**2), lambda u: 1 / (1 + u**2)]
    binary = [sympy.Add, sympy.Add, sympy.Mul, sympy.Max]
    return rng.choice(unary)(first) if rng.random() < 0.5 else rng.choice(binary)(first, second)


@pytest.mark.parametrize("seed", range(40))
def test_verdicts_hold_up_on_random_formulas(seed):
    formula = random_formula(random.Random(seed), 2 + seed % 2)
    check = check_slope(formula)
    assert check.verdict in {"allowed", "steep", "undecided"}
    if check.verdict == "allowed":
        xs = np.sinh(np.linspace(-8, 8, 20_001))
        ys = sympy.lambdify(x, formula)(xs) + 0 * xs
        assert np.abs(np.diff(ys) / np.diff(xs)).max() < 1 + 1e-7
    if check.verdict == "steep":
        step = sympy.Rational(1, 10**20)
        assert abs((formula.subs(x, check.witness + step) - formula.subs(x, check.witness)).evalf(60)) > step


@pytest.mark.parametrize(
    ("text", "distribution", "expected"),
    [
        ("exp(x)", solver.Normal(1, 2), "exp(3)"),
        ("Max(x, 0)", solver.Normal(), "1/sqrt(2*pi)"),
        ("x**4", solver.Mixture([0.5, 0.5], [solver.Normal(-1, 1), solver.Normal(1, 1)]), "10"),
        ("Abs(x - 1)", solver.Uniform(0, 3), "5/6"),
        ("x**2", solver.Exponential(2), "1/2"),
        ("log(x)", solver.Points([1, 2]), "log(2)/2"),
    ],
)
def test_exact_expectations(text, distribution, expected):
    assert solver.exact_expectation(read(text), distribution) == read(expected)


def test_no_closed_form_is_said_so():
    with pytest.raises(SolverError, match="closed form"):
        solver.exact_expectation(sympy.exp(sympy.sin(x)), solver.Normal())
    with pytest.raises(SolverError, match="depends on"):
        solver.minimisers(x**4 - sympy.Symbol("c", real=True) * x**2, x)
