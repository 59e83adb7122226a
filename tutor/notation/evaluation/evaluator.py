"""From a tree to its value, within a budget of operations."""

from collections import ChainMap
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from tutor.notation.errors import NotationError
from tutor.notation.evaluation import intervals
from tutor.notation.evaluation.arithmetic import apply
from tutor.notation.evaluation.precise import equal_numbers, order
from tutor.notation.operators import OPERATORS
from tutor.notation.tree import (
    CONDITIONS,
    INFINITY,
    INTERVALS,
    RELATIONS,
    SEQUENCES,
    Node,
    Num,
    Op,
    Sym,
    free_names,
    head_of,
    is_matrix,
    op,
    uses,
)
from tutor.notation.units import unit_at
from tutor.notation.values import Decimal, FiniteSet, Matrix, Region, Value, as_value, is_number, is_scalar, to_node

MAX_OPERATIONS = 300_000

_ORDERS = {"<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}
_TRUTHS = {"true": True, "false": False}
_ENDLESS = (INFINITY, op("neg", INFINITY))


Function = Callable[..., Any]
"""A caller's function, for the operator of its name. It is given the environment and its arguments' trees."""


@dataclass(slots=True)
class _Budget:
    left: int = MAX_OPERATIONS


@dataclass(frozen=True, slots=True)
class Environment:
    """What names mean. `values` is only asked with `in` and `[]`, so it may compute them on demand."""

    values: Mapping[str, Value] = field(default_factory=dict)
    functions: Mapping[str, Function] = field(default_factory=dict)
    budget: _Budget | None = field(default=None, repr=False, compare=False)

    def spend(self, operations: int) -> None:
        """Count work against the evaluation that is under way."""
        if self.budget:
            self.budget.left -= operations
            if self.budget.left < 0:
                raise NotationError("계산할 것이 너무 많아요.", kind="limit")

    def binding(self, values: Mapping[str, Value]) -> "Environment":
        return replace(self, values=ChainMap(dict(values), self.values))  # type: ignore[arg-type]

    def hiding(self, *names: str) -> "Environment":
        """These names are free, whatever they meant before."""
        return self.binding({name: Sym(name) for name in names})


def evaluate(node: Node, env: Environment | None = None) -> Value:
    """Names that are not bound stay free, and the value is then a formula."""
    if isinstance(node, Num):
        return _literal(node)
    if env is None:
        env = Environment({}, {}, _Budget())
    elif env.budget is None:
        env = Environment(env.values, env.functions, _Budget())
    return _value(node, env)


def _literal(node: Num) -> Value:
    return node.value if node.places is None else Decimal(node.value)


def _value(node: Node, env: Environment) -> Value:
    if isinstance(node, Num):
        return _literal(node)
    if isinstance(node, Sym):
        return _bound(env.values[node.name]) if node.name in env.values else node
    if not isinstance(node, Op):
        return _TRUTHS.get(node.name, node)
    env.spend(1)
    if special := _SPECIAL.get(node.head):
        return special(node, env)
    if node.head in env.functions:
        return as_value(env.functions[node.head](env, *node.args))
    args = [_value(arg, env) for arg in node.args]
    for arg in args:
        if isinstance(arg, tuple):
            env.spend(_weight(arg))
    return apply(node.head, *args)


def _bound(value: Value) -> Value:
    return value if isinstance(value, tuple) else as_value(value)


def _weight(values: tuple[Value, ...]) -> int:
    return sum(map(_weight, values)) + 1 if values and all(isinstance(v, tuple) for v in values) else len(values)


def _call(node: Op, env: Environment, exponent: Node | None = None) -> Value:
    """`phi(3)^2` squares the result, but `K(x + 1)^2` only the bracket."""
    callee, *args = node.args
    assert isinstance(callee, Sym)
    if len(args) != 1:
        raise NotationError(f"‘{callee.name}’에는 값을 하나만 넣을 수 있어요.", kind="type")
    if isinstance(formula := _value(callee, env), Node) and formula != callee and len(free_names(formula)) == 1:
        result = _applied(formula, _value(args[0], env), env)
        return result if exponent is None else apply("^", result, _value(exponent, env))
    return apply("*", formula, _value(args[0] if exponent is None else op("^", args[0], exponent), env))


def _applied(formula: Node, argument: Value, env: Environment) -> Value:
    if isinstance(argument, tuple):
        return tuple(_applied(formula, item, env) for item in argument)
    return _value(formula, Environment(dict.fromkeys(free_names(formula), argument), {}, env.budget))


def _power(node: Op, env: Environment) -> Value:
    base, exponent = node.args
    if isinstance(base, Op) and base.head == "call":
        return _call(base, env, exponent)
    left, right = _value(base, env), _value(exponent, env)
    if isinstance(left, tuple):
        env.spend(_weight(left))
    return apply("^", left, right)


def _sequence(node: Op, env: Environment) -> Value:
    items = tuple([_value(arg, env) for arg in node.args])
    if len(items) == 2 and node.head != "items" and any(item in _ENDLESS for item in items):
        return intervals.interval("[]" if node.head == "list" else "()", *items)
    env.spend(_weight(items))
    return Matrix(items) if is_matrix(node) and all(isinstance(row, tuple) for row in items) else items


def _set(node: Op, env: Environment) -> Value:
    items: list[Value] = []
    for arg in node.args:
        value = _value(arg, env)
        branches = isinstance(value, FiniteSet) and uses(arg, ["±"])
        items += value.items if branches else [value]
    return FiniteSet(tuple(dict.fromkeys(items)))


def _plus_minus(node: Op, env: Environment) -> Value:
    centre, offset = (_value(arg, env) for arg in node.args)
    offsets = offset if isinstance(offset, FiniteSet) else FiniteSet((offset,))
    return apply("+", centre, FiniteSet((*offsets.items, *apply("neg", offsets).items)))


def _unit(node: Op, env: Environment) -> Value:
    unit = unit_at(node)
    assert unit
    return apply("*", _value(node.args[0], env), Decimal(unit.scale) if unit.name == "%" else unit.scale)


def _index(node: Op, env: Environment) -> Value:
    sequence, place = (_value(arg, env) for arg in node.args)
    items = sequence.items if isinstance(sequence, FiniteSet) else sequence
    if not isinstance(items, tuple):
        raise NotationError("[ ]로 고를 수 있는 것은 목록뿐이에요.", kind="type")
    if not isinstance(place, Fraction) or place.denominator != 1 or not 1 <= place <= len(items):
        raise NotationError(f"목록의 자리는 1부터 {len(items)}까지의 정수예요.", kind="type")
    return _bound(items[int(place) - 1])


def _interval(node: Op, env: Environment) -> Value:
    return intervals.interval(node.head, *(_value(arg, env) for arg in node.args))


def as_interval(node: Node) -> Node:
    """Where a set is called for, (a, b) and [a, b] are intervals."""
    if isinstance(node, Op) and node.head in ("tuple", "list") and len(node.args) == 2:
        return Op("[]" if node.head == "list" else "()", node.args)
    return node


def _combine(node: Op, env: Environment) -> Value:
    sets = [_value(as_interval(arg), env) for arg in node.args]
    if not all(isinstance(part, FiniteSet) for part in sets):
        return intervals.combine(node.head, list(map(intervals.as_region, sets)))
    if node.head == "union":
        return FiniteSet(tuple(dict.fromkeys(item for part in sets for item in part.items)))
    wanted = node.head == "intersection"
    return FiniteSet(tuple(x for x in sets[0].items if all(_member(x, part.items) is wanted for part in sets[1:])))


def _relation(node: Op, env: Environment) -> Value:
    left, right = _value(node.args[0], env), _value(node.args[1], env)
    if node.head not in _ORDERS:
        same = _equal(left, right)
        if node.head == "=":
            return same
        return op("!=", *same.args) if isinstance(same, Op) and same.head == "=" else _negation(same)
    return _ordered(node.head, left, right)


def _ordered(head: str, left: Value, right: Value) -> Value:
    if isinstance(left, tuple):
        others = right if isinstance(right, tuple) and len(right) == len(left) else (right,) * len(left)
        return tuple(_ordered(head, a, b) for a, b in zip(left, others, strict=True))
    if is_number(left) and is_number(right):
        return order(left, right) in _ORDERS[head]
    if is_scalar(left) and is_scalar(right):
        return op(head, to_node(left), to_node(right))
    raise NotationError("크기는 수끼리만 견줄 수 있어요.", kind="type")


def _equal(left: Value, right: Value) -> Value:
    if is_number(left) and is_number(right):
        return equal_numbers(left, right)
    if is_scalar(left) and is_scalar(right):
        return True if left == right else op("=", to_node(left), to_node(right))
    if isinstance(left, tuple) and isinstance(right, tuple):
        return len(left) == len(right) and _join("and", list(map(_equal, left, right)))
    if isinstance(left, FiniteSet) and isinstance(right, FiniteSet):
        found = [_member(item, b.items) for a, b in ((left, right), (right, left)) for item in a.items]
        return _join("and", found)
    if is_scalar(left) and isinstance(right, FiniteSet):
        return _member(left, right.items)
    if isinstance(left, Region) and isinstance(right, Region):
        return not any(intervals.combine("without", pair).intervals for pair in ([left, right], [right, left]))
    return bool(left == right)


def _member(item: Value, items: tuple[Value, ...]) -> Value:
    return _join("or", [_equal(item, other) for other in items])


def _in(node: Op, env: Environment) -> Value:
    item = _value(node.args[0], env)
    is_free = is_scalar(item) and not is_number(item)
    container = _value(as_interval(node.args[1]) if is_free else node.args[1], env)
    if isinstance(container, Region):
        return intervals.membership(item, container) if is_free else intervals.contains(container, item)
    if isinstance(container, FiniteSet | tuple):
        return _member(item, container if isinstance(container, tuple) else container.items)
    raise NotationError("in 뒤에는 목록이나 집합, 구간이 와야 해요.", kind="type")


def _condition(value: Value) -> Value:
    if isinstance(value, bool) or head_of(value) in CONDITIONS:
        return value
    raise NotationError("참이나 거짓을 가릴 수 있는 조건이 와야 할 자리예요.", kind="type")


def _negation(value: Value) -> Value:
    return not value if isinstance(value, bool) else op("not", _condition(value))


def _join(head: str, conditions: list[Value]) -> Value:
    deciding = head == "or"
    if any(condition is deciding for condition in conditions):
        return deciding
    undecided = tuple(condition for condition in conditions if not isinstance(condition, bool))
    return not deciding if not undecided else undecided[0] if len(undecided) == 1 else Op(head, undecided)


def _logic(node: Op, env: Environment) -> Value:
    """Stops at the first operand that decides, so `x != 0 and 1/x > 2` is safe."""
    conditions = []
    for arg in node.args:
        conditions.append(_condition(_value(arg, env)))
        if conditions[-1] is (node.head == "or"):
            break
    return _join(node.head, conditions)


def _by_definition(node: Op, env: Environment) -> Value:
    definition = OPERATORS[node.head].equals
    assert definition
    return _value(definition(*node.args), env)


_SPECIAL: dict[str, Callable[[Op, Environment], Value]] = {
    **{"call": _call, "^": _power, "set": _set, "±": _plus_minus, "unit": _unit, "index": _index, "in": _in},
    **{"and": _logic, "or": _logic, "not": lambda node, env: _negation(_value(node.args[0], env))},
    **{head: _by_definition for head, row in OPERATORS.items() if row.equals},
    **dict.fromkeys(SEQUENCES, _sequence),
    **dict.fromkeys(INTERVALS, _interval),
    **dict.fromkeys(RELATIONS, _relation),
    **dict.fromkeys(("union", "intersection", "without"), _combine),
}
