"""Students' disputes and teachers' corrections. Both are stored beside the turn, which never changes."""

import time
from collections.abc import Collection, Sequence
from typing import Literal, cast

from tutor.classroom.accounts.actors import Actor
from tutor.classroom.context import Classroom
from tutor.classroom.conversations import records
from tutor.classroom.conversations.transcripts import require_own, scope_of
from tutor.classroom.conversations.turns import MAX_RACES
from tutor.classroom.errors import Invalid, NotFound
from tutor.classroom.form_text import storable
from tutor.classroom.grades.transcript_review import require_readable
from tutor.dialogue import Outcome, State, accept, progress
from tutor.dialogue.earning import outcome_if_right
from tutor.store import Session, conversations, corrections
from tutor.store.answers import TurnKey
from tutor.store.conversations import TurnRecord
from tutor.store.corrections import Correction
from tutor.store.teachers import Teacher

MAX_COMMENT = 500

Verdict = Literal["correct", "wrong"]


def dispute(context: Classroom, actor: Actor, conversation: str, sequence: int) -> None:
    """Put a verdict in the teachers' inbox. Disputing it again changes nothing."""
    with context.db.write() as session:
        require_own(session, actor, conversation)
        _judged(session, conversation, sequence)
        corrections.dispute(session, conversation, sequence)


def correct(
    context: Classroom,
    teacher: Teacher,
    turns: Collection[TurnKey],
    verdict: Verdict,
    misconception: str | None = None,
    comment: str = "",
) -> int:
    """Give a verdict on turns, each named by conversation and sequence, in place of any earlier correction.

    Either all are corrected or none is. Returns how many.
    """
    with context.db.read() as session:
        for conversation, _ in turns:
            require_readable(session, teacher, conversation)
    made = [draw_up(context, teacher, turn, verdict, misconception, comment) for turn in sorted(set(turns))]
    save(context, made)
    return len(made)


def draw_up(
    context: Classroom,
    teacher: Teacher,
    key: TurnKey,
    verdict: Verdict,
    misconception: str | None = None,
    comment: str = "",
    step: str | None = None,
) -> Correction:
    """A correction for `save`, about the turn's own step or `step`. The caller must have checked access."""
    if len(comment := storable(comment).strip()) > MAX_COMMENT:
        raise Invalid(f"학생에게 남길 말은 {MAX_COMMENT}자 안으로 적어 주세요.")
    with context.db.read() as session:
        turn = _judged(session, *key)
        earlier = [each for each in corrections.in_conversation(session, key[0]) if each.sequence == key[1]]
    if earlier and earlier[0].verdict == verdict:  # Adding a comment leaves the rest of a correction as it is.
        step, misconception = step or earlier[0].step, misconception or (earlier[0].rule if comment else None)
    step = step or turn.step or ""
    outcome = _if_right(context, turn, step) if verdict == "correct" else _if_wrong(context, turn, step)
    return Correction(*key, verdict, misconception, teacher.id, time.time(), outcome, step, comment or None)


def save(context: Classroom, made: Sequence[Correction], replaced: Sequence[Correction] = ()) -> None:
    """Store the corrections together, and move on each conversation that still asks a question now marked right."""
    with context.db.write() as session:
        for correction in replaced:
            corrections.delete(session, correction)
        for correction in made:
            corrections.save(session, correction)
    for correction in made:
        if correction.verdict == "correct" and correction.outcome:
            _close_question(context, correction)


def _judged(session: Session, conversation: str, sequence: int) -> TurnRecord:
    turn = conversations.turn(session, conversation, sequence)
    if turn is None:
        raise NotFound("그런 답을 찾을 수 없어요.")
    if turn.step is None or turn.verdict is None:
        raise Invalid("이 말에는 판정이 없어요.")
    return turn


def _if_right(context: Classroom, turn: TurnRecord, step: str) -> str | None:
    """How the step ends if the answer is right, or None if unchanged. Only help given before the answer counts."""
    if turn.verdict == "correct":
        return None
    with context.db.read() as session:
        status = conversations.find(session, turn.conversation)
        before = conversations.turn(session, turn.conversation, turn.sequence - 1)
    if not (status and before):
        raise NotFound("그런 답을 찾을 수 없어요.")
    asked = context.catalogue.bundle(status.version).lesson.by_id[step]
    questions = (question for question in State.load(before.state).open if question.step == step)
    return next((outcome_if_right(asked, question) for question in questions), "alone")


def _if_wrong(context: Classroom, turn: TurnRecord, step: str) -> str | None:
    """How the step ends if the answer is wrong, or None if unchanged."""
    ended = State.load(turn.state).results.get(step)
    if ended and ended.outcome == "waiting":
        return "shown"  # The student was given the model explanation.
    if turn.verdict == "correct":
        return "wrong"
    with context.db.read() as session:
        status = conversations.find(session, turn.conversation)
    ended = State.load(status.state).results.get(step) if status else None
    return "wrong" if ended and ended.by_teacher else None


def _close_question(context: Classroom, correction: Correction) -> None:
    for _ in range(MAX_RACES):
        with context.db.read() as session:
            status = conversations.find(session, correction.conversation)
        if status is None:
            return
        scope, state, step = scope_of(context, status), State.load(status.state), correction.step
        if not state.awaits(step) or step in state.results or scope.bundle.lesson.by_id[step].predict:
            return
        turn = accept(scope, state, step, cast(Outcome, correction.outcome))
        record = records.to_record(status, status.turn + 1, None, turn, progress(scope, turn.state))
        if conversations.append(context.db, [record])[0]:
            return
