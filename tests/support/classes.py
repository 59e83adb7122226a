"""A class with an assignment on the sample lesson, and students who do it."""

import json
import time
import uuid
from dataclasses import replace

from tutor.classroom.accounts import learners
from tutor.classroom.classes import assignments, coursework, joining, management
from tutor.classroom.classes.terms import Terms
from tutor.classroom.conversations import records, turns
from tutor.classroom.conversations.transcripts import scope_of
from tutor.classroom.grades import reports
from tutor.dialogue import State, Turn, progress
from tutor.dialogue.flow import Flow
from tutor.grading import Judgement
from tutor.store import assignments as stored
from tutor.store import conversations as stored_conversations

TERMS = Terms(due="2199-03-15T23:59")


def enrol(context, group, name, number, actor=None):
    actor = actor or learners.create(context)[0]
    joining.join(context, actor, joining.find_by_code(context, actor, group.code, "here"), name, number)
    return actor


def answers(context, conversation):
    """The right answers for this conversation's own number, and the misconception's."""
    with context.db.read() as session:
        n = int(json.loads(stored_conversations.find(session, conversation).givens)["n"])
    return {"twice": str(2 * n), "square": str(n * n), "same": "아니요", "squared": str(n * n)}


class Course:
    def __init__(self, context, teacher, **terms):
        self.context, self.teacher = context, teacher
        self.group = management.create(context, teacher, "미적분 2반")
        self.assignment = assignments.assign(context, teacher, self.group.id, "sample", replace(TERMS, **terms))

    def enrol(self, name="박하늘", number="20301", actor=None):
        return enrol(self.context, self.group, name, number, actor)

    def member(self, number="20301"):
        members = reports.scoreboard(self.context, self.teacher, self.group.id).members
        return next(member for member in members if member.number == number)

    def attempt(self, actor, *texts):
        return self.say(actor, coursework.attempt(self.context, actor, self.assignment.id).id, *texts)

    def say(self, actor, conversation, *texts):
        """A key of `answers` stands for that answer."""
        known = answers(self.context, conversation)
        for text in texts:
            turns.take_turn(self.context, actor, conversation, known.get(text, text), uuid.uuid4().hex)
        return conversation

    def fall_due(self):
        self.assignment = replace(self.assignment, due=time.time())
        with self.context.db.write() as session:
            stored.save(session, self.assignment)

    def dashboard(self):
        return reports.dashboard(self.context, self.teacher, self.assignment.id)

    def card(self, actor):
        return coursework.enrolments(self.context, actor)[0].assignments[0]

    def score(self, actor):
        """The student's score, once the teacher is known to see the same."""
        (seen,) = (each.result.score for each in self.dashboard().students if each.member.learner == actor.learner)
        assert self.card(actor).score == seen
        return seen


def leave_waiting(context, conversation, text):
    """Store a message that ends the open question as waiting for the teacher. Returns the turn's number."""
    with context.db.read() as session:
        status = stored_conversations.find(session, conversation)
    scope = scope_of(context, status)
    flow = Flow(scope, State.load(status.state))
    step = flow.step.id
    flow.reveal("waiting")
    turn = Turn(flow.state, tuple(flow.voice.messages), step, Judgement("unclear"))
    said = records.Said(text, uuid.uuid4().hex)
    record = records.to_record(status, status.turn + 1, said, turn, progress(scope, turn.state))
    assert stored_conversations.append(context.db, [record]) == [True]
    return record.sequence
