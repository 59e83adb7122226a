"""Unions of intervals on the real line."""

import math
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import cmp_to_key
from itertools import pairwise

from tutor.notation.errors import NotationError
from tutor.notation.evaluation.arithmetic import apply
from tutor.notation.evaluation.precise import order, to_float
from tutor.notation.tree import Node, Op, op
from tutor.notation.values import FiniteSet, Interval, Region, Value, to_node

_TWO = Fraction(2)
_MEMBERSHIP: dict[str, Callable[[list[bool]], bool]] = {
    "union": any,
    "intersection": all,
    "without": lambda inside: inside[0] and not inside[1],
}


def interval(brackets: str, low: Value, high: Value) -> Region:
    """The region that `brackets`, such as "[)", make of two ends."""
    low, high = (to_float(end) if _is_infinite(end) else end for end in (low, high))
    closed = brackets[0] == "[" and low != -math.inf, brackets[1] == "]" and high != math.inf
    side = order(low, high)
    if side > 0:
        raise NotationError("구간의 왼쪽 끝이 오른쪽 끝보다 커요.", kind="type")
    return Region((Interval(low, high, *closed),) if side < 0 or all(closed) else ())


def _is_infinite(end: Value) -> bool:
    return not isinstance(end, Fraction) and math.isinf(to_float(end))


def as_region(value: Value) -> Region:
    if isinstance(value, Region):
        return value
    if isinstance(value, FiniteSet):
        return Region(tuple(Interval(point, point, True, True) for point in _sorted(value.items)))
    raise NotationError("구간이나 집합이 와야 할 자리예요.", kind="type")


def opened(region: Region) -> Region:
    """The region without its end points."""
    return Region(tuple(Interval(part.low, part.high) for part in region.intervals), region.variable)


def contains(region: Region, point: Value) -> bool:
    return any(
        order(point, part.low) >= (not part.low_closed) and order(part.high, point) >= (not part.high_closed)
        for part in region.intervals
    )


def combine(head: str, regions: list[Region]) -> Region:
    """The union, the intersection, or the first region without the second."""
    ends = [end for region in regions for part in region.intervals for end in (part.low, part.high)]
    return where(lambda point: _MEMBERSHIP[head]([contains(region, point) for region in regions]), ends)


def where(
    holds: Callable[[Value], bool], breaks: Iterable[Value], variable: str = "x", only_at_breaks: bool = False
) -> Region:
    """The region in which something holds that can only change at `breaks`."""
    points = _sorted(point for point in breaks if not _is_infinite(point))
    if only_at_breaks:
        return Region(tuple(Interval(point, point, True, True) for point in points if holds(point)), variable)
    pieces: list[Interval] = []
    low: Value = -math.inf
    for high, inside in zip([*points, math.inf], _between(points), strict=True):
        if holds(inside):
            _extend(pieces, Interval(low, high))
        if high is not math.inf and holds(high):
            _extend(pieces, Interval(high, high, True, True))
        low = high
    return Region(tuple(pieces), variable)


def _sorted(points: Iterable[Value]) -> list[Value]:
    """Distinct and rising. Of equal points, an exact one is kept."""
    ordered = sorted(sorted(points, key=lambda point: isinstance(point, float)), key=cmp_to_key(order))
    return [point for index, point in enumerate(ordered) if not index or order(ordered[index - 1], point)]


def _between(points: list[Value]) -> Iterator[Value]:
    """A point in each of the stretches that these part."""
    if not points:
        yield Fraction(1, 7)
        return
    first, last = to_float(points[0]), to_float(points[-1])
    yield Fraction(math.floor(first) - _step(first))
    for low, high in pairwise(points):
        middle = apply("/", apply("+", low, high), _TWO)
        yield Fraction(middle) if isinstance(middle, float) else middle
    yield Fraction(math.ceil(last) + _step(last))


def _step(end: float) -> int:
    return 1 + int(abs(end) / 1000)


def _extend(pieces: list[Interval], piece: Interval) -> None:
    if pieces and pieces[-1].high is piece.low and (pieces[-1].high_closed or piece.low_closed):
        last = pieces.pop()
        piece = Interval(last.low, piece.high, last.low_closed, piece.high_closed)
    pieces.append(piece)


def membership(subject: Node, region: Region) -> Node:
    """The condition that a formula lies in the region."""

    def within(part: Interval) -> Node:
        low = op("<=" if part.low_closed else "<", to_node(part.low), subject)
        return op("and", low, op("<=" if part.high_closed else "<", subject, to_node(part.high)))

    return Op("or", tuple(map(within, region.intervals)))
