"""Joining a class by its join code. A name or a student number never gives access to a record."""

import time
from dataclasses import dataclass, replace

from tutor.classroom.accounts.actors import Actor
from tutor.classroom.accounts.codes import SHORT_JOIN_CODE_LENGTH, tidy_code
from tutor.classroom.accounts.guessing import trying_code
from tutor.classroom.accounts.learners import add_code
from tutor.classroom.classes import student_numbers
from tutor.classroom.classes.roster import MAX_MEMBERS
from tutor.classroom.context import Classroom
from tutor.classroom.errors import Invalid, NotFound
from tutor.classroom.form_text import compact, one_line, same_name
from tutor.store import Session, class_keys, classes, conversations, identities
from tutor.store.class_keys import Key
from tutor.store.classes import Class, Member, number_key
from tutor.store.lti import status as lms


@dataclass(frozen=True, slots=True)
class JoinTarget:
    """The class that a join code names, as the joining page shows it."""

    group: Class
    teacher: str
    member: Member | None
    """The device's membership of this class, if it has one."""
    known_as: Member | None
    """Its latest membership of any class."""
    practised: int
    """How many conversations have been held on the device."""

    def may_be_another(self, name: str, number: str) -> bool:
        """Whether the record on this device may be someone else's than the student who typed these."""
        if self.known_as is None:
            return False
        known = self.member or self.known_as
        numbers = filter(None, (student_numbers.five_digit_form(number), compact(number).upper()))
        return not (same_name(known.name, name) and number_key(known.number) in map(number_key, numbers))


def find_by_code(context: Classroom, actor: Actor, code: str, address: str, browser: str | None = None) -> JoinTarget:
    """Look up a join code. Wrong ones count against the learner, or else against the `browser`'s mark."""
    learner, code = actor.unrestricted_learner(), tidy_code(code)
    short = len(code) == SHORT_JOIN_CODE_LENGTH
    with trying_code(context, address, learner or browser, short), context.db.read() as session:
        group = classes.with_code(session, code)
        if group is None:
            raise NotFound("그런 참여 코드는 없어요. 선생님이 보여 준 코드를 다시 확인해 주세요.")
        owner = next((each.name for each in classes.staff(session, group.id) if each.id == group.owner), "")
        seats = [each for each in classes.memberships(session, learner or "") if actor.opens(each.class_id)]
        practised = sum(bool(status.turn) for status in conversations.of_learner(session, learner or ""))
    member = next((each for each in seats if each.class_id == group.id), None)
    return JoinTarget(group, owner, member, next(iter(seats), None), practised)


def check(context: Classroom, target: JoinTarget, name: str, number: str) -> None:
    """Refuse as `join` would refuse a new learner."""
    with context.db.read() as session:
        _free_seat(session, target.group, name, number)


def join(context: Classroom, actor: Actor, target: JoinTarget, name: str, number: str) -> str | None:
    """Enrol the learner, with all their earlier work. Returns a personal code if none of theirs opens the class."""
    learner, group = actor.require_learner(), target.group
    with context.db.write() as session:
        session.lock(f"class:{group.id}")
        if classes.member(session, group.id, learner):
            if actor.opens(group.id):
                return None
            raise Invalid("이 반에는 이미 참여했어요. 이 반의 선생님께 받은 개인 코드를 넣어 주세요.")
        classes.save_member(session, replace(_free_seat(session, group, name, number), learner=learner, joined=1))
        holders = [*class_keys.private_credentials(session, learner), actor.credential]
        class_keys.give(session, filter(None, holders), [Key(group.id)])
        if learner in class_keys.with_code(session, group.id):
            return None
        return add_code(session, learner, class_keys.held_by(session, actor.credential))


def _free_seat(session: Session, group: Class, name: str, number: str) -> Member:
    """The student's line of the roster, or a new one."""
    if group.archived or not group.admitting:
        raise Invalid("지금은 이 반에 새로 참여할 수 없어요. 선생님께 말씀해 주세요.")
    name = one_line(name, "이름")
    seat = classes.with_number(session, group.id, compact(number).upper())
    if group.rostered and not seat and (spelled := student_numbers.five_digit_form(number)):
        seat = classes.with_number(session, group.id, spelled)
    if group.rostered and not (seat and same_name(seat.name, name)):
        raise Invalid("명단에서 이 이름과 학번을 찾지 못했어요. 맞게 적었다면 선생님께 말씀해 주세요.")
    if seat is None:
        if classes.size(session, group.id) >= MAX_MEMBERS:
            raise Invalid(f"한 반에는 {MAX_MEMBERS:,}명까지 참여할 수 있어요.")
        return Member(identities.new_id(), group.id, None, name, student_numbers.read(number), time.time())
    if lms.has_seat(session, seat.id):
        raise Invalid("이 학번은 LMS에서 활동을 눌러 들어와요. LMS를 쓸 수 없다면 선생님께 개인 코드를 받아 주세요.")
    if seat.joined:
        raise Invalid(
            "이 학번은 이미 참여했어요. 전에 참여했다면 그때 받은 개인 코드를 넣어 주세요. "
            "코드를 잃어버렸거나 참여한 적이 없다면 선생님께 말씀해 주세요."
        )
    if seat.learner:
        raise Invalid("선생님이 이 학번의 개인 코드 쪽지를 만들어 두었어요. 쪽지의 코드를 넣어 주세요.")
    if not same_name(seat.name, name):
        raise Invalid("명단에는 이 학번이 다른 이름으로 적혀 있어요. 맞게 적었다면 선생님께 말씀해 주세요.")
    return replace(seat, created=time.time())
