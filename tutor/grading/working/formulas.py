"""Questions about the shape of formulas, which tell a step from a fresh start."""

from fractions import Fraction

from tutor.grading.working.calculus import unknown
from tutor.grading.working.numbers import NUMERICAL_ERROR
from tutor.notation import (
    Environment,
    Match,
    Node,
    NotationError,
    Num,
    Op,
    Sym,
    compare,
    evaluate,
    free_names,
    to_float,
    walk,
)
from tutor.notation.comparison.modular import identical
from tutor.notation.evaluation.precise import is_approximate
from tutor.notation.tree import RELATIONS, head_of, op, operands, parts_with, rewrite, uses
from tutor.notation.units import without_units
from tutor.notation.values import is_scalar

_MOST_CHOICES = 3
_POINTS = (Fraction(137, 100), Fraction(271, 100), Fraction(83, 100), Fraction(359, 100), Fraction(61, 100))


def sample_value(position: int) -> Fraction:
    rounds, place = divmod(position, len(_POINTS))
    return _POINTS[place] + rounds if rounds else _POINTS[place]


def sample_point(names: frozenset[str], turn: int = 0) -> dict[str, Fraction]:
    return {name: sample_value(place + turn) for place, name in enumerate(sorted(names))}


def _at(formula: Node, names: frozenset[str], turn: int, scale: int = 1) -> float:
    point = {name: value * scale for name, value in sample_point(names, turn).items()}
    return to_float(evaluate(formula, Environment(point)))


def same_formula(left: Node, right: Node) -> bool | None:
    """Whether they are equal for all values of their variables; None if that can't be told, or if they are so only
    for positive ones, as √(a²) and a are."""
    match = _compared(left, right)
    if match is None or match is Match.DIFFERENT:
        return _nearly_same(left, right, approximate=match is None)
    return match is Match.SAME or None


def is_identity(left: Node, right: Node) -> bool:
    """Whether `same_formula` is True, without the work of telling how nearly two different formulas agree."""
    match = _compared(left, right)
    return bool(_nearly_same(left, right, approximate=True)) if match is None else match is Match.SAME


def _compared(left: Node, right: Node) -> Match | None:
    """The exact verdict; None if they hold floats."""
    if (known := identical(left, right, only_rational=True)) is not None:
        return Match.SAME if known else Match.DIFFERENT
    try:
        first, second = evaluate(without_units(left)), evaluate(without_units(right))
    except NotationError:
        return Match.UNDECIDED
    if not (is_scalar(first) and is_scalar(second)):
        return Match.SAME if compare(first, second) is Match.SAME else Match.UNDECIDED
    return None if is_approximate(left) or is_approximate(right) else compare(first, second)


def _nearly_same(left: Node, right: Node, approximate: bool) -> bool | None:
    """The verdict on formulas that hold floats, or that differ, but perhaps only by rounding or for negative values."""
    names = free_names(left) | free_names(right)
    is_rounded = any(isinstance(part, Num) and (part.places or 0) >= 2 for part in walk(right))
    error = NUMERICAL_ERROR if approximate else 2e-3 if is_rounded else 1e-12
    pairs = ((_at(left, names, turn), _at(right, names, turn)) for turn in range(3))
    try:
        for one, other in list(pairs) if approximate else pairs:  # with floats, every point must have a value
            if abs(one - other) > error * max(approximate, abs(one)):
                return False
    except NotationError:
        return None if approximate else False
    return approximate or None


def grow_alike(left: Node, right: Node) -> bool:
    """Whether their leading terms agree, as those of a formula and a faulty expansion of it nearly always do."""
    names = free_names(left) | free_names(right)
    try:
        return abs(_at(left, names, 0, 10**4) / _at(right, names, 0, 10**4) - 1) < 0.01
    except (NotationError, ZeroDivisionError):
        return False


def degree(formula: Node, name: str) -> int | None:
    """The highest power of the variable as written; None if it is no polynomial in it."""
    if name not in free_names(formula):
        return 0
    if not isinstance(formula, Op):
        return 1
    parts = [found for arg in formula.args if (found := degree(arg, name)) is not None]
    if len(parts) < len(formula.args):
        return None
    match formula:
        case Op("+" | "-" | "neg" | "="):
            return max(parts)
        case Op("*"):
            return sum(parts)
        case Op("/") if not parts[1]:
            return parts[0]
        case Op("^", (_, Num(power))) if power % 1 == 0:
            return parts[0] * int(power)
    return None


def has_brackets(formula: Node) -> bool:
    """Whether a sum with a variable in it waits to be multiplied out, or a variable to be cleared of a fraction."""
    for part in walk(formula):
        if isinstance(part, Op) and part.names and part.head not in (*RELATIONS, "+", "and", "or"):
            inner = part.args[1:] if part.head == "-" else part.args
            if part.head == "/" or any(head_of(arg) in ("+", "-") and free_names(arg) for arg in inner):
                return True
    return False


def is_one_term(formula: Node) -> bool:
    return not has_head(formula, "+", "-")


def puts_in_numbers(left: Node, right: Node) -> bool:
    """Whether the right side is the left with numbers in the place of some of its parts."""
    if left == right or (free_names(left) and not free_names(right)):
        return True
    if not (isinstance(left, Op) and isinstance(right, Op) and left.head == right.head):
        return False
    return len(left.args) == len(right.args) and all(map(puts_in_numbers, left.args, right.args))


def has_head(tree: Node, *heads: str) -> bool:
    """Whether one of these operators is applied to a variable in it."""
    return uses(tree, heads) and any(part.names for part in parts_with(tree, heads))


def literals(tree: Node) -> set[Fraction | float]:
    return {part.value for part in walk(tree) if isinstance(part, Num)}


def relations_in(claim: Node) -> list[Op]:
    return [part for part in operands(claim, "and", "or") if isinstance(part, Op)]


def is_equation(claim: Node) -> bool:
    return relations_in(claim)[0].head == "="


def is_solved(claim: Node) -> bool:
    """Whether it only gives one variable's values or bounds: x = 2 or x = 3, 1 < x < 4."""
    subjects = ([type(side) for side in relation.args if free_names(side)] for relation in relations_in(claim))
    return len(free_names(claim)) == 1 and all(kinds == [Sym] for kinds in subjects)


def is_circle(claim: Op) -> bool:
    """Whether it is (x - a)² + (y - b)² = c with nothing left to work out."""
    match claim:
        case Op("=", (Op("+", (Op("^", (first, Num(2))), Op("^", (second, Num(2))))), Num())):
            return all(map(_is_shifted_letter, (first, second)))
    return False


def _is_shifted_letter(formula: Node) -> bool:
    match formula:
        case Sym() | Op("+" | "-", (Sym(), Num())):
            return True
    return False


def values_in(solved: Node) -> list[Node]:
    return [side for relation in relations_in(solved) for side in relation.args if not free_names(side)]


def alternatives(left: Node, right: Node) -> Node:
    """`left = right`, as one equation for each value of a set or a ±."""
    if isinstance(right, Op) and right.head == "set" and right.args:
        return op("or", *(part for item in right.args for part in operands(alternatives(left, item), "or")))
    choices = parts_with(right, ["±"])
    if not choices:
        return op("=", left, right)
    if len(choices) > _MOST_CHOICES:
        raise unknown()
    both = choices[0]

    def signed(sign: str) -> Node:
        return rewrite(right, lambda part: op(sign, *both.args) if part == both else part)

    return alternatives(left, op("set", signed("+"), signed("-")))


def is_unrelated(earlier: Node, claim: Node) -> bool:
    """Whether a relation looks like another problem, and no step: it is no simpler, and has numbers of its own."""
    if not (isinstance(earlier, Op) and isinstance(claim, Op)) or set(earlier.args) & set(claim.args):
        return False
    is_plain = earlier.heads <= {"+", "-", "*", "neg", *RELATIONS}
    sums = [operands(side, "+", "-") for side in claim.args if free_names(side)]
    is_unsorted = any(not free_names(term) for terms in sums for term in terms)
    old, new = literals(earlier), literals(claim)
    return is_plain and not has_brackets(earlier) and is_unsorted and len(new - old) > 1 and not old <= new
