"""Students' disputes and teachers' corrections. Both are stored beside the turn, which never changes."""

import time
from collections.abc import Collection
from typing import Literal

from tutor.classroom.accounts.actors import Actor
from tutor.classroom.context import Classroom
from tutor.classroom.conversations.transcripts import require_own
from tutor.classroom.errors import Invalid, NotFound
from tutor.classroom.grades.transcript_review import require_readable
from tutor.dialogue import State
from tutor.store import Session, conversations, corrections
from tutor.store.conversations import TurnRecord
from tutor.store.corrections import Correction
from tutor.store.teachers import Teacher


def dispute(context: Classroom, actor: Actor, conversation: str, sequence: int) -> None:
    """Put a verdict in the teachers' inbox. Disputing it again changes nothing."""
    with context.db.write() as session:
        require_own(session, actor, conversation)
        _judged(session, conversation, sequence)
        corrections.dispute(session, conversation, sequence)


def correct(
    context: Classroom,
    teacher: Teacher,
    turns: Collection[tuple[str, int]],
    verdict: Literal["correct", "wrong"],
    misconception: str | None = None,
) -> int:
    """Give a verdict on turns, each named by conversation and sequence, in place of any earlier correction.

    Either all are corrected or none is. Returns how many.
    """
    with context.db.read() as session:
        for conversation, _ in turns:
            require_readable(session, teacher, conversation)
    return save_corrections(context, teacher, turns, verdict, misconception)


def save_corrections(
    context: Classroom,
    teacher: Teacher,
    turns: Collection[tuple[str, int]],
    verdict: Literal["correct", "wrong"],
    misconception: str | None,
) -> int:
    """As `correct`, but the caller must have checked access."""
    made = []
    with context.db.read() as session:
        for conversation, sequence in sorted(set(turns)):
            turn = _judged(session, conversation, sequence)
            about = (teacher.id, time.time(), _outcome(session, turn, verdict), turn.step or "", None)
            made.append(Correction(conversation, sequence, verdict, misconception, *about))
    with context.db.write() as session:
        for correction in made:
            corrections.save(session, correction)
    return len(made)


def _judged(session: Session, conversation: str, sequence: int) -> TurnRecord:
    turn = conversations.turn(session, conversation, sequence)
    if turn is None:
        raise NotFound("그런 답을 찾을 수 없어요.")
    if turn.step is None or turn.verdict is None:
        raise Invalid("이 말에는 판정이 없어요.")
    return turn


def _outcome(session: Session, turn: TurnRecord, verdict: str) -> str | None:
    """How the step ends once corrected, or None if unchanged. Only help given before the answer counts."""
    if verdict != "correct":
        ended = State.load(turn.state).results.get(turn.step or "")
        if ended and ended.outcome == "waiting":
            return "shown"  # The student was given the model explanation.
        return "wrong" if turn.verdict == "correct" else None
    before = conversations.turn(session, turn.conversation, turn.sequence - 1)
    questions = State.load(before.state).open if before else []
    return "hinted" if any(question.step == turn.step and question.helped for question in questions) else "alone"
