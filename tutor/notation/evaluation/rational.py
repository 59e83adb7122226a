"""The operators' exact values on fractions. Each gives None where the result is not rational."""

import math
from collections.abc import Callable
from fractions import Fraction

from tutor.notation.errors import NotationError, too_large
from tutor.notation.values import Decimal

MAX_BITS = 10_000  # of any number's size, exact or not
MAX_FACTORIAL = 1000


def root(number: Fraction, degree: int) -> Fraction | None:
    if number < 0:
        size = root(-number, degree) if degree % 2 else None
        return size and -size
    top, bottom = (_whole_root(part, degree) for part in number.as_integer_ratio())
    return None if top is None or bottom is None else Fraction(top, bottom)


def _whole_root(number: int, degree: int) -> int | None:
    if number < 2:
        return number
    if degree > number.bit_length() or (degree > 2 and number.bit_length() > 40 * degree):
        return None
    root = math.isqrt(number) if degree == 2 else round(2 ** (math.log2(number) / degree))
    return root if root**degree == number else None


def power(base: Fraction, exponent: Fraction) -> Fraction | None:
    rooted = base if exponent.denominator == 1 else root(base, exponent.denominator)
    if rooted is None:
        return None
    if (bits(rooted) - 1) * abs(exponent.numerator) > MAX_BITS:
        raise too_large()
    return rooted**exponent.numerator


def bits(number: Fraction) -> int:
    top, bottom = number.as_integer_ratio()
    return (abs(top) | bottom).bit_length()


def log(number: Fraction, base: Fraction | None = None) -> Fraction | None:
    if number <= 0 or (base is not None and (base <= 0 or base == 1)):
        raise NotationError("로그의 진수와 밑은 양수여야 하고, 밑은 1이 아니어야 해요.", kind="undefined")
    if number == 1:
        return Fraction(0)
    if base is None or bits(number) + bits(base) > 500 or float(base) == 1:
        return None
    guess = Fraction(math.log(number) / math.log(base)).limit_denominator(12)
    return guess if abs(guess) < 500 and power(base, guess) == number else None


def counting(function: Callable[..., int], limit: float = math.inf) -> Callable[..., int | None]:
    def on_whole_numbers(*numbers: Fraction) -> int | None:
        if any(number.denominator != 1 for number in numbers):
            return None
        if any(number > limit for number in numbers):
            raise too_large()
        return function(*map(int, numbers))

    return on_whole_numbers


def rounded(number: Fraction, places: Fraction | int = 0) -> Fraction:
    """Halves go away from zero, as at school."""
    if not -100 <= places <= 100:
        raise too_large()
    scale = Fraction(10) ** int(places)
    size = math.floor(abs(number) * scale + Fraction(1, 2)) / scale
    return Decimal(size if number >= 0 else -size)


def at(point: int, value: int) -> Callable[[Fraction], int | None]:
    return lambda number: value if number == point else None
