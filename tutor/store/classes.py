"""Classes, their staff and their rosters."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.store import teachers
from tutor.store.database import Session, among
from tutor.store.teachers import Teacher


@dataclass(frozen=True)
class Class:
    id: str
    name: str
    owner: str
    zone: str
    code: str
    """The join code. It gives access to no record."""
    admitting: int
    created: float
    rostered: int = 0
    """1 if only students on the roster may join."""
    archived: float | None = None


@dataclass(frozen=True)
class Member:
    id: str
    class_id: str
    learner: str | None
    """None until the student joins or is given a code, and again once they have deleted their record."""
    name: str
    number: str
    created: float
    joined: int = 1
    """0 for a student whom a teacher has put on the roster, until they come in."""
    place: int | None = None
    """Their place in the teacher's roster file."""


def save(session: Session, group: Class) -> None:
    session.upsert("classes", vars(group), key="id")


def delete(session: Session, class_id: str) -> None:
    session.run("DELETE FROM classes WHERE id = ?", class_id)


def find(session: Session, class_id: str) -> Class | None:
    row = session.one("SELECT * FROM classes WHERE id = ?", class_id)
    return Class(**row) if row else None


def with_code(session: Session, code: str) -> Class | None:
    row = session.one("SELECT * FROM classes WHERE code = ?", code)
    return Class(**row) if row else None


def taught_by(session: Session, teacher: str) -> list[Class]:
    sql = "SELECT c.* FROM classes c JOIN staff s ON s.class_id = c.id WHERE s.teacher = ? ORDER BY c.created DESC"
    return [Class(**row) for row in session.all(sql, teacher)]


def staff(session: Session, class_id: str) -> list[Teacher]:
    sql = f"{teachers.SELECT} JOIN staff s ON s.teacher = t.id WHERE s.class_id = ? ORDER BY t.created"
    return [Teacher(**row) for row in session.all(sql, class_id)]


def add_staff(session: Session, class_id: str, teacher: str) -> None:
    session.insert("staff", {"teacher": teacher, "class_id": class_id}, on_conflict="DO NOTHING")


def remove_staff(session: Session, class_id: str, teacher: str) -> None:
    session.run("DELETE FROM staff WHERE teacher = ? AND class_id = ?", teacher, class_id)


def _members(session: Session, where: str, *values: object) -> list[Member]:
    """The members that meet a condition, in the roster file's order and then by student number, with 9 before 10."""
    found = [Member(**row) for row in session.all(f"SELECT * FROM members WHERE {where}", *values)]
    return sorted(found, key=lambda member: (member.place is None, member.place, len(member.number), member.number))


def roster(session: Session, class_id: str) -> list[Member]:
    return _members(session, "class_id = ?", class_id)


def memberships(session: Session, learner: str) -> list[Member]:
    return sorted(_members(session, "learner = ?", learner), key=lambda member: -member.created)


def member(session: Session, class_id: str, learner: str | None) -> Member | None:
    return next(iter(_members(session, "class_id = ? AND learner = ?", class_id, learner)), None)


def find_member(session: Session, member: str) -> Member | None:
    return next(iter(_members(session, "id = ?", member)), None)


def number_key(number: str) -> str:
    """What is the same in every spelling of a student number: 2027-001 and 2027001, or 00123 and 123."""
    return number.replace("-", "").lstrip("0")


def with_number(session: Session, class_id: str, number: str) -> Member | None:
    """The member with this student number. An older class may hold two spellings of one, so the exact one wins."""
    same = _members(session, "class_id = ? AND LTRIM(REPLACE(number, '-', ''), '0') = ?", class_id, number_key(number))
    return max(same, key=lambda member: member.number == number, default=None) if number else None


def size(session: Session, class_id: str) -> int:
    return int(session.value("SELECT COUNT(*) FROM members WHERE class_id = ?", class_id))


def joined_count(session: Session, class_id: str) -> int:
    return int(session.value("SELECT COUNT(*) FROM members WHERE class_id = ? AND joined = 1", class_id))


def mark_joined(session: Session, learner: str, class_ids: Sequence[str]) -> None:
    session.run(f"UPDATE members SET joined = 1 WHERE learner = ? AND class_id {among(class_ids)}", learner, *class_ids)


def move_memberships(session: Session, giver: str, taker: str) -> None:
    session.run("UPDATE members SET learner = ? WHERE learner = ?", taker, giver)


def save_member(session: Session, member: Member) -> None:
    session.upsert("members", vars(member), key="id")


def remove_member(session: Session, member: Member) -> None:
    """Take a student off the roster. Their attempts become practice conversations."""
    session.run(
        "UPDATE conversations SET assignment = NULL "
        "WHERE learner = ? AND assignment IN (SELECT id FROM assignments WHERE class_id = ?)",
        member.learner,
        member.class_id,
    )
    session.run("DELETE FROM members WHERE id = ?", member.id)


def leave(session: Session, member: Member) -> None:
    """Let a student without attempts go. One whom the teacher put on the roster stays there, free to join again."""
    if member.place is None:
        remove_member(session, member)
    else:
        session.run("UPDATE members SET learner = NULL, joined = 0 WHERE id = ?", member.id)


def archived_before(session: Session, moment: float) -> list[str]:
    return [row["id"] for row in session.all("SELECT id FROM classes WHERE archived < ?", moment)]


def delete_with_attempts(session: Session, class_id: str, archived_before: float) -> int:
    """Delete a class and every conversation held for it, if it is still archived. Counts the classes deleted."""
    deleted = session.run("DELETE FROM classes WHERE id = ? AND archived < ?", class_id, archived_before)
    if deleted:
        session.run("DELETE FROM conversations WHERE class_id = ?", class_id)
    return deleted
