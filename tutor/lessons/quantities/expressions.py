"""The expressions in a lesson's strings, and the names that they compute with."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from tutor.lessons.quantities import placeholders
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.quantities.supposing import uses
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
