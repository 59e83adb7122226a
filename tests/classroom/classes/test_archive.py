from dataclasses import replace

import pytest

from tests.classroom.playing import play
from tests.support.classes import TERMS
from tutor.classroom import Forbidden, Invalid, NotFound
from tutor.classroom.classes import archive, assignments, coursework, management, time_zones
from tutor.classroom.grades import transcript_review


def test_an_archived_class_keeps_its_scores_and_takes_nothing_new(course):
    context, student = course.context, course.enrol()
    conversation = course.attempt(student, "twice")
    archive.set_archived(context, course.teacher, course.group.id, True)
    with pytest.raises(Forbidden):
        course.attempt(student)
    with pytest.raises(Invalid):
        course.enrol("이바다", "2")
    with pytest.raises(Invalid):
        assignments.assign(context, course.teacher, course.group.id, "sample", TERMS)
    with pytest.raises(NotFound):
        transcript_review.review(context, course.teacher, play(context, student, (), variant=True))
    course.say(student, conversation, "square")
    assert transcript_review.review(context, course.teacher, conversation).member == course.member()
    assert course.score(student) == 33.3
    assert not coursework.assignment_notice(context, student, conversation).counts
    archive.set_archived(context, course.teacher, course.group.id, False)
    assert course.score(student) == 66.7


def test_a_copy_has_the_assignments_on_later_days_and_no_students(course):
    context, teacher = course.context, course.teacher
    source = management.create(context, teacher, "1학기").id
    for opens, due in (("2199-03-02T09:00", "2199-03-08T23:59"), ("2199-03-09T09:00", "2199-03-15T18:00")):
        terms = replace(TERMS, opens=opens, due=due, hinted="55")
        assignments.assign_all(context, teacher, [source], ["sample"], terms, {"sample": {"same": "3"}})
    with pytest.raises(Invalid, match="지났어요"):
        archive.copy(context, teacher, source, "2학기", "2001-09-01")
    card = management.card(context, teacher, archive.copy(context, teacher, source, "2학기", "2199-09-01").id)
    times = [
        time_zones.for_form(moment, "Asia/Seoul") for each in card.assignments for moment in (each.opens, each.due)
    ]
    assert times == ["2199-09-01T09:00", "2199-09-07T23:59", "2199-09-08T09:00", "2199-09-14T18:00"]
    assert [(each.hinted, each.step_weights) for each in card.assignments] == [(55, {"same": 3})] * 2
    assert (card.size, len(management.cards(context, teacher))) == (0, 3)
