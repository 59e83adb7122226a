"""Whether an answer has the form that its step demands."""

import math
from collections import Counter
from fractions import Fraction

from tutor.grading.maths.question import Question, Shape
from tutor.lessons.quantities.number_forms import SURD_FORMS
from tutor.notation import (
    Mixed,
    Node,
    NotationError,
    Num,
    Op,
    evaluate,
    free_names,
    is_number,
    substitute,
    to_node,
    walk,
)
from tutor.notation.comparison.coercion import unlabelled
from tutor.notation.comparison.modular import identical
from tutor.notation.operators import TRIGONOMETRIC
from tutor.notation.tree import ONE, SEQUENCES, ZERO, head_of, op, operands, rewrite
from tutor.notation.units import without_units

MAX_TRIAL = 10_000  # the largest divisor that is tried


def _is_evaluated(tree: Node) -> bool:
    """Whether no arithmetic is left to do: 4/3, 1과 1/3 and 2√3 pass; 8/6, 1+2 and √4 don't."""
    return all(_is_settled(part) for part in walk(tree) if isinstance(part, Op) and not free_names(part))


def is_left_unsolved(tree: Node, question: Question) -> bool:
    """Whether an inequality that was to be solved is still one about a formula: x² < 4, where -2 < x < 2 is due."""
    if question.shape is not Shape.RANGE:
        return False
    is_posed = any(_bounds_a_formula(node) for _, _, node in question.quoted)
    return bool(is_posed or question.step.form) and _bounds_a_formula(operands(tree, "items")[-1])


def _bounds_a_formula(tree: Node) -> bool:
    relations = (part for part in walk(tree) if isinstance(part, Op) and part.head in ("<", "<=", ">", ">="))
    sides = (side for relation in relations for side in relation.args if free_names(side))
    return any(isinstance(side, Op) and (side.head != "abs" or isinstance(side.args[0], Op)) for side in sides)


def unmet(tree: Node, question: Question) -> str | None:
    """What is left to do on an answer that has the right value. No more is asked than the key itself does."""
    form, key = question.step.form, to_node(question.expected)
    tree = unlabelled(tree) if question.shape is Shape.SCALAR else tree
    if is_number(question.expected) and free_names(tree):
        return "끝까지 계산한 값으로"
    if is_left_unsolved(tree, question):
        return "범위가 드러나도록 끝까지 풀어서"
    if form == "evaluated":
        if not _is_evaluated(tree) or (not _is_simplified(tree) and _is_simplified(key)):
            return "끝까지 계산한 값으로"
        if _has_ratio_of_angle(tree) and not _has_ratio_of_angle(key):
            return "끝까지 계산한 값으로"
        if "유리화" in question.ask and _divides_by_root(tree) and not _divides_by_root(key):
            return "분모에 근호가 없는 꼴로"
    if form == "mixed":
        return next(filter(None, map(_unmet_by_fraction, _entries(tree))), None)
    if form in SURD_FORMS:
        may_divide = form == "simplified" and any(head_of(part) == "/" for part in walk(key))
        if _divides_by_root(tree) and not may_divide:
            return "분모를 유리화해서, 분모에 근호가 없는 꼴로"
        return next(filter(None, (_unmet_by_surd(entry, key) for entry in _entries(tree))), None)
    if form == "factored" and not _is_factored(tree, key):
        return "끝까지 인수분해한 식으로"
    if form == "expanded" and not _is_expanded(tree, key):
        return "모두 전개해서 정리한 식으로"
    return None


def _has_ratio_of_angle(tree: Node) -> bool:
    return any(head_of(part) in TRIGONOMETRIC and not free_names(part) for part in walk(tree))


def _entries(tree: Node) -> list[Node]:
    """The values of a list or a set, each without its label and unit."""
    return [without_units(unlabelled(entry)) for entry in operands(tree, *SEQUENCES, "set", "or")]


def with_mixed_numbers(tree: Node) -> Node:
    """Each whole number plus a proper fraction in lowest terms as one number, which prints as a mixed one."""

    def joined(node: Node) -> Node:
        is_mixed = isinstance(node, Op) and _is_whole_plus_fraction(node) and _is_evaluated(node)
        return Num(Mixed(evaluate(node))) if is_mixed else node

    return rewrite(tree, joined)


def _is_whole_plus_fraction(node: Node) -> bool:
    match node:
        case Op("+", (whole, Op("/", (top, bottom)))):
            return (_whole(whole) or 0) > 0 and 0 < (_whole(top) or 0) < (_whole(bottom) or 0)
    return False


def _unmet_by_fraction(tree: Node) -> str | None:
    """A value that is whole, or less than 1, has no mixed form, and is only to be in lowest terms."""
    size = tree.args[0] if isinstance(tree, Op) and tree.head == "neg" else tree
    if _whole(size) is not None or (isinstance(size, Num) and type(size.value) is Mixed):
        return None
    if _is_whole_plus_fraction(size):
        return "분수 부분을 약분해서"
    value = evaluate(size)
    if isinstance(value, Fraction) and abs(value) > 1 and value.denominator > 1:
        return "자연수와 진분수로 된 대분수로 바꿔"
    if isinstance(size, Num):
        return "소수 말고 분수로"
    return None if head_of(size) != "+" and _is_evaluated(size) else "끝까지 계산하고 약분해서"


def _unmet_by_surd(tree: Node, key: Node) -> str | None:
    """Each root is as small as it can be, and comes once in a sum of terms. What the key itself does is allowed."""
    roots, keys_roots = _roots(tree), _roots(key)
    found = [roots[part] for part in walk(tree) if part in roots]
    for radicand, degree in found:
        if not free_names(radicand) and (radicand, degree) not in keys_roots.values():
            if (number := _whole(radicand)) is None:
                return "근호 안이 자연수 하나가 되도록 정리해서"
            if number < 2 or _has_power_as_factor(number, degree):
                return "근호 안의 수가 가장 작은 자연수가 되도록"
    if free_names(tree):
        return None if _is_simplified(tree) else "더 간단히 정리해서"
    allowed = {"", "+", "-", "*", "/", "neg", "±", *(head_of(part) for part in walk(key) if part not in keys_roots)}
    terms = (node.args for node in walk(tree) if isinstance(node, Op) and node.head in ("*", "/"))
    is_plain = (
        all(part in roots or head_of(part) in allowed for part in walk(tree))
        and len(set(found)) == len(found) <= sum(part in keys_roots for part in walk(key))
        and not any(all(any(part in roots for part in walk(side)) for side in sides) for sides in terms)
        and not any(map(_is_clutter, walk(tree)))
    )
    return None if is_plain and _is_evaluated(tree) and _is_simplified(tree) else "더 간단히 정리해서"


def _is_clutter(node: Node) -> bool:
    """A decimal, an added 0, a division by 1 or a fraction of fractions."""
    match node:
        case Op("+" | "-", terms):
            return ZERO in terms
        case Op("/", (top, bottom)):
            return bottom == ONE or "/" in (head_of(top), head_of(bottom))
    return isinstance(node, Num) and bool(node.places)


def _roots(tree: Node) -> dict[Node, tuple[Node, int]]:
    return {part: root for part in walk(tree) if (root := _root(part))}


def _root(node: Node) -> tuple[Node, int] | None:
    """The radicand and the degree, if it is a root or a fractional power."""
    match node:
        case Op("sqrt", (radicand,)):
            return radicand, 2
        case Op("^", (radicand, exponent)) if not free_names(exponent):
            if isinstance(power := evaluate(exponent), Fraction) and power.denominator > 1:
                raised = radicand if power.numerator == 1 else op("^", radicand, Num(Fraction(power.numerator)))
                return raised, power.denominator
    return None


def _has_power_as_factor(number: int, degree: int) -> bool:
    factors = range(2, min(math.isqrt(number), MAX_TRIAL) + 1)
    return degree < number.bit_length() and any(number % factor**degree == 0 for factor in factors)


def asks_for_work(tree: Node) -> bool:
    """Whether it is a sum to be done, like 2^10, sin 60° or 0.3̇, and so no answer to a question that quotes it."""
    if isinstance(tree, Num):
        return tree.places is None and tree.value % 1 != 0
    return not free_names(tree) and (not _is_evaluated(tree) or head_of(tree) in TRIGONOMETRIC)


def _is_simplified(tree: Node) -> bool:
    """Whether like terms, numbers and roots are gathered: 4√3, but not 2√12, √3 + 3√3, 2×2√3, √2√6 or 8√3/2."""
    for node in walk(tree):
        match node:
            case Op("sqrt", (radicand,)) if number := _whole(radicand):
                if _has_power_as_factor(number, 2):
                    return False
            case Op("*"):
                kinds = Counter(map(_kind_of_number, operands(node, "*", "neg")))
                if kinds["rational"] > 1 or kinds["root"] > 1:
                    return False
            case Op("/", (top, bottom)) if math.gcd(_content(top), _content(bottom)) > 1:
                return False
            case Op("+" | "-"):
                terms = Counter(map(_without_coefficient, operands(node, "+", "-")))
                if max(terms.values()) > 1 and list(terms) != [frozenset()]:  # 1 + 1/3 may be a mixed number
                    return False
    return True


def _kind_of_number(node: Node) -> str:
    match node:
        case Num() | Op("/", (Num() | Op("neg", (Num(),)), Num())):
            return "rational"
        case Op("sqrt", (Num(),)):
            return "root"
    return ""


def _without_coefficient(term: Node) -> frozenset[tuple[Node, int]]:
    while isinstance(term, Op) and term.head == "/" and isinstance(term.args[1], Num):
        term = term.args[0]
    return frozenset(Counter(f for f in operands(term, "*", "neg") if _kind_of_number(f) != "rational").items())


def _content(node: Node) -> int:
    """The whole number that can plainly be taken out of it: 6 for 18a − 12."""
    match node:
        case Op("+" | "-" | "±", args):
            return math.gcd(*map(_content, args))
        case Op("*" | "neg", args):
            return math.prod(map(_content, args))
    return 1 if (number := _whole(node)) is None else abs(number)


def _divides_by_root(tree: Node) -> bool:
    divisors = (node.args[1] for node in walk(tree) if isinstance(node, Op) and node.head == "/")
    return any(map(_roots, divisors))


def _factors(node: Node) -> list[tuple[Node, Fraction | float]]:
    """Its factors that have a variable, each with its power."""
    match node:
        case Op("^", (base, Num(exponent))):
            return [(factor, power * exponent) for factor, power in _factors(base)]
        case Op("*" | "/" | "neg", args):
            return [factor for arg in args for factor in _factors(arg)]
    return [(node, 1)] if free_names(node) else []


def _is_factored(tree: Node, key: Node) -> bool:
    """It has as many factors as the key, and they are no worse: no x − 10 + 25/x, no 2x − 6, no x − x + 1."""
    given, wanted = _factors(tree), _factors(key)
    if not wanted:
        return True
    if sum(power for _, power in given) < sum(power for _, power in wanted):
        return False
    if head_of(tree) in ("+", "-") and head_of(key) not in ("+", "-"):
        return False
    if not _is_polynomial(key):
        return True
    if _has_fractions(tree) and not _has_fractions(key):
        return False
    contents = {1, *(_content(factor) for factor, _ in wanted)}
    return _is_polynomial(tree) and all(_content(factor) in contents and _varies(factor) for factor, _ in given)


def _has_fractions(tree: Node) -> bool:
    return any(head_of(node) == "/" or (isinstance(node, Num) and node.value % 1) for node in walk(tree))


def _is_polynomial(node: Node) -> bool:
    match node:
        case Op("+" | "-" | "*" | "neg", args):
            return all(map(_is_polynomial, args))
        case Op("/", (top, bottom)) if not free_names(bottom):
            return _is_polynomial(top)
        case Op("^", (base, exponent)) if (_whole(exponent) or 0) > 0:
            return _is_polynomial(base)
    return not isinstance(node, Op) or not node.names


def _varies(factor: Node) -> bool:
    return identical(factor, substitute(factor, dict.fromkeys(free_names(factor), ZERO))) is not True


def _is_expanded(tree: Node, expected: Node) -> bool:
    terms = operands(tree, "+", "-")
    factors = (factor for term in terms for factor in operands(term, "*", "^", "neg"))
    has_bracket = any(head_of(factor) in ("+", "-") and free_names(factor) for factor in factors)
    return not has_bracket and len(terms) <= len(operands(expected, "+", "-"))


def _is_settled(node: Op) -> bool:
    if node.head in ("neg", "unit", "±"):
        return True
    try:
        if not isinstance(evaluate(node), Fraction):
            return True
    except NotationError:
        return False
    first, last = node.args[0], node.args[-1]
    if node.head == "+":
        return _whole(first) is not None and head_of(last) == "/" and 0 < evaluate(last) < 1
    top = _whole(first.args[0] if isinstance(first, Op) and first.head == "neg" else first)
    bottom = _whole(last)
    return node.head == "/" and top is not None and bottom is not None and bottom > 1 and math.gcd(top, bottom) == 1


def _whole(node: Node) -> int | None:
    return int(node.value) if isinstance(node, Num) and node.value % 1 == 0 else None
