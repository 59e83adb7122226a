"""A formula's trees in the terms of one step: its letters, its base of logarithms, its kind of answer."""

import re
from contextlib import suppress
from functools import partial

from tutor.grading.maths.linear import without_free_factors
from tutor.grading.maths.question import Question, Shape
from tutor.grading.maths.terms import with_own_letters
from tutor.korean.analyse.parsed_formulas import trees_of
from tutor.notation import Const, Direction, Node, NotationError, Num, Op, Sym, free_names, parse, substitute
from tutor.notation.operators import CIRCULAR
from tutor.notation.tree import BLANK, CONDITIONS, INTERVALS, ONE, SEQUENCES, TEN, head_of, op, operands, rewrite

_CONSTANTS = frozenset("CcKkab")
_ARGUMENTS = frozenset("txyz")
_SETS = INTERVALS | {"tuple", "list", "set", "union", "intersection", "without", "±"}
_SCHOOL_ANGLE = 15
_SIDE_BY_SIDE = re.compile(r"(=[^=,]*?[\w)²³])(?: +/)? +(?=[\w(][^=,]*=)")
"""The end of an equation that only a space or a slash parts from the next."""


def readings_for(text: str, question: Question) -> list[Node]:
    read = partial(trees_of, variables=question.variables, letter_units=question.expecting.dialect.letter_units)
    trees = read(text)
    if question.shape is Shape.RELATION and (apart := _SIDE_BY_SIDE.sub(r"\1, ", text)) != text:
        with suppress(NotationError):
            trees = [*trees, *(op("and", *operands(tree, "items")) for tree in read(apart))]
    if re.search("log|로그", text) and not re.search("ln|자연", text) and question.common_logarithms:
        trees = [rewrite(tree, _to_base_ten) for tree in trees]
    trees = list(dict.fromkeys([*(rewrite(tree, _in_degrees) for tree in trees), *trees]))
    return [_in_the_steps_terms(with_own_letters(tree, question), question) for tree in trees]


def _in_degrees(node: Node) -> Node:
    """tan 30 is far more likely tan 30° without its sign than the tangent of 30 radians."""
    match node:
        case Op(head, (Num(angle),)) if head in CIRCULAR and angle and angle % _SCHOOL_ANGLE == 0:
            return parse(f"{head}({angle}°)")
    return node


def _to_base_ten(node: Node) -> Node:
    return op("log", *node.args, TEN) if isinstance(node, Op) and node.head == "log" and len(node.args) == 1 else node


def _in_the_steps_terms(tree: Node, question: Question) -> Node:
    if question.is_one_point and not free_names(tree) and head_of(tree) not in _SETS | CONDITIONS:
        return op("set", tree)
    if question.shape is Shape.SCALAR and isinstance(tree, Op) and tree.head in ("<=", ">="):
        asks_for_bound = question.asks("most" if tree.head == "<=" else "least")
        tree = tree.args[1] if asks_for_bound else tree  # "3 이하" answers "how large at most?"
    if question.shape is Shape.LIST and isinstance(tree, Op) and tree.head == "set":
        tree = Op("tuple", tree.args)
    if {"e", "i"} & question.variables:
        tree = rewrite(tree, lambda n: Sym(n.name) if isinstance(n, Const) and n.name in question.variables else n)
    if not (foreign := free_names(tree) - question.variables):
        return tree
    by_letter = {name.lower(): Sym(name) for name in question.variables}
    if isinstance(question.expected, Direction):
        return without_free_factors(tree, foreign)
    if len(question.variables) == 1:
        # A function's argument may go unnamed ("마이너스 절댓값") or by another letter.
        renamed = foreign & _ARGUMENTS if question.step.accept and free_names(tree) == foreign else ()
        by_letter |= dict.fromkeys([BLANK.name, *renamed], Sym(min(question.variables)))
    tree = substitute(tree, {name: by_letter[name.lower()] for name in foreign if name.lower() in by_letter})
    if question.asks("multiple") and not isinstance(tree, Sym):
        return _multiple(tree, question)
    if question.step.accept and isinstance(tree, Op) and tree.head in ("+", "-"):
        return _without_constant(tree, foreign & _CONSTANTS)
    return tree


def _multiple(tree: Node, question: Question) -> Node:
    """To "how many times H² is D?", both 4H² and "H²의 4배" say 4, and "H² = 4D" says 1/4."""
    if isinstance(tree, Op) and tree.head == "unit":
        return op("unit", _multiple(tree.args[0], question), tree.args[1])
    factors = operands(tree, "*")
    numbers = [factor for factor in factors if not free_names(factor)]
    if len(numbers) != 1 or len(factors) != 2:
        return tree
    compared = [free_names(node) for _, _, node in question.quoted[-2:]]
    is_reversed = len(compared) == 2 and compared[1] != compared[0] == free_names(tree)
    return op("/", ONE, numbers[0]) if is_reversed else numbers[0]


def _without_constant(tree: Op, constants: frozenset[str]) -> Node:
    """Where any function with a property is right, "+ C" stands for some constant, and 1 is one."""
    terms = [term.name for term in operands(tree, "+", "-") if isinstance(term, Sym) and term.name in constants]
    return substitute(tree, dict.fromkeys(terms, ONE)) if len(terms) == 1 else tree


def fits_shape(tree: Node, question: Question) -> bool:
    head = head_of(tree)
    if question.shape is Shape.RELATION:
        return head in CONDITIONS
    if not free_names(tree) <= question.variables:
        return False
    if question.shape is Shape.RANGE:
        return head in _SETS or (head in CONDITIONS and bool(free_names(tree)))
    if question.shape is Shape.SCALAR:
        return head not in CONDITIONS | INTERVALS | SEQUENCES
    return head not in CONDITIONS
