"""What a class said in its attempts at an assignment."""

from dataclasses import dataclass

from tutor.store.database import Session


@dataclass(frozen=True, slots=True)
class Said:
    learner: str
    conversation: str
    sequence: int
    version: str
    step: str
    verdict: str
    rule: str | None
    text: str
    reading: str | None
    taken_as_question: int
    """1 if the tutor answered it, or said that it could not."""


def questions_and_slips(session: Session, assignment: str, limit: int) -> list[Said]:
    """The latest help turns, and the wrong turns that no teacher has corrected."""
    rows = session.all(
        """SELECT c.learner, t.conversation, t.sequence, c.version, t.step, t.verdict, t.rule, t.text, t.reading,
        CASE WHEN t.replies LIKE '%"kind":"answer"%' OR t.replies LIKE '%"kind":"no-answer"%' THEN 1 ELSE 0 END
        AS taken_as_question
        FROM conversations c JOIN turns t ON t.conversation = c.id
        WHERE c.assignment = ? AND t.verdict IN ('help', 'wrong') AND t.step IS NOT NULL AND NOT EXISTS (
            SELECT 1 FROM corrections r WHERE r.conversation = t.conversation AND r.sequence = t.sequence
            AND (r.verdict = 'correct' OR r.rule IS NOT NULL)
        ) ORDER BY t.created DESC LIMIT ?""",
        assignment,
        limit,
    )
    return [Said(**row) for row in rows]
