"""Later due times for single students."""

from collections.abc import Collection

from tutor.classroom.classes import time_zones
from tutor.classroom.classes.assignments import require_assignment
from tutor.classroom.classes.management import require_active
from tutor.classroom.context import Classroom
from tutor.classroom.errors import Invalid
from tutor.store import assignments, classes
from tutor.store.classes import Member
from tutor.store.teachers import Teacher


def of_assignment(context: Classroom, teacher: Teacher, assignment: str) -> dict[Member, float | None]:
    """Every student of the class, with their own due time if it is later than the class's."""
    with context.db.read() as session:
        group, found = require_assignment(session, teacher, assignment)
        given = {member: due for member, due in assignments.extensions(session, found.id).items() if due > found.due}
        return {member: given.get(member.id) for member in classes.roster(session, group.id)}


def extend(context: Classroom, teacher: Teacher, assignment: str, members: Collection[str], due: str | None) -> None:
    """Give these students a due time of their own, or with None the class's again. Their scores follow."""
    with context.db.write() as session:
        group, found = require_assignment(session, teacher, assignment)
        require_active(group)
        moment = None if due is None else time_zones.parse_due(due, group.zone)
        if not members or not set(members) <= {member.id for member in classes.roster(session, group.id)}:
            raise Invalid("학생을 목록에서 골라 주세요.")
        if moment and moment <= found.due:
            raise Invalid(f"반 전체의 마감인 {time_zones.in_words(found.due, group.zone)}보다 늦게 적어 주세요.")
        for member in members:
            assignments.set_extension(session, found.id, member, moment)
