"""Lets a teacher read their students' conversations."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.classroom.accounts.actors import Actor
from tutor.classroom.context import Classroom
from tutor.classroom.conversations import previews
from tutor.classroom.conversations.records import Transcript
from tutor.classroom.conversations.transcripts import transcript_of
from tutor.classroom.errors import NotFound
from tutor.classroom.grades import gradebook
from tutor.lessons.figures.drawing import Drawing
from tutor.store import Session, assignments, classes, conversations
from tutor.store.assignments import Assignment
from tutor.store.classes import Member
from tutor.store.conversations import ConversationStatus
from tutor.store.teachers import Teacher


@dataclass(frozen=True, slots=True)
class Review:
    transcript: Transcript
    member: Member
    assignment: Assignment | None
    score: float | None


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
    score = gradebook.results(context, assignment, [member])[member.id].score if assignment else None
    return Review(transcript_of(context, status), member, assignment, score)


def figure(context: Classroom, teacher: Teacher, conversation: str, name: str, values: Mapping[str, str]) -> Drawing:
    """Draw a figure of the conversation just as the student would see it."""
    with context.db.read() as session:
        status = require_readable(session, teacher, conversation)
    return previews.figure(context, Actor(status.learner, status.id), status.id, name, values)
