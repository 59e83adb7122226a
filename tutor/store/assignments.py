"""Assignments, and the queries behind their scores. None of them reads through a conversation's turns."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.store.database import Session, among


@dataclass(frozen=True)
class Assignment:
    id: str
    class_id: str
    lesson: str
    version: str
    """The lesson as it was when set. Attempts take it only if the lesson has been withdrawn since."""
    title: str
    due: float
    hinted: int
    """The percentage of a step's marks that this outcome earns, as are `shown` and `skipped`."""
    shown: int
    skipped: int
    late: int
    """The percentage that is left of the marks earned after the due time."""
    attempts: int
    created: float
    revised: float | None
    """When the due time or the rule last changed."""
    settled: float = 0
    """Work up to this moment was scored by a release that did not check for shown answers or surplus attempts."""


def save(session: Session, assignment: Assignment) -> None:
    session.upsert("assignments", vars(assignment), key="id")


def delete(session: Session, assignment: str) -> None:
    session.run("DELETE FROM assignments WHERE id = ?", assignment)


def find(session: Session, assignment: str) -> Assignment | None:
    row = session.one("SELECT * FROM assignments WHERE id = ?", assignment)
    return Assignment(**row) if row else None


def of_class(session: Session, class_id: str) -> list[Assignment]:
    rows = session.all("SELECT * FROM assignments WHERE class_id = ? ORDER BY due, created", class_id)
    return [Assignment(**row) for row in rows]


def not_begun(session: Session, learner: str, lesson: str) -> Assignment | None:
    """An assignment of this lesson that the learner has not begun."""
    row = session.one(
        """
        SELECT a.* FROM members m JOIN assignments a ON a.class_id = m.class_id
        WHERE m.learner = ? AND a.lesson = ?
        AND NOT EXISTS (SELECT 1 FROM conversations WHERE learner = m.learner AND assignment = a.id)
        AND NOT EXISTS (SELECT 1 FROM kept_attempts WHERE assignment = a.id AND member = m.id)
        ORDER BY a.due DESC
        """,
        learner,
        lesson,
    )
    return Assignment(**row) if row else None


def states_at(session: Session, conversations: Sequence[str], moment: float) -> dict[str, str]:
    """Each conversation's state after its last turn up to a moment, or its opening. A bisection finds the turn."""
    rows = session.all(
        f"""
        WITH RECURSIVE span (conversation, low, high) AS (
            SELECT c.id, 0, (SELECT MAX(sequence) FROM turns WHERE conversation = c.id)
            FROM conversations c WHERE c.id {among(conversations)}
            UNION ALL
            SELECT s.conversation,
                CASE WHEN t.created <= ? THEN t.sequence ELSE s.low END,
                CASE WHEN t.created <= ? THEN s.high ELSE t.sequence - 1 END
            FROM span s JOIN turns t ON t.conversation = s.conversation AND t.sequence = (s.low + s.high + 1) / 2
            WHERE s.low < s.high
        )
        SELECT conversation,
            (SELECT state FROM turns WHERE conversation = span.conversation AND sequence = low) AS state
        FROM span WHERE low = high
        """,
        *conversations,
        moment,
        moment,
    )
    return {row["conversation"]: row["state"] for row in rows}


def kept_attempts(session: Session, assignment: str, members: Sequence[str]) -> dict[str, str]:
    """The JSON of each member's deleted attempts."""
    sql = f"SELECT member, attempts FROM kept_attempts WHERE assignment = ? AND member {among(members)}"
    return {row["member"]: row["attempts"] for row in session.all(sql, assignment, *members)}


def keep_attempts(session: Session, assignment: str, member: str, attempts: str) -> None:
    row = {"assignment": assignment, "member": member, "attempts": attempts}
    session.upsert("kept_attempts", row, key="assignment, member")


def versions(session: Session, assignment: str) -> list[str]:
    """The lesson versions that attempts have taken, the most recently begun first."""
    sql = "SELECT version FROM conversations WHERE assignment = ? GROUP BY version ORDER BY MAX(created) DESC"
    return [row["version"] for row in session.all(sql, assignment)]
