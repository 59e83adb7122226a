"""Parting a learner's record, so that a code which a teacher hands out opens that teacher's classes alone."""

import time

from tutor.store import identities
from tutor.store.database import Session

_TAUGHT = "(SELECT class_id FROM staff WHERE teacher = ?)"
_KIN = "SELECT COALESCE(kin, id) FROM learners WHERE id = ?"


def confine(session: Session, learner: str, teacher: str) -> None:
    """Leave the learner no credential, and no class but the teacher's.

    If they are in other classes, those go to a record of their own, with the practice and the credentials.
    """
    if session.one(f"SELECT 1 FROM members WHERE learner = ? AND class_id NOT IN {_TAUGHT}", learner, teacher):
        rest = identities.new_id()
        row = {"id": rest, "kin": session.value(_KIN, learner), "reissued": int(is_reissued(session, learner))}
        session.insert("learners", {**row, "created": time.time()})
        moved = (rest, learner, teacher)
        session.run(f"UPDATE members SET learner = ? WHERE learner = ? AND class_id NOT IN {_TAUGHT}", *moved)
        session.run(
            f"""UPDATE conversations SET learner = ? WHERE learner = ?
            AND (assignment IS NULL OR assignment IN (SELECT id FROM assignments WHERE class_id NOT IN {_TAUGHT}))""",
            *moved,
        )
        session.run("UPDATE credentials SET learner = ? WHERE learner = ?", rest, learner)
    session.run("DELETE FROM credentials WHERE learner = ?", learner)
    session.run("UPDATE learners SET reissued = 1 WHERE id = ?", learner)


def is_reissued(session: Session, learner: str) -> bool:
    """Whether a teacher has seen a code of this record, and so may hold a way into it."""
    return bool(session.value("SELECT reissued FROM learners WHERE id = ?", learner))


def reclaim(session: Session, learner: str, keep: str = "") -> None:
    """End every way into the record but the secret `keep`."""
    session.run("DELETE FROM credentials WHERE learner = ? AND hash <> ?", learner, identities.digest(keep))
    session.run("UPDATE learners SET reissued = 0 WHERE id = ?", learner)


def reunite(session: Session, giver: str, taker: str) -> bool:
    """Make one record, with no credential, of two that were parted. False for any other pair."""
    classes = "SELECT class_id FROM members WHERE learner = ?"
    if giver == taker or session.value(_KIN, giver) != session.value(_KIN, taker):
        return False
    if session.one(f"{classes} INTERSECT {classes}", giver, taker):
        return False
    for table in ("members", "conversations"):
        session.run(f"UPDATE {table} SET learner = ? WHERE learner = ?", taker, giver)
    identities.delete_learner(session, giver)
    reclaim(session, taker)
    return True
