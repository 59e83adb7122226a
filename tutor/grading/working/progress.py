"""How far sound working has come towards a step's answer."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress

from tutor.grading.maths.question import Question
from tutor.grading.maths.values import Fit, answers_of, fit
from tutor.grading.working.findings import Line, Why
from tutor.grading.working.formulas import has_brackets, is_equation, is_identity, is_solved, relations_in
from tutor.grading.working.joining import cues_in
from tutor.grading.working.key import Key
from tutor.notation import (
    Direction,
    FiniteSet,
    Match,
    Node,
    NotationError,
    Op,
    Region,
    Sym,
    Value,
    compare,
    evaluate,
    free_names,
    substitute,
    to_float,
    to_node,
    walk,
)
from tutor.notation.tree import ZERO, head_of, op
from tutor.notation.values import is_scalar


def reaches(formulas: Iterable[Node], value: Value, question: Question) -> bool:
    """Whether one of the formulas has this value, exactly or rounded."""
    for formula in formulas:
        with suppress(NotationError):
            if any(fit(value, answer, question) >= Fit.ROUNDED for answer in answers_of([formula], question)):
                return True
    return False


def is_progress(line: Line, key: Key) -> bool:
    """Whether the line is a true step on the way: a part of the answer, or a simpler equation with its solutions."""
    question = key.question
    if line.standing == "false" or not (line.is_step or line.claim):
        return False
    if line.claim and isinstance(question.expected, Direction) and _holds_along(line.claim, question.expected):
        return True
    if line.claim and len(free_names(line.claim)) > 1 and isinstance(relations_in(line.claim)[0].args[0], Sym):
        return False  # it may be an answer
    wanted = [*key.on_the_way, *(smaller.expected for smaller in key.smaller_questions.values())]
    if line.is_step and any(reaches(_results(line), value, question) for value in wanted):
        return True
    if line.claim is None:
        return line.why is Why.SAME_FORMULA and bool(key.givens.definitions.known)
    if is_solved(line.claim) or any(map(question.repeats, relations_in(line.claim))):
        return False
    return _is_solved_by_answer(line.claim, question.expected)


def finds_the_ends(line: Line, question: Question) -> bool:
    """Whether the line has an equation, or a formula of the student's own, whose roots end the range that is asked."""
    if not isinstance(region := question.expected, Region):
        return False
    ends = [end for part in region.intervals for end in (part.low, part.high) if math.isfinite(to_float(end))]
    posed = () if line.claim and is_equation(line.claim) else [p for *_, node in question.quoted for p in walk(node)]
    formulas = (f for f in line.formulas if isinstance(f, Op) and free_names(f) == {region.variable} and f not in posed)
    with suppress(NotationError):
        return bool(ends) and any(
            all(_is_true(op("=", substitute(formula, {region.variable: to_node(end)}), ZERO)) for end in ends)
            for formula in formulas
        )
    return False


def _results(line: Line) -> Sequence[Node]:
    """What the line arrives at. Of an equation, that is the formula which it sets to zero."""
    if line.claim is None or is_solved(line.claim):
        return line.formulas[-1:]
    return line.formulas[-2:-1] if line.formulas[-1:] == (ZERO,) else ()


def _is_solved_by_answer(claim: Node, expected: Value) -> bool:
    try:
        if isinstance(expected, Region):
            return not is_equation(claim) and compare(expected, evaluate(claim)) is Match.SAME
        roots = expected.items if isinstance(expected, FiniteSet) else (expected,)
        if not roots or not is_equation(claim) or not all(map(is_scalar, roots)):
            return False
        if len(unknowns := free_names(claim) - free_names(to_node(expected))) != 1:
            return False
        equations = relations_in(claim)
        if any(is_identity(*equation.args) or equation.args[0] == Sym(min(unknowns)) for equation in equations):
            return False
        solved = ([substitute(part, {min(unknowns): to_node(root)}) for part in equations] for root in roots)
        return all(any(_is_true(equation) for equation in row) for row in solved)
    except NotationError:
        return False


def _holds_along(claim: Node, direction: Direction) -> bool:
    """Whether it is an equation in the entries x, y and z that the vector's multiples meet, and not every vector."""
    if not (isinstance(claim, Op) and claim.head == "=") or is_identity(*claim.args):
        return False
    with suppress(NotationError):
        multiples = ([op("*", to_node(times), to_node(entry)) for entry in direction] for times in (1, 2))
        return all(_is_true(substitute(claim, dict(zip("xyz", vector, strict=False)))) for vector in multiples)
    return False


def _is_true(equation: Node) -> bool:
    return isinstance(equation, Op) and compare(*map(evaluate, equation.args)) is Match.SAME


def hints_shown(lines: Sequence[Line], key: Key) -> frozenset[int]:
    """The places of the hints that these lines make needless: a smaller question that they answer and all before it,
    and advice that they have followed."""
    results = [formula for line in lines if line.standing != "false" for formula in _results(line)]
    smaller = key.smaller_questions.items()
    last = max((place for place, question in smaller if reaches(results, question.expected, question)), default=-1)
    hints = ((place, cues_in(hint, "hint")) for place, hint in enumerate(key.step.hints) if isinstance(hint, str))
    advice = {place: actions for place, actions in hints if actions}
    done = {action for line in lines if advice and line.standing != "false" for action in _actions(line)}
    return frozenset([*range(last + 1), *(place for place, actions in advice.items() if actions <= done)])


def _actions(line: Line) -> set[str]:
    """What the line has done, as the effects of the cues that hints are read with."""
    done = set()
    if line.claim and is_equation(line.claim) and not is_solved(line.claim):
        (left, right), *others = (relation.args for relation in relations_in(line.claim))
        done |= {"factored"} if others or (head_of(left) == "*" and has_brackets(left) and right == ZERO) else set()
    if line.why is Why.SAME_FORMULA and has_brackets(line.formulas[0]) != has_brackets(line.formulas[-1]):
        done.add("factored" if has_brackets(line.formulas[-1]) else "expanded")
    if line.why is Why.SAME_FORMULA and ("'" in line.text or "dx" in line.text) and "∫" not in line.text:
        done.add("differentiated")
    return done
