"""Applies a step's rules to one reading of the answer."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from tutor.grading.judgement import Judgement, Verdict
from tutor.grading.maths.constants import differs_by_a_constant, has_free_constant, with_sizes_in_logs
from tutor.grading.maths.forms import asks_for_work, is_left_unsolved, unmet
from tutor.grading.maths.linear import size_wanted
from tutor.grading.maths.parts import part_id, parts_of, places_given
from tutor.grading.maths.periodic import is_among
from tutor.grading.maths.proof import prove
from tutor.grading.maths.question import INTEGRATION_CONSTANT, Question, Shape
from tutor.grading.maths.values import DEFAULT_DIGITS, Answer, Fit, answers_of, fit, is_nearly
from tutor.grading.maths.whole_numbers import is_start_of, whole_numbers_in
from tutor.lessons.quantities.keys import key_value
from tutor.lessons.quantities.number_forms import SURD_FORMS
from tutor.lessons.quantities.scope import QuantityError
from tutor.notation import (
    Direction,
    FiniteSet,
    Match,
    Node,
    NotationError,
    Num,
    Op,
    Region,
    Sym,
    Value,
    apply,
    compare,
    free_names,
    is_number,
    plain,
    to_float,
    to_node,
)
from tutor.notation.comparison.matching import is_zero
from tutor.notation.evaluation.intervals import opened
from tutor.notation.tree import head_of
from tutor.notation.units import units_in, without_units
from tutor.notation.values import is_scalar

_AXES = frozenset("xyz")
_PROOFS = {Match.SAME: "SymPy가 같음을 증명함", Match.UNDECIDED: "SymPy가 판정하지 못해 수치 비교를 따름"}


@dataclass(slots=True)
class Case:
    """`places` says where in a list the answer's entries belong, if it gives only some and names their places."""

    question: Question
    answer: Answer
    covered: frozenset[str]
    places: list[int] | None = None
    undecided: bool = False

    def judge(self) -> Judgement:
        """An exact value beats a rounding, and a named value beats a condition."""
        if self.answer.foreign_unit:
            return self._wrong_unit()
        step = self.question.step
        right = self._fit_of_right()
        if right is Fit.EXACT:
            return self._accept(right, self._remark())
        named = {key: self._fit_of_rule(key) for key in step.rules}
        for key in (*step.also, *step.mistakes, *step.partial):
            if named[key] is Fit.EXACT:
                return self._by_rule(key, Fit.EXACT)
        if right >= Fit.COARSE:
            return self._accept(right, None)
        for group in (step.also, step.mistakes, step.partial):
            for key in group:
                if named[key] >= Fit.COARSE:
                    return self._by_rule(key, named[key])
            for key, rule in group.items():
                if rule.when and self._is_whole() and self._holds(rule.when):
                    return self._by_rule(key, Fit.EXACT)
        self.undecided = self.undecided or right is Fit.UNDECIDED
        return self._by_whole_numbers() or self._in_parts(None) or self._otherwise()

    def _verdict(self, verdict: Verdict, *evidence: str, **details: Any) -> Judgement:
        details.setdefault("covered", self.covered)
        reading = plain(self.answer.tree)
        return Judgement(
            verdict, reading=reading, value=self.answer.value, evidence=(f"읽은 답: {reading}", *evidence), **details
        )

    def _is_whole(self) -> bool:
        """Whether the value is of the kind that the author's conditions were written for."""
        value, expected = self.answer.value, self.question.expected
        if isinstance(expected, tuple):
            return isinstance(value, tuple) and len(value) == len(expected)
        return is_scalar(value) if is_scalar(expected) else True

    def _holds(self, condition: str, value: Value = None) -> bool:
        try:
            return self.question.scope.holds(condition, student=self.answer.value if value is None else value)
        except QuantityError:
            self.undecided = True
            return False

    def _fit_of_right(self) -> Fit:
        step, value, expected = self.question.step, self.answer.value, self.question.expected
        if step.accept:
            return Fit.EXACT if self._is_whole() and self._holds(step.accept) else Fit.NO
        found = fit(expected, self.answer, self.question)
        if found < Fit.ROUNDED and step.tolerance and is_number(value) and is_number(expected):
            allowed = to_float(key_value(self.question.scope, step, step.tolerance))
            if abs(to_float(value) - to_float(expected)) <= allowed * (1 + 1e-9):
                return Fit.ROUNDED
        return found

    def _fit_of_rule(self, key: str) -> Fit:
        return max((fit(target, self.answer, self.question) for target in self.question.targets[key]), default=Fit.NO)

    def _remark(self) -> str | None:
        """The `also` rule that has something to say about this right answer."""
        question = self.question
        for key, rule in question.step.also.items():
            if question.period_letter:  # all right answers list the same angles, so only the same formula counts
                is_named = any(compare(target, self.answer.value) is Match.SAME for target in question.targets[key])
            else:
                is_named = self._fit_of_rule(key) is Fit.EXACT
            if is_named or (rule.when and self._holds(rule.when)):
                return key
        return None

    def _accept(self, found: Fit, rule: str | None) -> Judgement:
        step, tree = self.question.step, self.answer.tree
        basis = f"조건을 채움: {step.accept}" if step.accept else f"정답 {plain(self.question.expected, 6)}"
        if found is not Fit.EXACT and step.form in ("exact", "mixed", *SURD_FORMS):
            exactly = "대분수로" if step.form == "mixed" else "정확한 꼴로"
            note = f"값은 가까워요. 이번에는 어림한 소수 말고 {exactly} 적어 주세요."
            return self._verdict("partial", f"{basis}의 어림값이지만 정확한 꼴이 필요함", note=note, rounded=True)
        if found is Fit.COARSE:
            note = f"어림은 맞아요. 유효숫자 {step.digits or DEFAULT_DIGITS}자리 이상으로 더 정확히 적어 주세요."
            return self._verdict("partial", f"{basis}의 어림값이지만 자릿수가 모자람", note=note, rounded=True)
        is_a_task = asks_for_work(tree) or (step.form and isinstance(tree, Op)) or is_left_unsolved(tree, self.question)
        if (is_a_task and self.question.repeats(tree)) or tree in self.question.to_rewrite:
            note = "문제에 나온 식 그대로예요. 계산한 결과를 적어 주세요."
            return self._verdict("unclear", "문제의 식을 그대로 적음", note=note)
        if wanted := unmet(tree, self.question):
            note = f"{'값' if step.form in ('mixed', *SURD_FORMS) else '식'}은 맞아요. {wanted} 적어 주세요."
            return self._verdict("partial", f"{basis}: 값은 같지만 요구한 꼴이 아님", note=note)
        evidence = [f"{basis}: {'같음' if found is Fit.EXACT else '어림값'}"]
        if step.form == "exact" and not step.accept and not rule and (proof := self._proof()):
            if proof is Match.DIFFERENT:
                return self._verdict("wrong", f"{basis}: 수치는 비슷하지만 SymPy가 다름을 증명함")
            evidence.append(_PROOFS[proof])
        return self._verdict("correct", *evidence, rule=rule, rounded=found is not Fit.EXACT)

    def _proof(self) -> Match | None:
        """None where there is nothing to prove: the forms are identical, or no single formulas."""
        expected, value = self.question.expected, self.answer.value
        if expected == value or isinstance(expected, float) or not (is_scalar(expected) and is_scalar(value)):
            return None
        return prove(to_node(expected), to_node(value), tuple(self.question.domains.items()))

    def _by_rule(self, key: str, found: Fit) -> Judgement:
        step = self.question.step
        if key in step.also:
            return self._accept(found, key)
        if key in step.mistakes:
            return self._verdict("wrong", f"오개념 {key}에 해당함", rule=key)
        return self._in_parts(key) or self._verdict("partial", f"덜 된 답 {key}에 해당함", rule=key)

    def _by_whole_numbers(self) -> Judgement | None:
        """A range that differs from the key only where the variable has no values is right."""
        question, value = self.question, self.answer.value
        if question.shape is not Shape.RANGE or question.step.accept or not isinstance(value, Region):
            return None
        given, wanted = whole_numbers_in(value, question), whole_numbers_in(question.expected, question)
        if not (given and wanted):
            return None
        if given == wanted:
            return self._accept(Fit.EXACT, None)
        if all(part.low == part.high for part in value.intervals) and is_start_of(given, wanted):
            note = "적은 수만으로는 범위를 알 수 없어요. 부등식으로 적어 줄래요?"
            return self._verdict("unclear", "끝없는 범위의 처음 몇 개만 적음", note=note)
        return None

    def _in_parts(self, rule: str | None) -> Judgement | None:
        """Credit for some of the right answer's parts, which add up over messages."""
        question, expected = self.question, self.question.expected
        if isinstance(expected, Direction):  # one entry says nothing of a direction
            return None
        if question.shape in (Shape.SCALAR, Shape.RELATION) or (
            question.step.accept and question.shape is not Shape.LIST
        ):
            return None
        if question.step.accept:
            rest = f"여기까지는 좋아요. 값 {len(expected)}개를 한 번에 모두 적어 주세요."
            return self._verdict("partial", "정답이 되도록 이어 쓸 수 있음", note=rest) if self._can_go_on() else None
        places = places_given(expected, self.answer, question, self.covered, self.places)
        if places is None:
            return None
        covered = self.covered | set(map(part_id, places))
        missing = sum(part_id(place) not in covered for place in range(len(parts_of(expected))))
        if question.step.form in ("mixed", *SURD_FORMS) and (wanted := unmet(self.answer.tree, question)):
            return self._verdict("partial", "값은 맞지만 요구한 꼴이 아님", note=f"값은 맞아요. {wanted} 적어 주세요.")
        if not missing:
            return self._verdict("correct", "앞서 답한 것과 합쳐 정답을 모두 채움", covered=covered)
        note = None if rule else "그건 맞아요. 그런데 아직 남은 것이 있어요. 나머지도 적어 볼까요?"
        return self._verdict("partial", f"정답의 일부만 답함 ({missing}개 남음)", rule=rule, note=note, covered=covered)

    def _can_go_on(self) -> bool:
        """Whether the start of a list becomes right when the model answer's rest is shifted to carry it on."""
        start, model = self.answer.value, self.question.expected
        if not (isinstance(start, tuple) and isinstance(model, tuple) and 1 < len(start) < len(model)) or self.places:
            return False
        rest = apply("+", model[len(start) :], apply("-", start[-1], model[len(start) - 1]))
        return self._holds(self.question.step.accept or "", (*start, *rest))

    def _otherwise(self) -> Judgement:
        question, value, expected = self.question, self.answer.value, self.question.expected
        if isinstance(expected, Region) and isinstance(value, Region):
            inner = Answer(self.answer.tree, opened(value), self.answer.steps)
            if places_given(opened(expected), inner, question, self.covered, None):
                note = "경계는 잘 찾았어요. 경계에 있는 값이 들어가는지, 빠진 범위는 없는지 살펴보고 다시 적어 주세요."
                return self._verdict("partial", "경계의 포함 여부가 정답과 다름", note=note)
        if isinstance(value, FiniteSet) and len(value.items) > 1 and is_scalar(expected):
            both = tuple(map(plain, value.items)) if len(value.items) == 2 else ()
            return self._verdict(
                "unclear", "값이 여럿임", note="값이 여러 개예요. 하나만 골라 답해 주세요.", mentioned=both
            )
        if (letter := question.period_letter) and is_among(value, expected, letter):
            note = "적은 것은 해가 맞아요. 그런데 빠진 해가 있어요. 정수 n을 써서 모든 해를 나타내 볼까요?"
            return self._verdict("partial", "일반해의 일부만 답함", note=note)
        alternatives = question.alternatives if head_of(self.answer.tree) == "=" else []
        if any(compare(each, value, question.domains) is Match.SAME for each in alternatives):
            note = "그건 맞아요. 그런데 아직 남은 것이 있어요. 식을 한 번에 모두 적어 볼까요?"
            return self._verdict("partial", "여러 식 가운데 하나만 답함", note=note)
        if question.shape is Shape.RELATION and _has_other_letters(value, question):
            letters = ", ".join(plain(Sym(name)) for name in sorted(question.variables))
            return self._verdict("unclear", "정답에 없는 문자를 씀", note=f"문자는 {letters}만 쓴 식으로 적어 주세요.")
        if size := size_wanted(value, expected):
            return self._verdict("unclear", "크기가 다름", note=size)
        if isinstance(expected, Direction) and is_zero(value):
            note = "영벡터에는 방향이 없어서 답이 될 수 없어요. 영벡터가 아닌 벡터를 찾아볼까요?"
            return self._verdict("wrong", "영벡터를 답함", note=note)
        if isinstance(expected, tuple) and not self._is_whole():
            for key in question.step.mistakes:
                for target in question.targets[key]:
                    if isinstance(target, tuple) and places_given(
                        target, self.answer, question, self.covered, self.places
                    ):
                        return self._verdict("wrong", f"오개념 {key}의 일부에 해당함", rule=key)
            if question.step.accept or len(parts_of(value)) > len(expected):
                return self._verdict(
                    "unclear", "값의 개수가 다름", note=f"값 {len(expected)}개를 차례대로 적어 주세요."
                )
        if question.antiderivative and is_scalar(value) and differs_by_a_constant(value, question):
            if has_free_constant(value):
                return self._accept(Fit.EXACT, None)
            if INTEGRATION_CONSTANT in free_names(to_node(value)):
                note = "거의 맞았어요. 적분상수는 어떤 실수든 될 수 있어야 해요."
                return self._verdict("partial", "적분상수가 모든 실수를 나타내지 못함", note=note)
            return self._verdict(
                "partial", "적분상수가 빠짐", note="거의 맞았어요. 부정적분에 늘 붙는 것이 하나 빠졌어요."
            )
        if not question.step.digits and is_nearly(expected, self.answer):
            note = "아주 가까워요. 중간에 반올림한 값으로 계산했다면, 자릿수를 더 남겨서 다시 구해 볼까요?"
            return self._verdict("partial", "중간 반올림만큼 어긋남", note=note, rounded=True)
        if self._lacks_only_bars():
            note = "거의 맞았어요. 로그 안의 식이 음수일 때도 쓸 수 있는 식인지 살펴볼까요?"
            return self._verdict("partial", "로그의 진수에 절댓값이 빠짐", note=note)
        if (calm := _without_last_factorial(self.answer.tree)) != self.answer.tree and self._would_be_right(calm):
            note = "끝의 느낌표를 팩토리얼로 읽었어요. 그런 뜻이 아니라면 느낌표 없이 다시 적어 주세요."
            return self._verdict("unclear", "느낌표가 팩토리얼인지 알 수 없음", note=note)
        if self._is_bare_percentage():
            return self._verdict("unclear", "백분율로 보면 맞음", note="백분율로 답한 거라면 %를 붙여 주세요.")
        if self.undecided:
            note = "이 답은 맞는지 가려내지 못했어요. 조금 더 간단한 꼴로 적어 주세요."
            return self._verdict("unclear", "비교하지 못함", note=note)
        if question.unit and units_in(self.answer.tree) and self._would_be_right(without_units(self.answer.tree)):
            return self._wrong_unit()
        basis = (
            f"조건을 채우지 못함: {question.step.accept}"
            if question.step.accept
            else f"정답 {plain(expected, 6)}: 다름"
        )
        return self._verdict("wrong", basis)

    def _lacks_only_bars(self) -> bool:
        question, value = self.question, self.answer.value
        if question.step.accept or not isinstance(value, Op) or (barred := with_sizes_in_logs(value)) == value:
            return False
        if question.antiderivative:
            return differs_by_a_constant(barred, question)
        return compare(question.expected, barred, question.domains) is Match.SAME

    def _is_bare_percentage(self) -> bool:
        value, expected = self.answer.value, self.question.expected
        if self.question.unit or not isinstance(self.answer.tree, Num) or not is_number(expected):
            return False
        if not self.question.is_about_a_share:
            return False
        return value > 1 and fit(apply("*", expected, Fraction(100)), self.answer, self.question) >= Fit.ROUNDED

    def _would_be_right(self, tree: Node) -> bool:
        try:
            answers = answers_of([tree], self.question)
        except NotationError:
            return False
        return any(fit(self.question.expected, answer, self.question) >= Fit.ROUNDED for answer in answers)

    def _wrong_unit(self) -> Judgement:
        note = f"단위를 다시 살펴볼까요? 답은 ‘{self.question.unit_name}’ 단위로 생각해 주세요."
        return self._verdict("wrong", "단위가 맞지 않음", note=note)


def _has_other_letters(relation: Value, question: Question) -> bool:
    """With letters that the key lacks it may well be true, as det(A - λI) = 0 is. But y = 2 for x = 2 is wrong."""
    known = question.variables | (_AXES if question.variables & _AXES else set())
    return bool(question.variables) and not free_names(to_node(relation)) <= known


def _without_last_factorial(tree: Node) -> Node:
    if not isinstance(tree, Op) or not tree.args:
        return tree
    if tree.head == "factorial":
        return tree.args[0]
    return Op(tree.head, (*tree.args[:-1], _without_last_factorial(tree.args[-1])))
