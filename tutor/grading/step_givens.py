"""Which of a lesson's names and givens a step depends on."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from tutor.grading.same_step import SameStep
from tutor.lessons.quantities import placeholders
from tutor.lessons.quantities.scope import Scope, scope_for
from tutor.lessons.quantities.supposing import uses
from tutor.lessons.schema.fields import strings
from tutor.lessons.schema.lesson import Step
from tutor.lessons.yaml.document import KeyPath
from tutor.notation import NotationError

Text = tuple[KeyPath, str, str]
"""A string of the lesson's, after its path and its role."""


def expressions_in(texts: Iterable[Text]) -> Iterator[str]:
    for _, role, text in texts:
        yield from [text] if role == "expression" else (spot.expression for spot in placeholders.find(text))


def names_in(scope: Scope, expressions: Iterable[str]) -> frozenset[str]:
    """Every name that the expressions compute with, directly or through quantities."""
    names: set[str] = set()
    for expression in expressions:
        with suppress(NotationError):  # The answer to a choice is no expression.
            names |= uses(scope, expression)
    return frozenset(names)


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
