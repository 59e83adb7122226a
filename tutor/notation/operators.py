"""Every operator and built-in function, one row each. The lexer, the evaluators and the printers all read this table.

To add a function, add its row. tests/notation/test_operators.py holds its evaluators against each other.
"""

import math
import operator
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import partial
from typing import Any, Literal

from tutor.notation.evaluation import rational
from tutor.notation.evaluation.rational import MAX_FACTORIAL, at, counting
from tutor.notation.tree import ONE, TEN, TWO, E, Node, Num, op

Rule = Callable[..., Any]
Column = str | Rule | None
"""How a library computes an operator: its name there, or a function of the library and the arguments.

Left out, it is the row's `python`, or else whatever the library has under the row's head.
"""
CANNOT = ""
_MANY = (1, math.inf)


@dataclass(frozen=True, slots=True)
class Operator:
    head: str
    spellings: str = ""
    r"""Typed, LaTeX and spoken, parted by spaces. `\sin` stands for `sin` too, and `max(` needs its bracket."""
    arity: tuple[int, float] = (1, 1)
    token: str = "FUNCTION"
    """What its spellings are to the grammar. A sign prints as its first spelling, in LaTeX as its second."""
    _: KW_ONLY
    means: Callable[..., Node] | None = None
    """The tree that is read in its place, if it is only a way to write other operators."""
    equals: Callable[..., Node] | None = None
    """The tree that is evaluated in its place, if it is printed as itself but computed by other operators."""
    python: Rule | None = None
    """A function that serves fractions and the libraries' numbers alike."""
    exact: Rule | None = None
    """On fractions. It gives None where the result is not rational."""
    mpmath: Column = None
    numpy: Column = None
    sympy: Column = None
    """Its derivative is SymPy's too, unless it `picks` or `jumps`."""
    bounds: Column = None
    """Over an interval; the library is `evaluation.bounds`."""
    modular: Callable[[Node], Node] | None = None
    """The form in which residues see more identities."""
    picks: Rule | None = None
    """It is the min or max of its arguments, or of ±u if it has only u, and has a kink wherever two of them meet."""
    jumps: bool = False
    """It is constant between jumps."""
    growth: Literal["", "fast", "series", "saturating", "saturating series"] = ""
    """Its digits get costly as its argument grows. A series is slow too; a saturating one comes very close to 1."""
    divides_by: str = ""
    """The function at whose zeros it has poles."""


def _ratio(top: str, bottom: str) -> dict[str, Any]:
    """The columns of tan = sin/cos, or with no `top` of sec = 1/cos."""
    return {
        "numpy": lambda np, x: (getattr(np, top)(x) if top else 1) / getattr(np, bottom)(x),
        "bounds": lambda iv, u: (getattr(iv, top)(u) if top else 1) * iv.reciprocal(getattr(iv, bottom)(u)),
        "modular": lambda x: op("/", op(top, x) if top else ONE, op(bottom, x)),
        "divides_by": bottom,
    }


def _of_reciprocal(name: str) -> Rule:
    return lambda np, x: getattr(np, name)(np.divide(1, x))


def _factorial(np: Any, x: Any) -> Any:
    def factorial(x: float) -> float:
        return math.inf if x > 170 else math.nan if (x < 0 and x % 1 == 0) or x == -math.inf else math.gamma(x + 1)

    return np.vectorize(factorial, otypes=[float])(x)


def _round(np: Any, x: Any, places: Any = 0) -> Any:
    return np.sign(x) * np.floor(np.abs(x) * 10.0**places + 0.5) / 10.0**places


def _root(x: Node, degree: Node = TWO) -> Node:
    return op("^", x, op("/", ONE, degree))


_Binary = partial(Operator, arity=(2, 2))
_Relation = partial(_Binary, token="RELATION")

# fmt: off
_ROWS = (
    _Binary("+", "+ 더하기 플러스 양의", token="SIGN", python=operator.add, numpy="add"),
    _Binary("-", "- 빼기 마이너스 마이나스 음의 영하", token="SIGN", python=operator.sub, numpy="subtract"),
    _Binary("±", r"± \pm +- +/- 플마 플러스마이너스 쁠마 뿔마 플러스마이나스", token="SIGN"),
    _Binary("*", r"× \times * · \cdot \ast 곱하기", token="TIMES", python=operator.mul, numpy="multiply"),
    _Binary("/", r"/ ÷ \div 나누기 Rational( Fraction(", token="TIMES", python=operator.truediv, numpy="divide",
            bounds=lambda iv, top, bottom: top * iv.reciprocal(bottom)),
    _Binary("^", "^ ** pow( power(", token="_POWER", python=operator.pow, exact=rational.power,
            numpy="power", bounds="power"),
    Operator("neg", python=operator.neg, numpy="negative"),
    _Binary("mod", "mod( Mod(", python=operator.mod, numpy="mod", sympy="Mod", bounds=CANNOT),

    Operator("sqrt", r"\sqrt √ root 루트 제곱근", exact=lambda x: rational.root(x, 2), modular=_root),
    Operator("cbrt", "cbrt ∛ 세제곱근", means=lambda x: _root(x, Num(Fraction(3)))),
    Operator("root", "root(", (1, 2), means=_root),
    Operator("exp", r"\exp", exact=at(0, 1), modular=lambda x: op("^", E, x), growth="fast"),
    Operator("log", r"\log ln 로그 자연로그 엘엔", (1, 2), exact=rational.log,
             numpy=lambda np, x, base=math.e: np.log(x) / np.log(base)),
    Operator("log2", "log2(", means=lambda x: op("log", x, TWO)),
    Operator("log10", "log10( lg 상용로그", means=lambda x: op("log", x, TEN)),
    Operator("erf", "erf(", exact=at(0, 0), growth="saturating series",
             numpy=lambda np, x: np.vectorize(math.erf, [float])(x)),

    Operator("abs", "abs fabs( 절댓값 절대값 절대치", python=abs, numpy="abs", sympy="Abs", picks=max),
    Operator("min", r"\min( Min( minimum(", _MANY, python=min, numpy="minimum", sympy="Min", picks=min,
             bounds="least"),
    Operator("max", r"\max( Max( maximum(", _MANY, python=max, numpy="maximum", sympy="Max", picks=max,
             bounds="greatest"),
    Operator("sign", "sign( sgn(", exact=lambda x: (x > 0) - (x < 0), jumps=True),
    Operator("floor", "floor(", exact=math.floor, jumps=True),
    Operator("ceil", "ceil( ceiling(", exact=math.ceil, sympy="ceiling", jumps=True,
             bounds=lambda iv, u: -iv.floor(-u)),
    Operator("round", "round(", (1, 2), exact=rational.rounded, numpy=_round, jumps=True),

    Operator("factorial", "factorial( fact(", exact=counting(math.factorial, MAX_FACTORIAL), growth="series",
             numpy=_factorial),
    _Binary("binomial", "binomial( comb( nCr(", exact=counting(math.comb, 5 * MAX_FACTORIAL), growth="series",
            numpy=lambda np, n, k: _factorial(np, n) / _factorial(np, k) / _factorial(np, n - k)),
    _Binary("nPr", "nPr(", equals=lambda n, r: op("*", op("binomial", n, r), op("factorial", r))),
    _Binary("nHr", "nHr(", equals=lambda n, r: op("binomial", op("-", op("+", n, r), ONE), r)),
    Operator("gcd", "gcd(", _MANY, exact=counting(math.gcd), numpy=CANNOT, sympy=CANNOT),
    Operator("lcm", "lcm(", _MANY, exact=counting(math.lcm), numpy=CANNOT, sympy=CANNOT),
    Operator("conj", "conj( conjugate(", sympy="conjugate"),
    Operator("re", "re( Re(", numpy="real"),
    Operator("im", "im( Im(", numpy="imag"),

    Operator("sin", r"\sin 사인 싸인", exact=at(0, 0)),
    Operator("cos", r"\cos 코사인 코싸인", exact=at(0, 1)),
    Operator("tan", r"\tan 탄젠트", exact=at(0, 0), **_ratio("sin", "cos")),
    Operator("csc", r"\csc cosec", **_ratio("", "sin")),
    Operator("sec", r"\sec", **_ratio("", "cos")),
    Operator("cot", r"\cot", **_ratio("cos", "sin")),
    Operator("sinh", r"\sinh", exact=at(0, 0), bounds=lambda iv, u: (iv.exp(u) - iv.exp(-u)) / 2, growth="fast"),
    Operator("cosh", r"\cosh", exact=at(0, 1), growth="fast"),
    Operator("tanh", r"\tanh", exact=at(0, 0), bounds=lambda iv, u: 1 - 2 / (1 + iv.exp(2 * u)), growth="saturating"),
    Operator("csch", "csch cosech", numpy=lambda np, x: 1 / np.sinh(x), growth="fast"),
    Operator("sech", "sech", numpy=lambda np, x: 1 / np.cosh(x), growth="fast"),
    Operator("coth", "coth", numpy=lambda np, x: 1 / np.tanh(x), growth="saturating"),
    *(Operator(f"a{name}", f"a{name} arc{name}", exact=at(0, 0)) for name in ("sin", "tan")),
    *(Operator(f"a{name}", f"a{name} arc{name}") for name in ("cos", "sinh", "cosh", "tanh")),
    *(Operator(f"a{name}", f"a{name} arc{name}", numpy=_of_reciprocal(f"a{other}")) for name, other in
      {"csc": "sin", "sec": "cos", "cot": "tan", "csch": "sinh", "sech": "cosh", "coth": "tanh"}.items()),

    _Relation("=", r"= == := ≈ ≒ ≃ \approx \simeq \fallingdotseq 은 는 가 이콜 이퀄 Eq(", numpy="equal", sympy="Eq"),
    _Relation("!=", r"≠ \ne != =/= <> \neq Ne(", numpy="not_equal", sympy="Ne"),
    _Relation("<", r"< \lt Lt(", numpy="less", sympy="Lt"),
    _Relation(">", r"> \gt Gt(", numpy="greater", sympy="Gt"),
    _Relation("<=", r"≤ \le <= =< ≦ ⩽ \leq \leqslant \leqq Le(", numpy="less_equal", sympy="Le"),
    _Relation(">=", r"≥ \ge >= ≧ ⩾ \geq \geqslant \geqq Ge(", numpy="greater_equal", sympy="Ge"),
    _Relation("in", r"∈ \in in"),
    _Relation("not in", r"∉ \notin", means=lambda item, whole: op("not", op("in", item, whole))),
    Operator("and", r"그리고 이고 이며 and & && ∧ \land \wedge And(", _MANY, "_AND", numpy="logical_and", sympy="And"),
    Operator("or", r"또는 혹은 이거나 거나 or ∨ \lor \vee Or(", _MANY, "_OR", numpy="logical_or", sympy="Or"),
    Operator("not", r"¬ \neg not \lnot Not(", token="_NOT", numpy="logical_not", sympy="Not"),
    Operator("union", r"∪ \cup Union(", _MANY, "COMBINE", sympy="Union"),
    Operator("intersection", r"∩ \cap Intersection(", _MANY, "COMBINE", sympy="Intersection"),
    _Binary("without", r"∖ \setminus \backslash Complement(", token="COMBINE", sympy="Complement"),
    Operator("set", "FiniteSet(", _MANY, sympy="FiniteSet"),
    Operator("tuple", "Tuple(", _MANY, sympy="Tuple"),
    _Binary("N", equals=partial(op, "tuple")),  # N(m, σ²) stands for its two parameters
    Operator("itself", "Matrix( Integer( array(", means=lambda x: x),
    *map(_Binary, ("[]", "()", "(]", "[)"), ("Interval(", "Interval.open(", "Interval.Lopen(", "Interval.Ropen(")),
)
# fmt: on

OPERATORS = {row.head: row for row in _ROWS}
COUNTING = {"C": "binomial", "P": "nPr", "H": "nHr", "Π": "^"}  # by the letter of ₙCᵣ
CIRCULAR = ("sin", "cos", "tan", "csc", "sec", "cot")
TRIGONOMETRIC = (*CIRCULAR, *(f"{name}h" for name in CIRCULAR))


def rules_in(library: Any, column: Literal["mpmath", "numpy", "sympy", "bounds"]) -> dict[str, Rule]:
    """The library's function for each operator that it can compute."""
    rules = {}
    for row in _ROWS:
        rule = getattr(row, column)
        if rule is None and row.python:
            rules[row.head] = row.python
        elif callable(rule):
            rules[row.head] = partial(rule, library)
        elif not (row.means or row.equals) and (named := getattr(library, row.head if rule is None else rule, None)):
            rules[row.head] = named
    return rules
