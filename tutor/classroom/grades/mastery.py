"""An estimate, from 0 to 1, of how well a learner has each skill."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutor.dialogue import Result
from tutor.lessons.schema.lesson import Lesson

_CREDIT = {"alone": 1.0, "hinted": 0.55, "shown": 0.1, "skipped": 0.0}
"""A prediction is no evidence, nor is a waiting step until the teacher has marked it."""
_KEPT_PER_MISS = 0.85
_MEMORY = 0.7
"""The weight that older evidence keeps with each new step."""


@dataclass(frozen=True, slots=True)
class Skill:
    id: str
    title: str
    lesson: str
    """Where it was last practised."""
    mastery: float
    steps: int
    """How many finished steps the estimate rests on."""


def estimate(results: Sequence[Result]) -> float:
    """A mean of each step's credit that favours recent steps, from a start of one half."""
    total, weight = 0.25, 0.5
    for result in results:
        total = total * _MEMORY + _CREDIT[result.outcome] * _KEPT_PER_MISS**result.misses
        weight = weight * _MEMORY + 1
    return round(total / weight, 2)


def with_corrections(results: dict[str, Result], endings: dict[str, str | None]) -> dict[str, Result]:
    """The results with teachers' corrections applied. An overturned answer counts as a skipped step."""
    credited = {step: "skipped" if ending == "wrong" else ending for step, ending in endings.items()}
    return results | {step: Result.model_validate({"outcome": outcome}) for step, outcome in credited.items()}


def skills(history: Iterable[tuple[Lesson, dict[str, Result]]]) -> list[Skill]:
    """From each conversation's lesson and results, oldest first. A lesson that names no skill is one itself."""
    evidence: dict[str, list[Result]] = {}
    names: dict[str, tuple[str, str]] = {}
    for lesson, results in history:
        for step, result in results.items():
            skill = lesson.by_id[step].skill if lesson.skills else lesson.id
            if skill and result.outcome in _CREDIT:
                evidence.setdefault(skill, []).append(result)
                names[skill] = (lesson.skills.get(skill, lesson.title), lesson.id)
    return [Skill(skill, *names[skill], estimate(results), len(results)) for skill, results in evidence.items()]
