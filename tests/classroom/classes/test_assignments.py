import time
from dataclasses import replace

import pytest

from tests.support.classes import TERMS, Course, enrol
from tests.support.teaching import add_teacher
from tutor.classroom import Invalid, NotFound
from tutor.classroom.accounts import learners
from tutor.classroom.classes import assignments, coursework, extensions, management
from tutor.classroom.grades import gradebook
from tutor.store import assignments as stored


def reweigh(course, **weights):
    assignments.revise(course.context, course.teacher, course.assignment.id, TERMS, weights)


def test_lessons_go_to_several_classes_all_or_none(course):
    context, teacher = course.context, course.teacher
    one, two = (management.create(context, teacher, name).id for name in ("1반", "2반"))
    foreign = management.create(context, add_teacher(context), "남의 반").id
    lessons = [each.id for each in assignments.assignable(context, teacher)][:2]
    with pytest.raises(NotFound):
        assignments.assign_all(context, teacher, [one, foreign], lessons, TERMS, {})
    with pytest.raises(Invalid):
        assignments.assign_all(context, teacher, [one, two], [*lessons, "no-such"], TERMS, {})
    assignments.assign_all(context, teacher, [one, two, one], lessons, TERMS, {})
    for group in (one, two):
        assert [each.lesson for each in management.card(context, teacher, group).assignments] == lessons


def test_an_assignment_is_hidden_until_it_opens(either_context, monkeypatch):
    context = either_context
    course = Course(context, add_teacher(context), opens="2199-03-01T09:00")
    student = enrol(context, course.group, "박하늘", "1")
    assert coursework.enrolments(context, student)[0].assignments == []
    with pytest.raises(NotFound):
        course.attempt(student)
    with context.db.read() as session:
        assert stored.not_begun(session, student.learner, "sample") is None
    monkeypatch.setattr(time, "time", lambda: course.assignment.opens)
    course.attempt(student, "twice")
    assert course.score(student) == 33.3


def test_the_opening_time_comes_before_the_due_time_and_before_any_attempt(course):
    course.attempt(course.enrol())
    for opens, words in (
        ("2199-04-01T09:00", "마감보다"),
        ("2199-03-01T09:00", "이미 과제를 시작한"),
        ("내일", "날짜와"),
    ):
        with pytest.raises(Invalid, match=words):
            assignments.revise(course.context, course.teacher, course.assignment.id, replace(TERMS, opens=opens))


def test_an_extension_moves_one_students_due_time(course):
    sick, late = course.enrol("박하늘", "1"), course.enrol("이바다", "2")
    course.fall_due()
    for student in (sick, late):
        course.attempt(student, "twice", "square", "same")

    def extend(due):
        extensions.extend(course.context, course.teacher, course.assignment.id, [course.member("1").id], due)

    with pytest.raises(Invalid, match="보다 늦게"):
        extend("2001-01-01T09:00")
    extend("2199-01-01T09:00")
    assert (course.score(sick), course.score(late)) == (100, 50)
    assert [(card.extended, card.overdue) for card in map(course.card, (sick, late))] == [(True, False), (False, True)]
    extend(None)
    assert course.score(sick) == 50


def test_weights_change_the_score_and_the_stated_rule(course):
    student = course.enrol()
    course.attempt(student, "twice", "힌트", "square")
    reweigh(course, twice="1", square="3", same="4")
    assert course.score(student) == 38.8  # (100 + 3 × 70) / 8
    assert "1, 3, 4" in course.card(student).rule[0]
    reweigh(course, same="0")
    assert course.score(student) == 77.5
    for weights in ({"twice": "0", "square": "0"}, {"twice": "1.5"}, {"twice": "-1"}, {"twice": ""}):
        with pytest.raises(Invalid, match="배점"):
            reweigh(course, **weights)


def test_weights_reach_the_attempts_of_a_deleted_record(course):
    student = course.enrol()
    course.attempt(student, "twice")
    learners.delete(course.context, student)
    reweigh(course, same="8")
    _, assignment = assignments.find(course.context, course.teacher, course.assignment.id)
    assert gradebook.results(course.context, assignment, [course.member()])[course.member().id].score == 10
