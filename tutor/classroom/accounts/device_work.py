"""Decides what becomes of the work on a device when another record's personal code is entered there."""

from typing import Literal

from tutor.classroom.accounts.actors import Actor
from tutor.classroom.errors import Undecided
from tutor.classroom.form_text import same_name
from tutor.store import Session, class_keys, classes, conversations, identities
from tutor.store.classes import Member
from tutor.store.identities import Credential

WorkChoice = Literal["bring", "leave", "ask"]


def bring_along(session: Session, device: Actor, code: Credential, choice: WorkChoice | None) -> bool:
    """Merge the device's record into the code's if that is wanted, and say whether it was.

    With no `choice`, only a record without a code or class is merged. Records of two named students never are.
    """
    if device.learner is None or choice == "leave":
        return False
    seats = classes.memberships(session, device.learner)
    spoken = sum(bool(status.turn) for status in conversations.of_learner(session, device.learner))
    has_code = identities.has_credential(session, device.learner, "code")
    if not (seats or spoken) or not _one_student(seats, classes.memberships(session, code.learner)):
        return False
    if choice == "ask":
        raise Undecided(_question(seats, spoken, has_code))
    if choice is None and (seats or has_code):
        return False
    _merge(session, device.learner, device.credential, code, keep_credentials=bool(seats))
    return True


def _one_student(ours: list[Member], theirs: list[Member]) -> bool:
    """Whether two records could be one student's: they share no class and, if both have names, share a name."""
    pairs = [(one, other) for one in ours for other in theirs]
    if any(one.class_id == other.class_id for one, other in pairs):
        return False
    return not pairs or any(same_name(one.name, other.name) for one, other in pairs)


def _question(seats: list[Member], spoken: int, has_code: bool) -> str:
    if seats:
        held = f"{seats[0].name}({seats[0].number}) 학생의 기록이 열려 있어요."
        return f"이 기기에 {held} 합치면 두 기록의 반과 대화가 한 기록이 되고, 되돌릴 수 없어요."
    loss = "합치면 그 대화의 예전 코드는 쓸 수 없어요" if has_code else "두고 바꾸면 그 대화는 다시 찾을 수 없어요"
    return f"이 기기에서 나눈 대화가 {spoken}개 있어요. 합치면 내 기록이 되고, 되돌릴 수 없어요. {loss}."


def _merge(session: Session, giver: str, device: str, code: Credential, keep_credentials: bool) -> None:
    """Each side's private credentials gain the other's classes. Those from teachers open no more than before."""
    for learner, other in ((giver, code.hash), (code.learner, device)):
        class_keys.give(session, class_keys.private_credentials(session, learner), class_keys.held_by(session, other))
    classes.move_memberships(session, giver, code.learner)
    conversations.move_to_learner(session, giver, code.learner)
    if keep_credentials:
        identities.move_credentials(session, giver, code.learner)
    identities.delete_learner(session, giver)
