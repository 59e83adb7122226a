"""The functions and sequences that the problem or the student has defined, and formulas with them written out."""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from tutor.grading.working import calculus
from tutor.grading.working.moments import chance, moment
from tutor.grading.working.symbols import COMPUTED
from tutor.notation import Node, NotationError, Num, Op, Sym, free_names, plain, substitute
from tutor.notation.tree import op, operands, rewrite, uses

_BEYOND_GRAMMAR = COMPUTED | {"unread", "call"}
_TERM = re.compile(r"([a-zA-Z])(\d+)")


@dataclass(frozen=True, slots=True)
class Definition:
    variables: tuple[str, ...]
    body: Node

    def at(self, argument: Node) -> Node:
        if len(values := operands(argument, "items")) != len(self.variables):
            raise calculus.unknown()
        return substitute(self.body, dict(zip(self.variables, values, strict=True)))


@dataclass
class Definitions:
    known: dict[tuple[str, int], Definition] = field(default_factory=dict)
    """By the function's name and the order of its derivative. A sequence's name is like `a_n`."""
    independent: bool = False
    """The random variables are said to be."""

    @property
    def names(self) -> frozenset[str]:
        return frozenset(name for name, _ in self.known if name != "y")

    def define(self, name: str, order: int, definition: Definition) -> None:
        if not order:
            self.forget(name)
        self.known[name, order] = definition

    def forget(self, name: str) -> None:
        self.known = {key: definition for key, definition in self.known.items() if key[0] != name}

    def find(self, name: str, order: int) -> Definition | None:
        """The function or its derivative, from the nearest lower derivative that was written down."""
        if found := self.known.get((name, order)):
            return found
        if not order or not (lower := self.find(name, order - 1)) or len(lower.variables) > 1:
            return None
        return Definition(lower.variables, calculus.derivative(lower.body, lower.variables[0]))

    def written_out(self, tree: Node | None) -> Node | None:
        """The tree in the grammar's own operators, but for indefinite integrals; None if that can't be done."""
        if tree is None or not (uses(tree, _BEYOND_GRAMMAR) or any(map(_TERM.fullmatch, free_names(tree)))):
            return tree
        try:
            return rewrite(tree, self._written_out)
        except NotationError:
            return None

    def _written_out(self, node: Node) -> Node:
        match node:
            case Sym(name) if (term := _TERM.fullmatch(name)) and (found := self.find(f"{term[1]}_n", 0)):
                return found.at(Num(Fraction(term[2])))
            case Op("applied", (Sym(name), Num(order), *argument)):
                if found := self.find(name, int(order)):
                    return found.at(argument[0]) if argument else found.body
                if any(map(free_names, argument)):
                    raise calculus.unknown()
                return Sym(name + "'" * int(order) + "".join(f"({plain(part)})" for part in argument))
            case Op("partial", (Sym(name), Sym(variable))) if found := self.find(name, 0):
                return calculus.derivative(found.body, variable) if variable in free_names(found.body) else op("unread")
            case Op("gradient", (Sym(name), *argument)) if found := self.find(name, 0):
                slopes = op("tuple", *(calculus.derivative(found.body, variable) for variable in found.variables))
                return Definition(found.variables, slopes).at(argument[0]) if argument else slopes
            case Op("derivative", (body, *variable)):
                return calculus.derivative(body, _variable_of(variable[0] if variable else body, body))
            case Op("integral", (body, Sym(name), low, high)):
                return calculus.definite_integral(body, name, low, high)
            case Op("between", (body, low, high)):
                primitive = Definition((_variable_of(body, body),), body)
                return op("-", primitive.at(high), primitive.at(low))
            case Op("limit", (body, Sym(name), point, side)):
                return calculus.limit(body, name, point, side)
            case Op("sum", (body, Sym(name), low, high)):
                return calculus.series(body, name, low, high)
            case Op("moment", (Sym(sign), Sym(first), Sym(second))):
                return chance(sign, first, second, self.independent)
            case Op("moment", (Sym(kind), body)):
                derived = {name: found.body for name in free_names(body) if (found := self.find(name, 0))}
                return moment(kind, substitute(body, derived), self.independent)
            case Op("unread" | "call" | "partial" | "gradient"):
                raise calculus.unknown()
        return node


def _variable_of(named: Node, body: Node) -> str:
    """The variable of a derivative or a primitive: x, or else the only one."""
    names = free_names(named)
    if (free_names(body) - names or named is body) and not free_names(body).isdisjoint("yuvfg"):
        raise calculus.unknown()  # these may stand for functions of x
    if "x" in names or not names:
        return "x"
    if len(names) > 1:
        raise calculus.unknown()
    return min(names)
