"""A lesson's values with some of them supposed to be otherwise, and the id of a figure that is drawn under them."""

import base64
import json
from collections.abc import Mapping
from functools import lru_cache

from tutor.lessons.bundle import Bundle
from tutor.lessons.quantities.scope import QuantityError, Scope
from tutor.notation import NotationError, Value, evaluate, free_names, parse, plain

MAX_ID = 200
_MARK = "~"


class Impossible(QuantityError):
    """Supposed values break a condition of the lesson. The message tells the student which."""


def is_settable(bundle: Bundle, name: str) -> bool:
    """Whether a student may suppose another value: for a given unless the author says no, for a quantity if yes."""
    names, is_given = bundle.lesson.names, name in bundle.problem.givens
    if name not in names:
        return is_given and not names
    return is_given if (settable := names[name].settable) is None else settable


@lru_cache(4096)
def uses(scope: Scope, expression: str) -> frozenset[str]:
    """Every name that an expression mentions, directly or through quantities."""
    names = free_names(scope.parse(expression))
    return names.union(*map(scope.needed_by, names))


def supposed(scope: Scope, values: Mapping[str, Value]) -> Scope:
    """The scope with these values. Raises `Impossible` if one breaks the condition that its name carries."""
    changed = scope.derived(values)
    for name, named in scope.bundle.lesson.names.items():
        if not uses(scope, name).isdisjoint(values) and any(_is_false(changed, condition) for condition in named.when):
            raise Impossible(named.otherwise or "이 문제에서는 쓸 수 없는 값이에요.")
    return changed


def _is_false(scope: Scope, condition: str) -> bool:
    """A condition with no value is about something that can't be computed anyway."""
    try:
        return not scope.holds(condition)
    except QuantityError:
        return False


def figure_id(figure: str, values: Mapping[str, Value]) -> str:
    """An id that carries the supposed values, so that a client fetches this drawing as it does any other."""
    typed = json.dumps({name: plain(value, 12) for name, value in values.items()}, ensure_ascii=False)
    return figure + _MARK + base64.urlsafe_b64encode(typed.replace(", ", ",").encode()).decode().rstrip("=")


def figure_name(figure: str) -> str:
    """The lesson's own id of a figure, without any supposed values."""
    return figure.partition(_MARK)[0]


def values_in(bundle: Bundle, figure: str) -> dict[str, Value] | None:
    """The supposed values that a figure's id carries; None if they are not ones that a student may suppose."""
    if not (code := figure.partition(_MARK)[2]):
        return {}
    try:
        typed = json.loads(base64.urlsafe_b64decode(code + "==")) if len(figure) <= MAX_ID else None
        if isinstance(typed, dict) and all(is_settable(bundle, name) for name in typed):
            return {name: evaluate(parse(str(text))) for name, text in typed.items()}
    except (ValueError, NotationError):
        pass
    return None
