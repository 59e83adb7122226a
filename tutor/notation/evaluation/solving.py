"""Where a condition on one variable holds."""

import math
from fractions import Fraction

from tutor.notation.comparison.modular import identical
from tutor.notation.errors import NotationError
from tutor.notation.evaluation.arithmetic import apply
from tutor.notation.evaluation.evaluator import Environment, evaluate
from tutor.notation.evaluation.intervals import where
from tutor.notation.evaluation.precise import to_float
from tutor.notation.evaluation.roots import MAX_BREAKS, Bounds, breaks_of, undecidable
from tutor.notation.operators import CIRCULAR
from tutor.notation.tree import (
    BLANK,
    RELATIONS,
    Node,
    Num,
    Op,
    Sym,
    free_names,
    head_of,
    operands,
    parts_with,
    uses,
)
from tutor.notation.values import Region, Value, to_node


def solution_set(condition: Value, variable: str | None = None) -> Region:
    """The ends are exact for polynomials to degree two, their quotients and absolute values; otherwise floats."""
    node = to_node(evaluate(to_node(condition)))
    names = free_names(node)
    variable = variable or min(names, default="x")
    if names - {variable}:
        raise NotationError("문자가 하나뿐인 조건만 풀 수 있어요.", kind="type")
    relations = parts_with(node, RELATIONS)
    within = _bounds(node, variable)
    breaks = [point for relation in relations for point in _breaks(relation, variable, within)]
    if len(breaks) > MAX_BREAKS:
        raise undecidable()
    # Rational formulas that differ are equal only at some of their breaks.
    is_sparse = (
        isinstance(node, Op) and node.head == "=" and identical(node.args[0], node.args[1], only_rational=True) is False
    )
    shown = "x" if variable == BLANK.name else variable
    return where(lambda point: _holds(node, variable, point), breaks, shown, only_at_breaks=is_sparse)


def _breaks(relation: Op, variable: str, within: Bounds) -> list[Value]:
    """Where a relation that has been evaluated may turn true or false."""
    match relation.args:
        case (Sym(), Num() as end) | (Num() as end, Sym()) if type(end.value) is Fraction and end.places is None:
            return [end.value]
    sides = (side if isinstance(side, Op) else evaluate(side) for side in relation.args)
    return breaks_of(to_node(apply("-", *sides)), variable, within)


def _bounds(condition: Node, variable: str) -> Bounds:
    """The finite stretch to which `sin x = 1/2 and 0 <= x < 2pi` confines its periodic part, if there is one."""
    parts = operands(condition, "and")
    plain = tuple(part for part in parts if not uses(part, CIRCULAR))
    if not 0 < len(plain) < len(parts) or not (pieces := solution_set(Op("and", plain), variable).intervals):
        return None
    low, high = to_float(pieces[0].low), to_float(pieces[-1].high)
    return (low, high) if math.isfinite(high - low) else None


def gap(relation: Op) -> Value:
    """The left side less the right."""
    return apply("-", *map(evaluate, relation.args))


def _holds(condition: Node, variable: str, point: Value) -> bool:
    if isinstance(condition, Op) and condition.head == "or":
        return any(_holds(part, variable, point) for part in condition.args)
    try:
        truth = evaluate(condition, Environment({variable: point}))
    except NotationError as error:
        if error.kind == "undefined":
            return False
        raise
    if not isinstance(truth, bool):
        raise NotationError("등식이나 부등식이 와야 할 자리예요.", kind="type")
    return truth


def is_condition(value: Value) -> bool:
    return head_of(value) in RELATIONS or head_of(value) in ("and", "or", "not")
