"""A student's own answers as givens of the steps that follow.

A step with `keep: p` adds one of two givens to its conversation. `p` is a value that the student was free to choose,
and replaces the model answer from then on. `p__own` is a rounding or a wrong value that they may still be working
from: the lesson goes on with the true value, and later answers are also tried against this one.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from tutor.lessons.bundle import Bundle
from tutor.lessons.quantities.expressions import expressions_in, names_in
from tutor.lessons.quantities.keys import key_value
from tutor.lessons.quantities.scope import Scope, scope_for
from tutor.lessons.quantities.supposing import uses
from tutor.lessons.schema.fields import strings
from tutor.lessons.schema.lesson import OWN, Step
from tutor.notation import Direction, Match, NotationError, Value, compare, plain

MAX_LENGTH = 200
"""Of a kept value as text."""


def with_kept(scope: Scope, kept: Mapping[str, str]) -> Scope:
    return scope_for(scope.bundle, {**scope.givens, **kept}) if kept else scope


def known_givens(bundle: Bundle, givens: Mapping[str, str]) -> dict[str, str]:
    """Those of a conversation's givens that this version of the lesson has."""
    return {name: value for name, value in givens.items() if name in bundle.given_names}


def own_values(scope: Scope) -> dict[str, str]:
    """The values that the student may be working from in place of the true ones, by the names of those."""
    return {name.removesuffix(OWN): value for name, value in scope.givens.items() if name.endswith(OWN)}


def as_given(scope: Scope, value: Value) -> str | None:
    """The value as an expression. None if that would be too long, or read back as something else."""
    with suppress(NotationError):
        if len(text := plain(value, digits=15)) <= MAX_LENGTH and compare(value, scope.value(text)) is Match.SAME:
            return text
    return None


def leaves_a_choice(scope: Scope, step: Step) -> bool:
    """Whether different values are right. A key is looked at under the default givens, where no choice replaces it."""
    if step.accept or step.tolerance:
        return True
    with suppress(NotationError):
        return isinstance(key_value(scope_for(scope.bundle), step), Direction)
    return False


def kept_from(scope: Scope, step: Step, value: Value, is_right: bool) -> dict[str, str]:
    """The given that a step adds when it ends with this value of the student's, if it adds one."""
    if not step.keep or value is None or (text := as_given(scope, value)) is None:
        return {}
    if is_right and leaves_a_choice(scope, step):
        return {step.keep: text} if can_go_on(scope, step.keep, text) else {}
    with suppress(NotationError):
        if compare(scope.value(step.keep), value) is not Match.SAME:
            return {step.keep + OWN: text}
    return {}


def can_go_on(scope: Scope, name: str, value: str) -> bool:
    """Whether the value meets `require`, and all that the lesson computes from it has a value."""
    chosen = with_kept(scope, {name: value})
    try:
        for expression in _expressions(scope.bundle):
            names = names_in(scope, [expression])
            if name in names and "student" not in names and _has_value(scope, expression):
                chosen.show(chosen.value(expression))
        return all(chosen.holds(rule) for rule in scope.bundle.problem.require if name in uses(scope, rule))
    except NotationError:
        return False


def _has_value(scope: Scope, expression: str) -> bool:
    with suppress(NotationError):
        return scope.value(expression) is not None
    return False


@lru_cache(maxsize=64)
def _expressions(bundle: Bundle) -> tuple[str, ...]:
    """Those in the lesson's steps, notes and closing."""
    said = (text for text in strings(bundle.lesson) if text[0][0] in ("steps", "closing", "notes"))
    return tuple(dict.fromkeys(expressions_in(text for text in said if "rulings" not in text[0])))
