"""A reading's value in the step's unit, and how well it fits a value that the lesson names."""

import math
from dataclasses import dataclass, field
from enum import IntEnum
from fractions import Fraction

from tutor.grading.maths.forms import with_mixed_numbers
from tutor.grading.maths.linear import has_size_of, roundable_multiples
from tutor.grading.maths.periodic import is_among
from tutor.grading.maths.question import Question, Shape
from tutor.grading.maths.terms import in_asked_shape
from tutor.lessons.quantities.number_forms import as_mixed
from tutor.notation import (
    Decimal,
    Direction,
    FiniteSet,
    Match,
    Matrix,
    Node,
    NotationError,
    Num,
    Op,
    Region,
    Value,
    apply,
    compare,
    evaluate,
    is_number,
    solution_set,
    to_float,
    walk,
)
from tutor.notation.evaluation.intervals import as_region
from tutor.notation.evaluation.solving import is_condition
from tutor.notation.operators import COUNTING
from tutor.notation.tree import PI, SEQUENCES, head_of, op, operands, rewrite
from tutor.notation.units import spelt_out, unit_at, units_in, without_units
from tutor.notation.values import decimal_places

DEFAULT_DIGITS = 2

_HALF_TURN = Num(Fraction(180))

_CARRIED_ROUNDING = 0.005


class Fit(IntEnum):
    NO = 0
    UNDECIDED = 1
    COARSE = 2  # rightly rounded, to too few digits
    ROUNDED = 3
    EXACT = 4


@dataclass(slots=True)
class Answer:
    tree: Node
    value: Value = None
    steps: dict[Value, Fraction] = field(default_factory=dict)
    """For each number that was typed as a decimal, the size of its last digit."""
    slack: float = 0.0
    """How far the value moves with the rounding of the decimals that it was computed from."""
    foreign_unit: bool = False


def answers_of(trees: list[Node], question: Question) -> list[Answer]:
    """The readings that have a value. Where money is asked in 천 원, a bare 32000 may also be 원,
    unless the author names it as a mistake.
    """
    unit = question.unit
    has_base = unit is not None and (unit.dimension == "ratio" or unit.name[0] in "십백천만억0123456789")
    answers, failure = [], None
    trees = [spelt_out(tree, unit) for tree in trees] if unit else trees
    if question.shape is Shape.LIST and any(head_of(tree) in SEQUENCES for tree in trees):
        trees = [tree for tree in trees if head_of(tree) not in ("-", *COUNTING.values())]  # "3 -1", "P(3, 1)"
    for tree in [*trees, *(_in_other_angle_unit(tree, question) for tree in trees if question.angular)]:
        for in_base in (False, True) if has_base else (False,):
            answer = Answer(tree)
            try:
                answer.value = _value(in_asked_shape(tree, question), answer, question, in_base)
                answers.append(_as_written(answer, question))
            except NotationError as error:
                failure = failure or error
                continue
            if has_base and _is_named_mistake(answer, question):
                break
    if failure and not answers:
        raise failure
    return answers


def _is_named_mistake(answer: Answer, question: Question) -> bool:
    named = (target for key in question.step.mistakes for target in question.targets[key])
    return any(fit(target, answer, question) is Fit.EXACT for target in named)


def _as_written(answer: Answer, question: Question) -> Answer:
    """A matrix is shown back as a matrix, and a mixed number as one where that is asked for."""
    if isinstance(question.expected, Matrix) and has_size_of(answer.value, question.expected):
        answer.value = Matrix(answer.value)
    if question.step.form == "mixed" and (tree := with_mixed_numbers(answer.tree)) != answer.tree:
        answer.tree, answer.value = tree, as_mixed(answer.value)
    return answer


def _in_other_angle_unit(tree: Node, question: Question) -> Node:
    """π/6 as 30 where degrees are asked for, and 30° as π/6 elsewhere."""

    def converted(node: Node) -> Node:
        unit = unit_at(node)
        if question.in_degrees:
            return _HALF_TURN if node == PI else node.args[0] if isinstance(node, Op) and unit else node
        is_degrees = isinstance(node, Op) and unit and unit.dimension == "degree"
        return op("/", op("*", without_units(node), PI), _HALF_TURN) if is_degrees else node

    is_radians = PI in walk(tree)
    return rewrite(tree, converted) if is_radians == question.in_degrees else tree


def _value(tree: Node, answer: Answer, question: Question, in_base: bool) -> Value:
    if question.shape is Shape.RANGE:
        answer.steps = {
            sign * part.value: Fraction(1, 10**part.places)
            for part in walk(tree)
            if isinstance(part, Num) and part.places
            for sign in (1, -1)
        }
        return _region(_in_asked_unit(tree, answer, question), question.expected.variable)
    if isinstance(tree, Op) and (tree.head in SEQUENCES or tree.head == "set"):
        items = [_value(arg, answer, question, in_base) for arg in tree.args]
        if tree.head != "set":
            return tuple(items)
        members = [member for item in items for member in (item.items if isinstance(item, FiniteSet) else [item])]
        return FiniteSet(tuple(dict.fromkeys(members)))
    return _amount(tree, answer, question, in_base)


def _in_asked_unit(tree: Node, answer: Answer, question: Question) -> Node:
    """Each measure in a range as a bare number of the step's unit. Against a key in units, both are in base units."""

    def converted(node: Node) -> Node:
        typed, unit = unit_at(node), question.unit
        if not isinstance(node, Op) or not typed or typed.dimension == "ratio":
            return node
        if unit and typed.dimension == unit.dimension:
            return op("*", node.args[0], Num(typed.scale / unit.scale))
        answer.foreign_unit |= unit is not None
        return node.args[0]

    return tree if units_in(question.scope.parse(question.step.answer or "")) else rewrite(tree, converted)


def _region(tree: Node, variable: str) -> Region:
    value = evaluate(tree)
    if isinstance(value, bool) or is_condition(value):
        region = solution_set(value, variable)
        if not region.intervals and isinstance(tree, Op) and tree.head == "and" and not _is_chain(tree):
            return solution_set(Op("or", tree.args), variable)  # "x > 2 그리고 x < -2" lists two stretches
        return region
    return Region(as_region(value).intervals, variable)


def _is_chain(conjunction: Op) -> bool:
    first, second = conjunction.args[:2]
    return isinstance(first, Op) and isinstance(second, Op) and first.args[-1] == second.args[0]


def _amount(tree: Node, answer: Answer, question: Question, in_base: bool) -> Value:
    unit = question.unit
    typed = {part.dimension for node in walk(tree) if (part := unit_at(node))} if isinstance(tree, Op) else set()
    if unit and units_in(tree) and unit.dimension not in typed:
        answer.foreign_unit = True

    def convertible(node: Node) -> Node:
        found = unit_at(node)
        keeps = not found or found.dimension == "ratio" or (unit and found.dimension == unit.dimension)
        return node.args[0] if isinstance(node, Op) and not keeps else node

    value = evaluate(rewrite(tree, convertible) if typed else tree)
    is_in_base = (
        in_base and unit is not None and is_number(value) and (unit.scale < 1 or abs(to_float(value)) >= unit.scale)
    )
    if unit and (is_in_base or unit.dimension in typed):
        terminates = isinstance(value, Fraction) and decimal_places(value) is not None
        value = apply("/", Decimal(value) if terminates else value, unit.scale)
    literal = _literal(tree)
    if literal is None:
        answer.slack = _slack(tree, value, question) if not typed else 0.0
    elif literal.value and (literal.places or any(u.name == "%" for node in walk(tree) if (u := unit_at(node)))):
        for number in value.items if isinstance(value, FiniteSet) else (value,):
            answer.steps[number] = abs(number / literal.value) / 10 ** (literal.places or 0)
    return value


def _literal(tree: Node) -> Num | None:
    """The one number that a tree holds, under its sign and unit."""
    while isinstance(tree, Op) and (
        tree.head in ("neg", "unit") or (tree.head == "±" and tree.args[0] == Num(Fraction(0)))
    ):
        tree = tree.args[tree.head == "±"]
    return tree if isinstance(tree, Num) else None


def _slack(tree: Node, value: Value, question: Question) -> float:
    """4(1 - 0.8944) is right if it would be with 0.8944 unrounded. Such a figure has three digits or more."""
    figures = {
        n
        for n in walk(tree)
        if isinstance(n, Num) and n.places and n.value * 10**n.places >= 100 and not question.repeats(n)
    }
    if not figures or len(figures) > 6 or not is_number(value):
        return 0.0

    def sway(figure: Num) -> float:
        moved = op("+", figure, Num(Fraction(1, 2 * 10 ** (figure.places or 0))))
        return abs(to_float(evaluate(rewrite(tree, lambda n: moved if n == figure else n))) - to_float(value))

    slack = sum(map(sway, figures))
    return slack if slack < abs(to_float(value)) / 50 else 0.0


def fit(target: Value, answer: Answer, question: Question) -> Fit:
    return fit_of_part(target, answer.value, answer, question)


def fit_of_part(target: Value, value: Value, answer: Answer, question: Question) -> Fit:
    """How well `value`, which is the answer's or a part of it, fits the target."""

    def best(wanted: tuple[Value, ...], given: tuple[Value, ...]) -> list[list[Fit]]:
        return [[fit_of_part(a, b, answer, question) for b in given] for a in wanted]

    if (letter := question.period_letter) and is_among(value, target, letter) and is_among(target, value, letter):
        return Fit.EXACT
    if question.alternatives and head_of(target) == head_of(value) == "or":
        target, value = (FiniteSet(tuple(operands(each, "or"))) for each in (target, value))
    if isinstance(target, Direction):
        if compare(target, value) is Match.SAME:
            return Fit.EXACT
        rounded = roundable_multiples(target, value, answer.steps)
        return max((fit_of_part(each, value, answer, question) for each in rounded), default=Fit.NO)
    if isinstance(target, tuple) and isinstance(value, tuple):
        pairs = zip(target, value, strict=False)
        fits = [fit_of_part(a, b, answer, question) for a, b in pairs]
        return min(fits, default=Fit.EXACT) if len(target) == len(value) else Fit.NO
    if isinstance(value, FiniteSet) and value.items and not isinstance(target, Region):
        table = best(target.items if isinstance(target, FiniteSet) else (target,), value.items)
        return min([*map(max, table), *map(max, zip(*table, strict=True))], default=Fit.NO)
    if isinstance(target, Region) and isinstance(value, Region) and answer.steps:
        if [(p.low_closed, p.high_closed) for p in target.intervals] != [
            (p.low_closed, p.high_closed) for p in value.intervals
        ]:
            return Fit.NO
        ends = [tuple(end for part in region.intervals for end in (part.low, part.high)) for region in (target, value)]
        return fit_of_part(ends[0], ends[1], answer, question)
    match = compare(target, value, question.domains)
    if match is not Match.DIFFERENT:
        return Fit.EXACT if match is Match.SAME else Fit.UNDECIDED
    return _rounding(target, value, answer, question) if is_number(target) and is_number(value) else Fit.NO


def is_nearly(target: Value, answer: Answer) -> bool:
    """Whether a decimal of three figures or more misses an irrational target by what rounding on the way explains."""
    step = answer.steps.get(answer.value) if is_number(answer.value) else None
    if not step or isinstance(target, Fraction) or not is_number(target):
        return False
    typed = to_float(answer.value)
    return abs(typed) >= 100 * step and math.isclose(typed, to_float(target), rel_tol=_CARRIED_ROUNDING)


def _rounding(target: Value, value: Value, answer: Answer, question: Question) -> Fit:
    """A decimal may be the true value rounded or cut. A whole number never is, except as a percentage."""
    step = answer.steps.get(value)
    if not step and not answer.slack:
        return Fit.NO
    try:
        true = target if isinstance(target, Fraction) else Fraction(f"{to_float(target):.15g}")
    except (NotationError, ValueError):
        return Fit.NO
    if not step:
        return Fit.ROUNDED if abs(true - Fraction(to_float(value))) <= answer.slack else Fit.NO
    figures = abs(value) / step
    if (true < 0) != (value < 0) or figures not in (
        math.floor(abs(true) / step),
        math.floor(abs(true) / step + Fraction(1, 2)),
    ):
        return Fit.NO
    return Fit.ROUNDED if len(str(figures)) >= (question.step.digits or DEFAULT_DIGITS) else Fit.COARSE
