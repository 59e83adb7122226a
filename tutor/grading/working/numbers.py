"""Whether two numbers that a student joined with = or ≈ agree, given how people round and write units."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from tutor.grading.working.findings import Why
from tutor.notation import (
    FiniteSet,
    Match,
    Node,
    NotationError,
    Num,
    Op,
    Value,
    compare,
    evaluate,
    is_number,
    to_float,
    to_node,
    walk,
)
from tutor.notation.evaluation.precise import is_approximate
from tutor.notation.tree import PI, SEQUENCES, head_of, op, operands, parts_with, rewrite, uses
from tutor.notation.units import unit_at, units_in, without_units
from tutor.notation.values import decimal_places

NUMERICAL_ERROR = 1e-5  # of an integral or a limit
_SCHOOL_PI = Num(Fraction(314, 100))
_MOST_FIGURES = 12


def literal(tree: Node) -> Num | None:
    """The one number that a tree holds, under its sign and unit."""
    while isinstance(tree, Op) and tree.head in ("neg", "unit"):
        tree = tree.args[0]
    return tree if isinstance(tree, Num) else None


def is_finished(tree: Node) -> bool:
    """Whether it is a number as one gives an answer: a literal, a fraction in lowest terms, or several of these."""
    match tree:
        case Op("set" | "±" | "neg", parts):
            return all(map(is_finished, parts))
        case Op("/", (top, Num(bottom))) if number := literal(top):
            return bottom > 1 and number.value % 1 == bottom % 1 == 0 and math.gcd(int(number.value), int(bottom)) == 1
    return literal(tree) is not None


@dataclass
class Numbers:
    cues: frozenset[str] = frozenset()
    rounded: set[Fraction | float] = field(default_factory=set)
    """The decimals that earlier lines arrived at by rounding."""

    def agree(self, left: Node, right: Node, sign: str = "=") -> Why:
        """Compare two formulas without variables, in every way that their units can be meant."""
        found = set()
        try:
            for first, second in _in_like_units(left, right):
                found.add(why := self._agree(first, second, sign))
                if why.standing == "sound":
                    return why
        except (NotationError, OverflowError):
            return Why.UNKNOWN
        return Why.UNKNOWN if Why.UNKNOWN in found else Why.MISCALCULATED

    def _agree(self, left: Node, right: Node, sign: str) -> Why:
        first, second = evaluate(left), evaluate(right)
        if not (is_number(first) and is_number(second)):
            return self._agree_in_parts(left, first, second, sign)
        if (match := compare(first, second)) is not Match.DIFFERENT:
            return Why.COMPUTED if match is Match.SAME else Why.UNKNOWN
        try:
            true, written = to_float(first), to_float(second)
        except NotationError:
            return Why.MISCALCULATED  # complex numbers are never rounded
        if not math.isfinite(true - written):
            return Why.UNKNOWN
        if any(map(is_approximate, (first, second))) and abs(true - written) <= NUMERICAL_ERROR * max(1, abs(true)):
            return Why.COMPUTED
        is_reversed = literal(left) and not literal(right) and not _ends(second)  # 0.33 = 1/3
        if not self._rounds(*((right, left) if is_reversed else (left, right)), sign):
            return Why.MISCALCULATED
        self.rounded.update(number.value for number in _decimals(right))
        return Why.ROUNDED

    def _agree_in_parts(self, left: Node, first: Value, second: Value, sign: str) -> Why:
        """Roots in any order, or the entries of a vector. Products of vectors and matrices are left undecided."""

        def agree(one: Value, other: Value) -> bool:
            return self._agree(to_node(one), to_node(other), sign).standing != "false"

        if isinstance(first, FiniteSet) and (isinstance(second, FiniteSet) or is_number(second)):
            written = second.items if isinstance(second, FiniteSet) else (second,)
            if not all(any(agree(one, other) for one in first.items) for other in written):
                return Why.MISCALCULATED
            return Why.COMPUTED if len(first.items) == len(written) else Why.UNKNOWN
        if isinstance(first, tuple) and isinstance(second, tuple) and len(first) == len(second):
            if all(map(agree, first, second)):
                return Why.COMPUTED
            products = parts_with(left, ("*", "^"))
            if not any(all(map(_has_list, part.args[: 1 + (part.head == "*")])) for part in products):
                return Why.MISCALCULATED
        return Why.UNKNOWN

    def _rounds(self, left: Node, right: Node, sign: str) -> bool:
        """Whether the right side is the left one rounded or cut, as a whole or term by term."""
        value = evaluate(left)
        true, written = to_float(value), to_float(evaluate(right))
        slack = _sway(left, [number for number in _decimals(left) if self._may_be_rounded(number)]) / 2
        if (number := literal(right)) is None:
            return abs(true - written) <= slack + self._slack_of_terms(left, right, sign)
        step = self._last_place(number, value, right, sign) * (abs(written / number.value) if number.value else 1)
        if abs(true - written) <= (slack + step / 2) * (1 + 1e-9):
            return True
        if "any-rounding" in self.cues:
            return abs(true - written) < step
        is_cut = bool(number.places) and true * written > 0 and 0 < abs(true) - abs(written) < step * (1 - 1e-9)
        return is_cut and (sign == "≃" or "half-up" not in self.cues)

    def _slack_of_terms(self, left: Node, right: Node, sign: str) -> float:
        """What rounding each term can change. Short decimals that come from exact products are exact themselves."""
        is_exact = sign == "=" and all(_ends(evaluate(term)) for term in operands(left, "+", "-", "*"))
        copied, fewest = _decimals(left), 3 if is_exact else 1
        figures = [n for n in _decimals(right) if (self._may_be_rounded(n) if n in copied else _places(n) >= fewest)]
        return _sway(right, figures) * (1 if all(_places(n) > 1 for n in figures) else 0.5)

    def _last_place(self, number: Num, value: Value, side: Node, sign: str) -> float:
        """The size of the last digit that counts. A whole number is exact, unless it is said or bound to be rough."""
        if number.places:
            return 0.1**number.places
        if sign != "=" or not self.cues.isdisjoint(("half-up", "any-rounding")):
            digits = str(number.value)
            return 10.0 ** (len(digits) - len(digits.rstrip("0")) if number.value else 0)
        is_measure = head_of(side) == "unit" and not _ends(value) and number.value >= 10
        return float(is_measure or (not isinstance(value, Fraction) and number.value >= 100))

    def _may_be_rounded(self, number: Num) -> bool:
        figures = number.value * 10 ** _places(number)
        return number.value in self.rounded or (_places(number) >= 3 and figures >= 100 and figures % 25 != 0)


def _places(number: Num) -> int:
    return number.places or 0


def _has_list(tree: Node) -> bool:
    return uses(tree, SEQUENCES)


def _ends(value: Value) -> bool:
    """Whether a few decimals write it out."""
    return isinstance(value, Fraction) and (places := decimal_places(value)) is not None and places <= 6


def _decimals(tree: Node) -> list[Num]:
    return [part for part in walk(tree) if isinstance(part, Num) and part.places]


def _sway(tree: Node, figures: list[Num]) -> float:
    """How far the value moves when each of these decimals is off by one in its last place."""

    def moved(figure: Num) -> float:
        other = Num(figure.value + Fraction(1, 10 ** _places(figure)))
        return to_float(evaluate(rewrite(tree, lambda part: other if part is figure else part)))

    return sum(abs(moved(figure) - to_float(evaluate(tree))) for figure in figures[:_MOST_FIGURES])


def _in_like_units(left: Node, right: Node) -> Iterator[tuple[Node, Node]]:
    """The two sides as typed, and then as they would be with the units that people leave out or add at the end."""
    yield left, right
    if PI in walk(left) and PI not in walk(right):
        yield rewrite(left, lambda part: _SCHOOL_PI if part == PI else part), right
    units = [[unit for part in walk(side) if (unit := unit_at(part))] for side in (left, right)]
    if not any(units):
        return
    if literal(left) and literal(right) and all(units) and units[0][0].dimension == units[1][0].dimension:
        return  # a conversion
    bare = without_units(left), without_units(right)
    yield bare
    yield bare[0], right
    if head_of(right) == "unit" and isinstance(right, Op):
        yield bare[0], right.args[0]
    if any(unit.dimension == "degree" for side in units for unit in side):
        yield _in_radians(left), _in_radians(right)
    if any(unit.name == "%" for unit in units[0]):
        yield op("*", left, Num(Fraction(100))), right
        if head_of(left) in ("+", "-"):
            yield rewrite(left, lambda part: part.args[0] if isinstance(part, Op) and unit_at(part) else part), right
    if any(unit.name == "원" for unit in units_in(right)) and not units[0]:
        yield from ((op("*", left, Num(Fraction(scale))), right) for scale in (1000, 10000))


def _in_radians(tree: Node) -> Node:
    def converted(part: Node) -> Node:
        is_angle = (unit := unit_at(part)) and unit.dimension == "degree"
        return op("/", op("*", without_units(part), PI), Num(Fraction(180))) if is_angle else part

    return rewrite(tree, converted)
