"""Shows what a roster would change in a class, and then changes it."""

import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import TypeAdapter

from tutor.classroom import notes
from tutor.classroom.classes.management import require_active, require_class
from tutor.classroom.classes.roster import MAX_MEMBERS
from tutor.classroom.classes.roster_files import reading, tables
from tutor.classroom.classes.roster_files.reading import Reading, Student, Unread
from tutor.classroom.context import Classroom
from tutor.classroom.errors import Invalid
from tutor.classroom.form_text import same_name
from tutor.store import classes, identities
from tutor.store.classes import Member, number_key
from tutor.store.teachers import Teacher

_READING = TypeAdapter(Reading)


@dataclass(frozen=True, slots=True)
class Line:
    student: Student
    member: Member | None
    """Whoever has this student number in the class now."""

    @property
    def change(self) -> Literal["new", "none", "renamed", "clash"]:
        """A clash is another name on a record that exists. It is left as it is."""
        if self.member is None:
            return "new"
        if same_name(self.member.name, self.student.name):
            return "none"
        return "clash" if self.member.joined or self.member.learner else "renamed"


@dataclass(frozen=True, slots=True)
class Preview:
    lines: list[Line]
    unread: list[Unread]
    absent: list[Member]
    """Those in the class whom the file does not list."""


def read(context: Classroom, teacher: Teacher, class_id: str, source: bytes | str) -> str:
    """Read a file or pasted rows, and return the ticket for `preview` and `enrol`. The class does not change."""
    with context.db.read() as session:
        require_active(require_class(session, teacher, class_id))
    if not source.strip():
        raise Invalid("명단이 비어 있어요. 파일을 고르거나 명단을 붙여 넣어 주세요.")
    found = reading.read(tables.from_file(source) if isinstance(source, bytes) else [tables.from_text(source)])
    return notes.keep(context, f"roster {class_id}", _READING.dump_python(found))


def preview(context: Classroom, teacher: Teacher, class_id: str, ticket: str) -> Preview:
    with context.db.read() as session:
        members = classes.roster(session, require_class(session, teacher, class_id).id)
    found = _collect(context, class_id, ticket)
    lines, absent = _compare(found.students, members)
    return Preview(lines, found.unread, absent)


def enrol(
    context: Classroom,
    teacher: Teacher,
    class_id: str,
    ticket: str,
    groups: Collection[str] | None = None,
    drop_absent: bool = False,
) -> None:
    """Put the students of these groups, or of all, on the roster. From then on only those on it may join.

    A file that lists the whole roster sets its order. Otherwise its new students go last.
    `drop_absent` removes those who are left out and have never come in.
    """
    with context.db.read() as session:
        require_class(session, teacher, class_id, as_owner=drop_absent)
    found = _collect(context, class_id, ticket).students
    chosen = _each_once(student for student in found if groups is None or student.group in groups)
    with context.db.write() as session:
        session.lock(f"class:{class_id}")
        group = require_active(require_class(session, teacher, class_id))
        lines, absent = _compare(chosen, classes.roster(session, class_id))
        for member in [member for member in absent if drop_absent and not member.joined]:
            classes.remove_member(session, member)
            absent.remove(member)
        if len(lines) + len(absent) > MAX_MEMBERS:
            raise Invalid(f"한 반에는 {MAX_MEMBERS:,}명까지 넣을 수 있어요.")
        whole = all(member.place is None for member in absent)
        last = max((each.place or 0 for each in classes.roster(session, class_id)), default=0)
        for place, line in enumerate(lines, 1 if whole else last + 1):
            member = _member(line, class_id)
            classes.save_member(session, replace(member, place=place if whole else member.place or place))
        classes.save(session, replace(group, rostered=1))


def _collect(context: Classroom, class_id: str, ticket: str) -> Reading:
    if kept := notes.collect(context, f"roster {class_id}", ticket):
        return _READING.validate_python(kept)
    raise Invalid("미리 보기가 오래되어 지워졌어요. 명단을 다시 올려 주세요.")


def _each_once(students: Iterable[Student]) -> list[Student]:
    by_number: dict[str, Student] = {}
    for student in students:
        first = by_number.setdefault(number_key(student.number), student)
        if not same_name(first.name, student.name):
            raise Invalid(
                f"학번 {first.number}에 {first.name}, {student.name} 두 학생이 있어요. 한 묶음만 골라 주세요."
            )
    if not by_number:
        raise Invalid("명단에 넣을 학생을 골라 주세요.")
    return list(by_number.values())


def _compare(students: list[Student], members: list[Member]) -> tuple[list[Line], list[Member]]:
    exact, alike = {each.number: each for each in members}, {number_key(each.number): each for each in members}
    lines = [Line(each, exact.get(each.number) or alike.get(number_key(each.number))) for each in students]
    listed = {line.member for line in lines}
    return lines, [member for member in members if member not in listed]


def _member(line: Line, class_id: str) -> Member:
    if line.member is None:
        return Member(
            identities.new_id(), class_id, None, line.student.name, line.student.number, time.time(), joined=0
        )
    if line.change == "clash":
        return line.member
    name = line.student.name if line.change == "renamed" else line.member.name
    # The fuller spelling, since zeros and hyphens get lost but are not added by accident.
    return replace(line.member, name=name, number=max(line.member.number, line.student.number, key=len))
