"""The fixed points at which formulas are compared, inside the domains that an author declares."""

import math
import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from tutor.notation.errors import NotationError
from tutor.notation.precise import to_float
from tutor.notation.reading import parse
from tutor.notation.solving import solution_set
from tutor.notation.tree import Node, Num, Op, walk
from tutor.notation.values import Interval


@dataclass(frozen=True, slots=True)
class Domain:
    """The values that a variable may take. Only whole numbers are ever sampled at the ends."""

    low: float = -math.inf
    high: float = math.inf
    integer: bool = False
    nonzero: bool = False


_NAMED = {
    "실수": Domain(),
    "양수": Domain(low=0),
    "음수": Domain(high=0),
    "정수": Domain(integer=True),
    "자연수": Domain(low=1, integer=True),
}

# Each row holds one kind of point for all variables at once, so that every kind of domain is met.
_KINDS = (
    "1.37 2.71 1.83 3.59 2.19 4.43",
    "0.61 0.23 0.87 0.41 0.073 0.0031",
    "2 3 5 4 7 1 6",
    "-1.61 -0.37 -2.93 -0.79 -5.27 -0.0043",
    "-0.53 1.13 -3.31 2.47 0.31 -1.19 7.77 -8.39 -2 -3",
    "13.7 -17.3 41.9 -63.1 257.3 -1013.9",
)
_SMOOTH = frozenset({"+", "-", "*", "/", "neg", "exp", "sin", "cos", "tan"})


def domain_of(text: str) -> Domain:
    """Reads 양수, 정수 and the like, or a condition such as `0 < m < 1` or `theta != 0`."""
    if text.strip() in _NAMED:
        return _NAMED[text.strip()]
    parts: tuple[Interval, ...] = solution_set(parse(text, ())).intervals
    nonzero = len(parts) == 2 and parts[0].high == parts[1].low == 0
    if len(parts) != 1 and not nonzero:
        raise NotationError("범위는 구간 하나로 적어 주세요. 예: c > 0, 0 < m < 1, x != 0, 정수", kind="type")
    return Domain(to_float(parts[0].low), to_float(parts[-1].high), nonzero=nonzero)


def _inside(point: Fraction, domain: Domain) -> Fraction:
    """The point if the domain has it, and otherwise one that stands in for it."""
    if not domain.low < point < domain.high:
        if math.isinf(domain.high):
            point = Fraction(domain.low) + abs(point) + Fraction(1, 64)
        elif math.isinf(domain.low):
            point = Fraction(domain.high) - abs(point) - Fraction(1, 64)
        else:
            share = (point / (1 + abs(point)) + 1) / 2
            point = Fraction(domain.low) + share * Fraction(domain.high - domain.low)
    if domain.integer:
        point = Fraction(round(point))
    return _inside(Fraction(1), domain) if domain.nonzero and point == 0 and not domain.integer else point


@lru_cache(256)
def _column(position: int, domain: Domain, extra: tuple[Fraction, ...]) -> tuple[tuple[Fraction, ...], Any]:
    import numpy as np

    shuffler = random.Random(position)
    points: list[Fraction] = []
    for kind in ([Fraction(text) for text in row.split()] for row in _KINDS):
        # The nudge keeps two variables from ever being equal by chance.
        nudged = [point if point.denominator == 1 else point * (1 + Fraction(position, 53)) for point in kind]
        points += shuffler.sample(nudged, len(nudged))
    points += shuffler.sample(extra, len(extra))
    column = tuple(_inside(point, domain) for point in points)
    return column, np.array([float(point) for point in column])


def _near_kinks(formulas: Iterable[Node]) -> tuple[Fraction, ...]:
    """Points at, around and beyond the literals of formulas that may have a corner or an edge."""
    parts = [part for formula in formulas for part in walk(formula)]
    if all(_is_smooth(part) for part in parts if isinstance(part, Op)):
        return ()
    literals = {abs(Fraction(part.value)) for part in parts if isinstance(part, Num)}
    usable = sorted(literal for literal in literals if 1e-100 < literal < 1e100)
    return _around(tuple(usable if len(usable) <= 6 else usable[:3] + usable[-3:]))


def _is_smooth(node: Op) -> bool:
    if node.head == "^" and isinstance(exponent := node.args[1], Num):
        return exponent.value % 1 == 0
    return node.head in _SMOOTH or not node.names


@lru_cache(256)
def _around(literals: tuple[Fraction, ...]) -> tuple[Fraction, ...]:
    far = [literals[-1] / literals[0] * 3, literals[0] / literals[-1] / 3] if literals else []
    near = [literal * Fraction(share, 1000) for literal in literals for share in (997, 1003)]
    return tuple(sign * point for point in near + far for sign in (1, -1))


@dataclass(frozen=True, slots=True)
class Sample:
    """The same points twice: as fractions, and as one array of floats for each variable."""

    columns: dict[str, tuple[Fraction, ...]]
    arrays: dict[str, Any]

    def point(self, index: int) -> dict[str, Fraction]:
        return {name: column[index] for name, column in self.columns.items()}


def sample(names: Iterable[str], domains: Mapping[str, Domain], formulas: Iterable[Node]) -> Sample:
    extra = _near_kinks(formulas)
    columns = {name: _column(i, domains.get(name, _NAMED["실수"]), extra) for i, name in enumerate(sorted(names))}
    return Sample({name: both[0] for name, both in columns.items()}, {name: both[1] for name, both in columns.items()})
