"""The fixed points at which formulas are compared, inside the domains that an author declares."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from tutor.notation.errors import NotationError
from tutor.notation.evaluation.precise import to_float
from tutor.notation.evaluation.solving import solution_set
from tutor.notation.parsing.parser import parse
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
    (1.37, 2.71, 1.83, 3.59, 2.19, 4.43),
    (0.61, 0.23, 0.87, 0.41, 0.073, 0.0031),
    (2, 3, 5, 4, 7, 1, 6),
    (-1.61, -0.37, -2.93, -0.79, -5.27, -0.0043),
    (-0.53, 1.13, -3.31, 2.47, 0.31, -1.19, 7.77, -8.39, -2, -3),
    (13.7, -17.3, 41.9, -63.1, 257.3, -1013.9),
)
_TINY, _HUGE = 1e-100, 1e100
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


def _inside(point: float, domain: Domain) -> float:
    """The point if the domain has it, and otherwise one that stands in for it."""
    if not domain.low < point < domain.high:
        if math.isinf(domain.high):
            point = domain.low + abs(point) + 0.01
        elif math.isinf(domain.low):
            point = domain.high - abs(point) - 0.01
        else:
            point = domain.low + (point / (1 + abs(point)) + 1) / 2 * (domain.high - domain.low)
    return float(round(point) if domain.integer else point)


def _turned(points: Sequence[float], position: int) -> list[float]:
    """Each variable meets the points in its own order, and nudged, so that no two are equal by chance."""
    turn = position % len(points) if points else 0
    ordered = [*points[turn:], *points[:turn]][:: -1 if position % 4 > 1 else 1]
    return [point if point % 1 == 0 else point * (1 + position / 100) for point in ordered]


@lru_cache(256)
def _column(position: int, domain: Domain) -> tuple[float, ...]:
    return tuple(_inside(point, domain) for kind in _KINDS for point in _turned(kind, position))


def _near_kinks(formulas: Iterable[Node]) -> list[float]:
    """Points at, around and beyond the literals of formulas that may have a corner or an edge."""
    parts = [part for formula in formulas for part in walk(formula)]
    if all(_is_smooth(part) for part in parts if isinstance(part, Op)):
        return []
    sizes = (_size(part.value) for part in parts if isinstance(part, Num))
    literals = sorted({size for size in sizes if _TINY < size < _HUGE})
    near = [literal * share for literal in dict.fromkeys(literals[:3] + literals[-3:]) for share in (0.997, 1.003)]
    far = [literals[-1] / literals[0] * 3, literals[0] / literals[-1] / 3] if literals else []
    return [sign * point for point in near + far for sign in (1, -1)]


def _size(number: Fraction | float) -> float:
    try:
        return abs(float(number))
    except OverflowError:
        return math.inf


def _is_smooth(node: Op) -> bool:
    if node.head == "^" and isinstance(exponent := node.args[1], Num):
        return exponent.value % 1 == 0
    return node.head in _SMOOTH or not node.names


@dataclass(frozen=True, slots=True)
class Sample:
    """One array of points for each variable."""

    arrays: dict[str, Any]

    def point(self, index: int) -> dict[str, Fraction]:
        """One of the points as short exact decimals."""
        return {name: Fraction(f"{array[index]:.12g}") for name, array in self.arrays.items()}


def sample(names: Iterable[str], domains: Mapping[str, Domain], formulas: Iterable[Node]) -> Sample:
    import numpy as np

    extra, arrays = _near_kinks(formulas), {}
    for position, name in enumerate(sorted(names)):
        domain = domains.get(name, _NAMED["실수"])
        near = [_inside(point, domain) for point in _turned(extra, position)]
        arrays[name] = np.array([*_column(position, domain), *near])
    return Sample(arrays)
