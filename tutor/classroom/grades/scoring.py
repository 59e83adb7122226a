"""Computes an assignment's score, and words its scoring rule for students."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from tutor.dialogue import State
from tutor.lessons.bundle import Bundle
from tutor.lessons.schema.lesson import Step
from tutor.store.assignments import Assignment
from tutor.store.corrections import CorrectedTurn

Ending = Literal["alone", "hinted", "waiting", "repeated", "shown", "skipped", "wrong"]
"""How a step ended. It is repeated when the student had been shown its answer elsewhere, and wrong only when a teacher
has overturned an answer that was accepted."""

ENDINGS: dict[Ending, str] = {
    "alone": "혼자 맞힘",
    "hinted": "도움 받고 맞힘",
    "waiting": "채점 대기",
    "repeated": "본 답을 다시 냄",
    "shown": "풀이 봄",
    "skipped": "건너뜀",
    "wrong": "오답으로 정정",
}


class Mark(NamedTuple):
    ending: Ending
    late: bool = False
    helped: bool = False
    """For a waiting step, whether help came first."""

    @property
    def counts_as(self) -> Ending:
        """A waiting step counts as right until the teacher marks it, and a repeated one as shown."""
        if self.ending == "waiting":
            return "hinted" if self.helped else "alone"
        return "shown" if self.ending == "repeated" else self.ending


@dataclass
class Attempt:
    """One go at an assignment. Of a deleted one, only the first three fields, `steps` and `told` are left.

    A score needs the marks alone, so the rest of the state is read only when a report asks for it.
    """

    total: int
    """How many steps count with this student's numbers."""
    marks: dict[str, Mark]
    done: bool
    conversation: str | None = None
    version: str | None = None
    updated: float | None = None
    stored_state: str = "{}"
    corrections: tuple[CorrectedTurn, ...] = ()
    steps: tuple[str, ...] = ()
    """The steps that `total` counts."""
    told: tuple[tuple[str, str], ...] = ()
    """Of a deleted attempt, the steps and fingerprints of the answers that the student had been shown by then."""
    waits_for: dict[str, str] = field(default_factory=dict)
    """By step, another conversation whose waiting explanation decides whether this one is only a repeat."""
    surplus: bool = False
    """The assignment no longer allows this many attempts, so it earns nothing."""

    @cached_property
    def _state(self) -> State:
        return State.load(self.stored_state)

    @property
    def corrected(self) -> float | None:
        """When a teacher last corrected one of its verdicts."""
        changed = (turn for turn in self.corrections if turn.outcome or turn.verdict != turn.first_verdict)
        return max((turn.created for turn in changed), default=None)

    @property
    def comments(self) -> list[str]:
        """What teachers wrote with their marks, in the order of the answers."""
        return [turn.comment for turn in reversed(self.corrections) if turn.comment]

    @property
    def waiting(self) -> int:
        """How many steps the teacher has yet to mark."""
        return sum(mark.ending == "waiting" for mark in self.marks.values())

    @property
    def repeated(self) -> list[str]:
        """The steps whose answers the student had been shown elsewhere."""
        return [step for step, mark in self.marks.items() if mark.ending == "repeated"]

    @cached_property
    def step(self) -> str | None:
        """The step of the main line that the student is working on."""
        return next((question.step for question in self._state.open[:1] if question.step not in self.marks), None)

    @cached_property
    def hints(self) -> Counter[str]:
        finished = {step: result.hints for step, result in self._state.results.items()}
        return Counter(finished | {question.step: question.rung for question in self._state.open})

    @cached_property
    def troubles(self) -> set[str]:
        """The steps at which the student gave a wrong answer or took help, or that they did not solve."""
        cleared = {step for step, turn in deciding_corrections(self.corrections).items() if turn.outcome == "alone"}
        steps = {step for step, result in self._state.results.items() if result.misses or result.hints}
        steps.update(question.step for question in self._state.open if question.misses or question.helped)
        steps.update(step for step, mark in self.marks.items() if mark.counts_as != "alone")
        return steps - cleared

    def rules_met(self) -> set[tuple[str, str]]:
        """The (step, rule) pairs that fired, after teachers' corrections. They include every misconception shown."""
        met = {(step, name) for step, result in self._state.results.items() for name in result.misconceptions}
        met.update((question.step, name) for question in self._state.open for name in question.met)
        overruled = (turn for turn in self.corrections if turn.rule or turn.verdict == "correct")
        met -= {(turn.step, turn.first_rule) for turn in overruled}
        return met | {(turn.step, turn.rule) for turn in self.corrections if turn.rule}


@dataclass(frozen=True, slots=True)
class Result:
    """A student's attempts at an assignment, oldest first, and the one that counts."""

    attempts: list[Attempt]
    best: Attempt | None
    score: float | None

    @property
    def waiting(self) -> int:
        """How many steps behind the score the teacher has yet to mark."""
        return self.best.waiting if self.best else 0


@lru_cache(maxsize=256)
def counted_steps(bundle: Bundle) -> dict[str, Step]:
    """The steps that can earn marks: all but side steps and predictions."""
    return {step.id: step for step in bundle.lesson.steps if not (step.side or step.predict)}


def deciding_corrections(corrected: Iterable[CorrectedTurn]) -> dict[str, CorrectedTurn]:
    """By step, the correction that sets its outcome: that of the earliest turn marked right, if there is one."""
    ranked = sorted(corrected, key=lambda turn: (turn.verdict == "correct", -turn.sequence))
    return {turn.step: turn for turn in ranked if turn.outcome}


def points(assignment: Assignment, attempt: Attempt) -> float:
    """Out of 100, rounded half up to one decimal place. A step weighs 1 unless the assignment says otherwise."""
    worth = {"alone": 100, "hinted": assignment.hinted, "shown": assignment.shown, "skipped": assignment.skipped}
    weights = assignment.step_weights
    whole = attempt.total + sum(weights[step] - 1 for step in weights if step in (attempt.steps or attempt.marks))
    earned = sum(
        weights.get(step, 1) * worth.get(mark.counts_as, 0) * (assignment.late if mark.late else 100)
        for step, mark in attempt.marks.items()
    )
    return (earned + 5 * whole) // (10 * whole) / 10 if whole else 100.0 * attempt.done


def result(assignment: Assignment, attempts: list[Attempt]) -> Result:
    """The best attempt counts, so that beginning another never lowers a score."""
    best = max(
        (each for each in attempts if not each.surplus), key=lambda attempt: points(assignment, attempt), default=None
    )
    return Result(attempts, best, points(assignment, best) if best else None)


def breakdown(attempt: Attempt) -> str:
    """The counts from which anyone can work out the attempt's points."""
    counts = Counter((mark.ending, mark.late) for mark in attempt.marks.values())
    parts = [
        f"{'마감 뒤 ' * late}{label} {count}개"
        for late in (False, True)
        for ending, label in ENDINGS.items()
        if (count := counts[ending, late])
    ]
    if left := attempt.total - len(attempt.marks):
        parts.append(f"남은 질문 {left}개")
    return " · ".join(["횟수를 넘어 점수에 들어가지 않음"] * attempt.surplus + parts)


def stated_rule(assignment: Assignment, steps: Iterable[str]) -> list[str]:
    weights = [assignment.step_weights.get(step, 1) for step in steps]
    ratio = f"질문의 배점은 차례대로 {', '.join(map(str, weights))}의 비율이에요"
    late = {0: "점수에 들어가지 않아요", 100: "그대로 점수에 들어가요"}
    return [
        f"100점 만점이고, {ratio if len(set(weights)) > 1 else '질문마다 배점이 같아요'}.",
        f"혼자 맞히면 배점의 100%, 도움을 받고 맞히면 {assignment.hinted}%, 풀이를 보면 {assignment.shown}%, "
        f"건너뛰면 {assignment.skipped}%를 받아요.",
        "힌트(거듭 막혀서 저절로 나온 것도)나 틀린 곳을 짚어 주는 말을 들었거나 보기에서 틀렸으면 도움을 받은 거예요. "
        "계산기와 용어 찾기는 도움이 아니에요.",
        "과제가 열린 뒤에 풀이를 본 답은, 연습에서 봤더라도 다시 맞히면 풀이를 본 것으로 쳐요. "
        "숫자가 바뀌어 답이 달라진 질문은 제 점수를 받아요. 틀린 보기를 다 지우고 남은 하나를 골라도 풀이를 본 거예요.",
        "튜터가 읽지 못한 설명은 ‘채점 대기’가 되고, 선생님이 채점할 때까지 맞힌 것으로 계산해요. "
        "채점 전에 기록을 지우면 풀이를 본 것으로 쳐요.",
        f"마감 뒤에 마친 질문은 {late.get(assignment.late, f'받을 점수의 {assignment.late}%만 받아요')}.",
        f"{assignment.attempts}번까지 풀 수 있고, 가장 높은 점수가 남아요."
        if assignment.attempts > 1
        else "한 번만 풀 수 있어요. 중간에 멈췄다가 이어 해도 돼요.",
        "‘처음부터’와 ‘새 숫자로’는 연습이라 점수를 받지 않아요.",
    ]
