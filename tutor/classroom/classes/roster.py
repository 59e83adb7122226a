"""Joining a class, and editing its roster. A name or a student number never gives access to a record."""

import re
import time
from dataclasses import dataclass, replace

from tutor.classroom.accounts.actors import Actor
from tutor.classroom.accounts.codes import tidy_code
from tutor.classroom.accounts.learners import replace_code
from tutor.classroom.classes.management import require_class
from tutor.classroom.context import Classroom
from tutor.classroom.errors import Invalid, NotFound
from tutor.classroom.form_text import compact, one_line
from tutor.store import Session, classes, identities, split_records
from tutor.store.classes import Class, Member
from tutor.store.teachers import Teacher

MAX_MEMBERS = 3000


@dataclass(frozen=True, slots=True)
class JoinTarget:
    """The class that a join code names, as the joining page shows it."""

    group: Class
    teacher: str
    member: Member | None
    """The learner's membership of this class, if they have joined."""
    known_as: Member | None
    """Their latest membership of any class."""


def find_by_code(context: Classroom, actor: Actor, code: str, address: str) -> JoinTarget:
    """Look up a join code. Wrong guesses are throttled."""
    learner = actor.unrestricted_learner()
    context.guesses.attempt(address, learner)
    with context.db.read() as session:
        group = classes.with_code(session, tidy_code(code))
        if group is None:
            raise NotFound("그런 참여 코드는 없어요. 선생님이 보여 준 코드를 다시 확인해 주세요.")
        owner = next(each for each in classes.staff(session, group.id) if each.id == group.owner)
        memberships = classes.memberships(session, learner) if learner else []
    context.guesses.succeed(address, learner)
    member = next((each for each in memberships if each.class_id == group.id), None)
    return JoinTarget(group, owner.name, member, next(iter(memberships), None))


def join(context: Classroom, actor: Actor, target: JoinTarget, name: str, number: str, cookie: str = "") -> str | None:
    """Enrol the learner, with all their earlier work. Returns their personal code if it is new.

    If a teacher has seen their personal code, it is revoked, and so is every cookie except `cookie`.
    """
    learner, group = actor.require_learner(), target.group
    with context.db.write() as session:
        session.lock(f"class:{group.id}")
        if classes.member(session, group.id, learner):
            return None
        if not group.admitting:
            raise Invalid("지금은 이 반에 새로 참여할 수 없어요. 선생님께 말씀해 주세요.")
        if classes.size(session, group.id) >= MAX_MEMBERS:
            raise Invalid(f"한 반에는 {MAX_MEMBERS:,}명까지 참여할 수 있어요.")
        member = Member(identities.new_id(), group.id, learner, one_line(name, "이름"), _number(number), time.time())
        if classes.number_is_taken(session, member):
            raise Invalid(
                "이 학번은 이미 참여했어요. 전에 참여했다면 그때 받은 개인 코드를 넣어 주세요. "
                "코드를 잃어버렸거나 참여한 적이 없다면 선생님께 말씀해 주세요."
            )
        classes.save_member(session, member)
        if split_records.is_reissued(session, learner):
            split_records.revoke_credentials(session, learner, keep=cookie)
        return None if identities.has_credential(session, learner, "code") else replace_code(session, learner)


def _number(typed: str) -> str:
    number = compact(typed).upper()
    if not re.fullmatch(r"[0-9A-Z][0-9A-Z-]{0,19}", number):
        raise Invalid("학번은 숫자와 영문, 붙임표(-)로 20자까지 적어 주세요.")
    return number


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
        amended = replace(_lock_member(session, teacher, member), name=one_line(name, "이름"), number=_number(number))
        if classes.number_is_taken(session, amended):
            raise Invalid("이 반에 같은 학번의 학생이 이미 있어요.")
        classes.save_member(session, amended)


def reissue_code(context: Classroom, teacher: Teacher, member: str) -> str:
    """A new personal code for the teacher's own classes, which the old code and devices no longer open.

    A student who deleted their record gets an empty one, with the attempts that they had used.
    """
    with context.db.write() as session:
        student = _lock_member(session, teacher, member)
        learner = student.learner or identities.add_learner(session)
        classes.save_member(session, replace(student, learner=learner))
        session.lock(f"code:{learner}")
        split_records.restrict_to_teacher(session, learner, teacher.id)
        return replace_code(session, learner)


def remove(context: Classroom, teacher: Teacher, member: str) -> Class:
    with context.db.write() as session:
        group, student = require_member(session, teacher, member, as_owner=True)
        classes.remove_member(session, student)
    return group
