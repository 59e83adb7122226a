import subprocess
import sys

import pytest
import sympy

from tutor import equivalent
from tutor.notation import Match, NotationError, compare, domain_of, evaluate, parse

SAME = [
    ("t/9", "(t-0)/9"),
    ("(3*t+9)/10", "0.1*(3t+9)"),
    ("3*(y-2)", "３（y–2）"),
    ("17/5", "3 2/5"),
    ("sqrt(2/pi)", r"\frac{2}{\sqrt{2\pi}}"),
    ("sqrt(2/pi)", "루트 파이분의 2"),
    ("0", "cos(301pi/2)"),
    ("-1", r"e^{i\pi}"),
    ("exp(I*x)", "cos x + i sin x"),
    ("log(x*y)", "ln x + ln y"),
    ("Abs(x)", "sqrt(x^2)"),
    ("factorial(n)", "n(n-1)!"),
    ("Eq(y, 3*x + 1)", "6x - 2y = -2"),
    ("Eq(x*y, 1)", "y = 1/x"),
    ("Eq(x, 4)", "4"),
    ("a > b + 1", "2b + 2 < 2a"),
    ("n*(n + 1) > 90", "90 - n < 2n^2/2"),
    ("tan(2*t)**2 + 1", "sec^2(t + t)"),
    ("Union(Interval(0, 1), Interval(2, 3))", "t ∈ [2, 3] ∪ [0, 1]"),
    ("{1/sqrt(2), sqrt(12)}", "2√3, √2/2"),
    ("Interval.Lopen(2, 3)", r"2 < x \le 3"),
    ("Interval.open(2, 3)", "(2, 3)"),
    ("Interval(2, oo)", "2 이상"),
    ("Or(x < -2, x > 2)", "|x| > 2"),
    ("Or(x < -2, x > 2)", "x<-2, x>2"),
    ("Union(Interval.open(-oo, 1), Interval.open(1, oo))", r"\mathbb{R} \setminus \{1\}"),
    ("{1 + sqrt(2), 1 - sqrt(2)}", r"x = 1 \pm \sqrt2"),
    ("{4, 9}", "$9$ and $4$"),
    ("(4, 9)", "x=4, y=9"),
    ("Matrix([[1, 2], [3, 4]])", r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}"),
    ("Matrix([[1], [2]])", r"\begin{pmatrix} 1 \\ 2 \end{pmatrix}"),
    ("8", r"so the total is $\boxed{8 \text{ coins}}$."),
    ("8", "답은 8입니다"),
    ("8", "팔 킬로미터"),
    ("2 km", "2000 m"),
    ("4500", "₩4,500"),
]
DIFFERENT = [
    ("1/6**30", "1/6^31"),
    ("7", r"7\sqrt(5)"),
    ("(4*x+3)*log(5)*5**(2*x**2+3*x-1)", "(4x+3)*log(2x^2+3x-1)"),
    ("x<=40", "x<=41"),
    ("x<=40", "x<=40.0000000000001"),
    ("38", "3/8"),
    ("3", "len([7,8,9])"),
    ("sqrt(2)", "1.41421356237309504880168872420969807856967187537694807317667973799"),
    ("1", "1 + e^(-1000)"),
    ("1", "cos(10^-30)"),
    ("sin(x)", "sin(x) + 10^-30"),
    ("x", "sqrt(x^2)"),
    ("Abs(a - b)", "a - b"),
    ("Abs(a*b)", "ab"),
    ("Max(a, b, c)", "max(a, b)"),
    ("Abs(a*c) + b", "ac + b"),
    ("Abs(x - 5000)", "5000 - x"),
    ("Eq(y, x)", "y^2 = x^2"),
    ("Eq(x, 1)", "y = 1"),
    ("Eq(x**2, -1)", "x^2 = -2"),
    ("a > b", "2a < 2b"),
    ("a > b", "b > a"),
    ("a > b", "b <= a"),
    ("x < 2", "x + 1/x < 2 + 1/x"),
    ("x < 2", "x + √x < 2 + √x"),
    ("1", "sin^2(x) + cos^2(2x)"),
    ("1", "sec^2(pi/2) - tan^2(pi/2)"),
    ("Interval(2, 3)", "x ∈ (2, 3)"),
    ("{1/sqrt(2), sqrt(12)}", "2√3, √2/2, √2"),
    ("Interval(2, 3)", "(2, 3)"),
    ("(4, 9)", "(9, 4)"),
    ("{4, 9}", "4"),
    ("5", "5 or 6"),
    ("5", "not 5"),
    ("5", "2 + 2 = 5"),
    ("2 km", "2 kg"),
    ("1", "__import__('os').getpid()"),
    ("1", "9^9^9^9"),
    ("1", "1" * 100_000),
    ("1", ""),
]


@pytest.mark.parametrize(("expected", "answer"), SAME)
def test_same(expected, answer):
    assert equivalent(expected, answer) is True


@pytest.mark.parametrize(("expected", "answer"), DIFFERENT, ids=lambda text: text[:30])
def test_different(expected, answer):
    assert equivalent(expected, answer) is False


def test_expected_may_be_a_sympy_object():
    x = sympy.Symbol("x")
    assert equivalent(sympy.sqrt(2 / sympy.pi), "√2/√π")
    assert equivalent(sympy.Interval.Ropen(0, 1), "[0, 1)")
    assert equivalent(sympy.And(x > 0, x < 1), "1 > x > 0")
    assert equivalent(sympy.Float("0.1") * x, "x/10")
    assert not equivalent(sympy.Float("0.1"), "0.10000000001")
    assert not equivalent(sympy.FiniteSet(1, 2), "1, 3")


def test_a_key_that_is_changed_in_place_is_read_again():
    key = sympy.Matrix([[1, 2], [3, 4]])
    assert equivalent(key, "[[1, 2], [3, 4]]")
    key[0, 0] = 5
    assert equivalent(key, "[[5, 2], [3, 4]]")
    assert equivalent(([1, 2], [3, 4]), "[[1, 2], [3, 4]]")


def test_an_unreadable_expectation_is_the_callers_error():
    with pytest.raises(NotationError):
        equivalent("1 +", "1")


@pytest.mark.parametrize(
    ("expected", "answer", "domain", "match"),
    [
        ("x", "|x|", "x > 0", Match.SAME),
        ("x", "|x|", "실수", Match.DIFFERENT),
        ("|x|", "sqrt(x)^2", "x != 0", Match.DIFFERENT),
        ("(-1)^(2x)", "1", "정수", Match.SAME),
        ("|x - 1|", "1 - x", "0 < x < 1", Match.SAME),
        ("1", "sin^2(√x) + cos^2(√x)", "실수", Match.DIFFERENT),
        ("sqrt(-1 - x^2)", "log(-1 - x^2)", "실수", Match.UNDECIDED),
    ],
)
def test_declared_domains(expected, answer, domain, match):
    assert compare(evaluate(parse(expected)), evaluate(parse(answer)), {"x": domain_of(domain)}) is match


def test_importing_the_package_loads_no_library():
    check = "import sys, tutor; assert not {'lark', 'numpy', 'sympy', 'mpmath'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
