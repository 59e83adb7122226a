"""A step's answer key as a number of the step's unit, which the key itself may name: `answer: 12cm`."""

import re

from tutor.lessons.quantities.asked_units import unit_asked, units_after_how_many
from tutor.lessons.quantities.number_forms import SURD_FORMS, as_mixed, with_simple_roots
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step
from tutor.notation import Node, Op, Unit, Value, apply, unit_of
from tutor.notation.tree import operands
from tutor.notation.units import unit_at, units_in

_LETTER_MEASURE = re.compile(r"(.*[\d)π] ?|.*\w )([mgLsh](?:[²³]|\^[23])?)")


def unit_name(scope: Scope, step: Step) -> str:
    """The step's `unit`, or else its key's, or else its question's; "" if it has none."""
    if step.unit or step.kind != "maths":
        return step.unit or ""
    unit = _unit_of_key(scope, step, step.answer or "") or unit_asked(scope, step)
    return unit.name if unit else ""


def key_value(scope: Scope, step: Step, expression: str | None = None) -> Value:
    """The value of the step's answer, or of another expression that stands for an answer to it."""
    expression = step.answer or "" if expression is None else expression
    written = _unit_of_key(scope, step, expression)
    asked = written and unit_of(unit_name(scope, step))
    if not (written and asked and written.dimension == asked.dimension):
        return _in_form(scope.value(expression), step.form)
    return _in_form(apply("/", scope.value(_with_unit_marked(scope, step, expression)), asked.scale), step.form)


def _in_form(value: Value, form: str | None) -> Value:
    """A key is shown as the step wants it written, however the author computed it."""
    if form == "mixed":
        return as_mixed(value)
    return with_simple_roots(value) if form in SURD_FORMS else value


def _with_unit_marked(scope: Scope, step: Step, expression: str) -> str:
    """The m of 12m is a variable, unless the step asks for a length."""
    measure = _LETTER_MEASURE.fullmatch(expression)
    if not measure or scope.defines(measure[2][0]) or measure[2][0] in step.variables:
        return expression
    written = unit_of(measure[2])
    asked = (unit.dimension for unit in units_after_how_many(step.ask_words) if unit)
    asks = step.unit or (written and written.dimension in asked)
    return rf"{measure[1]}\text{{{measure[2]}}}" if asks else expression


def _unit_of_key(scope: Scope, step: Step, expression: str) -> Unit | None:
    """The smallest unit of a key that is made of measures of one kind: 분 for 1시간 30분."""
    if not expression:
        return None
    tree = scope.parse(_with_unit_marked(scope, step, expression))
    parts = operands(tree, "+", "-", "neg", "list", "tuple", "items", "set")
    units = [unit for part in parts if (unit := _measured_in(part))]
    if len(units) < len(parts) or len({unit.dimension for unit in units}) != 1:
        return None
    return min(units, key=lambda unit: unit.scale)


def _measured_in(node: Node) -> Unit | None:
    return unit_at(node) if isinstance(node, Op) and len(units_in(node)) == 1 else None
