"""What a step asks for, worked out once for each set of givens."""

import re
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import cached_property, lru_cache
from itertools import pairwise

from tutor.grading.same_step import SameStep
from tutor.korean.analyse.formulas import find_formulas
from tutor.korean.analyse.masking import Expecting
from tutor.korean.normalise.spoken_maths import reworded
from tutor.korean.rules import any_with
from tutor.korean.sentences import last_sentence
from tutor.lessons.quantities.keys import key_value, unit_name
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step
from tutor.notation import (
    Domain,
    FiniteSet,
    GeneralSolution,
    Node,
    NotationError,
    Num,
    Op,
    Region,
    Sym,
    Unit,
    Value,
    domain_of,
    evaluate,
    free_names,
    is_number,
    parse,
    solution_set,
    to_node,
    unit_of,
    walk,
)
from tutor.notation.evaluation.solving import is_condition
from tutor.notation.parsing.tokens import Dialect
from tutor.notation.tree import PI, TEN, equated, head_of, operands
from tutor.notation.units import units_in, without_units
from tutor.notation.values import is_scalar

INTEGRATION_CONSTANT = "C"


class Shape(Enum):
    """Each value finishes the sentence "... 답해 주세요"."""

    SCALAR = "수나 식 하나로"
    LIST = "값을 차례대로 적어"
    SET = "값을 모두 적어"
    RANGE = "부등식이나 구간으로"
    RELATION = "등식이나 부등식으로"


@dataclass(frozen=True, eq=False)
class Question:
    scope: Scope
    step: Step

    @cached_property
    def expected(self) -> Value:
        return self._target(self.step.answer)

    def _target(self, expression: str | None) -> Value:
        value = key_value(self.scope, self.step, expression)
        if self.labels and (solved := _solved(value)):
            value = solved[1]
        if self.period_letter and is_scalar(value):
            return FiniteSet((value,))
        if isinstance(value, GeneralSolution):
            return FiniteSet(value.items)
        return self.comparable(value)

    @cached_property
    def ask(self) -> str:
        return self.scope.fill(self.step.ask)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """What a solved key such as `x = 4` gives the values of. It stays an equation where one is asked for."""
        step = self.step
        solved = _solved(self.scope.value(step.answer or ""))
        is_wanted = wording_for("equation").search(last_sentence(self.ask))
        if not solved or step.accept or (is_wanted and is_scalar(solved[1])):
            return ()
        others = (self.scope.value(text) for rule in step.rules.values() for text in rule.answer)
        return solved[0] if all(_solved(other) or not is_condition(other) for other in others) else ()

    @cached_property
    def period_letter(self) -> str | None:
        """The n of a general solution such as 2nπ + π/6, which stands for every integer at once."""
        value = self.scope.value(self.step.answer or "")
        value = solved[1] if self.labels and (solved := _solved(value)) else value
        if not (is_scalar(value) or isinstance(value, FiniteSet)) or len(names := free_names(to_node(value))) != 1:
            return None
        letter = min(names)
        if isinstance(value, GeneralSolution):
            return letter
        is_general = wording_for("general solution").search(self.ask)
        is_integer = self.domains[letter] == Domain(integer=True) if letter in self.domains else is_general
        return letter if is_integer and (self.in_degrees or PI in walk(to_node(value))) else None

    @cached_property
    def estimates(self) -> bool:
        """Whether it asks for an interval estimate, which may be given as a ± b and whose ends don't matter."""
        return bool(wording_for("estimate").search(self.ask))

    @cached_property
    def normal_parameters(self) -> tuple[str, ...]:
        """Those of 평균, 분산 and 표준편차 that it asks for, in its order."""
        sentence = last_sentence(self.ask)
        return tuple(sorted(set(wording_for("normal parameter").findall(sentence)), key=sentence.rfind))

    @staticmethod
    def comparable(value: Value) -> Value:
        """An inequality in one variable stands for its solutions."""
        if is_condition(value) and len(value.names) == 1 and value.head != "=":
            try:
                return solution_set(value)
            except NotationError:
                return value
        return value

    @cached_property
    def shape(self) -> Shape:
        for kind, shape in ((tuple, Shape.LIST), (FiniteSet, Shape.SET), (Region, Shape.RANGE)):
            if isinstance(self.expected, kind):
                return shape
        return Shape.RELATION if is_condition(self.expected) else Shape.SCALAR

    @cached_property
    def alternatives(self) -> list[Node]:
        """The equations that are asked for, if there are several: both tangents, both circles."""
        parts = operands(self.expected, "or") if self.shape is Shape.RELATION else []
        return parts if len(parts) > 1 and all(head_of(part) == "=" for part in parts) else []

    @cached_property
    def is_one_point(self) -> bool:
        """Whether the range that is asked for is a single number, as for (x - 5)² ≤ 0."""
        parts = self.expected.intervals if isinstance(self.expected, Region) else ()
        return len(parts) == 1 and parts[0].low == parts[0].high

    @cached_property
    def targets(self) -> dict[str, list[Value]]:
        """The values that each of the step's rules names."""
        rules = self.step.rules.items()
        return {key: list(map(self._target, rule.answer)) for key, rule in rules}

    @cached_property
    def domains(self) -> dict[str, Domain]:
        return {free_name(name): domain_of(self.scope.fill(text)) for name, text in self.step.variables.items()}

    @cached_property
    def variables(self) -> frozenset[str]:
        """The names that an answer may use."""
        values = [self.expected, *(value for named in self.targets.values() for value in named)]
        constant = [INTEGRATION_CONSTANT] if self.antiderivative else []
        return frozenset([*self.domains, *constant]).union(*(free_names(to_node(value)) for value in values))

    @cached_property
    def antiderivative(self) -> bool:
        """Whether the answer is an indefinite integral, or a formula that ends in + C."""
        if not is_scalar(self.expected) or is_number(self.expected):
            return False
        has_constant = (
            Sym(INTEGRATION_CONSTANT) in operands(self.expected, "+") and INTEGRATION_CONSTANT not in self.domains
        )
        return has_constant or bool(re.fullmatch(r"integral\([^,]*, *\w+\)", self.step.answer or ""))

    @cached_property
    def common_logarithms(self) -> bool:
        """Where the answer's logarithms are to base 10, so is a student's bare log, as at school."""
        logs = [node for node in walk(to_node(self.expected)) if isinstance(node, Op) and node.head == "log"]
        return bool(logs) and all(log.args[1:] == (TEN,) for log in logs)

    @cached_property
    def in_degrees(self) -> bool:
        if self.unit:
            return self.unit.dimension == "degree"
        return any(unit.dimension == "degree" for unit in units_in(self.scope.parse(self.step.answer or "")))

    @cached_property
    def angular(self) -> bool:
        """Whether the answer may be an angle, which can be given in degrees or in radians."""
        if self.unit:
            return self.unit.dimension in ("degree", "radian")
        members = self.expected.items if isinstance(self.expected, FiniteSet) else (self.expected,)
        factors = (
            operands(member.args[0], "*", "neg") if head_of(member) == "/" else operands(member, "*", "neg")
            for member in members
        )
        return self.in_degrees or bool(self.period_letter) or any(PI in row for row in factors)

    @cached_property
    def lesson_variables(self) -> frozenset[str]:
        return frozenset(free_name(name) for step in self.scope.bundle.lesson.by_id.values() for name in step.variables)

    @cached_property
    def nouns(self) -> dict[str, str]:
        """The words that the lesson lists as meaning the same as one of the variables."""
        groups = ((word, *others) for word, others in self.scope.bundle.lesson.words.items())
        return {noun: name for group in groups for name in self.variables.intersection(group) for noun in group}

    @cached_property
    def unit_name(self) -> str:
        return unit_name(self.scope, self.step)

    @cached_property
    def unit(self) -> Unit | None:
        """A unit that the notation does not know converts into nothing but itself."""
        return unit_of(self.unit_name) if self.unit_name else None

    @cached_property
    def expecting(self) -> Expecting:
        several = self.shape in (Shape.LIST, Shape.SET)
        dialect = Dialect(self.variables, letter_units=self.unit is not None, grouping=not several, lenient=True)
        ranged = self.expected.variable if self.shape is Shape.RANGE else None
        unit = self.unit_name or "도" * bool(wording_for("degrees").search(self.ask))
        return Expecting(dialect, several, unit, ranged, self.angular)

    @cached_property
    def text(self) -> str:
        return reworded(self.ask, Expecting(self.expecting.dialect, several=True))

    @cached_property
    def topic(self) -> str:
        """The sentence that does the asking, without spaces."""
        return last_sentence(self.text).replace(" ", "")

    @cached_property
    def quoted(self) -> list[tuple[int, int, Node]]:
        """The mathematics in the question's own text, with where each piece starts and ends."""
        found = []
        for span in find_formulas(self.text, self.expecting):
            try:
                found.append((span.start, span.end, without_units(parse(span.sides[-1]))))
            except NotationError:
                continue
        return found

    @cached_property
    def to_rewrite(self) -> list[Node]:
        """The equations in the question's text, unless the key is one of them."""
        found = []
        for span in find_formulas(self.text, self.expecting) if self.shape is Shape.RELATION else ():
            with suppress(NotationError):
                found += [parse(span.text)] * (len(span.sides) > 1)
        return [] if self.scope.parse(self.step.answer or "") in found else found

    def asks(self, *kinds: str) -> bool:
        """Whether a row of `question_kinds.yaml` with one of these effects matches the question."""
        return any(wording_for(kind).search(self.topic) for kind in kinds)

    @cached_property
    def is_about_a_share(self) -> bool:
        """Whether the answer is a probability or a rate, which may be given as a percentage."""
        return bool(wording_for("share").search(f"{self.text} {self.step.answer}"))

    @cached_property
    def counts(self) -> bool:
        """Whether the answer is a number of ways, so that a student may well write a factorial."""
        return self.asks("count") or bool(re.search("factorial|permutations|choose|binomial|!", self.step.answer or ""))

    def repeats(self, tree: Node) -> bool:
        return any(tree == node for _, _, node in self.quoted)

    @cached_property
    def keys(self) -> list[Value]:
        """What a list's entries are for, if the question names as many things in a row: "상한이 2와 10일 때"."""
        count = len(self.expected)
        for first in reversed(range(len(self.quoted) - count + 1)):
            row = self.quoted[first : first + count]
            if all(not free_names(node) for _, _, node in row):
                return [evaluate(node) for _, _, node in row]
        for (_, _, low), (_, _, high) in pairwise(self.quoted):  # "자리 0부터 6까지"
            if isinstance(low, Num) and isinstance(high, Num) and high.value - low.value == count - 1:
                return [low.value + step for step in range(count)]
        return []


def wording_for(kind: str) -> re.Pattern[str]:
    """The rows of `question_kinds.yaml` with this effect, as one pattern."""
    return any_with("question_kinds", kind)


def _solved(value: Value) -> tuple[tuple[str, ...], Value] | None:
    """The names and the value in `x = 4`, `x = 1 or x = 2` and `x = 2 and y = 1`."""
    if not (is_condition(value) or (isinstance(value, tuple) and value and all(map(is_condition, value)))):
        return None
    names, values = [], []
    for part in value if isinstance(value, tuple) else operands(value, "and" if value.head == "and" else "or"):
        match equated(part):
            case [Sym(name), side] if not free_names(side) or (free_names(side) <= {"n", "k"} and PI in walk(side)):
                names.append(name)
                values.append(evaluate(side))
            case _:
                return None
    if len(values) == 1:
        return (names[0],), values[0]
    if len(set(names)) == 1:
        return (names[0],), FiniteSet(tuple(values))
    return (tuple(names), tuple(values)) if head_of(value) != "or" and len(set(names)) == len(names) else None


def free_name(name: str) -> str:
    """An author may declare θ or theta."""
    return min(free_names(parse(name, ())), default=name)


@lru_cache(2048)
def _question(scope: Scope, key: SameStep) -> Question:
    return Question(scope, key.step)


def question_for(scope: Scope, step: Step) -> Question:
    return _question(scope, SameStep(step))
