"""Steps that the tutor could not read, which wait for the teacher."""

import pytest

from tests.support.classes import Course, leave_waiting
from tutor.classroom.accounts import learners
from tutor.classroom.conversations import practice, transcripts
from tutor.classroom.grades import corrections, exports


def test_a_waiting_step_counts_as_right_until_it_is_marked(course):
    context, student, helped = course.context, course.enrol(), course.enrol(number="2")
    conversation = course.attempt(student)
    turn = leave_waiting(context, conversation, "읽지 못한 설명")
    course.say(student, conversation, "square", "same")
    leave_waiting(context, course.attempt(helped, "힌트"), "읽지 못한 설명")
    assert (course.score(student), course.score(helped)) == (100, 23.3)
    assert course.card(student).attempts[0].breakdown == "혼자 맞힘 2개 · 채점 대기 1개"
    assert course.dashboard().steps[0].stuck == 1
    whole = transcripts.transcript(context, student, conversation)
    assert whole.progress.steps[0].outcome == "waiting"
    assert "확인을 기다리는 것 1개" in whole.entries[-1].message.text
    sheet = exports.assignment_sheet(context, course.teacher, course.assignment.id)
    assert "마침 (채점 대기 1개)" in repr(list(sheet.batches))

    def marked(verdict):
        corrections.correct(context, course.teacher, [(conversation, turn)], verdict)
        evidence = sum(skill.steps for skill in practice.overview(context, student).skills)
        return course.score(student), course.card(student).waiting, evidence

    assert sum(skill.steps for skill in practice.overview(context, student).skills) == 2
    assert [marked("wrong"), marked("correct")] == [(73.3, 0, 3), (100, 0, 3)]


@pytest.mark.parametrize(("verdict", "score"), [(None, 73.3), ("wrong", 73.3), ("correct", 100)])
def test_deleting_the_record_earns_no_more_than_a_wrong_mark(course, verdict, score):
    context, student = course.context, course.enrol()
    conversation = course.attempt(student, "twice", "square")
    turn = leave_waiting(context, conversation, "읽지 못한 설명")
    course.attempt(student, "twice", "square", "same")
    if verdict:
        corrections.correct(context, course.teacher, [(conversation, turn)], verdict)
    learners.delete(context, student)
    result = course.dashboard().students[0].result
    assert (result.score, [attempt.waiting for attempt in result.attempts]) == (score, [0, 0])


def test_the_records_page_says_what_deleting_would_cost(client, context, teacher):
    course, (student, cookie) = Course(context, teacher), learners.create(context)
    conversation = course.attempt(course.enrol(actor=student))
    client.cookies.set("mundap", cookie)
    assert "채점을 기다리는" not in client.get("/me").text
    leave_waiting(context, conversation, "읽지 못한 설명")
    assert "채점을 기다리는 설명 1개는" in client.get("/me").text
