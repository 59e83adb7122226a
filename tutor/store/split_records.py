"""Splits and merges a learner's record, so that a code issued by a teacher opens only that teacher's classes."""

import time

from tutor.store import identities
from tutor.store.database import Session

_TAUGHT = "(SELECT class_id FROM staff WHERE teacher = ?)"
_KIN = "SELECT COALESCE(kin, id) FROM learners WHERE id = ?"


def restrict_to_teacher(session: Session, learner: str, teacher: str) -> None:
    """Revoke the learner's credentials, and leave them in this teacher's classes only.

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
    """Whether a teacher has issued, and so seen, a personal code for this record."""
    return bool(session.value("SELECT reissued FROM learners WHERE id = ?", learner))


def revoke_credentials(session: Session, learner: str, keep: str = "") -> None:
    """Revoke all of the learner's credentials except the secret `keep`, and clear `reissued`."""
    session.run("DELETE FROM credentials WHERE learner = ? AND hash <> ?", learner, identities.digest(keep))
    session.run("UPDATE learners SET reissued = 0 WHERE id = ?", learner)


def merge_parts(session: Session, giver: str, taker: str) -> bool:
    """Merge two parts of a split record and revoke their credentials. False, with no change, for any other pair."""
    classes = "SELECT class_id FROM members WHERE learner = ?"
    if giver == taker or session.value(_KIN, giver) != session.value(_KIN, taker):
        return False
    if session.one(f"{classes} INTERSECT {classes}", giver, taker):
        return False
    for table in ("members", "conversations"):
        session.run(f"UPDATE {table} SET learner = ? WHERE learner = ?", taker, giver)
    identities.delete_learner(session, giver)
    revoke_credentials(session, taker)
    return True
