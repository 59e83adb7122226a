"""Which classes each cookie and personal code opens. Any credential of a learner opens their practice.

A key that came from a teacher names them as its `issuer`, and so do its copies. A credential that holds no such key
is the student's alone, and gets a key to every class that they join.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutor.store.database import Session, among

_OF_LEARNER = "SELECT hash FROM credentials WHERE learner = ?"
_OPEN_CLASS = """SELECT 1 FROM class_keys k JOIN members m ON m.class_id = k.class_id
WHERE k.hash = credentials.hash AND m.learner = credentials.learner"""


@dataclass(frozen=True, slots=True)
class Key:
    class_id: str
    issuer: str | None = None


def held_by(session: Session, credential: str) -> list[Key]:
    return [Key(**row) for row in session.all("SELECT class_id, issuer FROM class_keys WHERE hash = ?", credential)]


def give(session: Session, credentials: Iterable[str], keys: Sequence[Key]) -> None:
    """A credential that already opens one of these classes keeps the key that it has."""
    rows = [{"hash": each, "class_id": key.class_id, "issuer": key.issuer} for each in credentials for key in keys]
    if rows:
        session.insert("class_keys", *rows, on_conflict="DO NOTHING")


def closed_to(session: Session, learner: str, credential: str) -> frozenset[str]:
    """The learner's present and former classes that this credential does not open."""
    rows = session.all(
        """SELECT class_id FROM members WHERE learner = ?
        UNION SELECT class_id FROM conversations WHERE learner = ? AND class_id IS NOT NULL
        EXCEPT SELECT class_id FROM class_keys WHERE hash = ?""",
        *(learner, learner, credential),
    )
    return frozenset(row["class_id"] for row in rows)


def private_credentials(session: Session, learner: str) -> list[str]:
    """The learner's cookies and codes that did not come from a teacher."""
    issued = "SELECT 1 FROM class_keys k WHERE k.hash = credentials.hash AND k.issuer IS NOT NULL"
    rows = session.all(f"{_OF_LEARNER} AND kind <> 'token' AND NOT EXISTS ({issued})", learner)
    return [row["hash"] for row in rows]


def with_code(session: Session, class_id: str) -> set[str]:
    """The learners who have a personal code that opens this class."""
    sql = "SELECT c.learner FROM class_keys k JOIN credentials c ON c.hash = k.hash WHERE k.class_id = ? AND c.kind = ?"
    return {row["learner"] for row in session.all(sql, class_id, "code")}


def take_back(session: Session, learner: str, classes: Sequence[str], keep: str = "") -> None:
    """Close these classes to the learner's cookies and codes except `keep`, and revoke those that then open none."""
    others = "FROM credentials WHERE learner = ? AND hash <> ? AND kind <> 'token'"
    taken = f"hash IN (SELECT hash {others}) AND class_id {among(classes)}"
    _delete(session, taken, learner, keep, *classes)
    session.run(f"DELETE {others} AND NOT EXISTS ({_OPEN_CLASS})", learner, keep)


def revoke_tokens(session: Session, learner: str, class_id: str) -> None:
    """Revoke the tokens of the learner's practice, and of their attempts in this class."""
    reached = "SELECT id FROM conversations WHERE learner = ? AND (class_id IS NULL OR class_id = ?)"
    session.run(f"DELETE FROM credentials WHERE conversation IN ({reached})", learner, class_id)


def take_back_issued(session: Session, class_id: str, issuer: str) -> None:
    """Close the class to all that came from this teacher's codes, and revoke what then opens no class."""
    issued = "class_id = ? AND issuer = ?"
    holders = f"FROM credentials WHERE hash IN (SELECT hash FROM class_keys WHERE {issued})"
    for row in session.all(f"SELECT DISTINCT learner {holders}", class_id, issuer):
        revoke_tokens(session, row["learner"], class_id)
    session.run(f"DELETE {holders} AND NOT EXISTS ({_OPEN_CLASS} AND k.class_id <> ?)", class_id, issuer, class_id)
    _delete(session, issued, class_id, issuer)


def _delete(session: Session, where: str, *values: object) -> None:
    """A credential's other keys take over the issuer, so that what came from a teacher never becomes private."""
    for row in session.all(f"SELECT hash, issuer FROM class_keys WHERE issuer IS NOT NULL AND {where}", *values):
        session.run("UPDATE class_keys SET issuer = ? WHERE hash = ? AND issuer IS NULL", row["issuer"], row["hash"])
    session.run(f"DELETE FROM class_keys WHERE {where}", *values)
