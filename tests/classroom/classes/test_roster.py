import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tests.classroom.playing import play
from tests.support.classes import Course
from tests.support.teaching import add_teacher
from tutor.classroom import Actor, Invalid, NotFound, Throttled, Unauthorised
from tutor.classroom.accounts import learners
from tutor.classroom.classes import assignments, coursework, joining, management, roster
from tutor.classroom.conversations import practice, starting, transcripts
from tutor.classroom.grades import reports, transcript_review


def test_joining_keeps_earlier_work_and_gives_a_code(course):
    context, student = course.context, learners.create(course.context)[0]
    earlier = play(context, student)
    target = joining.find_by_code(context, student, f" {course.group.code.lower()} ", "here")
    code = joining.join(context, student, target, unicodedata.normalize("NFD", " 박  하늘\u200b"), "０２０３ 01")
    assert (course.member("020301").name, target.teacher) == ("박 하늘", "김수학")
    assert joining.join(context, student, target, "딴 이름", "999") is None
    elsewhere, _ = learners.login(context, Actor(), code, "there")
    assert [card.id for card in practice.overview(context, elsewhere).conversations] == [earlier]
    assert [each.number for each in coursework.enrolments(context, elsewhere)] == ["020301"]


def test_a_number_is_taken_once_and_opens_nothing(course):
    students = [learners.create(course.context)[0] for _ in range(4)]

    def join(student, number):
        with suppress(Invalid):
            course.enrol("박하늘", number, student)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(join, students, ["a2027-1", "A20271", "A2027-1", "a 2027 1"]))
    assert sorted(len(coursework.enrolments(course.context, student)) for student in students) == [0, 0, 0, 1]


def test_a_reissued_code_shuts_out_the_old_code_and_devices(course):
    context = course.context
    student, cookie = learners.create(context)
    course.enrol(actor=student)
    old = learners.issue_code(context, student)
    token = starting.issue_token(context, student, course.attempt(student, "twice"))
    new = roster.reissue_code(context, course.teacher, course.member().id)
    assert learners.identify(context, cookie) == learners.identify(context, token) == Actor()
    with pytest.raises(Unauthorised):
        learners.login(context, Actor(), old, "here")
    assert course.score(learners.login(context, Actor(), new, "here")[0]) == 33.3


def test_the_teacher_amends_and_removes(course):
    context, student = course.context, course.enrol()
    course.enrol("이바다", "9")
    conversation = course.attempt(student, "twice")
    with pytest.raises(Invalid):
        roster.amend(context, course.teacher, course.member().id, "박하늘", "9")
    roster.amend(context, course.teacher, course.member().id, "박하늘", "10")
    assert [each.member.number for each in course.dashboard().students] == ["9", "10"]
    roster.remove(context, course.teacher, course.member("10").id)
    assert coursework.enrolments(context, student) == []
    assert transcripts.transcript(context, student, conversation).turn == 1
    with pytest.raises(NotFound):
        course.attempt(student)


def test_a_class_can_stop_admitting_and_change_its_code(course):
    management.configure(course.context, course.teacher, course.group.id, "2반", "UTC", admitting=False)
    with pytest.raises(Invalid, match="참여할 수 없어요"):
        course.enrol()
    management.replace_join_code(course.context, course.teacher, course.group.id)
    with pytest.raises(NotFound):
        course.enrol()


def test_guessing_join_codes_is_throttled(context):
    student = learners.create(context)[0]
    for _ in range(10):
        with pytest.raises(NotFound):
            joining.find_by_code(context, student, "AAAAAA", "here")
    with pytest.raises(Throttled):
        joining.find_by_code(context, student, "AAAAAA", "here")


def test_who_sees_which_conversation(course):
    context, keeper = course.context, course.teacher
    other = Course(context, add_teacher(context))
    assistant = add_teacher(context)
    management.add_assistant(context, other.teacher, other.group.id, assistant.login)
    both, theirs = other.enrol(actor=course.enrol()), other.enrol(number="2")
    talks = {
        "our assignment": course.attempt(both),
        "their assignment": other.attempt(both),
        "shared student's practice": play(context, both, ()),
        "their student's assignment": other.attempt(theirs),
        "their student's practice": play(context, theirs, ()),
        "stranger": play(context, learners.create(context)[0], ()),
    }

    def seen(teacher):
        names = set()
        for name, conversation in talks.items():
            with suppress(NotFound):
                transcript_review.review(context, teacher, conversation)
                names.add(name)
        return names

    assert seen(keeper) == {"our assignment", "shared student's practice"}
    assert seen(other.teacher) == seen(assistant) == talks.keys() - {"our assignment", "stranger"}
    management.remove_assistant(context, other.teacher, other.group.id, assistant.id)
    assert seen(assistant) == set()


@pytest.mark.parametrize("ending", ["assignment deleted", "student removed", "class deleted"])
def test_graded_transcripts_never_pass_to_another_teacher(course, ending):
    context, other = course.context, Course(course.context, add_teacher(course.context))
    student = other.enrol(actor=course.enrol())
    graded = course.attempt(student, "아무 말")
    if ending == "assignment deleted":
        assignments.withdraw(context, course.teacher, course.assignment.id)
        assert transcript_review.review(context, course.teacher, graded).assignment is None
    elif ending == "student removed":
        roster.remove(context, course.teacher, course.member().id)
    else:
        management.delete(context, course.teacher, course.group.id)
    with pytest.raises(NotFound):
        transcript_review.review(context, other.teacher, graded)
    assert reports.profile(context, other.teacher, other.member().id).practice == []
    assert transcripts.transcript(context, student, graded).turn == 1


@pytest.mark.parametrize("name", ["\u3164", "\uffa0 \u115f\u1160", "\u2800", "\ufe0f\u034f", "\u200b"])
def test_a_name_that_draws_nothing_is_refused(course, name):
    with pytest.raises(Invalid, match="비어 있어요"):
        course.enrol(name)
