"""Explains a wrong value that no author listed, by making the usual slips in the key's own expression."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache

from tutor.grading.judgement import Suspicion
from tutor.grading.maths.values import Fit, answers_of, fit
from tutor.grading.working.key import Key
from tutor.notation import (
    Match,
    Node,
    NotationError,
    Num,
    Op,
    Value,
    apply,
    compare,
    evaluate,
    is_number,
    to_node,
    walk,
)
from tutor.notation.operators import CIRCULAR
from tutor.notation.tree import ONE, PI, TWO, op
from tutor.notation.values import is_scalar

_LARGEST = 40
"""In nodes. A larger key has so many possible slips that one of them would fit by chance."""
_DEGREE = op("/", PI, to_node(180))
_SPECIFIC: tuple[tuple[Suspicion, set[Suspicion]], ...] = (
    ("unfinished", {"dropped term", "dropped factor", "missing root", "missing square"}),
    ("sign", {"swapped"}),
    ("reciprocal", {"swapped"}),
)
"""An explanation, with those that only say the same in other words when both fit."""


def suspected_slip(key: Key, value: Value) -> Suspicion | None:
    """The slip that leads to this value, if just one does."""
    answers = answers_of([to_node(value)], key.question)[:1]
    found = {
        kind for kind, result in _slips(key) for answer in answers if fit(result, answer, key.question) >= Fit.ROUNDED
    }
    for kind, others in _SPECIFIC if is_scalar(value) else ():
        found -= others if kind in found else set()
    return found.pop() if len(found) == 1 else None


@lru_cache(1024)
def _slips(key: Key) -> list[tuple[Suspicion, Value]]:
    """Each slip with the value that it leads to."""
    expected = key.question.expected
    slips: list[tuple[Suspicion, Value]] = [
        ("earlier answer", value) for value in key.earlier_answers if value not in (0, 1)
    ]
    slips += [("unfinished", question.expected) for question in key.smaller_questions.values()]
    if isinstance(expected, tuple):
        slips.append(("swapped", expected[::-1]))
    with suppress(NotationError):
        slips.append(("sign", apply("neg", expected)))
    for kind, tree in _whole(key, to_node(expected)) if is_scalar(expected) else ():
        with suppress(NotationError):
            if compare(value := evaluate(tree), evaluate(to_node(0))) is Match.DIFFERENT:
                slips.append((kind, value))
    return [(kind, value) for kind, value in slips if compare(value, expected) is Match.DIFFERENT]


def _whole(key: Key, answer: Node) -> Iterator[tuple[Suspicion, Node]]:
    yield "reciprocal", op("/", ONE, answer)
    if is_number(evaluate(answer)):
        yield from (("power of ten", op(head, answer, to_node(10**power))) for head in "*/" for power in (1, 2, 3))
    if key.question.angular:
        yield from (("degrees", op(head, answer, _DEGREE)) for head in "*/")
    if key.tree and len(list(walk(key.tree))) <= _LARGEST:
        yield from _anywhere(key.tree, _at)


def _anywhere(node: Node, slips: Callable[[Op], Iterator[tuple[Suspicion, Node]]]) -> Iterator[tuple[Suspicion, Node]]:
    """The tree with one slip made at one of its operators."""
    if isinstance(node, Op):
        yield from slips(node)
        for place, arg in enumerate(node.args):
            for kind, changed in _anywhere(arg, slips):
                yield kind, op(node.head, *node.args[:place], changed, *node.args[place + 1 :])


def _at(node: Op) -> Iterator[tuple[Suspicion, Node]]:
    first, last = node.args[0], node.args[-1]
    match node.head:
        case "+":
            yield from (("dropped term", first), ("dropped term", last), ("sign", op("-", first, last)))
        case "-":
            yield from (("dropped term", first), ("sign", op("+", first, last)), ("swapped", op("-", last, first)))
        case "neg" | "abs":
            yield "sign", first
        case "*":
            yield from (("dropped factor", first), ("dropped factor", last))
        case "/":
            yield from (("dropped factor", first), ("swapped", op("/", last, first)))
        case "sqrt":
            yield "missing root", first
        case "^" if last == TWO:
            yield "missing square", first
        case "^" | "log" if isinstance(first, Num) and isinstance(last, Num):
            yield "swapped", op(node.head, last, first)
        case head if head in CIRCULAR:
            yield from (("degrees", op(head, op(scaling, first, _DEGREE))) for scaling in "*/")
