"""What standing side by side means: a product (2x), an argument (sin 2x), a unit (5 km), a power (x의 제곱)."""

from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from tutor.notation.errors import NotationError, too_deep
from tutor.notation.operators import CIRCULAR, OPERATORS, TRIGONOMETRIC
from tutor.notation.parsing.tokens import Token
from tutor.notation.tree import BLANK, MAX_DEPTH, ONE, PI, Node, Num, Op, Sym, op
from tutor.notation.units import unit_at, units_in, without_units

_TIGHT = ("sqrt", "cbrt", "abs")  # √2x is √2 times x, but sin 2x is the sine of 2x


@dataclass(slots=True)
class Group:
    """A node that was written in brackets. `listed` brackets hold a function's several arguments, if one precedes."""

    node: Node
    listed: bool = False


@dataclass(slots=True)
class Head:
    """A function that waits for its argument, as in log_2 or sin^2."""

    token: Token
    base: Node | None = None
    power: Node | None = None


Item = Token | Group | Head | Node


def node_of(item: Item) -> Node:
    if isinstance(item, Group):
        return item.node
    if isinstance(item, Head):
        raise NotationError("함수 뒤에 넣을 값이 빠졌어요.", item.token.start)
    if isinstance(item, Token):
        if isinstance(item.value, str):
            raise NotationError("이 앞에 올 수나 식이 빠졌어요.", item.start)
        return item.value
    return item


def function(name: str, args: tuple[Node, ...], position: int) -> Node:
    """A built-in function of these arguments. Other spellings of one operation become that operation."""
    row = OPERATORS[name]
    least, most = row.arity
    if not least <= len(args) <= most:
        raise NotationError("함수에 넣은 값의 개수가 맞지 않아요.", position)
    if row.means:
        return row.means(*args)
    if name in CIRCULAR and any(unit.dimension == "degree" for unit in units_in(args[0])):
        return op(name, op("/", op("*", without_units(args[0]), PI), Num(Fraction(180))))
    return Op(name, args)


def times(left: Node, right: Node) -> Node:
    """A bare unit takes all that came before it, so 1/2 km is half a kilometre."""
    if isinstance(right, Op) and right.head == "unit" and right.args[0] is ONE:
        return op("unit", left, right.args[1])
    return Op("*", (left, right))


def product(factors: list[Node]) -> Node:
    """Measures in falling units add up: 1시간 30분."""
    for index, factor in enumerate(factors[1:-2], 1):
        first, last = unit_at(factor), unit_at(factors[-1])
        if first and last and first.dimension == last.dimension and first.scale > last.scale:
            return op("+", product(factors[: index + 1]), product(factors[index + 1 :]))
    return reduce(times, factors)


def factors_of(items: list[Item]) -> list[Node]:
    """The factors of a run, with every function given its argument."""
    if len(items) > MAX_DEPTH:
        raise too_deep()
    items = _apply_marks(items)
    factors: list[Node] = []
    index = 0
    while index < len(items):
        item = items[index]
        if index and isinstance(item, Token) and _is_numeral(item) and _is_numeral(items[index - 1]):
            raise NotationError("두 수 사이에 연산 기호나 쉼표가 빠졌어요.", item.start)
        factor, index = _take(items, index)
        factors.append(factor)
    return factors


def _is_numeral(item: Item) -> bool:
    return isinstance(item, Token) and isinstance(item.value, Num)


def _take(items: list[Item], index: int) -> tuple[Node, int]:
    """The factor that starts at `index`, and the index after it."""
    head = items[index]
    if isinstance(head, Token) and head.type == "UNIT":
        if index == 0:
            raise NotationError("단위 앞에 올 수가 빠졌어요.", head.start)
        return op("unit", ONE, Sym(str(head.value))), index + 1
    if not isinstance(head, Head) or index + 1 == len(items):
        return node_of(head), index + 1
    name, first = str(head.token.value), items[index + 1]
    argument, index = _take(items, index + 1)
    if head.token.type == "LOOSE" or not (name in _TIGHT or isinstance(first, Group | Head)):
        while index < len(items) and _continues_argument(items[index]):
            factor, index = _take(items, index)
            argument = times(argument, factor)
    power = head.power
    if name in TRIGONOMETRIC and power == op("neg", ONE):
        name, power = f"a{name}", None
    applied = function(name, (argument,) if head.base is None else (argument, head.base), head.token.start)
    return applied if power is None else op("^", applied, power), index


def _continues_argument(item: Item) -> bool:
    if isinstance(item, Token):
        return item.value == "°" or not (item.type == "UNIT" or _is_numeral(item))
    return isinstance(item, Op) and item.head == "^"


def _apply_marks(items: list[Item]) -> list[Item]:
    """Apply the spoken words that follow their operand: 제곱, 승, 절댓값."""
    done: list[Item] = []
    of = None  # where the last 의 stood
    for item in items:
        if not isinstance(item, Token) or item.type != "MARK":
            done.append(item)
        elif item.value == "of" and done:
            of = len(done)
        elif not done:
            done.append(op("abs", BLANK) if item.value == "abs" else node_of(item))
        elif (mark := str(item.value)).startswith("^"):
            if of is None and len(done) > 1 and _is_numeral(done[-1]) and not isinstance(done[-2], Head):
                of = len(done) - 1  # "x 3제곱"
            spoken = done[of:] if of else []
            exponent = product(factors_of(spoken)) if spoken else Num(Fraction(mark[1:]))
            base = len(done) - len(spoken) - 1
            done[base:], of = [op("^", node_of(done[base]), exponent)], None
        else:
            done[-1], of = function(mark, (node_of(done[-1]),), item.start), None
    return done
