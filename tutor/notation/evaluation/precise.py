"""Closed forms to as many digits as a decision needs, with mpmath."""

import math
import threading
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from types import MappingProxyType
from typing import Any

from tutor.notation.comparison.modular import identical
from tutor.notation.errors import NotationError, not_a_number, too_large, undefined
from tutor.notation.evaluation.rational import MAX_BITS
from tutor.notation.operators import OPERATORS, rules_in
from tutor.notation.tree import ZERO, Const, Node, Num, Op, Sym, walk
from tutor.notation.values import RATIONAL, Value, is_number, to_node

RELATIVE_TOLERANCE = 1e-9  # for the solver's floats
ABSOLUTE_TOLERANCE = 1e-12

_FLOAT_BITS = 53
_FIRST_BITS = 100
_MOST_BITS = 4000
_MAX_GROWTH = 10**6  # of an exponent, or the argument of a function that grows like one
_GROWTH = {head: row.growth for head, row in OPERATORS.items() if row.growth}

Point = Mapping[str, Fraction]
_NOWHERE: Point = MappingProxyType({})
_lock = threading.Lock()  # a context's precision is shared state


@cache
def _contexts() -> list[tuple[Any, dict[str, Callable[..., Any]]]]:
    """For many digits and for floats, each with its operators. Whoever waits for the import waits for both."""
    import mpmath

    return [(context, rules_in(context, "mpmath")) for context in (mpmath.mp.clone(), mpmath.fp)]


class _Pass:
    """One evaluation, which notes the range of sizes that it meets: a small term can hide behind a large one."""

    def __init__(self, bits: int, point: Point = _NOWHERE) -> None:
        self.context, self.operators = _contexts()[bits == _FLOAT_BITS]
        self.context.prec = bits
        self.point = point
        self.largest = self.smallest = 0

    def of(self, node: Node) -> Any:
        context = self.context
        if isinstance(node, Num):
            value = context.mpf(node.value) if isinstance(node.value, float) else self._fraction(node.value)
        elif isinstance(node, Const) and node.name in ("pi", "e", "i", "oo"):
            return +getattr(context, {"i": "j", "oo": "inf"}.get(node.name, node.name))
        elif isinstance(node, Sym) and node.name in self.point:
            value = self._fraction(self.point[node.name])
        elif isinstance(node, Op):
            value = self._apply(node, [self.of(arg) for arg in node.args])
        else:
            raise not_a_number()
        size = context.mag(value)
        if isinstance(size, int):
            if abs(size) > MAX_BITS:
                raise too_large()
            self.largest, self.smallest = max(self.largest, size), min(self.smallest, size)
        elif context.isnan(value):
            raise undefined()
        return value

    def _fraction(self, number: Fraction) -> Any:
        top, bottom = number.as_integer_ratio()
        self.smallest = min(self.smallest, -bottom.bit_length())
        return self.context.mpf(top) if bottom == 1 else self.context.mpf(top) / bottom

    def _apply(self, node: Op, args: list[Any]) -> Any:
        head = node.head
        if head == "^" or head in _GROWTH:
            self._check_growth(_GROWTH.get(head, ""), [abs(arg) for arg in (args[1:] if head == "^" else args)])
        try:
            if head == "^" and (root := odd_root(node.args[1])) and args[0].imag == 0 and args[0].real < 0:
                return (-args[0]) ** args[1] * (-1) ** root.numerator
            value = self.operators[head](*args)
        except (ZeroDivisionError, ValueError):
            raise undefined() from None
        except (KeyError, TypeError, AttributeError, NotImplementedError):
            raise not_a_number() from None
        if head == "log" and args[0] == 0:
            raise undefined()
        return value

    def _check_growth(self, growth: str, sizes: list[Any]) -> None:
        if any(_MAX_GROWTH < size < math.inf for size in sizes):
            raise too_large()
        if self.context.prec == _FLOAT_BITS and any(size > 50 for size in sizes):
            raise OverflowError  # or an underflow, which floats would pass over in silence
        if "series" in growth and self.context.prec > _MOST_BITS // 4:
            raise too_large()  # these take seconds at such a precision
        if "saturating" in growth:
            self.smallest = min(self.smallest, -int(min(sizes[0] ** 2, MAX_BITS)))


def odd_root(exponent: Node) -> Fraction | None:
    """The exponent, if it takes an odd root, which is real for a negative base too."""
    if isinstance(exponent, Num) and isinstance(value := exponent.value, Fraction):
        return value if value.denominator % 2 and value.denominator > 1 else None
    return None


@lru_cache(1024)
def _as_complex(node: Node) -> complex:
    with _lock:
        return complex(_Pass(_FIRST_BITS).of(node))


def to_float(value: Value) -> float:
    """The nearest float to a real number."""
    if type(value) in RATIONAL or type(value) is int or isinstance(value, float):
        try:
            return float(value)
        except OverflowError:
            raise too_large() from None
    if not is_number(value):
        raise not_a_number()
    number = _as_complex(value)
    if abs(number.imag) > 1e-20 * max(1.0, abs(number.real)):
        raise NotationError("실수가 아닌 값이에요.", kind="undefined")
    return number.real


def is_approximate(value: Value) -> bool:
    """Whether a float went into it."""
    if isinstance(value, Op | Num):
        return any(isinstance(part, Num) and isinstance(part.value, float) for part in walk(value))
    return isinstance(value, float) and math.isfinite(value)


def equal_numbers(first: Value, second: Value) -> bool:
    """Exact equality, as far as digits can show it; floats are equal within a tolerance."""
    if type(first) in RATIONAL and type(second) in RATIONAL:
        return bool(first.as_integer_ratio() == second.as_integer_ratio())
    if is_approximate(first) or is_approximate(second):
        return math.isclose(to_float(first), to_float(second), rel_tol=RELATIVE_TOLERANCE, abs_tol=ABSOLUTE_TOLERANCE)
    nodes = to_node(first), to_node(second)
    return sign_of_gap(*nodes) == 0 if (known := identical(*nodes)) is None else known


def order(first: Value, second: Value) -> int:
    """-1, 0 or 1 as the first real number is below, at or above the second."""
    if type(first) in RATIONAL and type(second) in RATIONAL:
        (a, b), (c, d) = first.as_integer_ratio(), second.as_integer_ratio()
        return 1 if a * d > c * b else -1 if a * d < c * b else 0
    left, right = to_float(first), to_float(second)
    if math.isclose(left, right, rel_tol=RELATIVE_TOLERANCE, abs_tol=ABSOLUTE_TOLERANCE):
        if math.isinf(left) or is_approximate(first) or is_approximate(second):
            return 0
        return sign_of_gap(to_node(first), to_node(second))
    return 1 if left > right else -1


def sign_at(formula: Node, point: Point) -> int | None:
    """The formula's sign at a point, even where floats overflow or vanish. None where it has no real value."""
    try:
        with _lock:
            rough, fine = (_Pass(bits, point).of(formula) for bits in (_FIRST_BITS, 2 * _FIRST_BITS))
        if abs(fine.imag) > abs(fine.real) / 10**20:
            return None
        if abs(rough - fine) < abs(fine) / 1000:
            return 1 if fine.real > 0 else -1
        return sign_of_gap(formula, ZERO, point)
    except NotationError as error:
        if error.kind == "undefined":
            return None
        raise


def sign_of_gap(first: Node, second: Node, point: Point = _NOWHERE) -> int:
    """Of first - second at a point. Rounding noise shrinks as digits are added; a real gap stays."""

    def gap(bits: int) -> tuple[Any, _Pass]:
        run = _Pass(bits, point)
        left, right = run.of(first), run.of(second)
        return 0 if left == right else left - right, run

    with _lock:
        try:
            found, run = gap(_FLOAT_BITS)
            trusted = run.largest - run.smallest < 80  # far from where floats overflow or vanish
        except (NotationError, OverflowError):
            trusted = False
        if not trusted:
            found, run = gap(_FIRST_BITS)
        if not found or run.context.mag(found) < run.largest - 12 or run.largest - run.smallest > 40:
            # In steps of 64, since mpmath keeps its tables for each precision.
            bits = 64 * math.ceil((_FIRST_BITS + 2 * (run.largest - run.smallest)) / 64)
            if bits > _MOST_BITS:
                raise too_large()
            found, run = gap(bits)
            if not found or run.context.mag(found) < run.largest - bits + 20:
                return 0
            if run.context.mag(found) < run.largest - bits // 4 and abs(gap(2 * bits)[0] - found) > abs(found) / 1000:
                return 0
        return 1 if found.real > 0 else -1
