"""Checks each link of a chain, and tells an identity that it asserts from an equation that it sets up."""

from dataclasses import dataclass, field

from tutor.grading.working import calculus
from tutor.grading.working.chain import EQUALITIES, MIRRORED, Chain, Later, Side
from tutor.grading.working.definitions import Definition, Definitions
from tutor.grading.working.findings import Why
from tutor.grading.working.formulas import (
    alternatives,
    degree,
    grow_alike,
    has_brackets,
    has_head,
    is_identity,
    is_one_term,
    puts_in_numbers,
    same_formula,
)
from tutor.grading.working.joining import CONCLUSIONS
from tutor.grading.working.numbers import Numbers, is_finished, literal
from tutor.grading.working.premises import Holds, Premises
from tutor.notation import Node, NotationError, Num, Op, Sym, evaluate, free_names, to_node, walk
from tutor.notation.tree import ZERO, head_of, op, operands, parts_with, uses
from tutor.notation.units import unit_at, units_in, without_units

_CONSTANTS = frozenset({"C", "c", "C1", "C2"})


@dataclass(slots=True)
class Link:
    """The verdict on one relation of a chain or, if that depends on other lines, the claim that it makes."""

    line: int
    why: Why = Why.UNKNOWN
    claim: Node | None = None
    sides: tuple[Node | None, Node | None] = (None, None)
    only_names: bool = False
    """It gives a value without calculating it, as f(2) = 5 does."""


@dataclass
class Links:
    chain: Chain
    later: Later
    definitions: Definitions
    numbers: Numbers
    premises: Premises
    trees: list[Node | None] = field(init=False)
    """The sides, with functions written out."""

    def check(self) -> list[Link]:
        self.trees = [self.definitions.written_out(side.tree) for side in self.chain.sides]
        found = []
        for index, side in enumerate(self.chain.sides[1:], 1):
            try:
                outcome = (self._definition() if index == 1 else None) or self._link(index)
            except NotationError:
                outcome = Why.UNKNOWN
            why, claim = (outcome, None) if isinstance(outcome, Why) else (Why.UNKNOWN, outcome)
            only_names = index == 1 and head_of(self._head.tree) == "applied" and is_finished(side.tree or ZERO)
            found.append(Link(side.line, why, claim, (self.trees[index - 1], self.trees[index]), only_names))
        self._remember_definition()
        return found

    @property
    def _head(self) -> Side:
        return self.chain.sides[0]

    @property
    def _is_slope(self) -> bool:
        """Whether the chain starts with a derivative."""
        tree = self._head.tree or ZERO
        primed = any(part.args[1] != ZERO for part in parts_with(tree, ["applied"]))
        return primed or uses(tree, ("derivative", "partial", "gradient"))

    def _defined(self) -> tuple[str, int, tuple[str, ...]] | None:
        """The name, order and variables, if the chain starts as f(x) = …, f'(x) = …, y = … or a_n = … does."""
        if not self.chain.is_equation:
            return None
        first, last = (free_names(tree or ZERO) for tree in (self.trees[1], self.trees[-1]))
        match self._head.tree:
            case Op("applied", (Sym(name), Num(order), argument)):
                variables = [part.name for part in operands(argument, "items") if isinstance(part, Sym)]
                return (name, int(order), tuple(variables)) if variables else None
            case Op("applied", (Sym(name), Num(order))) if found := self.definitions.find(name, 0):
                return name, int(order), found.variables
            case Sym(name) if name.endswith("_n") and last == {"n"}:
                return name, 0, ("n",)
            case Sym(name) if name not in first and ("x" in first or len(first) == 1):
                return name, 0, ("x" if "x" in first else min(first),)
        return None

    def _definition(self) -> Why | None:
        """The verdict on the first link, if it defines a function."""
        defined, (known, body, *_) = self._defined(), self.trees
        if defined is None or isinstance(self._head.tree, Sym) or body is None:
            return None
        name, order, (variable, *_) = defined
        if known is None:
            slope = self.definitions.known.get((name, order + 1))
            if not slope and not order and name.isupper() and self.chain.says("primitive"):
                slope = self.definitions.find(name.lower(), 0)
            if slope and slope.variables == (variable,) and variable in free_names(body):
                return _verdict(same_formula(calculus.derivative(body, variable), slope.body), Why.CALCULUS)
            return Why.GIVEN
        if order or variable not in free_names(body) or self.chain.sides[1].is_computed or same_formula(known, body):
            return None
        is_rewritten = free_names(known) == free_names(body) and grow_alike(known, body)
        return None if is_rewritten and not self.chain.says("fresh") else Why.GIVEN

    def _remember_definition(self) -> None:
        """Later lines go on from the function as it was last written."""
        if (defined := self._defined()) is None:
            return
        name, order, variables = defined
        equal = [tree for tree, side in zip(self.trees, self.chain.sides, strict=True) if tree and side.sign == "="]
        if bodies := [tree for tree in equal if variables[0] in free_names(tree) and not has_head(tree, "integral")]:
            known = self.definitions.known.get((name, order))
            if known and self.premises.conditions and not same_formula(known.body, bodies[0]):
                self.definitions.forget(name)  # it is defined piece by piece
            else:
                self.definitions.define(name, order, Definition(variables, bodies[-1]))

    def _link(self, index: int) -> Why | Node:
        left, right, side = self.trees[index - 1], self.trees[index], self.chain.sides[index]
        if left is None and self._head.is_computed:
            left = self.trees[0]
        if left is None or right is None:
            return Why.UNKNOWN
        has_names = bool(free_names(left) or free_names(right))
        if side.sign in MIRRORED:
            return op(side.sign, *map(without_units, (left, right))) if has_names else self._order(left, right, side)
        if side.sign not in EQUALITIES:
            return Why.UNKNOWN
        if any(has_head(tree, "integral") for tree in self.trees[: index + 1] if tree):
            return self._primitives(left, right)
        if not has_names:
            return self._arithmetic(index, left, right)
        if is_identity(left, right):
            is_problem = len(self.trees) == 2 and not self._head.is_computed and self._is_being_solved(left, right)
            is_new = not self.premises.about(free_names(left))
            return _equation(left, right) if is_problem and is_new else Why.SAME_FORMULA
        if index == 1 and (isinstance(left, Sym) or not self._asserts_identity(left, right)):
            return _equation(left, right)
        is_other = same_formula(left, right) is False
        return self._rewriting(index, left, right) if is_other else self._by_premises(left, right)

    def _primitives(self, left: Node, right: Node) -> Why:
        """Indefinite integrals are equal if their derivatives are."""
        integrals = (part for tree in self.trees if tree for part in parts_with(tree, ["integral"]))
        variables = {name for integral in integrals for name in free_names(integral.args[1])}
        names = free_names(left) - _CONSTANTS
        if names != free_names(right) - _CONSTANTS or len(variables & names) != 1:
            return Why.UNKNOWN
        slopes = (calculus.derivative(tree, min(variables & names)) for tree in (left, right))
        return _verdict(same_formula(*slopes), Why.CALCULUS)

    def _may_be_meant_to_fail(self) -> bool:
        """A false relation between numbers may be the point: a contradiction, or a root that fails its check."""
        cues = (*CONCLUSIONS, "rejected", "denied")
        return len(self.trees) == 2 and any(chain.says(*cues) for chain in (self.chain, *self.later[:2]))

    def _order(self, left: Node, right: Node, side: Side) -> Why:
        if (truth := evaluate(op(side.sign, left, right))) is True:
            return Why.COMPUTED
        is_unsure = truth is not False or units_in(left) or units_in(right) or self._may_be_meant_to_fail()
        return Why.UNKNOWN if is_unsure else Why.MISCALCULATED

    def _arithmetic(self, index: int, left: Node, right: Node) -> Why:
        before, side = self.chain.sides[index - 1 : index + 1]
        pairs = [(left, right)]
        if any(isinstance(part, Num) and part.value in self.numbers.rounded for part in walk(left)):
            pairs += [(tree, right) for tree in self.trees[: index - 1] if tree and not free_names(tree)]
        for word, scale in (("천", to_node(1000)), ("만", to_node(10000))):
            if word in before.text + side.text:  # the other side may count in thousands
                pairs += [(op("*", left, scale), right), (left, op("*", right, scale))]
        for pair in pairs:
            if (why := self.numbers.agree(*pair, side.sign)).standing != "false":
                return why
        if len(self.trees) == 2 and before.line == side.line and not before.is_computed:
            if self.premises.is_contradictory():
                return Why.FOLLOWS
            if self._may_be_meant_to_fail() or _is_label_and_value(left, right, side):
                return Why.UNKNOWN
        return Why.RUN_ON if self._runs_on(index, left, right) else Why.MISCALCULATED

    def _runs_on(self, index: int, left: Node, right: Node) -> bool:
        """Whether the right side only starts with the left one's value, as in 3 + 4 = 7 × 2 = 14."""
        if len({side.line for side in self.chain.sides[index - 1 : index + 2]}) > 1 or index + 1 == len(self.trees):
            return False
        while isinstance(right, Op) and right.head in ("+", "-", "*", "/"):
            right = right.args[0]
            if self.numbers.agree(left, right).standing == "sound":
                return True
        return False

    def _is_being_solved(self, left: Node, right: Node) -> bool:
        """Whether a later line takes these variables further, as it would those of an equation."""
        if self.chain.says(*CONCLUSIONS) or self.later.says(*CONCLUSIONS):
            return True
        names = free_names(left) | free_names(right)
        for other in self.later:
            if other.is_equation and other.names and other.names <= names and not other.says("supposed"):
                first, second = other.sides[:2]
                if first.tree and second.tree and (isinstance(first.tree, Sym) or not (first.names and second.names)):
                    return not (first.is_computed and second.names)
        return False

    def _asserts_identity(self, left: Node, right: Node) -> bool:
        """Whether the first link says that a formula can be rewritten so, and sets up no equation."""
        names, second = free_names(left), self.chain.sides[1]
        if second.line > self.chain.line:
            return True
        if isinstance(head := self._head.tree, Op) and head.head == "moment" and len(head.args) == 3:
            return False  # the events may be independent or exclusive without its being said
        if head_of(self._head.tree) in ("applied", "derivative", "partial", "gradient", "limit", "moment"):
            if free_names(right):
                return not (second.is_computed and self._is_being_solved(left, right))
            is_condition = right == ZERO or self.chain.says("supposed") or self._is_being_solved(left, right)
            return self._is_slope and not is_condition and self._is_whole_function()
        if (
            not free_names(right)
            or not free_names(right) <= names
            or (isinstance(right, Sym) and not has_brackets(left))
        ):
            return False
        if len(self.trees) > 2:
            return bool(free_names(self.trees[-1] or ZERO)) or grow_alike(left, right)
        if self.premises.about(names) or self._is_being_solved(left, right) or self.chain.says("labelled", "posed"):
            return False
        return self.chain.says("rewritten") or grow_alike(left, right) or _looks_multiplied_out(left, right)

    def _is_whole_function(self) -> bool:
        """Whether the head is f'(x), and not its value at a point."""
        return head_of(self._head.tree) != "applied" or self._defined() is not None

    def _holds(self, left: Node, right: Node) -> Holds:
        is_bound = self.premises.about(free_names(left) | free_names(right)) and not self.premises.is_contradictory()
        return self.premises.holds(_equation(left, right)) if is_bound else Holds.OPEN

    def _by_premises(self, left: Node, right: Node) -> Why:
        return Why.FOLLOWS if self._holds(left, right) is Holds.ALWAYS else Why.UNKNOWN

    def _rewriting(self, index: int, left: Node, right: Node) -> Why | Node:
        """A link whose sides are different formulas, which the equations so far may yet make equal."""
        before, after = free_names(left), free_names(right)
        is_slope = index == 1 and self._is_slope
        if is_slope and after:
            return Why.CALCULUS if after <= before | {"x"} or (not before and len(after) == 1) else Why.UNKNOWN
        holds = self._holds(left, right)
        if holds is Holds.ALWAYS:
            return Why.FOLLOWS
        is_confined = self.chain.says("restricted") or any(free_names(c) & before for c in self.premises.conditions)
        if holds is Holds.SOMETIMES or (is_confined and has_head(left, "abs", "sqrt", "min", "max")):
            return Why.UNKNOWN
        if is_slope:
            return Why.CALCULUS
        if not before or not after:
            return self._valuation(index, left, right, holds)
        if holds is Holds.NEVER and before != after:
            return Why.DOES_NOT_FOLLOW
        if index > 1 and len(before) > 1 and puts_in_numbers(left, right):
            return Why.UNKNOWN
        is_named = isinstance(self._head.tree, Sym) or self._head.tree is None
        is_on_one_line = self.chain.sides[index].line == self.chain.line
        if is_named and is_on_one_line and self._is_being_solved(left, right) and not grow_alike(left, right):
            return _equation(left, right)  # y = x² = x + 2
        return Why.OTHER_FORMULA if before == after or (after < before and not is_named) else Why.UNKNOWN

    def _valuation(self, index: int, left: Node, right: Node, holds: Holds) -> Why | Node:
        """A formula set equal to a number: an equation, or a value at a point that may have gone unsaid."""
        is_condition = right == ZERO or (holds is Holds.OPEN and self._head.is_computed)
        if index + 1 == len(self.trees) and (is_condition or self._is_being_solved(left, right)):
            return _equation(left, right)
        if holds is Holds.NEVER:
            return Why.DOES_NOT_FOLLOW
        formula = left if free_names(left) else right
        is_constant = all(same_formula(calculus.derivative(formula, name), ZERO) for name in free_names(formula))
        return Why.OTHER_FORMULA if is_constant else Why.UNKNOWN


def _verdict(same: bool | None, fault: Why) -> Why:
    return Why.UNKNOWN if same is None else Why.SAME_FORMULA if same else fault


def _equation(left: Node, right: Node) -> Node:
    return alternatives(without_units(left), without_units(right))


def _is_label_and_value(left: Node, right: Node, side: Side) -> bool:
    """Whether two plain numbers are joined as in "자리 3 = 2", and not by a rounding or a change of units."""
    if not (literal(left) and literal(right)):
        return False
    if bool(units_in(left)) != bool(units_in(right)):
        return True
    return side.sign == "=" and not unit_at(left) and not unit_at(right)


def _looks_multiplied_out(left: Node, right: Node) -> bool:
    """Whether one side is a product or power, and the other has the shape of its expansion."""
    are_terms = is_one_term(left) and is_one_term(right)
    expands = head_of(left) in ("*", "^", "/", "sqrt") and (has_brackets(left) or are_terms)
    if not (expands or (head_of(right) in ("*", "^") and has_brackets(right))):
        return False
    name, *others = sorted(free_names(left))
    if free_names(right) != free_names(left):
        return False
    return bool(others) or (degree(left, name) != 1 and (are_terms or degree(left, name) == degree(right, name)))
