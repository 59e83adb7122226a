"""What is added beside a turn afterwards: the student's dispute, and a teacher's correction."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.store.database import Session, among


@dataclass(frozen=True)
class Correction:
    conversation: str
    sequence: int
    verdict: str
    rule: str | None
    teacher: str
    created: float
    outcome: str | None
    """How the turn's step now counts as having ended, if the correction changes that."""
    step: str
    comment: str | None


@dataclass(frozen=True)
class CorrectedTurn(Correction):
    answered: float
    first_verdict: str
    first_rule: str | None
    """The rule that fired when the tutor judged the turn."""


def dispute(session: Session, conversation: str, sequence: int) -> None:
    row = {"conversation": conversation, "sequence": sequence, "created": time.time()}
    session.insert("disputes", row, on_conflict="DO NOTHING")


def disputed(session: Session, conversation: str) -> set[int]:
    return {
        row["sequence"] for row in session.all("SELECT sequence FROM disputes WHERE conversation = ?", conversation)
    }


def save(session: Session, correction: Correction) -> None:
    session.upsert("corrections", vars(correction), key="conversation, sequence")


def delete(session: Session, correction: Correction) -> None:
    sql = "DELETE FROM corrections WHERE conversation = ? AND sequence = ?"
    session.run(sql, correction.conversation, correction.sequence)


def disputed_among(session: Session, conversations: Sequence[str]) -> set[tuple[str, int]]:
    sql = f"SELECT conversation, sequence FROM disputes WHERE conversation {among(conversations)}"
    return {(row["conversation"], row["sequence"]) for row in session.all(sql, *conversations)}


def in_conversation(session: Session, conversation: str) -> list[CorrectedTurn]:
    return _select(session, "c.id = ?", conversation)


def of_learner(session: Session, learner: str) -> list[CorrectedTurn]:
    return _select(session, "c.learner = ?", learner)


def at_lessons(session: Session, learners: Sequence[str], lessons: Sequence[str]) -> list[CorrectedTurn]:
    return _select(session, f"c.learner {among(learners)} AND c.lesson {among(lessons)}", *learners, *lessons)


def _select(session: Session, where: str, *values: object) -> list[CorrectedTurn]:
    """The corrections in the conversations (`c`) that meet a condition, latest turn first."""
    rows = session.all(
        f"""
        SELECT k.conversation, k.sequence, k.verdict, k.rule, k.teacher, k.created, k.outcome, k.comment,
        COALESCE(k.step, t.step) AS step, t.created AS answered, t.verdict AS first_verdict, t.rule AS first_rule
        FROM conversations c CROSS JOIN corrections k CROSS JOIN turns t
        WHERE k.conversation = c.id AND t.conversation = k.conversation AND t.sequence = k.sequence AND {where}
        ORDER BY k.sequence DESC
        """,
        *values,
    )
    return [CorrectedTurn(**row) for row in rows]
