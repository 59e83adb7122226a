"""A teacher's lesson, and students who take it."""

from uuid import uuid4

from tutor.classroom.accounts import learners
from tutor.classroom.classes import joining, management
from tutor.classroom.conversations import starting, transcripts, turns
from tutor.classroom.studio import drafts, publishing

LESSON = """\
# 내 메모
format: 1
id: double
title: 두 배
problem:
  givens: {n: {default: 3, variants: [5, 7]}}
steps:
  - id: twice   # 첫 질문
    ask: <<n>>의 두 배는 얼마일까요?
    answer: 2*n
    mistakes:
      squared: {answer: n^2, title: 제곱함, say: '두 배와 제곱은 같을까요?'}
    hints:
      - {id: copies, ask: '몇 번 더하나요?', answer: 2}
  - id: pick
    ask: 짝수를 모두 골라 보세요.
    choices: {a: 사과 두 개, b: 배 세 개, c: 감 네 개}
    answers: [a, c]
"""
UNREADABLE = "반 다스"


def write(context, teacher, text=LESSON):
    return drafts.upload(context, teacher, text.encode()).id


def rewrite(context, teacher, draft, old, new):
    found = drafts.read(context, teacher, draft).draft
    assert old in found.text
    return drafts.save(context, teacher, draft, found.text.replace(old, new), found.revision)


def publish(context, teacher, draft=None, audience="public"):
    draft = draft or write(context, teacher)
    publishing.publish(context, teacher, draft, drafts.read(context, teacher, draft).draft.revision, audience)
    return draft


class Student:
    def __init__(self, context, *texts, lesson="double", variant=False, teacher=None):
        """With `teacher`, the student first joins a class of theirs."""
        self.context, self.actor = context, learners.create(context)[0]
        if teacher:
            target = joining.find_by_code(context, self.actor, management.create(context, teacher, "1반").code, "")
            joining.join(context, self.actor, target, "가람", "1")
        self.conversation = starting.begin(context, self.actor, lesson, variant).id
        self.verdicts = [self.say(text) for text in texts]

    def say(self, text):
        return turns.take_turn(self.context, self.actor, self.conversation, text, uuid4().hex).verdict

    def turn(self, sequence=1):
        return self.conversation, sequence

    def first_answer(self):
        entries = transcripts.transcript(self.context, self.actor, self.conversation).entries
        return next(entry for entry in entries if entry.message.speaker == "student")
