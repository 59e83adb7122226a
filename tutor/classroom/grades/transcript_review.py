"""A teacher's sight of students' conversations."""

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
from tutor.store.conversations import Standing
from tutor.store.teachers import Teacher


@dataclass(frozen=True, slots=True)
class Review:
    transcript: Transcript
    member: Member
    assignment: Assignment | None
    score: float | None


def overseen(session: Session, teacher: Teacher, conversation: str) -> Standing:
    """A conversation that the teacher may see. Any other looks like one that does not exist."""
    if standing := conversations.find_readable(session, teacher.id, conversation):
        return standing
    raise NotFound("그런 대화를 찾을 수 없어요.")


def review(context: Classroom, teacher: Teacher, conversation: str) -> Review:
    with context.db.snapshot() as session:
        standing = overseen(session, teacher, conversation)
        assignment = assignments.find(session, standing.assignment) if standing.assignment else None
        taught = [assignment.class_id] if assignment else [each.id for each in classes.taught_by(session, teacher.id)]
        member = next(each for each in classes.memberships(session, standing.learner) if each.class_id in taught)
    score = gradebook.results(context, assignment, [member])[member.id].score if assignment else None
    return Review(transcript_of(context, standing), member, assignment, score)


def figure(context: Classroom, teacher: Teacher, conversation: str, name: str, values: Mapping[str, str]) -> Drawing:
    """As the student would get it."""
    with context.db.read() as session:
        standing = overseen(session, teacher, conversation)
    return previews.figure(context, Actor(standing.learner, standing.id), standing.id, name, values)
