"""How far a student has come in a lesson, and the summary that closes it."""

from dataclasses import dataclass
from functools import lru_cache

from tutor.dialogue.state import Outcome, State
from tutor.lessons.quantities.kept import with_kept
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.quantities.variants import has_variants
from tutor.lessons.schema.lesson import Step
from tutor.lessons.titles import step_title

_HEADINGS: dict[Outcome, str] = {
    "alone": "혼자 푼 것",
    "hinted": "도움을 받아 푼 것",
    "waiting": "선생님의 확인을 기다리는 것",
    "shown": "풀이를 본 것",
    "skipped": "건너뛴 것",
}


@dataclass(frozen=True, slots=True)
class StepProgress:
    id: str
    title: str
    outcome: Outcome | None = None
    answer: str | None = None


@dataclass(frozen=True, slots=True)
class Progress:
    finished: int
    total: int
    steps: tuple[StepProgress, ...]
    """Only those that have been asked, as a later title can give an earlier answer away."""


@lru_cache(maxsize=1024)
def scored_steps(scope: Scope) -> tuple[Step, ...]:
    """The steps that every student with these givens is asked and scored on."""
    return tuple(
        step for step in scope.bundle.lesson.steps if not (step.side or step.predict) and scope.allows(step.when)
    )


@lru_cache(maxsize=1024)
def _initial_progress(scope: Scope) -> tuple[StepProgress, ...]:
    return tuple(
        StepProgress(step.id, scope.fill(step_title(step, scored_steps(scope)))) for step in scored_steps(scope)
    )


def progress(scope: Scope, state: State) -> Progress:
    scope = with_kept(scope, state.kept)
    steps = tuple(
        StepProgress(step.id, step.title, result.outcome, result.answer)
        if (result := state.results.get(step.id))
        else step
        for step in _initial_progress(scope)
        if step.id in state.results or state.awaits(step.id)
    )
    return Progress(sum(step.outcome is not None for step in steps), len(_initial_progress(scope)), steps)


def summary(scope: Scope, state: State) -> str:
    """What the student did alone, with help or was shown, the misconceptions met, and what to do next."""
    steps = progress(scope, state).steps
    lines = [
        f"- **{heading} {len(titles)}개**: {' · '.join(titles)}"
        for outcome, heading in _HEADINGS.items()
        if (titles := [step.title for step in steps if step.outcome == outcome])
    ]
    if traps := _misconceptions(scope, state):
        lines.append(f"- **헷갈렸던 곳**: {' · '.join(traps)}")
    return "\n\n".join(["수업을 마쳤어요. 오늘의 기록이에요.", "\n".join(lines), _advice(scope, steps)])


def _misconceptions(scope: Scope, state: State) -> list[str]:
    steps = scope.bundle.lesson.by_id
    titles = (
        steps[step].mistakes[name].title or step_title(steps[step], scored_steps(scope))
        for step, result in state.results.items()
        for name in result.misconceptions
    )
    return list(dict.fromkeys(map(scope.fill, titles)))


def _advice(scope: Scope, steps: tuple[StepProgress, ...]) -> str:
    again = "새 숫자로" if has_variants(scope.bundle) else "처음부터"
    if any(step.outcome in ("shown", "skipped") for step in steps):
        return f"풀이를 보고 넘어간 질문이 있으니, {again} 한 번 더 풀어서 내 것으로 만들어 보세요."
    if any(step.outcome == "hinted" for step in steps):
        return f"다음 수업으로 넘어가도 좋아요. 도움을 받은 질문은 며칠 뒤에 {again} 다시 풀어 보세요."
    if any(step.outcome == "waiting" for step in steps):
        return "제가 읽지 못한 설명은 틀린 것으로 치지 않았어요. 다음 수업으로 넘어가 보세요!"
    return "모두 혼자 힘으로 풀었어요. 다음 수업으로 넘어가 보세요!"
