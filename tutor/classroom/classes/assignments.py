"""Setting, changing and withdrawing assignments."""

import time
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Self

from tutor.classroom.classes import time_zones
from tutor.classroom.classes.management import ClassCard, require_class
from tutor.classroom.context import Classroom
from tutor.classroom.errors import Invalid, NotFound
from tutor.store import Session, assignments, identities
from tutor.store.assignments import Assignment
from tutor.store.classes import Class
from tutor.store.teachers import Teacher

MAX_ATTEMPTS = 10


@dataclass(frozen=True, slots=True)
class Terms:
    """An assignment's due time and scoring rule, as typed into the form."""

    due: str = ""
    hinted: str = "70"
    shown: str = "20"
    skipped: str = "0"
    late: str = "0"
    attempts: str = "2"

    @classmethod
    def of(cls, assignment: Assignment, zone: str) -> Self:
        numbers = (assignment.hinted, assignment.shown, assignment.skipped, assignment.late, assignment.attempts)
        return cls(f"{time_zones.local(assignment.due, zone):%Y-%m-%dT%H:%M}", *map(str, numbers))

    def read(self, zone: str) -> tuple[float, int, int, int, int, int]:
        hinted, shown, skipped, late = (
            _whole(typed, 0, 100, "비율은 0에서 100 사이의 정수로 적어 주세요.")
            for typed in (self.hinted, self.shown, self.skipped, self.late)
        )
        if not hinted >= shown >= skipped:
            raise Invalid("도움 받고 맞힘, 풀이 봄, 건너뜀의 차례로 비율이 같거나 낮아져야 해요.")
        attempts = _whole(self.attempts, 1, MAX_ATTEMPTS, f"풀 수 있는 횟수는 1에서 {MAX_ATTEMPTS} 사이로 적어 주세요.")
        return time_zones.parse_due(self.due, zone), hinted, shown, skipped, late, attempts


def _whole(typed: str, low: int, high: int, complaint: str) -> int:
    digits = typed.strip()
    if not (digits.isdecimal() and len(digits) <= 3 and low <= int(digits) <= high):
        raise Invalid(complaint)
    return int(digits)


def default_terms(card: ClassCard) -> Terms:
    """The form's starting values: due in a week, with the scoring rule of the class's last assignment."""
    last = max(card.assignments, key=lambda assignment: assignment.created, default=None)
    day = time_zones.local(time.time(), card.group.zone) + timedelta(days=7)
    return replace(Terms.of(last, card.group.zone) if last else Terms(), due=f"{day:%Y-%m-%d}T23:59")


def require_assignment(
    session: Session, teacher: Teacher, assignment: str, as_owner: bool = False
) -> tuple[Class, Assignment]:
    """An assignment and its class. Refuses one that is not in a class of this teacher's."""
    found = assignments.find(session, assignment)
    if found is None:
        raise NotFound("그런 반을 찾을 수 없어요.")
    return require_class(session, teacher, found.class_id, as_owner), found


def find(context: Classroom, teacher: Teacher, assignment: str) -> tuple[Class, Assignment]:
    with context.db.read() as session:
        return require_assignment(session, teacher, assignment)


def assign(context: Classroom, teacher: Teacher, class_id: str, lesson: str, terms: Terms) -> Assignment:
    with context.db.read() as session:
        group = require_class(session, teacher, class_id)
    listing = next((each for each in context.catalogue.listings() if each.id == lesson), None)
    if listing is None:
        raise Invalid("과제로 낼 수업을 목록에서 골라 주세요.")
    about = (identities.new_id(), group.id, listing.id, listing.version, listing.title)
    fields = (*about, *terms.read(group.zone))
    assignment = Assignment(*fields, created=time.time(), revised=None)
    if assignment.due < assignment.created:
        raise Invalid("마감이 이미 지난 시각이에요. 날짜를 확인해 주세요.")
    with context.db.write() as session:
        assignments.save(session, assignment)
    return assignment


def revise(context: Classroom, teacher: Teacher, assignment: str, terms: Terms) -> None:
    """Change the due time or the rule. Existing scores follow, and students see when it changed."""
    with context.db.write() as session:
        group, old = require_assignment(session, teacher, assignment)
        due, hinted, shown, skipped, late, attempts = terms.read(group.zone)
        new = replace(old, due=due, hinted=hinted, shown=shown, skipped=skipped, late=late, attempts=attempts)
        if new != old:
            assignments.save(session, replace(new, revised=time.time()))


def withdraw(context: Classroom, teacher: Teacher, assignment: str) -> Class:
    """Delete the assignment and its scores. Students keep their conversations, as practice."""
    with context.db.write() as session:
        group, _ = require_assignment(session, teacher, assignment, as_owner=True)
        assignments.delete(session, assignment)
    return group
