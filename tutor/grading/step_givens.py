"""Which of a lesson's givens a step depends on."""

from functools import lru_cache

from tutor.grading.same_step import SameStep
from tutor.lessons.quantities.expressions import expressions_in, names_in
from tutor.lessons.quantities.scope import Scope, scope_for
from tutor.lessons.schema.fields import strings
from tutor.lessons.schema.lesson import Step


def narrowed(scope: Scope, step: Step) -> Scope:
    """The scope with defaults for the givens that the step never uses.

    Reading a step's phrases is slow, and is kept by scope. Students whose numbers differ elsewhere then share it.
    """
    return _narrowed(scope, _expressions(SameStep(step)))


@lru_cache(maxsize=2048)
def _expressions(same: SameStep) -> tuple[str, ...]:
    return tuple(set(expressions_in(text for text in strings(same.step) if text[0][0] not in ("hints", "notes"))))


@lru_cache(maxsize=2048)
def _narrowed(scope: Scope, expressions: tuple[str, ...]) -> Scope:
    names = names_in(scope, expressions)
    return scope_for(scope.bundle, {name: value for name, value in scope.givens.items() if name in names})
