"""Trees to SymPy and back, node by node. No text is ever handed to SymPy."""

from collections.abc import Mapping
from fractions import Fraction
from functools import reduce
from types import MappingProxyType
from typing import Any

import sympy

from tutor.notation.errors import NotationError, undefined
from tutor.notation.evaluation.evaluator import evaluate
from tutor.notation.operators import rules_in
from tutor.notation.parsing.words import REALS
from tutor.notation.tree import INFINITY, ONE, Const, Node, Num, Op, Sym, op
from tutor.notation.values import Value, to_node

_CONSTANTS = {"pi": sympy.pi, "e": sympy.E, "i": sympy.I, "oo": sympy.oo, "true": sympy.true, "false": sympy.false}
_BUILDERS = rules_in(sympy, "sympy")
HEADS = {sympy.Add: "+", sympy.Mul: "*", sympy.Pow: "^"} | {builder: head for head, builder in _BUILDERS.items()}
_CONSTANT_NODES = {constant: Const(name) for name, constant in _CONSTANTS.items()}


def to_sympy(value: Value, symbols: Mapping[str, Any] = MappingProxyType({})) -> Any:
    """Names that are not among `symbols` become real symbols. Evaluating first bounds the work left to SymPy."""
    if isinstance(value, Op):
        value = evaluate(value)
    return _converted(to_node(value), symbols)


def _converted(node: Node, symbols: Mapping[str, Any]) -> Any:
    if isinstance(node, Num):
        return (
            sympy.Float(node.value) if isinstance(node.value, float) else sympy.Rational(*node.value.as_integer_ratio())
        )
    if isinstance(node, Sym):
        return symbols[node.name] if node.name in symbols else sympy.Symbol(node.name, real=True)
    if isinstance(node, Const):
        return _CONSTANTS[node.name]
    if node.head not in _BUILDERS:
        raise NotationError(f"‘{node.head}’ 부분은 기호 계산을 할 수 없어요.", kind="type")
    return _BUILDERS[node.head](*(_converted(arg, symbols) for arg in node.args))


def from_sympy(expr: Any) -> Node:
    """The tree of a SymPy object, with its differences, quotients and roots as people write them."""
    if isinstance(expr, list | tuple | sympy.MatrixBase):
        rows = expr.tolist() if isinstance(expr, sympy.MatrixBase) else expr
        return Op("list", tuple(map(from_sympy, rows)))
    if not isinstance(expr, sympy.Basic):
        return to_node(expr)
    if expr in (sympy.nan, sympy.zoo):
        raise undefined()
    if expr.is_Rational:
        return Num(Fraction(int(expr.p), int(expr.q)))
    if expr.is_Float:
        return Num(float(expr))
    if expr.is_Symbol:
        return Sym(expr.name)
    if expr in _CONSTANT_NODES:
        return _CONSTANT_NODES[expr]
    return _compound(expr)


def _compound(expr: Any) -> Node:
    if expr == -sympy.oo:
        return op("neg", INFINITY)
    if expr is sympy.S.Reals:
        return REALS
    if expr is sympy.S.EmptySet:
        return op("set")
    if isinstance(expr, sympy.Interval):
        brackets = ("(" if expr.left_open else "[") + (")" if expr.right_open else "]")
        return op(brackets, from_sympy(expr.start), from_sympy(expr.end))
    if expr.is_Add:
        terms = expr.as_ordered_terms()
        if len(terms) == 2 and terms[0].could_extract_minus_sign() and not terms[1].could_extract_minus_sign():
            terms.reverse()
        return reduce(lambda left, right: op("+", left, right), map(from_sympy, terms))
    if expr.is_Mul or expr.is_Pow:
        return _product(expr)
    if type(expr) not in HEADS:
        raise NotationError("계산 결과를 수식으로 나타낼 수 없어요.", kind="type")
    return Op(HEADS[type(expr)], tuple(map(from_sympy, expr.args)))


def _product(expr: Any) -> Node:
    """Square roots are gathered under one sign where that is safe, so √2/√π is √(2/π)."""
    coefficient, rest = expr.as_coeff_Mul()
    if coefficient < 0:
        return op("neg", from_sympy(-expr))
    top: tuple[list[Node], list[Node]] = ([], [])  # plain factors, and those under the root
    bottom: tuple[list[Node], list[Node]] = ([], [])
    for part, side in zip(sympy.fraction(coefficient), (top, bottom), strict=True):
        if part != 1:
            side[0].append(from_sympy(part))
    for factor in rest.as_ordered_factors():
        base, exponent = factor.args if factor.is_Pow else (factor, sympy.S.One)
        side = bottom if exponent.is_Rational and exponent < 0 else top
        exponent = -exponent if side is bottom else exponent
        if exponent == sympy.S.Half and base.is_positive:
            side[1].append(from_sympy(base))
        elif exponent == sympy.S.Half:
            side[0].append(op("sqrt", from_sympy(base)))
        else:
            side[0].append(from_sympy(base) if exponent == 1 else op("^", from_sympy(base), from_sympy(exponent)))
    if top[1]:
        top[0].append(op("sqrt", _quotient(top[1], bottom[1])))
    elif bottom[1]:
        bottom[0].append(op("sqrt", _quotient(bottom[1], [])))
    return _quotient(top[0], bottom[0])


def _quotient(top: list[Node], bottom: list[Node]) -> Node:
    above, below = (reduce(lambda left, right: op("*", left, right), side or [ONE]) for side in (top, bottom))
    return op("/", above, below) if bottom else above
