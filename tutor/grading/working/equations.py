"""Whether an equation follows from those before it, or adds to them, or starts something new."""

from dataclasses import dataclass
from itertools import product

from tutor.grading.working import calculus
from tutor.grading.working.chain import Chain, Later
from tutor.grading.working.findings import Why
from tutor.grading.working.formulas import (
    degree,
    grow_alike,
    has_brackets,
    is_circle,
    is_solved,
    is_unrelated,
    literals,
    relations_in,
    values_in,
)
from tutor.grading.working.joining import CONCLUSIONS
from tutor.grading.working.numbers import is_finished, literal
from tutor.grading.working.premises import Holds, Premises
from tutor.grading.working.roots import Roots
from tutor.grading.working.systems import angles_in, roots
from tutor.notation import Node, NotationError, Op, Sym, free_names, substitute, to_node
from tutor.notation.comparison.modular import proportional
from tutor.notation.tree import TWO, ZERO, head_of, op, parts_with, rewrite

_MOST_KINKS = 3


@dataclass
class Equation:
    premises: Premises
    claim: Node
    chain: Chain
    later: Later

    def check(self) -> Why:
        """Judge the equation. Later lines go on from it as written, even if it is false."""
        premises, claim = self.premises, self.claim
        if self.chain.says("fresh"):
            premises.forget(self.names)
        try:
            why = self._judge()
        except NotationError:
            why = Why.FOLLOWS if any(proportional(earlier, claim) for earlier in premises.written) else Why.UNKNOWN
        if why.standing == "false":
            premises.forget(self.names)
            premises.given.append(claim)
        if claim not in premises.supposed:
            premises.written.append(claim)
        if is_solved(claim) and (end := self.chain.sides[-1].tree) and is_finished(end):
            premises.answered |= self.names
        if self.chain.says("names-roots"):
            premises.given += self._about_its_roots()
        return why

    @property
    def names(self) -> frozenset[str]:
        return free_names(self.claim)

    @property
    def roots(self) -> Roots:
        return Roots(self.premises, self.claim, self.chain, self.later)

    def _judge(self) -> Why:
        premises, claim, names = self.premises, self.claim, self.names
        if self.chain.says("supposed") and (is_solved(claim) or not premises.about(names)):
            self._suppose()
            return Why.GIVEN
        is_general = is_solved(claim) or any(free_names(premise) == names for premise in premises.given)
        if is_general and any(free_names(other) == names for other in premises.supposed):
            premises.supposed = []
        periodic = [premise for premise in premises.given if angles_in(premise) & names]
        if periodic and not angles_in(claim):
            return self.roots.angles(periodic[0]) if is_solved(claim) else Why.UNKNOWN
        match premises.holds(claim):
            case Holds.ALWAYS:
                return self.roots.gained() if len(names) == 1 else Why.FOLLOWS
            case Holds.SOMETIMES if len(names) > 1:
                return Why.UNKNOWN
            case Holds.SOMETIMES:
                return Why.DOES_NOT_FOLLOW if self.roots.gained().standing == "false" else self.roots.lost()
            case Holds.NEVER:
                return self._contradicting()
        related = premises.about(names)
        if is_solved(claim) and related and related == premises.only_about(min(names)) and self.chain.says("concluded"):
            return Why.LOST_ROOT  # of an identity
        if self._is_meant_as_rearrangement():
            return Why.DOES_NOT_FOLLOW
        premises.given.append(claim)
        return Why.GIVEN

    def _suppose(self) -> None:
        premises = self.premises
        kept = premises.supposed if self.chain.says("listed") else []
        premises.supposed = [other for other in kept if free_names(other) != self.names]
        premises.answered.clear()
        premises.written = [other for other in premises.written if not is_solved(other)]
        (premises.supposed if is_solved(self.claim) else premises.given).append(self.claim)

    def _contradicting(self) -> Why:
        """The verdict on an equation that shares no solution with the premises."""
        premises, names = self.premises, self.names
        if self.chain.says("no-solution") and self.later.goes_on:
            return Why.UNKNOWN  # a factor that is set aside
        if len(names) == 1 and self._is_a_case():
            return Why.FOLLOWS
        if is_solved(self.claim) and all(premises.was_root(min(names), value) for value in values_in(self.claim)):
            return self.roots.gained()
        if not self._starts_afresh():
            return Why.DOES_NOT_FOLLOW
        fixed = [premise for premise in premises.about(names) if len(free_names(premise)) == 1]
        if fixed or len(names) == 1 or not (self.chain.says(*CONCLUSIONS) or self.later.says(*CONCLUSIONS)):
            premises.forget(names, fixed)
        premises.given.append(self.claim)
        return Why.GIVEN

    def _is_a_case(self) -> bool:
        """Whether it is an equation with absolute values, with each of them opened one way or the other."""
        for premise in self.premises.only_about(min(self.names)):
            kinks = list({part for part in parts_with(premise, ["abs"]) if part.names})
            for signs in product("+-", repeat=len(kinks)) if 0 < len(kinks) <= _MOST_KINKS else ():
                opened = {kink: op(sign, ZERO, *kink.args) for kink, sign in zip(kinks, signs, strict=True)}
                case = rewrite(premise, lambda part: opened.get(part, part))  # type: ignore[arg-type]  # noqa: B023
                if not is_solved(self.claim) and roots(case) == roots(self.claim):
                    return True
        return False

    def _is_meant_as_rearrangement(self) -> bool:
        """Whether it is offered as the last equation in another form, and not as one more of a system."""
        chain, claim, names = self.chain, self.claim, self.names
        previous = self.premises.written[-1] if self.premises.written else None
        if not (isinstance(previous, Op) and isinstance(claim, Op)) or previous.names != names or len(names) < 2:
            return False
        if chain.says("labelled", "listed", "supposed", "condition"):
            return False
        if chain.says("rearranged"):
            return True
        if is_circle(previous) and is_circle(claim):
            return False
        is_bracketed, has_subject = has_brackets(previous) or has_brackets(claim), isinstance(claim.args[0], Sym)
        if has_subject and previous.args[0] == claim.args[0]:
            return is_bracketed and grow_alike(previous.args[1], claim.args[1])
        steps = (other for other in self.later if other.is_equation and not other.says("supposed"))
        if any(other.names and other.names < names for other in steps) or not chain.says("concluded"):
            return False
        if previous not in self.premises.given:
            return True
        if is_bracketed:
            return has_subject or grow_alike(op("-", *previous.args), op("-", *claim.args))
        return has_subject and literals(previous) == literals(claim)

    def _starts_afresh(self) -> bool:
        """Whether an equation that contradicts the others is a new problem or a new value, and no step."""
        chain, claim, names = self.chain, self.claim, self.names
        related, previous = self.premises.about(names), self.premises.previous(names)
        if head_of(chain.sides[0].tree) == "moment" and (not is_solved(claim) or len(related) > 1):
            return False
        if chain.says("supposed") or (len(names) > 1 and len(related) == 1 and not self._is_meant_as_rearrangement()):
            return True
        if not names <= self.premises.answered:
            if chain.says("rearranged") or previous is None or related != self.premises.only_about(min(names)):
                return False
            is_taken_up = any(map(self.roots.comes_later, roots(previous) or ()))
            return is_unrelated(previous, claim) and (is_taken_up or not self.later.goes_on)
        if not is_solved(claim):
            is_solved_anew = any(other.is_equation and other.names and other.names <= names for other in self.later)
            is_new = chain.says("posed") or is_solved_anew or all(map(free_names, relations_in(claim)[0].args))
            is_step = chain.says("rearranged") or (len(names) > 1 and previous is not None)
            return is_new and not is_step
        values = values_in(claim)
        is_decimal = any(number.places for value in values if (number := literal(value)))
        if is_decimal and previous and is_solved(previous) and not all(map(literal, values_in(previous))):
            return False  # a fraction turned into a decimal
        following = self.later[0] if self.later and self.later[0].line == chain.line else None
        if following and following.is_statement and not following.says("listed"):
            return True  # a row of a table: x = 0 → y = 2
        return any(map(is_solved, related)) or not chain.says("concluded") or not all(map(is_finished, values))

    def _about_its_roots(self) -> list[Node]:
        """The sum and the product of a quadratic's roots, where the next words name them α and β."""
        named = [chain.sides[0].tree for chain in self.later[:2] if not chain.is_statement]
        letters = [tree for tree in named if isinstance(tree, Sym)]
        if len(letters) != 2 or not isinstance(self.claim, Op) or degree(self.claim, "x") != 2:
            return []
        gap = op("-", *self.claim.args)
        slope = calculus.derivative(gap, "x")
        constant, linear, twice = (
            substitute(p, {"x": to_node(0)}) for p in (gap, slope, calculus.derivative(slope, "x"))
        )
        leading = op("/", twice, TWO)
        return [
            op("=", op("+", *letters), op("/", op("neg", linear), leading)),
            op("=", op("*", *letters), op("/", constant, leading)),
        ]
