"""An assignment's times, scoring rule and step weights, as typed into a form and as stored."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Self

from tutor.classroom.classes import time_zones
from tutor.classroom.errors import Invalid
from tutor.store.assignments import Assignment

MAX_ATTEMPTS = 10
MAX_WEIGHT = 100


@dataclass(frozen=True, slots=True)
class Terms:
    due: str = ""
    hinted: str = "70"
    shown: str = "20"
    skipped: str = "0"
    late: str = "0"
    attempts: str = "2"
    opens: str = ""
    """Empty to open at once."""

    @classmethod
    def of(cls, assignment: Assignment, zone: str) -> Self:
        numbers = (assignment.hinted, assignment.shown, assignment.skipped, assignment.late, assignment.attempts)
        opens = time_zones.for_form(assignment.opens, zone) if assignment.opens else ""
        hinted, shown, skipped, late, attempts = map(str, numbers)
        return cls(time_zones.for_form(assignment.due, zone), hinted, shown, skipped, late, attempts, opens)

    def applied_to(self, assignment: Assignment, zone: str) -> Assignment:
        hinted, shown, skipped, late = (
            _whole(typed, 0, 100, "비율은 0에서 100 사이의 정수로 적어 주세요.")
            for typed in (self.hinted, self.shown, self.skipped, self.late)
        )
        if not hinted >= shown >= skipped:
            raise Invalid("도움 받고 맞힘, 풀이 봄, 건너뜀의 차례로 비율이 같거나 낮아져야 해요.")
        attempts = _whole(self.attempts, 1, MAX_ATTEMPTS, f"풀 수 있는 횟수는 1에서 {MAX_ATTEMPTS} 사이로 적어 주세요.")
        due = time_zones.parse_due(self.due, zone)
        opens = time_zones.parse(self.opens, zone, "여는 때는") if self.opens.strip() else None
        if opens and opens > due:
            raise Invalid("여는 때가 마감보다 늦어요. 날짜를 확인해 주세요.")
        return replace(
            assignment, due=due, opens=opens, hinted=hinted, shown=shown, skipped=skipped, late=late, attempts=attempts
        )


def weighted(assignment: Assignment, steps: Collection[str], typed: Mapping[str, str]) -> Assignment:
    """The assignment with these weights for its steps. A step that is not named keeps its weight."""
    complaint = f"배점은 0에서 {MAX_WEIGHT} 사이의 정수로 적어 주세요."
    given = {step: _whole(typed[step], 0, MAX_WEIGHT, complaint) for step in steps if step in typed}
    weights = assignment.step_weights | given
    if steps and not any(weights.get(step, 1) for step in steps):
        raise Invalid("배점이 0보다 큰 질문이 하나는 있어야 해요.")
    unusual = {step: weight for step, weight in weights.items() if weight != 1}
    return replace(assignment, weights=json.dumps(unusual, sort_keys=True))


def _whole(typed: str, low: int, high: int, complaint: str) -> int:
    digits = typed.strip()
    if not (digits.isdecimal() and len(digits) <= 3 and low <= int(digits) <= high):
        raise Invalid(complaint)
    return int(digits)
