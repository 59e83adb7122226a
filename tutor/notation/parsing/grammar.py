"""The one grammar, and the tree that each of its rules builds."""

from functools import cache, reduce
from typing import Any

from tutor.notation.errors import NotationError
from tutor.notation.parsing.automaton import END, Automaton, Unexpected
from tutor.notation.parsing.juxtaposition import Group, Head, Item, factors_of, function, node_of, product, times
from tutor.notation.parsing.tokens import Token
from tutor.notation.tree import BLANK, RELATIONS, ZERO, Node, Op, free_names, head_of, op, substitute

# Most of a parse is spent passing a value up from rule to rule. So a rule with a priority also takes, in one step,
# what usually climbs up to it: `term`, `sum`, `run` or `ATOM`. These short cuts change no tree.
GRAMMAR = """
?start.2: term | sum | disjunction | disjunction (_COMMA disjunction)+ -> items
?disjunction: conjunction | disjunction _OR conjunction -> either
?conjunction: negation | conjunction _AND negation -> both
?negation: relation | _NOT negation -> denial
?relation: side | side (RELATION side)+ -> chain
?side.1: sum | union | (union BOUND)+ -> bounds
?union: sum | union COMBINE sum -> combine
?sum: term | sum SIGN term -> add | sum _OVER term -> over
term: product
?product.1: run | signed | product TIMES signed -> multiply | WIDE term -> wide | SIGN WIDE term -> wide
?signed: run | SIGN signed -> sign | run _UNDER signed -> under | FRACTIONAL run _UNDER signed -> fractional
run.2: (ATOM | factor) -> lone | factor factor factor*
?factor.1: ATOM | power | head | UNIT | MARK
head: (FUNCTION | LOOSE) [_SUBSCRIPT atom] [_POWER exponent]
?power: postfix | postfix _POWER exponent -> power
?exponent: power | SIGN exponent -> signed_exponent | FUNCTION exponent -> applied
?postfix: atom | postfix _BANG -> factorial | postfix _INDEX group -> index
?atom: ATOM | group | CALL group -> call | PAIR atom atom -> pair | _ROOT group atom -> root
group: OPEN [start] CLOSE

%declare ATOM OPEN CLOSE SIGN TIMES RELATION BOUND COMBINE FUNCTION LOOSE WIDE FRACTIONAL CALL PAIR UNIT MARK
%declare _COMMA _OR _AND _NOT _OVER _UNDER _POWER _SUBSCRIPT _BANG _INDEX _ROOT
"""

Factors = list[Node]


def _signed(sign: Token, node: Node) -> Node:
    return node if sign.value == "+" else op("neg", node) if sign.value == "-" else op("±", ZERO, node)


def _listed(node: Node) -> tuple[Node, ...]:
    return node.args if isinstance(node, Op) and node.head == "items" else (node,)


def _sharing_subject(head: str, left: Node, right: Node) -> Node:
    """In "x는 1 미만 또는 3 초과" the second bound is on x too."""
    if isinstance(left, Op) and left.head in RELATIONS:
        right = substitute(right, {BLANK.name: left.args[0]})
    return op(head, left, right)


class _Builder:
    """Products stay lists of factors up to `term`, because 7/3x divides by the 3 alone."""

    def items(self, *nodes: Node) -> Node:
        return Op("items", nodes)

    def either(self, left: Node, right: Node) -> Node:
        return _sharing_subject("or", left, right)

    def both(self, left: Node, right: Node) -> Node:
        return _sharing_subject("and", left, right)

    def denial(self, node: Node) -> Node:
        return op("not", node)

    def chain(self, *parts: Any) -> Node:
        links: list[Node] = []
        for left, sign, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            if sign.value == "=" and BLANK.name in free_names(right):
                links.append(substitute(right, {BLANK.name: left}))
            else:
                links.append(function(sign.value, (left, right), sign.start))
        return links[0] if len(links) == 1 else Op("and", tuple(links))

    def bounds(self, *parts: Any) -> Node:
        subject: Node = BLANK
        limits = list(parts[::2])
        if head_of(first := limits[0]) in ("*", "-") and free_names(first.args[0]) and not free_names(first.args[1]):
            subject = first.args[0]  # no particle after the subject: "x 2 이상", "x -2 미만"
            limits[0] = first.args[1] if first.head == "*" else op("neg", first.args[1])
        elif head_of(first) == "abs" and not free_names(first):
            subject, limits[0] = op("abs", BLANK), first.args[0]  # "절댓값 2 이상"
        links = tuple(op(bound.value, subject, limit) for limit, bound in zip(limits, parts[1::2], strict=True))
        return links[0] if len(links) == 1 else Op("and", links)

    def combine(self, left: Node, sign: Token, right: Node) -> Node:
        return Op(str(sign.value), (left, right))

    add = combine

    def over(self, top: Node, bottom: Node) -> Node:
        return op("/", top, bottom)

    def term(self, factors: Factors) -> Node:
        return factors[0] if len(factors) == 1 else product(factors)

    def multiply(self, left: Factors, sign: Token, right: Factors) -> Factors:
        if sign.value == "*":
            return [times(product(left), right[0]), *right[1:]]
        return [op(str(sign.value), product(left), right[0]), *right[1:]]

    def wide(self, *parts: Any) -> Factors:
        *sign, name, argument = parts
        node = function(name.value, (argument,), name.start)
        return [_signed(sign[0], node) if sign else node]

    def sign(self, sign: Token, factors: Factors) -> Factors:
        return [_signed(sign, factors[0]), *factors[1:]]

    def under(self, bottom: Factors, top: Factors) -> Factors:
        unit = top[-1:] if head_of(top[-1]) == "unit" and len(top) > 1 else []
        return [op("/", reduce(times, top[: len(top) - len(unit)]), product(bottom)), *unit]

    def fractional(self, name: Token, bottom: Factors, top: Factors) -> Factors:
        return [function(str(name.value), (op("/", product(top), product(bottom)),), name.start)]

    def lone(self, item: Item) -> Factors:
        return factors_of([item]) if isinstance(item, Token) and item.type != "ATOM" else [node_of(item)]

    def run(self, *items: Item) -> Factors:
        return factors_of(list(items))

    def head(self, token: Token, base: Item | None, power: Item | None) -> Head:
        return Head(token, *(None if item is None else node_of(item) for item in (base, power)))

    def power(self, base: Item, exponent: Item) -> Node:
        return op("^", node_of(base), node_of(exponent))

    def signed_exponent(self, sign: Token, exponent: Item) -> Node:
        return _signed(sign, node_of(exponent))

    def applied(self, name: Token, argument: Item) -> Node:
        return function(str(name.value), (node_of(argument),), name.start)

    def factorial(self, operand: Item) -> Node:
        if head_of(operand) == "factorial":
            raise NotationError("느낌표를 겹쳐 쓴 식은 읽지 못해요.")
        return op("factorial", node_of(operand))

    def index(self, sequence: Item, group: Group) -> Node:
        places = group.node.args if isinstance(group.node, Op) else ()
        return reduce(lambda node, place: op("index", node, place), places, node_of(sequence))

    def call(self, name: Token, group: Group) -> Node:
        args = group.node.args if isinstance(group.node, Op) and group.listed else (group.node,)
        if isinstance(name.value, str):
            return function(name.value, args, name.start)
        return op("call", name.value, *args)

    def pair(self, name: Token, first: Item, second: Item) -> Node:
        return op(str(name.value), node_of(first), node_of(second))

    def root(self, index: Group, radicand: Item) -> Node:
        degree = index.node.args if isinstance(index.node, Op) else ()
        return function("root", (node_of(radicand), *degree), 0)

    def group(self, opening: Token, inside: Node | None, closing: Token) -> Group:
        items = () if inside is None else _listed(inside)
        brackets = f"{opening.value}{closing.value}"
        if brackets in ("[]", "matrix]"):
            return Group(Op("list", items))
        if brackets == "set}" or (brackets == "{}" and len(items) != 1):
            return Group(Op("set", items), listed=True)
        if brackets in ("()", "{}"):
            return Group(items[0]) if len(items) == 1 else Group(Op("tuple", items), listed=True)
        if brackets in ("(]", "[)") and len(items) == 2:
            return Group(Op(brackets, items))
        if brackets in ("||", "floorfloor", "ceilceil") and len(items) == 1:
            return Group(op("abs" if brackets == "||" else str(opening.value), items[0]))
        raise NotationError("여는 괄호와 닫는 괄호의 짝이 맞지 않아요.", closing.start)


@cache
def _automaton() -> Automaton:
    return Automaton(GRAMMAR, _Builder())


def build(tokens: list[Token], end: int) -> Node:
    """The tree of these tokens. `end` is the text's length, for pointing at what is missing."""
    try:
        tree: Node = _automaton().run([*tokens, Token(END, "", end)])
    except Unexpected as unexpected:
        raise _complaint(tokens, unexpected.token.start, end) from None
    return tree


def _complaint(tokens: list[Token], position: int, end: int) -> NotationError:
    unclosed: list[int] = []
    for token in tokens:
        if token.type == "OPEN":
            unclosed.append(token.start)
        elif token.type == "CLOSE" and not unclosed:
            return NotationError("여는 괄호 없이 닫는 괄호가 나왔어요.", token.start)
        elif token.type == "CLOSE":
            unclosed.pop()
    if position < end:
        return NotationError("이 기호 앞에 올 수나 식이 빠진 것 같아요.", position)
    if unclosed:
        return NotationError("연 괄호가 닫히지 않았어요.", unclosed[-1])
    return NotationError("식이 끝나지 않았어요." if tokens else "식이 비어 있어요.", end)
