"""Decides which of a lesson's values each supposed change is for, and what that value becomes."""

import math
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial, reduce

from tutor.dialogue.what_if.subjects import Subject, fit
from tutor.korean.analyse.words import Word
from tutor.korean.suppositions import Change, Supposition
from tutor.lessons.quantities.scope import Scope
from tutor.notation import FiniteSet, Node, NotationError, Value, apply, evaluate, is_number, to_float, unit_of
from tutor.notation.units import spelt_out, units_in, without_units

Settings = dict[Subject, Value]

_SIGNS = {"more": "+", "less": "-", "times": "*"}
_TELLING = 3
"""What a quoted old value counts for, or a shape beside a name. Each word of a name counts 2, and a unit 1."""
_RELEVANT = 0.5
"""What it counts for that the value asked for depends on a subject."""
_COUNTERS = ("개", "칸", "점", "번")
"""Units that a student may put after any plain number."""
_SHORT = {"포대": ("가마", "자루", "개")}
"""What else students call a unit."""


class Ambiguous(Exception):
    """A change fits several values equally well."""

    def __init__(self, subjects: Sequence[Subject]) -> None:
        self.subjects = subjects


def settings_for(
    scope: Scope, supposition: Supposition, subjects: Sequence[Subject], relevant: Collection[str]
) -> Settings | None:
    """None if a change is for nothing that can be set. Between equal fits, the `relevant` names win."""
    settable = [subject for subject in subjects if subject.settable]
    if not supposition.changes:
        return _swapped(scope, supposition.before, [subject for subject in settable if subject.expression in relevant])
    settings: Settings = {}
    earlier: list[Word] = []
    shared: list[Word] = []
    for change in supposition.changes:
        scores = {s: _score(scope, s, change, earlier, [] if s in settings else shared) for s in settable}
        if not any(scores.values()) and _is_unnamed(change) and not supposition.is_implied:
            fitting = [s for s in settable if s.expression in relevant and _fits(s, present(scope, s), change)]
            scores = dict.fromkeys(fitting if len(fitting) == 1 else (), 1)
        scores = {s: score + _RELEVANT * (s.expression in relevant) for s, score in scores.items() if score}
        tied = [subject for subject, score in scores.items() if score == max(scores.values())]
        if not (parts := _shared_out(change, [subject for subject in tied if subject not in settings] or tied)):
            return None
        for subject, part in parts.items():
            value = _new_value(subject, settings.get(subject, present(scope, subject)), part)
            if value is None or (subject in settings and not (part.old or part.item is not None)):
                return None
            if supposition.is_bare and isinstance(value, tuple) and len(value) == 1:
                return None  # "q가 0이면?" is seldom about a list of one
            settings[subject] = value
        earlier += change.words
        if any(len(phrase) > 1 and fit(phrase, change.words) for subject in parts for phrase in subject.phrases):
            shared = change.words
    return settings


def _shared_out(change: Change, tied: Sequence[Subject]) -> dict[Subject, Change]:
    """A change that names several subjects gives one value to them all, or one of its list to each."""
    if len(tied) < 2:
        return dict.fromkeys(tied, change)
    if len(tied) == len(change.trees):
        return {subject: replace(change, trees=[tree]) for subject, tree in zip(tied, change.trees, strict=True)}
    if change.is_for_each:
        return dict.fromkeys(tied, change)
    raise Ambiguous(tied)


def _is_unnamed(change: Change) -> bool:
    return not any(word.formula or word.role in ("subject", "topic", "object") for word in change.words)


def present(scope: Scope, subject: Subject) -> Value:
    return scope.value(subject.expression) if scope.defines(subject.expression) else Fraction(0)


def _swapped(scope: Scope, words: Sequence[Word], settable: Sequence[Subject]) -> Settings:
    """The two named values exchanged, or the two items of a named pair."""
    scores = {subject: max((fit(phrase, words) for phrase in subject.phrases), default=0) for subject in settable}
    pair = [subject for subject, score in scores.items() if score and score == max(scores.values())]
    values = [present(scope, subject) for subject in pair]
    if len(pair) == 2 and pair[0].unit == pair[1].unit and isinstance(values[0], tuple) == isinstance(values[1], tuple):
        return dict(zip(pair, reversed(values), strict=True))
    lists = [(subject, value) for subject, value in zip(pair, values, strict=True) if isinstance(value, tuple)]
    return {subject: value[::-1] for subject, value in lists[:1] if len(value) == 2}


def _score(scope: Scope, subject: Subject, change: Change, earlier: Sequence[Word], shared: Sequence[Word]) -> float:
    """0 if the change can't be for this subject.

    The `shared` words of an earlier clause may complete a name ("진짜의 평균이 3, 분산이 1"), and any `earlier` word
    breaks a tie ("C가 7km에 있고 6포대 모자라면").
    """
    now = present(scope, subject)
    if not _fits(subject, now, change):
        return 0
    own = max((fit(phrase, change.words) for phrase in subject.phrases), default=0)
    begun = (phrase for phrase in subject.phrases if any(fit((word,), change.words) for word in phrase))
    carried = max((fit(phrase, [*change.words, *shared]) - 0.5 for phrase in begun), default=0) if shared else 0
    hinted = max((fit(phrase, earlier) for phrase in subject.phrases), default=0) / 10 if earlier else 0
    has_unit = bool(subject.unit and units_in(change.trees[-1]))
    given, old = _given(subject, change.trees), _given(subject, change.old) if change.old else None
    if isinstance(now, tuple) and isinstance(given, tuple):
        shape = _TELLING if len(given) == len(now) else _TELLING / 2
    else:
        shape = _TELLING * (_is_formula(now) and _is_formula(given))
    is_quoted = old is not None and (old == now or (isinstance(now, tuple) and old in now))
    score = max(own, carried) + has_unit + (shape if own else shape / 2) + _TELLING * is_quoted
    is_stretched = isinstance(now, tuple) and not shape
    return score + hinted * (not own) - _RELEVANT / 2 * is_stretched if score else 0


def _is_formula(value: Value | None) -> bool:
    return isinstance(value, Node) and not is_number(value)


def _fits(subject: Subject, now: Value, change: Change) -> bool:
    """Whether the change has the subject's shape and unit. A list may be several cases of a single value."""
    return (
        _new_value(subject, now, change if isinstance(now, tuple) else replace(change, trees=change.trees[:1]))
        is not None
    )


def _given(subject: Subject, trees: Sequence[Node]) -> Value | None:
    """The typed value or list as a number of the subject's unit; None if it is in another kind of unit."""
    wanted, values = unit_of(subject.unit) if subject.unit else None, []
    with suppress(NotationError):
        for tree in trees:
            tree = spelt_out(tree, wanted) if wanted else tree
            units = units_in(tree)
            if units and wanted and units[0].dimension == wanted.dimension:
                values.append(apply("/", evaluate(tree), wanted.scale))
            elif units and units[0].name not in (_SHORT.get(subject.unit, ()) if wanted else _COUNTERS):
                return None
            else:
                values.append(evaluate(without_units(tree)))
        if any(is_number(value) and math.isinf(to_float(value)) for value in values):
            return None
        value = values[0] if len(values) == 1 else tuple(values)
        return tuple(sorted(value.items, key=to_float)) if isinstance(value, FiniteSet) else value
    return None


def _new_value(subject: Subject, now: Value, change: Change) -> Value | None:
    """None if the change does not have the subject's shape."""
    given = _given(subject, change.trees)
    if given is None:
        return None
    with suppress(NotationError, ValueError, IndexError):
        if not isinstance(now, tuple):
            fits = _is_formula(given) if _is_formula(now) and change.how == "new" else is_number(given)
            return _moved(now, given, change) if fits else None
        if isinstance(given, tuple):
            if change.is_ratio and abs(to_float(_sum(now)) - 1) < 1e-9:
                given = apply("/", given, _sum(given))
            return _moved(now, given, change) if all(map(is_number, given)) or _is_matrix(now) else None
        if not is_number(given):
            return None
        place = now.index(_given(subject, change.old)) if change.old else change.item
        if place is not None:
            items = list(now)
            items[place] = _moved(items[place], given, change)
            return tuple(items)
        if change.how != "new" or change.is_for_each:
            return tuple(_moved(item, given, change) for item in now)
        return (given,)
    return None


def _is_matrix(value: tuple[Value, ...]) -> bool:
    return all(isinstance(row, tuple) for row in value)


def _sum(values: tuple[Value, ...]) -> Value:
    return reduce(partial(apply, "+"), values)


def _moved(now: Value, given: Value, change: Change) -> Value:
    return given if change.how == "new" else apply(_SIGNS[change.how], now, given)
