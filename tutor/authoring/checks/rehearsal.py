"""Plays a lesson to its end through the engine."""

from collections.abc import Callable

from tutor.authoring.checks.answers import right_answer
from tutor.authoring.checks.review import Review
from tutor.authoring.checks.values import computing
from tutor.dialogue import progress, respond, start
from tutor.lessons.schema import Step
from tutor.lessons.scope import Scope


def rehearse(review: Review, scope: Scope) -> None:
    """Once as a student who knows every answer, and once as one who takes every hint."""
    _play(review, scope, lambda step: right_answer(scope, step))
    _play(review, scope, lambda step: "힌트")


def _play(review: Review, scope: Scope, student: Callable[[Step], str]) -> None:
    places = {step.id: path for path, step in review.steps.items()}
    with computing(review, ("steps",)):
        state = start(scope).state
        for _ in range(sum(len(step.hints) + 10 for step in review.steps.values())):
            if state.step is None:
                progress(scope, state)
                return
            state = respond(scope, state, student(review.lesson.by_id[state.step])).state
        fix = "이 단계의 branch와 hints를 살펴봐 주세요."
        review.error(places[state.step or ""], "dead-end", "수업이 이 단계에서 끝나지 않아요.", fix)
