"""A class that has been assigned a pick and its reason, for marking."""

import uuid

from tests.support.classes import TERMS, Course, leave_waiting
from tests.support.studio import publish, write
from tutor.classroom.classes import assignments, coursework
from tutor.classroom.grades import marking

LESSON = """\
format: 1
id: roots
title: 실근
problem: {givens: {n: {default: 1, variants: [2, 3, 4]}}}
steps:
  - {id: root, title: '$x^2+<<n>>$의 근', ask: '실근이 있나요?', answer: 아니요, reasons: 판별식이 음수다}
  - id: why
    reason_for: root
    ask: 왜 그럴까요?
    ideas: {negative: {label: 판별식이 음수예요., means: 판별식이 음수다}}
    hints: [근의 공식을 떠올려 보세요.]
"""


class MarkingClass:
    def __init__(self, context, teacher, lesson="roots"):
        publish(context, teacher, write(context, teacher, LESSON.replace("roots", lesson)), audience="classes")
        self.context, self.teacher, self.course = context, teacher, Course(context, teacher)
        self.assignment = assignments.assign(context, teacher, self.course.group.id, lesson, TERMS).id

    def student(self, *texts, waiting=None):
        actor = self.course.enrol(number=uuid.uuid4().hex[:8])
        conversation = coursework.attempt(self.context, actor, self.assignment).id
        self.course.say(actor, conversation, *texts)
        if waiting:
            leave_waiting(self.context, conversation, waiting)
        return actor, conversation

    def groups(self):
        return marking.sheet(self.context, self.teacher, self.assignment).groups

    def mark(self, answers, verdict, comment="", teacher=None):
        keys = [(answer.conversation, answer.turn) for answer in answers]
        marking.mark(self.context, teacher or self.teacher, "why", keys, verdict, comment)

    def card(self, actor):
        return next(
            each for each in coursework.enrolments(self.context, actor)[0].assignments if each.id == self.assignment
        )
