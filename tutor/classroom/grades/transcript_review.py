"""Lets a teacher read their students' conversations."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from tutor.classroom.accounts.actors import Actor
from tutor.classroom.context import Classroom
from tutor.classroom.conversations import previews
from tutor.classroom.conversations.records import Transcript
from tutor.classroom.conversations.transcripts import transcript_of
from tutor.classroom.errors import NotFound
from tutor.classroom.grades import gradebook, scoring
from tutor.classroom.grades.scoring import Attempt
from tutor.lessons.figures.drawing import Drawing
from tutor.store import Session, assignments, classes, conversations
from tutor.store.assignments import Assignment
from tutor.store.classes import Member
from tutor.store.conversations import ConversationStatus
from tutor.store.teachers import Teacher


@dataclass(frozen=True, slots=True)
class Scores:
    """Where a conversation stands among a student's attempts."""

    number: int
    attempts: int
    attempt: Attempt
    points: float
    counts: bool
    score: float | None
    """The assignment's, which may come from another attempt."""


@dataclass(frozen=True, slots=True)
class Review:
    transcript: Transcript
    member: Member
    assignment: Assignment | None
    scores: Scores | None
    effects: dict[int, str]
    """By turn, what its correction did to the score."""


def require_readable(session: Session, teacher: Teacher, conversation: str) -> ConversationStatus:
    """A conversation that the teacher may see. Any other looks like one that does not exist."""
    if status := conversations.find_readable(session, teacher.id, conversation):
        return status
    raise NotFound("그런 대화를 찾을 수 없어요.")


def review(context: Classroom, teacher: Teacher, conversation: str) -> Review:
    with context.db.snapshot() as session:
        status = require_readable(session, teacher, conversation)
        assignment = assignments.find(session, status.assignment) if status.assignment else None
        taught = [assignment.class_id] if assignment else [each.id for each in classes.taught_by(session, teacher.id)]
        member = next(each for each in classes.memberships(session, status.learner) if each.class_id in taught)
    whole = transcript_of(context, status)
    if assignment is None:
        return Review(whole, member, None, None, {})
    scores = partial(_scores, context, assignment, member, conversation)
    now = scores(None)
    effects = {turn.sequence: _effect(scores(turn.sequence), now, turn.step) for turn in now.attempt.corrections}
    return Review(whole, member, assignment, now, effects)


def _scores(
    context: Classroom, assignment: Assignment, member: Member, conversation: str, without: int | None
) -> Scores:
    result = gradebook.results(context, assignment, [member], (conversation, without) if without else None)[member.id]
    number, attempt = next(each for each in enumerate(result.attempts, 1) if each[1].conversation == conversation)
    points = scoring.points(assignment, attempt)
    return Scores(number, len(result.attempts), attempt, points, attempt is result.best, result.score)


def _effect(before: Scores, after: Scores, step: str) -> str:
    def change(what: str, old: float | None, new: float | None) -> str:
        return f"{what} {new or 0:g}점 그대로" if old == new else f"{what} {old or 0:g}점 → {new or 0:g}점"

    marks = (each.attempt.marks.get(step) for each in (before, after))
    old, new = (scoring.ENDINGS[mark.ending] if mark else "푸는 중" for mark in marks)
    parts = [f"{old} → {new}"] * (old != new) + [change("이 풀이", before.points, after.points)] * (after.attempts > 1)
    return " · ".join([*parts, change("과제 점수", before.score, after.score)])


def figure(context: Classroom, teacher: Teacher, conversation: str, name: str, values: Mapping[str, str]) -> Drawing:
    """Draw a figure of the conversation just as the student would see it."""
    with context.db.read() as session:
        status = require_readable(session, teacher, conversation)
    return previews.figure(context, Actor(status.learner, status.id), status.id, name, values)
