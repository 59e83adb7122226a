"""One operation on values: exact where the result is rational, a float where one went in, otherwise a formula."""

import math
from fractions import Fraction
from itertools import product

from tutor.notation.errors import NotationError, not_a_number, too_large, undefined
from tutor.notation.evaluation.precise import equal_numbers, order, to_float
from tutor.notation.evaluation.rational import MAX_BITS, bits
from tutor.notation.operators import OPERATORS
from tutor.notation.tree import INFINITY, Const, E, Num, Op, Sym, head_of
from tutor.notation.values import (
    RATIONAL,
    Decimal,
    FiniteSet,
    Matrix,
    Value,
    decimal_places,
    is_number,
    is_scalar,
    to_node,
)

MAX_CHOICES = 64  # values that the ± signs of one formula may stand for

_ZERO, _ONE = Fraction(0), Fraction(1)
_EXACT = {head: rule for head, row in OPERATORS.items() if (rule := row.exact or row.python)}
_CLOSED = frozenset("+-*")
_EXACT_KINDS = RATIONAL | {Op, Sym, Const}
_STEPPED = frozenset(head for head, row in OPERATORS.items() if row.jumps)
_DIVISORS = {head: row.divides_by for head, row in OPERATORS.items() if row.divides_by}


def apply(head: str, *args: Value) -> Value:
    """Lists are taken element by element, and the sets that ± makes choice by choice."""
    if head in _CLOSED and type(args[0]) is Fraction is type(args[1]):
        return _combined(head, *args)
    if head in ("min", "max"):
        return _extreme(head, args)
    kinds = set(map(type, args))
    if kinds <= RATIONAL:
        return _rational(head, args)
    if kinds <= _EXACT_KINDS and head not in _STEPPED and all(map(is_scalar, args)):
        return _formula(head, args)
    if lengths := {len(arg) for arg in args if isinstance(arg, tuple)}:
        if len(lengths) > 1:
            raise NotationError("길이가 다른 목록끼리는 계산할 수 없어요.", kind="type")
        columns = (arg if isinstance(arg, tuple) else (arg,) * min(lengths) for arg in args)
        return (Matrix if Matrix in kinds else tuple)(apply(head, *row) for row in zip(*columns, strict=True))
    if any(isinstance(arg, FiniteSet) for arg in args):
        choices = [arg.items if isinstance(arg, FiniteSet) else (arg,) for arg in args]
        if math.prod(map(len, choices)) > MAX_CHOICES:
            raise NotationError("경우의 수가 너무 많아요.", kind="limit")
        return FiniteSet(tuple(dict.fromkeys(apply(head, *row) for row in product(*choices))))
    if any(isinstance(arg, bool) for arg in args):
        return apply(head, *(Fraction(arg) if isinstance(arg, bool) else arg for arg in args))
    if not all(map(is_scalar, args)):
        raise not_a_number()
    if head in _STEPPED and all(map(is_number, args)):
        return _rational(head, tuple(map(_nearest_rational, args)))
    if any(isinstance(arg, float) for arg in args) and all(map(is_number, args)):
        return _approximate(head, args)
    return _formula(head, args)


def _combined(head: str, first: Fraction, second: Fraction) -> Value:
    """Whole numbers, the usual case, take a third of the time as integers."""
    (a, b), (c, d) = first.as_integer_ratio(), second.as_integer_ratio()
    if b == 1 == d and (whole := _EXACT[head](a, c)).bit_length() <= MAX_BITS:
        return Fraction(whole)
    return _rational(head, (first, second))


def _rational(head: str, args: tuple[Fraction, ...]) -> Value:
    try:
        result = _EXACT[head](*args) if head in _EXACT else None
    except (ZeroDivisionError, ValueError) as error:
        raise error if isinstance(error, NotationError) else undefined() from None
    if result is None:
        return Op(head, tuple(map(to_node, args)))
    result = Fraction(result) if isinstance(result, int) else result
    if bits(result) > MAX_BITS:
        raise too_large()
    if Decimal in map(type, args) and decimal_places(result) is not None:
        return Decimal(result)
    return result


def _nearest_rational(number: Value) -> Fraction:
    """A whole number exactly, so that floor(log(1000)/log(10)) is 3."""
    if isinstance(number, Fraction):
        return number
    if math.isinf(near := to_float(number)):
        raise undefined()
    whole = Fraction(round(near))
    return whole if equal_numbers(number, whole) else Fraction(near)


def _approximate(head: str, args: tuple[Value, ...]) -> float:
    numbers = list(map(to_float, args))
    if head not in ("+", "-", "*", "neg", "abs"):
        return to_float(Op(head, tuple(map(to_node, numbers))))
    if math.isnan(result := float(_EXACT[head](*numbers))):
        raise undefined()
    return result


def _extreme(head: str, args: tuple[Value, ...]) -> Value:
    if len(args) == 1 and isinstance(args[0], tuple | FiniteSet):
        args = args[0] if isinstance(args[0], tuple) else args[0].items
    if not args or not all(map(is_scalar, args)):
        raise not_a_number()
    if not all(map(is_number, args)):
        return Op(head, tuple(map(to_node, args)))
    best = args[0]
    for arg in args[1:]:
        if order(arg, best) == (1 if head == "max" else -1):
            best = arg
    return best


def _formula(head: str, args: tuple[Value, ...]) -> Value:
    """The operation as a tree, without the zeros and ones that nobody would write."""
    first, last = args[0], args[-1]
    left, right = _whole(first), _whole(last)
    if head == "/" and (right == 0 or (head_of(last) in ("+", "-", "sin", "cos") and _vanishes(last))):
        raise undefined()
    if head in _DIVISORS and _vanishes(Op(_DIVISORS[head], (to_node(first),))):
        raise undefined()
    if (right == 0 and head in ("+", "-")) or (right == 1 and head in ("*", "/", "^")):
        return first
    if (left == 0 and head == "+") or (left == 1 and head == "*"):
        return last
    if (left == 0 and head == "-") or (left == -1 and head == "*"):
        return apply("neg", last)
    if head == "*" and 0 in (left, right) and INFINITY not in args:
        return _ZERO
    if right == 0 and head == "^":
        return _ONE
    if head == "log" and args == (E,):
        return _ONE
    if isinstance(first, Op) and ((head == first.head == "neg") or (head, first.head, right) == ("^", "sqrt", 2)):
        inner = first.args[0]
        if isinstance(inner, Num):
            return inner.value if inner.places is None else Decimal(inner.value)
        if head == "neg":
            return inner
    if head == "abs" and is_number(first) and _is_real(first):
        return first if to_float(first) >= 0 else apply("neg", first)
    return Op(head, tuple(map(to_node, args)))


def _whole(value: Value) -> float | None:
    """A whole number as an integer, which is quick to compare. A float is itself."""
    if type(value) in RATIONAL:
        top, bottom = value.as_integer_ratio()
        return top if bottom == 1 else None
    return value if isinstance(value, float) else None


def _vanishes(value: Value) -> bool:
    return is_number(value) and equal_numbers(value, _ZERO)


def _is_real(number: Value) -> bool:
    try:
        to_float(number)
    except NotationError:
        return False
    return True
