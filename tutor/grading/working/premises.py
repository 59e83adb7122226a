"""The equations that the working has set up so far, and where a new claim holds among their solutions."""

from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto

from tutor.grading.working.calculus import unknown
from tutor.grading.working.findings import Why
from tutor.grading.working.formulas import relations_in, sample_point
from tutor.grading.working.numbers import Numbers, literal
from tutor.grading.working.systems import Point, roots, solutions
from tutor.notation import Environment, Node, NotationError, evaluate, free_names, substitute, to_float, to_node
from tutor.notation.comparison.modular import identical
from tutor.notation.tree import op


class Holds(Enum):
    ALWAYS = auto()
    SOMETIMES = auto()
    NEVER = auto()
    OPEN = auto()  # the equations leave it free


@dataclass
class Premises:
    numbers: Numbers
    given: list[Node] = field(default_factory=list)
    """The equations that follow from no others."""
    supposed: list[Node] = field(default_factory=list)
    """The case that is being looked at: "x = 2일 때"."""
    written: list[Node] = field(default_factory=list)
    """Every equation, derived or not."""
    conditions: list[Node] = field(default_factory=list)
    """Every inequality."""
    answered: set[str] = field(default_factory=set)
    """The variables whose values have been stated."""
    _solved: list[Node] = field(default_factory=list)
    _points: dict[int, list[Point]] = field(default_factory=dict)
    """The solutions of `_solved`, by turn. Line after line is held against the same premises."""

    def about(self, names: frozenset[str]) -> list[Node]:
        """The premises that bear on these variables, directly or through others."""
        while True:
            found = [premise for premise in (*self.given, *self.supposed) if names & free_names(premise)]
            if (wider := names | names_in(found)) == names:
                return found
            names = wider

    def only_about(self, name: str) -> list[Node]:
        return [premise for premise in (*self.given, *self.supposed) if free_names(premise) == {name}]

    def previous(self, names: frozenset[str]) -> Node | None:
        """The last equation in just these variables."""
        return next((other for other in reversed(self.written) if free_names(other) == names), None)

    def forget(self, names: frozenset[str], premises: list[Node] | None = None) -> None:
        """Drop the premises about these variables, or only the ones listed."""
        related = self.about(names)
        self.answered -= names | names_in(related)
        self.given = [premise for premise in self.given if premise not in (premises or related)]
        self.written = [other for other in self.written if not names & free_names(other)]
        self.supposed = []

    def holds(self, claim: Node) -> Holds:
        premises = self.about(free_names(claim))
        names = names_in(premises)
        if not free_names(claim) <= names:
            return Holds.OPEN
        points = self._solutions(premises)
        if not points and len(names) > 1:
            raise unknown()
        truths = [self.is_true(claim, point) for point in points]
        may_be_free = len(names) > 1 or points == [sample_point(names)]
        others = self._solutions(premises, 1) if may_be_free else points
        if others == points:
            return Holds.ALWAYS if all(truths) else Holds.SOMETIMES if any(truths) else Holds.NEVER
        if all(truths) and all(self.is_true(claim, point) for point in others):
            return Holds.ALWAYS
        if _gaps(claim, points) != _gaps(claim, others):
            return Holds.OPEN
        return Holds.SOMETIMES if any(truths) else Holds.NEVER

    def _solutions(self, premises: list[Node], turn: int = 0) -> list[Point]:
        if list(map(id, premises)) != list(map(id, self._solved)):  # 2 and 2.0 are equal, but round differently
            self._solved, self._points = premises, {}
        if turn not in self._points:
            self._points[turn] = solutions(premises, names_in(premises), turn)
        return self._points[turn]

    def latest(self) -> list[Node]:
        """The premises behind the last equation."""
        return self.about(free_names(self.written[-1])) if self.written else []

    def is_contradictory(self) -> bool:
        return bool(premises := self.latest()) and not self._solutions(premises)

    def leaves_free(self) -> bool:
        premises = self.latest()
        return self._solutions(premises) != self._solutions(premises, 1)

    def is_true(self, claim: Node, point: Point) -> bool:
        """Whether the claim holds at the point, as nearly as its decimals can."""
        values = {name: to_node(value) for name, value in point.items()}
        for equation in relations_in(claim):
            first, second = equation.args[::-1] if literal(equation.args[0]) else equation.args
            left, right = substitute(first, values), substitute(second, values)
            if identical(left, right, only_rational=True):
                return True
            with suppress(NotationError):
                if abs(to_float(op("-", left, right))) < 1e-25:
                    return True
            try:
                left, right = to_node(evaluate(left)), to_node(evaluate(right)) if free_names(second) else right
            except NotationError as error:
                if error.kind == "undefined":
                    continue
                raise
            if (why := self.numbers.agree(left, right)) is Why.UNKNOWN:
                raise unknown()
            if why.standing == "sound":
                return True
        return False

    def is_root(self, equation: Node, value: Node) -> bool:
        """Whether a value, which may be complex or rounded, solves an equation in one variable."""
        try:
            to_float(evaluate(value))
        except NotationError:
            return self.is_true(equation, {min(free_names(equation)): evaluate(value)})
        found = roots(equation)
        return found is None or any(self.numbers.agree(to_node(root), value).standing == "sound" for root in found)

    def was_root(self, name: str, value: Node) -> bool:
        """Whether the value solves any equation that was written for this variable."""
        return any(free_names(other) == {name} and self.is_root(other, value) for other in reversed(self.written))


def names_in(equations: list[Node]) -> frozenset[str]:
    return frozenset().union(*map(free_names, equations))


def _gaps(claim: Node, points: list[Point]) -> set[float | None]:
    """The differences between the claim's sides at these points."""
    gaps: set[float | None] = set()
    for equation in relations_in(claim):
        for point in points:
            try:
                gaps.add(round(to_float(evaluate(op("-", *equation.args), Environment(point))), 7))
            except NotationError:
                gaps.add(None)
    return gaps
