"""Assignments, and the queries behind their scores. None of them reads through a conversation's turns."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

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
    opens: float | None = None
    """None if it was open from the moment it was set."""
    weights: str = "{}"
    """JSON: the weight of each step that does not weigh 1."""

    @property
    def opened(self) -> float:
        """When students first see it. This may lie ahead."""
        return self.opens or self.created

    @property
    def upcoming(self) -> bool:
        return self.opens is not None and time.time() < self.opens

    @property
    def step_weights(self) -> dict[str, int]:
        return _parse_weights(self.weights)

    def extended(self, due: float | None) -> "Assignment":
        """As it stands for a student with this extension, which never brings the due time forward."""
        return replace(self, due=due) if due and due > self.due else self


@lru_cache(maxsize=1024)
def _parse_weights(text: str) -> dict[str, int]:
    return dict(json.loads(text))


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


def opened_in(session: Session, class_id: str) -> list[Assignment]:
    """Those that the class's students can see. Nothing opens once the class is archived."""
    until = session.value("SELECT archived FROM classes WHERE id = ?", class_id) or time.time()
    return [assignment for assignment in of_class(session, class_id) if (assignment.opens or 0) <= until]


def not_begun(session: Session, learner: str, lesson: str) -> Assignment | None:
    """An open assignment of this lesson that the learner has not begun."""
    row = session.one(
        """
        SELECT a.* FROM members m JOIN assignments a ON a.class_id = m.class_id
        JOIN classes g ON g.id = a.class_id
        WHERE m.learner = ? AND a.lesson = ? AND g.archived IS NULL AND COALESCE(a.opens, 0) <= ?
        AND NOT EXISTS (SELECT 1 FROM conversations WHERE learner = m.learner AND assignment = a.id)
        AND NOT EXISTS (SELECT 1 FROM kept_attempts WHERE assignment = a.id AND member = m.id)
        ORDER BY a.due DESC
        """,
        learner,
        lesson,
        time.time(),
    )
    return Assignment(**row) if row else None


def any_can_earn(session: Session, lessons: Sequence[str]) -> bool:
    """Whether some student of some class can, now or later, earn marks in one of these lessons."""
    sql = f"""SELECT 1 FROM assignments a JOIN classes g ON g.id = a.class_id
    WHERE a.lesson {among(lessons)} AND g.archived IS NULL
    AND (a.late > 0 OR a.due > ? OR EXISTS (SELECT 1 FROM extensions WHERE assignment = a.id AND due > ?)) LIMIT 1"""
    now = time.time()
    return bool(session.one(sql, *lessons, now, now))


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


def extensions(session: Session, assignment: str) -> dict[str, float]:
    """The later due time of each member who has one."""
    rows = session.all("SELECT member, due FROM extensions WHERE assignment = ?", assignment)
    return {row["member"]: row["due"] for row in rows}


def set_extension(session: Session, assignment: str, member: str, due: float | None) -> None:
    if due is None:
        session.run("DELETE FROM extensions WHERE assignment = ? AND member = ?", assignment, member)
    else:
        session.upsert("extensions", {"assignment": assignment, "member": member, "due": due}, key="assignment, member")


def for_learner(session: Session, assignment: Assignment, learner: str | None) -> Assignment:
    """The assignment with this learner's own due time."""
    sql = "SELECT e.due FROM extensions e JOIN members m ON m.id = e.member WHERE e.assignment = ? AND m.learner = ?"
    return assignment.extended(session.value(sql, assignment.id, learner))
