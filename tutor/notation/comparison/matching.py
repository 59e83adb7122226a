"""Whether two values mean the same. Floats find where to look, and exact arithmetic decides."""

import math
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from functools import partial
from types import MappingProxyType
from typing import Any

from tutor.notation.comparison.modular import identical, proportional, same_polynomial
from tutor.notation.comparison.sampling import Domain, Sample, sample
from tutor.notation.errors import NotationError
from tutor.notation.evaluation import intervals
from tutor.notation.evaluation.arithmetic import apply
from tutor.notation.evaluation.arrays import on_arrays
from tutor.notation.evaluation.evaluator import Environment, evaluate
from tutor.notation.evaluation.precise import RELATIVE_TOLERANCE, equal_numbers, is_approximate, order, sign_of_gap
from tutor.notation.evaluation.roots import as_quotient
from tutor.notation.evaluation.solving import gap, is_condition, solution_set
from tutor.notation.operators import TRIGONOMETRIC
from tutor.notation.tree import BLANK, IMAGINARY, RELATIONS, Node, Op, Sym, free_names, operands, parts_with, uses, walk
from tutor.notation.values import Direction, FiniteSet, Interval, Region, Value, is_number, is_scalar, to_node

Domains = Mapping[str, Domain]

LEAST_POINTS = 4  # at which both formulas must be defined
SLICES = 3  # lines, for each variable, along which conditions on several variables are solved

_MIRRORED = {">": "<", ">=": "<="}
_NO_DOMAINS: Domains = MappingProxyType({})


class Match(Enum):
    SAME = "same"
    DIFFERENT = "different"
    UNDECIDED = "undecided"


def _match(same: bool) -> Match:
    return Match.SAME if same else Match.DIFFERENT


def _decided_by(deciding: Match, otherwise: Match, matches: Iterable[Match]) -> Match:
    """`deciding` as soon as a match is so. Without one, a single undecided match leaves the whole undecided."""
    for match in matches:
        if match is deciding:
            return match
        if match is Match.UNDECIDED:
            otherwise = match
    return otherwise


_every = partial(_decided_by, Match.DIFFERENT, Match.SAME)
_some = partial(_decided_by, Match.SAME, Match.DIFFERENT)


def compare(expected: Value, answer: Value, domains: Domains = _NO_DOMAINS) -> Match:
    """Formulas are compared where both are defined; on a declared domain the answer must be defined throughout."""
    try:
        return _compare(expected, answer, domains)
    except NotationError as error:
        return Match.DIFFERENT if error.kind == "undefined" else Match.UNDECIDED


def _compare(expected: Value, answer: Value, domains: Domains) -> Match:
    pair = (expected, answer)
    if isinstance(expected, bool) or isinstance(answer, bool):
        if not any(map(is_condition, pair)):
            return _match(expected is answer)
    elif expected == answer:
        return Match.SAME
    if is_number(expected) and is_number(answer):
        return _match(equal_numbers(expected, answer))
    if is_scalar(expected) and is_scalar(answer):
        return _formulas(to_node(expected), to_node(answer), domains)
    if isinstance(expected, Direction):
        return _match(is_in_span(answer, expected.basis))
    if isinstance(expected, tuple) and isinstance(answer, tuple):
        if len(expected) != len(answer):
            return Match.DIFFERENT
        return _every(compare(*items, domains) for items in zip(expected, answer, strict=True))
    if is_condition(expected) and is_condition(answer):
        return _conditions(expected, answer, domains)
    if any(isinstance(value, Region) or is_condition(value) for value in pair):
        regions = [_as_region(value) for value in pair]
        return _regions(regions[0], regions[1]) if regions[0] and regions[1] else Match.DIFFERENT
    if any(isinstance(value, FiniteSet) for value in pair):
        first, second = (value.items if isinstance(value, FiniteSet) else (value,) for value in pair)
        return _unordered(first, second, domains)
    return Match.DIFFERENT


def is_in_span(vector: Value, basis: Sequence[tuple[Value, ...]]) -> bool:
    """Whether it is a combination of these independent vectors, and not the zero vector."""
    if not isinstance(vector, tuple) or len(vector) != len(basis[0]) or not all(map(is_scalar, vector)):
        return False
    rows = [*basis, vector]
    while len(rows) > 1:  # Gaussian elimination, without division
        first, *rows = rows
        pivot = next(place for place, entry in enumerate(first) if not is_zero(entry))
        rows = [apply("-", apply("*", first[pivot], row), apply("*", row[pivot], first)) for row in rows]
    return is_zero(rows[0]) and not is_zero(vector)


def is_zero(value: Value) -> bool:
    """Whether a number, a formula or every entry of a list is zero."""
    return all(map(is_zero, value)) if isinstance(value, tuple) else compare(Fraction(0), value) is Match.SAME


def _unordered(expected: Sequence[Value], answer: Sequence[Value], domains: Domains) -> Match:
    wanted, given = dict.fromkeys(expected), dict.fromkeys(answer)
    spare = [item for item in given if item not in wanted]

    def finds(item: Value, other: Value) -> Match:
        if (match := compare(item, other, domains)) is Match.SAME:
            spare[:] = [unmatched for unmatched in spare if unmatched is not other]
        return match

    is_covered = _every(_some(finds(item, other) for other in given) for item in wanted if item not in given)
    if is_covered is Match.DIFFERENT:
        return is_covered
    return _every([is_covered, _every(_some(compare(other, item, domains) for other in wanted) for item in spare)])


def _sampled(first: Node, second: Node, domains: Domains) -> tuple[Sample, Any, Any]:
    import numpy as np

    points = sample(free_names(first) | free_names(second), domains, (first, second))
    arrays = points.arrays
    if IMAGINARY in walk(first) or IMAGINARY in walk(second):
        arrays = {name: array.astype(complex) for name, array in arrays.items()}
    zeros = np.zeros(len(next(iter(arrays.values()))))
    with np.errstate(all="ignore"):
        return points, on_arrays(first, arrays) + zeros, on_arrays(second, arrays) + zeros


def _exactly(node: Node, points: Sample, index: int) -> Value:
    return evaluate(node, Environment(points.point(index)))


def _differ(first: Node, second: Node, points: Sample, index: int) -> bool:
    if is_approximate(first) or is_approximate(second):
        return not equal_numbers(_exactly(first, points, index), _exactly(second, points, index))
    return sign_of_gap(first, second, points.point(index)) != 0


def _formulas(expected: Node, answer: Node, domains: Domains) -> Match:
    known = identical(expected, answer)
    if known or (known is False and not any(domain.integer for domain in domains.values())):
        return _match(known)
    import numpy as np

    points, left, right = _sampled(expected, answer, domains)
    defined = np.isfinite(left) & np.isfinite(right)
    must_be_defined = domains.keys() & points.arrays.keys() or _has_log_of_size(expected)
    if must_be_defined and np.count_nonzero(np.isfinite(left) & np.isnan(right)) > 2:
        return Match.DIFFERENT
    indices = defined.nonzero()[0]
    if len(indices) < LEAST_POINTS:
        return Match.UNDECIDED
    left, right = left[indices], right[indices]
    gaps = abs(left - right)
    doubtful = indices[gaps > RELATIVE_TOLERANCE * abs(left)]
    apart = indices[gaps > RELATIVE_TOLERANCE * np.maximum(1, abs(left))]
    # Floats can miss a tiny difference and invent one by cancellation, so the doubts and one agreement are redone.
    confirmed = False
    for index in dict.fromkeys([*apart, *doubtful[:1], indices[0]]):
        try:
            if _differ(expected, answer, points, index):
                return Match.DIFFERENT
            confirmed = True
        except NotationError:
            continue
    return Match.SAME if confirmed else Match.UNDECIDED


def _has_log_of_size(formula: Node) -> bool:
    """Whoever writes ln|x| means the negative numbers too."""
    return any("abs" in log.heads for log in parts_with(formula, ["log"]))


def _as_region(value: Value) -> Region | None:
    if isinstance(value, Region):
        return value
    if isinstance(value, bool):
        return Region((Interval(-math.inf, math.inf),) if value else ())
    if isinstance(value, FiniteSet):
        return intervals.as_region(value) if all(map(is_number, value.items)) else None
    return solution_set(value) if is_condition(value) and len(value.names) == 1 else None


def _regions(first: Region, second: Region) -> Match:
    return _match(
        len(first.intervals) == len(second.intervals)
        and all(
            (a.low_closed, a.high_closed) == (b.low_closed, b.high_closed)
            and order(a.low, b.low) == order(a.high, b.high) == 0
            for a, b in zip(first.intervals, second.intervals, strict=True)
        )
    )


def _conditions(expected: Op, answer: Op, domains: Domains) -> Match:
    if expected.head == answer.head == "=" and expected.args[0] == answer.args[0]:
        subject, first, second = *expected.args, answer.args[1]
        if isinstance(subject, Sym) and subject.name not in free_names(first) | free_names(second):
            return compare(evaluate(first), evaluate(second), domains)  # both are solved for the same variable
    if expected.head in RELATIONS and answer.head in RELATIONS and _proportional(expected, answer, domains):
        return Match.SAME
    names = expected.names | answer.names
    if len(names - {BLANK.name}) <= 1 and len(expected.names) == len(answer.names) == 1:
        regions = [_within(solution_set(condition), domains.get(min(names))) for condition in (expected, answer)]
        if not regions[0].intervals and not regions[1].intervals:
            return Match.UNDECIDED  # having no real solution does not make two equations alike
        return _regions(*regions)
    if expected.head == answer.head and expected.head in ("and", "or"):
        parts = [operands(condition, expected.head) for condition in (expected, answer)]
        if _unordered(parts[0], parts[1], domains) is Match.SAME:
            return Match.SAME
    return _sliced(expected, answer, domains)


def _within(region: Region, domain: Domain | None) -> Region:
    if domain is None:
        return region
    return intervals.combine("intersection", [region, Region((Interval(domain.low, domain.high),))])


def _proportional(expected: Op, answer: Op, domains: Domains) -> bool:
    """Whether one relation is the other rearranged and multiplied by a constant of the right sign."""
    head = _MIRRORED.get(expected.head, expected.head)
    if head != _MIRRORED.get(answer.head, answer.head):
        return False
    if proportional(expected, answer):
        return True
    sides = answer.args if expected.head == answer.head else answer.args[::-1]
    if head in ("<", "<=") and same_polynomial(Op("-", expected.args), Op("-", sides)):
        return True
    if len(expected.names | answer.names) == 1 and not uses(expected, TRIGONOMETRIC):
        return False  # solving is quicker
    first, second = to_node(gap(expected)), to_node(gap(answer))
    if not free_names(first):
        return False
    points, left, right = _sampled(first, second, domains)
    usable = ((abs(left) > 1e-6) & (abs(right) > 1e-6) & (abs(left) < 1e9) & (abs(right) < 1e9)).nonzero()[0]
    if len(usable) < LEAST_POINTS:
        return False
    ratios = left[usable] / right[usable]
    if abs(ratios - ratios[0]).max() > 1e-6 * abs(ratios[0]):
        return head == "=" and _same_numerators(first, second, domains)
    if head not in ("=", "!=") and (ratios[0].real > 0) != (expected.head == answer.head):
        return False
    ratio = Fraction(ratios[0].real).limit_denominator(1000)
    if abs(ratio - ratios[0]) > 1e-12 * abs(ratios[0]):
        ratio = apply("/", *(_exactly(side, points, usable[0]) for side in (first, second)))
    return _formulas(first, to_node(apply("*", ratio, second)), domains) is Match.SAME


def _same_numerators(first: Node, second: Node, domains: Domains) -> bool:
    """With several variables, y = 1/x and xy = 1 are one equation. One variable is solved outright instead."""
    if len(free_names(first)) == 1:
        return False
    (top, bottom), (other_top, other_bottom) = as_quotient(first), as_quotient(second)
    if is_number(bottom) and is_number(other_bottom):
        return False
    cleared = [Op("=", (to_node(side), to_node(Fraction(0)))) for side in (top, other_top)]
    return _proportional(cleared[0], cleared[1], domains)


def _sliced(expected: Op, answer: Op, domains: Domains) -> Match:
    """Fixes all variables but one and solves for that one. Agreement counts only if solutions were seen."""
    names = expected.names | answer.names
    points = sample(names, domains, ())
    stride = len(points.arrays[min(names)]) // SLICES
    met = False
    for index in range(0, SLICES * stride, stride):
        for name in sorted(names):
            fixed = Environment(
                {other: value for other, value in points.point(index + stride // 2).items() if other != name}
            )
            first, second = (
                _within(solution_set(evaluate(c, fixed), name), domains.get(name)) for c in (expected, answer)
            )
            if _regions(first, second) is Match.DIFFERENT:
                return Match.DIFFERENT
            met = met or bool(first.intervals)
    return Match.SAME if met else Match.UNDECIDED
