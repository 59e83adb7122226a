"""Puts a reading in the step's own terms: its letters, and the shape of value that it asks for."""

import math

from tutor.grading.maths.question import INTEGRATION_CONSTANT, Question, Shape, wording_for
from tutor.notation import (
    Match,
    Node,
    NotationError,
    Num,
    Op,
    Region,
    Sym,
    compare,
    evaluate,
    free_names,
    plain,
    substitute,
    to_float,
)
from tutor.notation.comparison.coercion import shaped, unlabelled
from tutor.notation.evaluation.intervals import opened
from tutor.notation.tree import BLANK, CONDITIONS, INTERVALS, SEQUENCES, ZERO, equated, head_of, op, operands

_CONSTANTS = frozenset({*"CcKkDab", "C1", "c1"})
_INTEGERS = frozenset("nkml")
_SAME_LETTERS = ({"m", "mu"}, {"x", "X"})


def with_own_letters(tree: Node, question: Question) -> Node:
    """A student may choose the letter for a constant of integration, for any integer, and for a range's variable."""
    foreign = free_names(tree) - question.variables
    if question.antiderivative:
        return substitute(tree, dict.fromkeys(foreign & _CONSTANTS, Sym(INTEGRATION_CONSTANT)))
    if question.period_letter:
        return substitute(tree, dict.fromkeys(foreign & _INTEGERS, Sym(question.period_letter)))
    if question.shape is Shape.RANGE and len(free_names(tree)) == len(foreign) == 1:
        letter, variable = min(foreign), question.expected.variable
        is_taken = {letter, variable} == {"x", "y"} or _is_in_question(letter, question)
        if not is_taken or {letter, variable} in _SAME_LETTERS or letter == BLANK.name:
            return substitute(tree, {letter: Sym(variable)})
    return tree


def _is_in_question(name: str, question: Question) -> bool:
    return rf"\{name}" in question.ask or plain(Sym(name)) in wording_for("no variable").sub("", question.ask)


def in_asked_shape(tree: Node, question: Question) -> Node:
    """Raises `NotationError` if the reading can't be that kind of value."""
    tree = with_own_letters(tree, question)
    if question.labels:
        tree = _in_order_of_labels(tree, question.labels)
    if question.shape is Shape.SCALAR:
        return _single(tree, question)
    if question.estimates and question.shape in (Shape.RANGE, Shape.LIST):
        tree = _estimate(tree, question)
    if question.shape is Shape.LIST:
        return _like(shaped(_parameters(tree, question), question.expected), question.expected)
    if question.shape is Shape.SET and isinstance(tree, Op) and tree.head in ("tuple", "list"):
        if not any(isinstance(member, tuple) for member in question.expected.items):
            return Op("set", tree.args)
    elif question.shape is Shape.RELATION and head_of(tree) not in CONDITIONS | {"items"}:
        raise _other_shape(question)
    elif question.alternatives and isinstance(tree, Op) and tree.head in ("items", "and"):
        tree = Op("or", tree.args)  # two circles are listed, and no point need be on both
    return shaped(tree, question.expected)


def _other_shape(question: Question) -> NotationError:
    return NotationError(f"{question.shape.value} 답해 주세요.", kind="type")


def _single(tree: Node, question: Question) -> Node:
    tree = unlabelled(tree)
    if head_of(tree) in CONDITIONS | INTERVALS | SEQUENCES | {"N"}:
        raise _other_shape(question)
    return tree


def _in_order_of_labels(tree: Node, labels: tuple[str, ...]) -> Node:
    """The key `x = 2 and y = 1` takes "y = 1, x = 2", and no value of another letter."""
    parts = [tree] if len(equated(tree)) > 1 else operands(tree, "items", "tuple", "and", "or")
    named = [(sides[0].name, part) for part in parts if len(sides := equated(part)) > 1 and isinstance(sides[0], Sym)]
    names = [name.lower() if name.lower() in labels else name for name, _ in named]
    if not set(names) <= set(labels) or (len(labels) > 1 and names and sorted(names) != sorted(labels)):
        raise NotationError(f"{', '.join(labels)}의 값을 {'모두 ' * (len(labels) > 1)}적어 주세요.", kind="type")
    if len(labels) == 1 or len(named) < len(parts):
        return tree
    return Op("items", tuple(named[names.index(label)][1] for label in labels))


def _estimate(tree: Node, question: Question) -> Node:
    """54 ± 3.92, (50.08, 57.92) and 50.08 < m < 57.92 are one interval estimate."""
    match unlabelled(tree):
        case Op("unit", (Op("±") as inner, _)):
            return _estimate(inner, question)
        case Op("±", (centre, margin)) if centre != ZERO:
            ends = [_end(op(sign, centre, margin)) for sign in "-+"]
        case Op("tuple" | "list" | "[]", (low, high)):
            ends = [low, high]
        case Op("and", (Op("<" | "<=", (low, Sym(name))), Op("<" | "<=", (Sym(), high)))) if (
            question.shape is Shape.LIST or name == question.expected.variable
        ):
            ends = [low, high]
        case _:
            return tree
    if question.shape is Shape.LIST:
        return Op("tuple", tuple(ends))
    if head_of(unlabelled(tree)) != "±" and _has_rule_on_ends(question):
        return tree
    match question.expected.intervals:
        case [part] if math.isfinite(to_float(part.high) - to_float(part.low)):
            return Op("(["[part.low_closed] + ")]"[part.high_closed], tuple(ends))
    return tree


def _has_rule_on_ends(question: Question) -> bool:
    """Whether the author has something to say about the same interval with its ends in or out."""
    regions = (target for named in question.targets.values() for target in named if isinstance(target, Region))
    return any(compare(opened(region), opened(question.expected)) is Match.SAME for region in regions)


def _end(tree: Op) -> Node:
    """Worked out from two typed numbers, it has as many decimals as they have."""
    match tree.args:
        case (Num(_, first), Num(_, second)):
            return Num(evaluate(tree), max(first or 0, second or 0) or None)
    return tree


def _parameters(tree: Node, question: Question) -> Node:
    """N(m, σ²) gives the mean and the variance, or whichever of them and σ the question names."""
    match unlabelled(tree):
        case Op("N", (mean, variance)):
            known = {"평균": mean, "분산": variance, "표준편차": op("sqrt", variance)}
            asked = question.normal_parameters
            return Op("tuple", tuple(map(known.__getitem__, asked)) if len(asked) == 2 else (mean, variance))
    return tree


def _like(tree: Node, expected: tuple[object, ...]) -> Node:
    """A vector is the same as a column, as a row and as a plain list."""
    if not isinstance(tree, Op) or tree.head not in SEQUENCES:
        return tree
    rows = [row.args if isinstance(row, Op) and row.head in SEQUENCES else (row,) for row in tree.args]
    cells = tuple(cell for row in rows for cell in row)
    if len(rows) > 1 and len(cells) > len(rows):
        return tree
    widths = {len(row) if isinstance(row, tuple) else 0 for row in expected}
    if widths == {1}:
        return Op("list", tuple(op("list", cell) for cell in cells))
    if len(expected) == 1 and widths != {0}:
        return op("list", Op("list", cells))
    return Op(tree.head, cells) if widths == {0} else tree
