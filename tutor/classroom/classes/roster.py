"""A teacher's edits to a class's roster, and the personal codes that they hand out."""

from dataclasses import dataclass, replace

from tutor.classroom.accounts.learners import replace_code
from tutor.classroom.classes import student_numbers
from tutor.classroom.classes.management import require_active, require_class
from tutor.classroom.context import Classroom
from tutor.classroom.errors import Invalid, NotFound
from tutor.classroom.form_text import one_line
from tutor.store import Session, class_keys, classes, identities
from tutor.store.class_keys import Key
from tutor.store.classes import Class, Member
from tutor.store.teachers import Teacher

MAX_MEMBERS = 3000


@dataclass(frozen=True, slots=True)
class Slip:
    name: str
    number: str
    code: str


def require_member(session: Session, teacher: Teacher, member: str, as_owner: bool = False) -> tuple[Class, Member]:
    """A student and their class. Refuses one who is not in a class of this teacher's."""
    found = classes.find_member(session, member)
    if found is None:
        raise NotFound("그런 반을 찾을 수 없어요.")
    return require_class(session, teacher, found.class_id, as_owner), found


def _lock_member(session: Session, teacher: Teacher, member: str) -> Member:
    """Lock the student's class, and read the student again under the lock."""
    session.lock(f"class:{require_member(session, teacher, member)[0].id}")
    return require_member(session, teacher, member)[1]


def amend(context: Classroom, teacher: Teacher, member: str, name: str, number: str) -> None:
    with context.db.write() as session:
        student = _lock_member(session, teacher, member)
        amended = replace(student, name=one_line(name, "이름"), number=student_numbers.read(number))
        if classes.with_number(session, student.class_id, amended.number) not in (None, student):
            raise Invalid("이 반에 같은 학번의 학생이 이미 있어요.")
        classes.save_member(session, amended)


def reissue_code(context: Classroom, teacher: Teacher, member: str) -> str:
    """A new personal code for this class, which the old code and devices no longer open.

    A student who deleted their record gets an empty one, with the attempts that they had used.
    """
    with context.db.write() as session:
        return _issue(session, teacher, _lock_member(session, teacher, member))


def issue_slips(context: Classroom, teacher: Teacher, class_id: str, again: bool = False) -> list[Slip]:
    """A code for each student who has none for this class. `again` also replaces codes that were never used."""
    with context.db.write() as session:
        session.lock(f"class:{class_id}")
        require_active(require_class(session, teacher, class_id))
        lacking, unused = _awaiting_codes(session, class_id)
        wanted = {member.id for member in (lacking + unused if again else lacking)}
        members = [member for member in classes.roster(session, class_id) if member.id in wanted]
        return [Slip(member.name, member.number, _issue(session, teacher, member)) for member in members]


def awaiting_codes(context: Classroom, teacher: Teacher, class_id: str) -> tuple[list[Member], list[Member]]:
    """The students who have no personal code for the class, and those who have never used theirs."""
    with context.db.read() as session:
        return _awaiting_codes(session, require_class(session, teacher, class_id).id)


def _awaiting_codes(session: Session, class_id: str) -> tuple[list[Member], list[Member]]:
    coded, members = class_keys.with_code(session, class_id), classes.roster(session, class_id)
    lacking = [member for member in members if member.learner not in coded]
    return lacking, [member for member in members if member.learner in coded and not member.joined]


def _issue(session: Session, teacher: Teacher, student: Member) -> str:
    learner = student.learner or identities.add_learner(session)
    classes.save_member(session, replace(student, learner=learner))
    class_keys.revoke_tokens(session, learner, student.class_id)
    return replace_code(session, learner, [Key(student.class_id, teacher.id)])


def remove(context: Classroom, teacher: Teacher, member: str) -> Class:
    with context.db.write() as session:
        group, student = require_member(session, teacher, member, as_owner=True)
        classes.remove_member(session, student)
    return group
