"""Whether an equation in one variable has gained or lost roots."""

from dataclasses import dataclass

from tutor.grading.working.chain import Chain, Later
from tutor.grading.working.findings import Why
from tutor.grading.working.formulas import alternatives, degree, is_solved, values_in
from tutor.grading.working.numbers import literal
from tutor.grading.working.premises import Holds, Premises
from tutor.grading.working.systems import angles_in, roots
from tutor.notation import Environment, Node, Sym, Value, evaluate, free_names, to_float, to_node, walk
from tutor.notation.comparison.modular import proportional
from tutor.notation.tree import PI, head_of, op, operands

_UNKNOWNS = ("x", "y")  # other letters are mostly lengths, counts and the like, whose negative roots go unsaid


@dataclass
class Roots:
    premises: Premises
    claim: Node
    chain: Chain
    later: Later

    @property
    def name(self) -> str:
        return min(free_names(self.claim))

    @property
    def previous(self) -> Node | None:
        return self.premises.previous(free_names(self.claim))

    def gained(self) -> Why:
        """Squaring and clearing fractions may gain roots, so long as the working does not end with them."""
        premises, claim, name, previous = self.premises, self.claim, self.name, self.previous
        cues = ("rejected", "no-solution")
        goes_on = self.later.goes_on or self.later.says(*cues) or self.chain.says(*cues)
        if previous is None:
            is_spare = is_solved(claim) and any(premises.holds(part) is Holds.NEVER for part in operands(claim, "or"))
            is_linear = all(degree(premise, name) in (0, 1) for premise in premises.about(free_names(claim)))
            return Why.DOES_NOT_FOLLOW if is_spare and (is_linear or not goes_on) else Why.FOLLOWS
        if not is_solved(claim):
            is_rewritten = (degree(previous, name) or -1) == degree(claim, name) and not self.chain.says("supposed")
            if not is_rewritten or proportional(previous, claim):
                return Why.FOLLOWS
            is_kept = all(premises.was_root(name, to_node(root)) for root in roots(claim) or ())
            return Why.FOLLOWS if is_kept else Why.DOES_NOT_FOLLOW
        values = values_in(claim)
        if not all(premises.was_root(name, value) for value in values):
            is_more_exact = is_solved(previous) and len(values) == 1 and premises.holds(claim) is Holds.ALWAYS
            return Why.FOLLOWS if is_more_exact and not premises.is_contradictory() else Why.DOES_NOT_FOLLOW
        if goes_on or all(
            premises.is_root(premise, value) for premise in premises.only_about(name) for value in values
        ):
            return Why.FOLLOWS
        return Why.EXTRA_ROOT

    def lost(self) -> Why:
        """A root may be dropped if a condition rules it out, or once all of them have been listed."""
        name, previous = self.name, self.previous
        if previous is None or name in self.premises.answered or is_solved(previous):
            return Why.UNKNOWN
        lost = self._missing(previous, self.claim)
        if not lost:
            return Why.FOLLOWS
        if self.chain.says("rejected", "condition", "restricted"):
            return Why.UNKNOWN
        if angles_in(previous) and name != "x" and not self._has_range():
            return Why.UNKNOWN
        is_pythagorean = [head_of(term) for term in operands(previous, "=", "+", "-")] == ["^"] * 3
        is_size = (name not in _UNKNOWNS or is_pythagorean) and not self.chain.says("only")
        if is_size and all(to_float(root) < 0 or (root == 0 and not self.chain.says("rearranged")) for root in lost):
            return Why.UNKNOWN
        return Why.LOST_ROOT

    def angles(self, equation: Node) -> Why:
        """Each angle must solve the equation, in radians or degrees. All are wanted only within a stated range."""
        if len(free_names(equation)) > 1:
            return Why.UNKNOWN
        name, angles = self.name, []
        for value in values_in(self.claim):
            bare = literal(value)
            meant = [op("/", op("*", value, PI), to_node(180)), value] if bare else [value]
            solving = [angle for angle in meant if self.premises.is_true(equation, {name: evaluate(angle)})]
            if not solving:
                return Why.UNKNOWN if bare and bare.places else Why.DOES_NOT_FOLLOW
            angles.append(solving[0])
        angles += [angle for other in self.premises.written if is_solved(other) for angle in values_in(other)]
        is_last = not any(other.is_equation and name in other.names for other in self.later)
        if is_last and self._has_range() and self._missing(equation, alternatives(Sym(name), op("set", *angles))):
            return Why.LOST_ROOT
        return Why.FOLLOWS

    def comes_later(self, root: Value) -> bool:
        """Whether a later line takes up this root, as when each factor gets a line of its own."""
        for other in self.later:
            left, right = other.sides[0].tree, other.sides[-1].tree
            is_plain = other.is_equation and other.names == {self.name}
            if is_plain and left and right and self.premises.is_true(alternatives(left, right), {self.name: root}):
                return True
        return False

    def _missing(self, equation: Node, claim: Node) -> list[Value]:
        dropped = (root for root in roots(equation) or () if not self.premises.is_true(claim, {self.name: root}))
        return [root for root in dropped if not self._is_ruled_out(root) and not self.comes_later(root)]

    def _is_ruled_out(self, root: Value) -> bool:
        if any(evaluate(condition, Environment({self.name: root})) is False for condition in self._conditions()):
            return True
        equations = (premise for premise in self.premises.only_about(self.name) if not angles_in(premise))
        return not all(self.premises.is_root(equation, to_node(root)) for equation in equations)

    def _conditions(self) -> list[Node]:
        stated = [*self.premises.conditions, *(other.inequality for other in self.later)]
        return [condition for condition in stated if condition and free_names(condition) == {self.name}]

    def _has_range(self) -> bool:
        return any(PI in walk(condition) for condition in self._conditions())
