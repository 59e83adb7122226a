"""`tutor.equivalent`: whether a typed answer means exactly what was expected."""

import re
from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tutor.notation.comparison.coercion import shaped
from tutor.notation.comparison.matching import Match, compare
from tutor.notation.comparison.modular import identical, proportional
from tutor.notation.errors import NotationError
from tutor.notation.evaluation.evaluator import evaluate
from tutor.notation.parsing.lexer import MAX_LENGTH
from tutor.notation.parsing.parser import literal_readings, parse, readings, unlisted
from tutor.notation.parsing.words import BOXES
from tutor.notation.tree import (
    CONDITIONS,
    IMAGINARY,
    E,
    Node,
    Num,
    free_names,
    head_of,
    operands,
    rewrite,
    substitute,
    uses,
)
from tutor.notation.units import units_in, without_units
from tutor.notation.values import FiniteSet, Value, exact, is_number, to_node

_SYMPY_CONSTANTS = {"E": E, "I": IMAGINARY}
_DELIMITED = re.compile(r"(?<!\\)\$+((?:\\\$|[^$])+)\$+|\\\((.+?)\\\)|\\\[(.+?)\\\]", re.DOTALL)
_JOINS = re.compile(r"(?:[\s,;$]|\band\b|\bor\b|\\text\{[\s,]*(?:and|or)?\s*\}|\\q?quad|\\[ ,;()])*")
_PERCENT = re.compile(r"[\s$]*(?:\\?%|percent|pct)")
_LEAD_IN = re.compile(
    r"^.*\b(?:answers?\s*(?:is|are|:)|it's|it is)[\s:]*|^\s*(?:정답|답)\s*[은:]", re.IGNORECASE | re.DOTALL
)
_CLOSING = re.compile(r"(?:입니다|이에요|예요|이요|요|이다)?[\s.$]*$")
_ROUNDING = re.compile(r"(?<=[\d})])\s*(?:≈|\\approx)\s*-?[\d.]+$")
_COUNTED = re.compile(
    r"(?<=[\d}])\s*\\(?:text|mbox|mathrm)\{[ ~]*[a-z][a-z .]{2,}\}(?:\^\{?[23]\}?)?$"
)  # 5 \text{ apples}
_DENIAL = re.compile(r"\bnot\b|n't|아니|아닌|않|말고", re.IGNORECASE)


class _Expectation(NamedTuple):
    node: Node
    value: Value
    dimensions: frozenset[str]


def equivalent(expected: object, answer: str) -> bool:
    """Whether `answer`, as a student typed it, is exactly `expected`, which is text or a SymPy object.

    There is no allowance for rounding. An answer that can't be read, or a comparison that can't be decided, is False.
    An `expected` that can't be read raises `NotationError`.
    """
    wanted = _from_text(expected) if isinstance(expected, str) else _from_object(expected)
    if len(answer) > MAX_LENGTH:
        return False
    for text in _candidates(answer):
        try:
            trees = literal_readings(text, free_names(wanted.node), letter_units=bool(wanted.dimensions))
        except NotationError:
            continue
        return any(_agrees(wanted, tree) for tree in trees)
    return False


@lru_cache(1024)
def _from_text(text: str) -> _Expectation:
    measure = re.fullmatch(r"[\d.]+ [a-zA-Z]", text)
    return _expectation(readings(text, letter_units=True)[0] if measure else parse(text))


def _from_object(expected: object) -> _Expectation:
    if isinstance(expected, int | float):
        return _from_text(repr(expected))
    is_immutable = isinstance(expected, Hashable) and not isinstance(expected, tuple)  # A tuple may hold a list.
    return _from_immutable(expected) if is_immutable else _from_sympy(expected)


@lru_cache(1024, typed=True)
def _from_immutable(expected: Hashable) -> _Expectation:
    return _from_sympy(expected)


def _from_sympy(expected: object) -> _Expectation:
    from tutor.notation.evaluation.symbolic import from_sympy

    return _expectation(rewrite(from_sympy(expected), _as_written))


def _as_written(node: Node) -> Node:
    """A float stands for its shortest decimal, exactly."""
    return to_node(exact(node.value)) if isinstance(node, Num) else node


def _expectation(node: Node) -> _Expectation:
    node = _flattened(substitute(node, _SYMPY_CONSTANTS))
    return _Expectation(node, evaluate(node), frozenset(unit.dimension for unit in units_in(node)))


def _flattened(node: Node) -> Node:
    """A matrix of one column is a vector."""
    return rewrite(node, unlisted) if head_of(node) == "list" else node


def _candidates(answer: str) -> Iterator[str]:
    """Where the mathematics may be, the likeliest first: in boxes, in the whole text, between delimiters."""
    if "\\" in answer and (boxes := list(_boxes(answer))):
        answer = _last_listing(answer, boxes)
    yield _ROUNDING.sub("", answer) if "≈" in answer or "approx" in answer else answer
    if _DENIAL.search(answer):
        return
    yield _COUNTED.sub("", _CLOSING.sub("", _LEAD_IN.sub("", answer), count=1)).strip("*")
    if spans := [(*found.span(), found[found.lastindex or 0]) for found in _DELIMITED.finditer(answer)]:
        yield _last_listing(answer, spans).rstrip(". ")


def _boxes(text: str) -> Iterator[tuple[int, int, str]]:
    for box in BOXES.finditer(text):
        depth = 0
        for index in range(box.end(), len(text)):
            depth += {"{": 1, "}": -1}.get(text[index], 0)
            if depth == 0:
                yield box.start(), index + 1, text[box.end() + 1 : index]
                break


def _last_listing(text: str, spans: list[tuple[int, int, str]]) -> str:
    """The last span, with those that only commas, "and" or "or" part from it."""
    start, end, listing = spans[-1]
    if _PERCENT.match(text, end):
        listing += "%"
    for earlier_start, earlier_end, inside in reversed(spans[:-1]):
        if not _JOINS.fullmatch(text, earlier_end, start):
            break
        joint = " or " if "or" in text[earlier_end:start] else ", "
        start, listing = earlier_start, inside + joint + listing
    return listing


def _agrees(wanted: _Expectation, answer: Node) -> bool:
    expected = wanted.value
    try:
        answer = _flattened(substitute(answer, _SYMPY_CONSTANTS))
        if answer == wanted.node:
            return True
        if (known := identical(wanted.node, answer)) is not None:
            return known
        if proportional(wanted.node, answer):
            return True
        if units := units_in(answer):
            if not wanted.dimensions and len(set(units)) == 1:
                answer = without_units(answer)
            elif {unit.dimension for unit in units} != wanted.dimensions:
                return False
        elif wanted.dimensions:
            expected = evaluate(without_units(wanted.node))
        if {head_of(wanted.node), head_of(answer)} == {"tuple", "list"} and len(operands(answer, "tuple", "list")) == 2:
            return False  # (0, 1) and [0, 1] may well be intervals
        if head_of(wanted.node) in ("=", "or") and not uses(answer, CONDITIONS):
            solutions = evaluate(shaped(wanted.node, FiniteSet(())))
            if isinstance(solutions, FiniteSet) and all(map(is_number, solutions.items)):
                expected = solutions
        return compare(expected, evaluate(shaped(answer, expected))) is Match.SAME
    except NotationError:
        return False
