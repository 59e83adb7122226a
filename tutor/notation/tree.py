"""The immutable tree that every notation is read into."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

from tutor.notation.errors import too_deep

MAX_DEPTH = 120
MAX_SIZE = 5000

RELATIONS = frozenset({"=", "!=", "<", "<=", ">", ">="})
CONDITIONS = RELATIONS | {"and", "or", "not", "in"}
INTERVALS = frozenset({"()", "(]", "[)", "[]"})
SEQUENCES = frozenset({"tuple", "list", "items"})  # "items" is a listing without brackets


@dataclass(frozen=True, slots=True)
class Num:
    """A literal. `places` counts the decimals that were typed; a float is an approximation from the solver."""

    value: Fraction | float
    places: int | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Sym:
    name: str


@dataclass(frozen=True, slots=True)
class Const:
    """One of pi, e, i, oo, true and false."""

    name: str


@dataclass(frozen=True, slots=True)
class Word(Const):
    """An answer that is a word, such as 발산. It equals only itself, and no arithmetic applies to it."""


@dataclass(slots=True, init=False, unsafe_hash=True)
class Op:
    """An operator, built-in function or bracket. No tree past the limits can be made, so recursion is always safe.

    It is never changed. It is not `frozen` only because that doubles the cost of making one.
    """

    head: str
    args: tuple["Node", ...]
    names: frozenset[str] = field(init=False, repr=False, compare=False)
    heads: frozenset[str] = field(init=False, repr=False, compare=False)
    """Its own head and all those below it, so that most questions about a tree need no walk."""
    size: int = field(init=False, repr=False, compare=False)
    depth: int = field(init=False, repr=False, compare=False)

    def __init__(self, head: str, args: tuple["Node", ...]) -> None:
        names, heads = _NONE, _only(head)
        size, depth = 1 + len(args), 0
        for arg in args[:1] if head == "unit" else args:
            if type(arg) is Op:
                if not arg.names <= names:
                    names = names | arg.names if names else arg.names
                heads = _union(heads, arg.heads)
                size += arg.size - 1
                if arg.depth > depth:
                    depth = arg.depth
            elif type(arg) is Sym and arg.name not in names:
                names = names | {arg.name} if names else _only(arg.name)
        if depth >= MAX_DEPTH or size > MAX_SIZE:
            raise too_deep()
        self.head, self.args = head, args
        self.names, self.heads, self.size, self.depth = names, heads, size, depth + 1


# Nodes share their sets, since a set takes more room than its node.
_NONE: frozenset[str] = frozenset()
_union: Callable[[frozenset[str], frozenset[str]], frozenset[str]] = lru_cache(512)(frozenset.union)


@lru_cache(256)
def _only(word: str) -> frozenset[str]:
    return frozenset((word,))


Node = Num | Sym | Const | Op

ZERO, ONE, TWO, TEN = (Num(Fraction(n)) for n in (0, 1, 2, 10))
PI, E, IMAGINARY, INFINITY = map(Const, ("pi", "e", "i", "oo"))
BLANK = Sym("□")  # the subject that a spoken inequality leaves out: "2 이상"


def op(head: str, *args: Node) -> Op:
    return Op(head, args)


def head_of(value: object) -> str:
    """An operator's head, and "" for anything else."""
    return value.head if isinstance(value, Op) else ""


def is_matrix(node: Node) -> bool:
    """Whether it is a list of equally long lists, all in square brackets. [(1, 2), (3, 4)] lists points."""
    if not isinstance(node, Op) or node.head != "list":
        return False
    widths = {len(row.args) if isinstance(row, Op) and row.head == "list" else 0 for row in node.args}
    return len(widths) == 1 and widths != {0}


def free_names(node: Node) -> frozenset[str]:
    """Every name that the tree needs bound, those that it calls included."""
    if isinstance(node, Op):
        return node.names
    return _only(node.name) if isinstance(node, Sym) else _NONE


def uses(node: Node, heads: Iterable[str]) -> bool:
    """Whether the tree has one of these operators."""
    return isinstance(node, Op) and not node.heads.isdisjoint(heads)


def parts_with(node: Node, heads: Collection[str]) -> list[Op]:
    """The parts of the tree that are one of these operators, in the order of `walk`."""
    if not isinstance(node, Op) or node.heads.isdisjoint(heads):
        return []
    below = [part for arg in node.args for part in parts_with(arg, heads)]
    return [node, *below] if node.head in heads else below


def called_names(node: Node) -> frozenset[str]:
    return frozenset(name for call in parts_with(node, ["call"]) for name in free_names(call.args[0]))


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, parents first and left to right."""
    stack = [node]
    while stack:
        node = stack.pop()
        yield node
        if isinstance(node, Op):
            stack += node.args[::-1]


def rewrite(node: Node, change: Callable[[Node], Node]) -> Node:
    """Apply `change` to every node, children first."""
    if isinstance(node, Op):
        args = tuple([rewrite(arg, change) for arg in node.args])
        if args != node.args:
            node = Op(node.head, args)
    return change(node)


def substitute(node: Node, replacements: Mapping[str, Node]) -> Node:
    if isinstance(node, Sym):
        return replacements.get(node.name, node)
    if not isinstance(node, Op) or node.names.isdisjoint(replacements):
        return node
    if node.head == "unit":
        return op("unit", substitute(node.args[0], replacements), node.args[1])
    return Op(node.head, tuple([substitute(arg, replacements) for arg in node.args]))


def operands(node: Node, *heads: str) -> list[Node]:
    """The leaves of a nest of these operators: a, b and c for `a or b or c`."""
    if isinstance(node, Op) and node.head in heads:
        return [leaf for arg in node.args for leaf in operands(arg, *heads)]
    return [node]


def equated(node: Node) -> list[Node]:
    """The sides of a chain `a = b = c`; just the node if it is no such chain."""
    sides: list[Node] = []
    for link in operands(node, "and"):
        if not isinstance(link, Op) or link.head != "=" or (sides and sides[-1] != link.args[0]):
            return [node]
        sides[-1:] = link.args
    return sides
